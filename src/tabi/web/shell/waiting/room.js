// The waiting room: the invitation, the seats and the start.

import { h } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { isSite, pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { isAway, segments } from "/static/shared/parts.js";
import { figure, listing, msg, msgAs, plural, rich } from "/static/shared/words.js";
import { confirmFirst } from "../confirm.js";
import { seatOf } from "../device/device.js";
import { askWhoJoins } from "../device/names.js";
import { cover } from "../games.js";
import { invitation } from "../invite.js";
import { applies, caution, choiceLabel, nameField, optionField } from "../options.js";
import { forgetSeat, keepSeat, seatPath, useName } from "../person/seats.js";
import { helpSwitches } from "../table/menu.js";
import { isInvitedTo, takeReservedSeats } from "../table/next-game.js";
import {
  attempt,
  emptySeatRow,
  hasSay,
  isHere,
  isHost,
  LEVELS,
  renameButton,
  reservedFor,
  seatRow,
} from "../table/players.js";
import { awaited, myClaim, requestButton } from "../table/seat-request.js";
import { clockField, clockInWords, PACES, paceField } from "../timing.js";
import { openTvLink } from "../tv/link.js";

/** @import { Option, ServedTable } from "/static/shared/types.js" */
/** @import { Device } from "../device/device.js" */

/** @type {Record<string, string>} */
const ADD_BOT = {
  easy: msg("Add an easy bot"),
  normal: msg("Add a normal bot"),
  hard: msg("Add a hard bot"),
  master: msg("Add a master bot"),
};

/** An option's value, for those who cannot change it.
 * @param {Option} option @param {any} value @param {string[]} names */
function valueInWords(option, value, names) {
  if (option.seat) return names[value] || msg("Left to chance");
  if (value === null || value === undefined) return msg("The usual");
  if (option.kind === "flag") return value ? msg("Yes") : msg("No");
  if (option.kind === "number") return figure(value);
  if (option.kind === "content" && value === "custom") return msg("The host's own file");
  return choiceLabel(option, String(value));
}

/** The empty seats that anyone can take. @param {ServedTable} table */
const unreserved = (table) =>
  [...table.seats.keys()].filter((seat) => !table.seats[seat] && !reservedFor(table, seat));

/** @param {Device} device @param {() => void} redraw */
export function waitingRoom(device, redraw) {
  const { game, connection } = device;
  const name = nameField();
  /** @type {HTMLElement | undefined} */
  let invite;
  let [busy, wasSeated] = [false, false];
  /** Why the last change of a setting was refused. @type {{words: string} | null} */
  let refusal = null;
  /** The refusal that was on show when Start was pressed. @type {{words: string} | null} */
  let read = null;
  let adjusted = Promise.resolve();
  /** Whether a full table has a seat for this guest all the same, and at which version that was last asked. */
  let [hasSeat, askedAt] = [false, -1];

  function mayJoin() {
    const { table, version, seats } = connection.table;
    if (seats.includes(null)) return true;
    if (askedAt !== version) {
      askedAt = version;
      isInvitedTo(table).then(
        (invited) => {
          hasSeat = invited;
          redraw();
        },
        () => {},
      ); // Without an answer, the guest can still ask for their seat.
    }
    return hasSeat;
  }

  /** Changes go one after another. @param {object} change @param {HTMLInputElement} [typedIn] */
  function adjust(change, typedIn) {
    const typed = typedIn?.value;
    adjusted = adjusted.then(async () => {
      refusal = await connection.change("configure", change).then(
        () => null,
        (error) => ({ words: sentence(error) }),
      );
      redraw();
      // The field goes back to what the table holds, unless more has been typed meanwhile.
      if (typedIn && typedIn.value === typed) typedIn.value = typedIn.defaultValue;
    });
  }

  /** Pressing Start sends a number that was being typed. If that is refused, the game waits.
   * @param {MouseEvent} event */
  async function start(event) {
    if (!event.detail) read = refusal;
    await adjusted;
    if (!refusal || refusal === read) await connection.change("start");
  }

  /** One request at a time, so that a double tap takes one seat. @param {() => Promise<unknown>} work */
  async function once(work) {
    if (busy) return;
    busy = true;
    await work().catch((error) => toast(sentence(error)));
    busy = false;
    redraw();
  }

  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    once(async () => {
      const typed = useName(name.input.value);
      if (connection.table.reserved && (await takeReservedSeats(connection.table.table, typed))) return;
      const { table, token } = await connection.ask("takeSeat", { name: typed });
      if (!keepSeat(table, token))
        history.replaceState(history.state, "", pageAddress(seatPath(table, token)));
      await connection.change("table");
    });
  }

  /** @param {number} seat */
  async function leave(seat) {
    // Those who share the device go with it.
    for (const other of device.seated) if (other !== device.holder) await device.unseat(other);
    await connection.ask("freeSeat", { seat });
    connection.stop();
    forgetSeat(connection.table.table, connection.token ?? "");
    location.assign(pageAddress("/"));
  }

  function cancel() {
    const words = msg("It closes for everyone who has joined.");
    confirmFirst(msg("Cancel this table?"), words, msg("Cancel the table"), () =>
      connection.change("cancel"),
    );
  }

  /** A host who has only just left gets a while to come back. @param {boolean} andStart */
  async function takeOver(andStart) {
    try {
      await connection.change("takeHost");
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409 && error.retryAfter)) throw error;
      toast(sentence(error));
      await new Promise((again) => setTimeout(again, error.retryAfter * 1000));
      await connection.change("takeHost");
    }
    if (andStart) await connection.change("start");
  }

  /** @param {string} bot */
  async function addBot(bot) {
    await connection.ask("takeSeat", { bot });
    await connection.change("table");
  }

  /** @param {number} seat */
  function row(seat) {
    const { table } = connection;
    const occupant = table.seats[seat];
    if (occupant) {
      const free = {
        "aria-label": msg("Remove {name}", { name: occupant.name }),
        onclick: () => attempt(connection, "freeSeat", { seat }),
      };
      const go = h(
        "button.button.small",
        { onclick: () => once(() => leave(seat)) },
        msgAs("a table", "Leave"),
      );
      const beside = device.seated.find((each) => seatOf(each) === seat);
      if (beside) free.onclick = () => once(() => device.unseat(beside));
      const remove = [
        beside && h("span.chip", msg("On this device")),
        (isHost(table) || beside) && h("button.button.quiet", free, icon("close")),
      ];
      return seatRow(
        connection,
        seat,
        seat === table.seat ? [renameButton(connection), hasSay(table) && go] : remove,
      );
    }
    const addable = isHost(table) && seat === unreserved(table)[0];
    const bots = LEVELS.map(([level, words]) => {
      const props = { "aria-label": ADD_BOT[level], "data-focus": true };
      return h("button.button.small", { ...props, onclick: () => once(() => addBot(level)) }, words);
    });
    const invited = reservedFor(table, seat);
    if (invited) {
      const props = {
        "aria-label": msg("Free the seat reserved for {name}", { name: invited }),
        "data-once": true,
        onclick: () => attempt(connection, "freeSeat", { seat }),
      };
      return emptySeatRow(
        table,
        seat,
        null,
        isHost(table) && h("button.button.small", props, msg("Free the seat")),
      );
    }
    const about = addable ? msg("Or seat a bot") : msg("Waiting for a friend");
    return emptySeatRow(table, seat, about, addable && h("span.shell-levels", bots));
  }

  /** @param {Option} option */
  function setting(option) {
    const { table } = connection;
    const value = table.options[option.name];
    if (isHost(table) && option.kind !== "content") {
      return optionField(
        option,
        value,
        (chosen, typedIn) => adjust({ options: { [option.name]: chosen } }, typedIn),
        table.names,
      );
    }
    return [
      h("p.shell-fact", h("span.soft", option.label), h("bdi", valueInWords(option, value, table.names))),
      caution(option, value),
    ];
  }

  function settings() {
    const { table } = connection;
    const taken = table.seats.filter(Boolean).length;
    const counts = game.players.filter((count) => count >= taken);
    const choices = counts.map((count) => /** @type {[number, string]} */ ([count, figure(count)]));
    const fact = (/** @type {string} */ label, /** @type {boolean} */ on) =>
      h("p.shell-fact", h("span.soft", label), on ? msgAs("a switch", "On") : msgAs("a switch", "Off"));
    return h(
      "section.panel.shell-settings",
      h("h2", msg("This table")),
      isHost(table) &&
        counts.length > 1 &&
        segments(msg("Seats"), choices, table.seats.length, (players) => adjust({ players })),
      game.options.filter((option) => applies(option, table.seats.length)).map(setting),
      isHost(table)
        ? [
            !isSite && [paceField(table, adjust), clockField(table, adjust)],
            h("div", helpSwitches(game, table, adjust)),
            h("button.button.small", { onclick: cancel }, msg("Cancel the table")),
          ]
        : [
            h("p.shell-fact", h("span.soft", msg("Pace")), PACES[table.pace ?? "live"]),
            h("p.shell-fact", h("span.soft", msg("Time for a decision")), clockInWords(table.clock)),
            fact(msg("Hints"), table.hints),
            game.sums && fact(msg("Sums"), table.sums),
          ],
    );
  }

  function whoIsHere() {
    const table = { ...connection.table, ...connection.presence };
    const away = table.names.filter((_, seat) => isAway(table, seat));
    if (!away.length) return msg("Everyone is here");
    return plural(away.length, "{who} is away", "{who} are away", { who: listing(away) });
  }

  function action() {
    const { table } = connection;
    const empty = table.seats.filter((seat) => !seat).length;
    const host = table.host ?? 0;
    const open = table.invited
      ? msg("Waiting for {who}", { who: listing(table.invited) })
      : plural(empty, "{n} seat still open", "{n} seats still open");
    const waitingFor = empty ? open : msg("Waiting for {name} to start", { name: table.names[host] });
    if (table.seat === null) {
      const claim = myClaim(table);
      if (mayJoin() && !claim) return null;
      return [
        h("p.prompt", claim ? awaited(connection, claim) : msg("The table is full. Stay to watch the game.")),
        requestButton(connection, msg("Ask for my seat")),
      ];
    }
    if (hasSay(table) && connection.presence.connected.includes(table.seat) && !isHere(connection, host)) {
      const onclick = () => once(() => takeOver(!empty));
      return [
        h("p.prompt", msg("The host is away")),
        h("button.button.primary", { onclick }, empty ? msg("Take over as host") : msg("Start the game")),
      ];
    }
    if (!isHost(table)) return h("p.prompt", waitingFor);
    const props = {
      disabled: empty > 0,
      "data-focus": true,
      onpointerdown: () => (read = refusal),
      onclick: (/** @type {MouseEvent} */ event) => once(() => start(event)),
    };
    return [
      h("p.prompt", empty ? waitingFor : whoIsHere()),
      // On a phone, the seats are a scroll away.
      unreserved(table).length > 0 &&
        h(
          "button.button.shell-add-bot",
          { onclick: () => once(() => addBot("normal")) },
          icon("plus"),
          msg("Bot"),
        ),
      h("button.button.primary", props, msg("Start the game")),
    ];
  }

  return () => {
    const { table } = connection;
    const open = table.seats.includes(null);
    const guest = table.seat === null;
    if (guest && wasSeated && !busy) toast(msg("That seat is no longer yours at this table."));
    wasSeated = !guest;
    if (!guest && !isSite && !table.daily)
      invite ??= invitation(`/t/${table.table}`, () => connection.ask("invite"));
    const onlyReserved = open && !unreserved(table).length;
    const reservedNote = h(
      "p.shell-caution",
      { role: "note" },
      msg(
        "Only {who} can take a seat, because the empty seats are reserved. Anyone else can stay to watch.",
        {
          who: listing((table.reserved ?? []).map((each) => each.name)),
        },
      ),
    );
    const form = h(
      "form.shell-join",
      { onsubmit: join },
      name.field,
      h("button.button.primary", msg("Take a seat")),
    );
    const heading = guest
      ? rich("{name} invites you", { name: h("bdi", table.names[table.host ?? 0]) })
      : open && isSite
        ? msg("Who plays")
        : open
          ? table.club || table.invited
            ? msg("Invite more people")
            : msg("Invite your friends")
          : msg("Ready to go");
    const next = action();
    return h(
      "main.shell-waiting",
      h(
        ".shell-waiting-grid",
        h(
          "section.panel.shell-ticket",
          cover(game),
          h(
            ".stack",
            h("div", h("p.eyebrow", game.title), h("h2", heading)),
            !guest &&
              open &&
              table.club &&
              !table.invited &&
              h("p.soft", msg("The club's members can join from its page.")),
            !guest &&
              open &&
              table.invited &&
              h("p.soft", msg("Invited already: {who}", { who: listing(table.invited) })),
            guest ? [h("p.soft", game.blurb), onlyReserved && reservedNote, mayJoin() && form] : invite,
            game.guide &&
              h(
                "a.shell-small",
                { href: pageAddress(`/learn/${game.name}`), target: "_blank" },
                msg("New to this game? Learn it while you wait"),
              ),
          ),
        ),
        h(
          "section.panel.shell-travellers",
          h("h2", msg("Travellers")),
          h(
            "ul.shell-seats",
            table.seats.map((_, seat) => row(seat)),
          ),
          h(
            ".row",
            guest && open && !myClaim(table) && requestButton(connection, msg("I already have a seat here")),
            !guest &&
              open &&
              !onlyReserved &&
              h(
                "button.button.small",
                { key: "add", onclick: () => askWhoJoins(device) },
                icon("plus"),
                msg("Add a player on this device"),
              ),
            !isSite &&
              !table.daily &&
              h(
                "button.button.small",
                { key: "tv", onclick: () => openTvLink(connection) },
                icon("tv"),
                msg("Show on a television"),
              ),
          ),
          device.isShared &&
            !!table.clock &&
            h(
              "p.shell-caution",
              { role: "note" },
              msg("A player's clock runs while they wait for the device."),
            ),
        ),
        settings(),
      ),
      next &&
        h(
          ".dock",
          refusal && h("p.fault.shell-refusal", { role: "alert" }, refusal.words),
          h(".shell-start", next),
        ),
    );
  };
}
