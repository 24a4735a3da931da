// The waiting room: the invitation, the seats and the start.

import { h } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { can, pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { Invite } from "/static/shared/invite.js";
import { toast } from "/static/shared/notices.js";
import { isAway, segments } from "/static/shared/parts.js";
import { complain, fetched, isBusy, oneAtATime } from "/static/shared/requests.js";
import { drawn, stored, whenChanged } from "/static/shared/store.js";
import { figure, listing, msg, msgAs, plural, rich } from "/static/shared/words.js";
import { confirmFirst } from "../confirm.js";
import { seatOf } from "../device/device.js";
import { askWhoJoins } from "../device/names.js";
import { cover } from "../games.js";
import { applies, caution, choiceLabel, helpSwitches, LEVELS, nameField, optionField } from "../options.js";
import { forgetSeat, keepSeat, seatPath, useName } from "../person/seats.js";
import { isInvitedTo, takeReservedSeats } from "../table/next-game.js";
import {
  attempt,
  emptySeatRow,
  hasSay,
  isHere,
  isHost,
  renameButton,
  reservedFor,
  seatRow,
} from "../table/players.js";
import { awaited, myClaim, requestButton } from "../table/seat-request.js";
import { clockField, clockInWords, PACES, paceField } from "../timing.js";
import { openTvLink } from "../tv/link.js";

/** @import { OptionEntry as Option, ShownTable } from "/static/shared/api-types.js" */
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
  if (option.seat) return names[value] || msg("Chosen at random");
  if (value === null || value === undefined) return msg("Default");
  if (option.kind === "flag") return value ? msg("Yes") : msg("No");
  if (option.kind === "number") return figure(value);
  if (option.kind === "content" && value === "custom") return msg("A file that the host uploaded");
  return choiceLabel(option, String(value));
}

/** The empty seats that anyone can take. @param {ShownTable} table */
const unreserved = (table) =>
  [...table.seats.keys()].filter((seat) => !table.seats[seat] && !reservedFor(table, seat));

/** @param {Device} device */
export function waitingRoom(device) {
  const { game } = device;
  const name = nameField();
  const room = stored({
    invite: /** @type {Invite | null} */ (null),
    /** Why the last change of a setting was refused. */
    refusal: /** @type {{words: string} | null} */ (null),
  });
  /** The refusal that was on show when Start was pressed. @type {{words: string} | null} */
  let read = null;
  let adjusted = Promise.resolve();
  const isGuest = () => device.showing === "waiting" && device.connection.table.seat === null;
  const isFull = () => !device.connection.table.seats.includes(null);
  /** Whether a full table has a seat for this guest all the same. */
  const hasSeat = fetched(
    () => isGuest() && isFull() && [device.connection.table.version],
    () => isInvitedTo(device.id),
  );
  const mayJoin = () => !isFull() || hasSeat.value;

  whenChanged(
    () => [device.connection, isGuest()],
    (before) => {
      const { connection, showing, id } = device;
      if (isGuest() && before?.[0] === connection && !isBusy())
        toast(msg("That seat is no longer yours at this table."));
      if (showing === "waiting" && !isGuest() && can("invite") && !connection.table.daily)
        room.invite ??= new Invite(`/t/${id}`, connection.ask("invite"));
    },
  );

  /** Changes go one after another. @param {object} change @param {HTMLInputElement} [typedIn] */
  function adjust(change, typedIn) {
    const typed = typedIn?.value;
    adjusted = adjusted.then(async () => {
      room.refusal = await device.connection.change("configure", change).then(
        () => null,
        (error) => ({ words: sentence(error) }),
      );
      await drawn();
      // The field goes back to what the table holds, unless more has been typed meanwhile.
      if (typedIn && typedIn.value === typed) typedIn.value = typedIn.defaultValue;
    });
  }

  /** Pressing Start sends a number that was being typed. If that is refused, the game waits.
   * @param {MouseEvent} event @param {number | false} players How many seats to keep, if not all. */
  async function start(event, players) {
    if (!event.detail) read = room.refusal;
    await adjusted;
    if (room.refusal && room.refusal !== read) return;
    if (players) await device.connection.change("configure", { players });
    await device.connection.change("start");
  }

  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    oneAtATime(async () => {
      const typed = useName(name.input.value);
      if (device.connection.table.reserved && (await takeReservedSeats(device.id, typed))) return;
      const { table, token = "" } = await device.connection.ask("takeSeat", { name: typed });
      if (!keepSeat(table, token))
        history.replaceState(history.state, "", pageAddress(seatPath(table, token)));
      await device.connection.change("table");
    });
  }

  /** @param {number} seat */
  async function leave(seat) {
    const { connection } = device;
    // Those who share the device go with it.
    for (const other of device.seated) if (other !== connection) await device.unseat(other);
    await connection.ask("freeSeat", { seat });
    device.stop();
    forgetSeat(device.id, connection.token ?? "");
    location.assign(pageAddress("/"));
  }

  function cancel() {
    const words = msg("The table will close for everyone who has joined.");
    confirmFirst(msg("Cancel this table?"), words, msg("Cancel the table"), () =>
      device.connection.change("cancel"),
    );
  }

  /** A host who has only just left gets a while to come back. @param {boolean} andStart */
  async function takeOver(andStart) {
    try {
      await device.connection.change("takeHost");
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409 && error.retryAfter)) throw error;
      complain(error);
      await new Promise((again) => setTimeout(again, error.retryAfter * 1000));
      await device.connection.change("takeHost");
    }
    if (andStart) await device.connection.change("start");
  }

  /** @param {string} bot */
  async function addBot(bot) {
    await device.connection.ask("takeSeat", { bot });
    await device.connection.change("table");
  }

  /** @param {number} seat */
  function row(seat) {
    const { table } = device.connection;
    const occupant = table.seats[seat];
    if (occupant) {
      const free = {
        "aria-label": msg("Remove {name}", { name: occupant.name }),
        onclick: () => attempt(device.connection, "freeSeat", { seat }),
      };
      const go = h(
        "button.button.small",
        { onclick: () => oneAtATime(() => leave(seat)) },
        msgAs("a table", "Leave"),
      );
      const beside = device.seated.find((each) => seatOf(each) === seat);
      if (beside) free.onclick = () => oneAtATime(() => device.unseat(beside));
      const remove = [
        beside && h("span.chip", msg("On this device")),
        (isHost(table) || beside) && h("button.button.quiet", free, icon("close")),
      ];
      return seatRow(
        device.connection,
        seat,
        seat === table.seat ? [renameButton(device.connection), hasSay(table) && go] : remove,
      );
    }
    const addable = isHost(table) && seat === unreserved(table)[0];
    const bots = LEVELS.map(([level, words]) => {
      const props = { "aria-label": ADD_BOT[level], "data-focus": true };
      return h("button.button.small", { ...props, onclick: () => oneAtATime(() => addBot(level)) }, words);
    });
    const invited = reservedFor(table, seat);
    if (invited) {
      const props = {
        "aria-label": msg("Free the seat reserved for {name}", { name: invited }),
        "data-once": true,
        onclick: () => attempt(device.connection, "freeSeat", { seat }),
      };
      return emptySeatRow(
        table,
        seat,
        null,
        isHost(table) && h("button.button.small", props, msg("Free the seat")),
      );
    }
    const about = addable ? msg("Or add a bot") : msg("Waiting for a friend");
    return emptySeatRow(table, seat, about, addable && h("span.shell-levels", bots));
  }

  /** @param {Option} option */
  function setting(option) {
    const { table } = device.connection;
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
    const { table } = device.connection;
    const taken = table.seats.filter(Boolean).length;
    const counts = game.players.filter((count) => count >= taken);
    const choices = counts.map((count) => /** @type {[number, string]} */ ([count, figure(count)]));
    const fact = (/** @type {string} */ label, /** @type {boolean} */ on) =>
      h("p.shell-fact", h("span.soft", label), on ? msgAs("a switch", "On") : msgAs("a switch", "Off"));
    return h(
      "section.panel.shell-settings",
      h("h2", msg("Game settings")),
      isHost(table) &&
        counts.length > 1 &&
        segments(msg("Number of players"), choices, table.seats.length, (players) => adjust({ players })),
      game.options.filter((option) => applies(option, table.seats.length)).map(setting),
      isHost(table)
        ? [
            can("invite") && [paceField(table, adjust), clockField(table, adjust)],
            h("div", helpSwitches(game, table, adjust)),
            h("button.button.small", { onclick: cancel }, msg("Cancel the table")),
          ]
        : [
            h("p.shell-fact", h("span.soft", msg("Game speed")), PACES[table.pace ?? "live"]),
            h("p.shell-fact", h("span.soft", msg("Time limit for each move")), clockInWords(table.clock)),
            fact(msg("Hints"), table.hints),
            game.sums && fact(msg("Score previews"), table.sums),
          ],
    );
  }

  function whoIsHere() {
    const table = { ...device.connection.table, ...device.connection.presence };
    const away = table.names.filter((_, seat) => isAway(table, seat));
    if (!away.length) return msg("Everyone is here");
    return plural(away.length, "{who} is away", "{who} are away", { who: listing(away) });
  }

  function action() {
    const { table } = device.connection;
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
        h(
          "p.prompt",
          claim ? awaited(device.connection, claim) : msg("The table is full. Stay to watch the game."),
        ),
        requestButton(device.connection, msg("Ask to rejoin")),
      ];
    }
    if (
      hasSay(table) &&
      device.connection.presence.connected.includes(table.seat) &&
      !isHere(device.connection, host)
    ) {
      const onclick = () => oneAtATime(() => takeOver(!empty));
      return [
        h("p.prompt", msg("The host is away")),
        h("button.button.primary", { onclick }, empty ? msg("Take over as host") : msg("Start the game")),
      ];
    }
    if (!isHost(table)) return h("p.prompt", waitingFor);
    const seated = table.seats.length - empty;
    // Fewer friends may come than were expected. A seat that is reserved is freed by name.
    const fewer =
      empty > 0 &&
      empty === unreserved(table).length &&
      seated > 1 &&
      game.players.includes(seated) &&
      seated;
    const props = {
      disabled: empty > 0 && !fewer,
      "data-focus": true,
      onpointerdown: () => (read = room.refusal),
      onclick: (/** @type {MouseEvent} */ event) => oneAtATime(() => start(event, fewer)),
    };
    return [
      h("p.prompt", empty ? waitingFor : whoIsHere()),
      // On a phone, the seats are a scroll away.
      unreserved(table).length > 0 &&
        h(
          "button.button.shell-add-bot",
          { onclick: () => oneAtATime(() => addBot("normal")) },
          icon("plus"),
          msg("Bot"),
        ),
      h(
        "button.button.primary",
        props,
        fewer ? plural(fewer, "Start with {n} player", "Start with {n} players") : msg("Start the game"),
      ),
    ];
  }

  return () => {
    const { table } = device.connection;
    const open = table.seats.includes(null);
    const guest = table.seat === null;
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
    const inviter = { name: h("bdi", table.names[table.host ?? 0]) };
    const heading = guest
      ? table.pace === "slow"
        ? rich("{name} invites you to a turn-based game", inviter)
        : rich("{name} invites you to a live game", inviter)
      : open && !can("invite")
        ? msg("Opponents")
        : open
          ? table.club || table.invited
            ? msg("Invite more people")
            : msg("Invite your friends")
          : msg("Ready to start");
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
              h("p.soft", msg("Already invited: {who}", { who: listing(table.invited) })),
            guest
              ? [h("p.soft", game.blurb), onlyReserved && reservedNote, mayJoin() && form]
              : room.invite?.draw(),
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
          h("h2", msg("Players")),
          h(
            "ul.shell-seats",
            table.seats.map((_, seat) => row(seat)),
          ),
          h(
            ".row",
            guest &&
              open &&
              !myClaim(table) &&
              requestButton(device.connection, msg("I already have a seat here")),
            !guest &&
              open &&
              !onlyReserved &&
              h(
                "button.button.small",
                { key: "add", onclick: () => askWhoJoins(device) },
                icon("plus"),
                msg("Add a player on this device"),
              ),
            can("invite") &&
              !table.daily &&
              h(
                "button.button.small",
                { key: "tv", onclick: () => openTvLink(device.connection) },
                icon("tv"),
                msg("Show on a television"),
              ),
          ),
          device.isShared &&
            !!table.clock &&
            h(
              "p.shell-caution",
              { role: "note" },
              msg("A player's time limit keeps running while they wait for the device."),
            ),
        ),
        settings(),
      ),
      next &&
        h(
          ".dock",
          room.refusal && h("p.fault.shell-refusal", { role: "alert" }, room.refusal.words),
          h(".shell-start", next),
        ),
    );
  };
}
