// The waiting room: the invitation, the seats and the start.
import { sentence } from "/static/shared/api.js";
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { counted, inWords, isAway, listing, segments } from "/static/shared/parts.js";
import { cover } from "./frame.js";
import { invitation } from "./invite.js";
import { helpSwitches } from "./menu.js";
import { applies, caution, nameField, optionField } from "./options.js";
import { attempt, LEVELS, seatRow } from "./players.js";
import { forgetSeat, seatPath, useName } from "./seats.js";

/** @import { Game, Option } from "/static/shared/types.js" */
/** @import { Connection } from "./connection.js" */

/** @param {Game} game @param {Connection} connection @param {() => void} redraw */
export function waitingRoom(game, connection, redraw) {
  const name = nameField();
  /** @type {HTMLElement | undefined} */
  let invite;
  let busy = false;
  /** Why the last change of a setting was refused. @type {{words: string} | null} */
  let refusal = null;
  /** The refusal that was on show when Start was pressed. @type {{words: string} | null} */
  let read = null;
  let adjusted = Promise.resolve();

  /** Changes go one after another. @param {object} change @param {HTMLInputElement} [typedIn] */
  function adjust(change, typedIn) {
    const typed = typedIn?.value;
    adjusted = adjusted.then(async () => {
      refusal = await connection.change("PATCH", "", change).then(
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
    if (!refusal || refusal === read) await connection.change("POST", "/start");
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
      const { table, token } = await connection.call("POST", "/seats", { name: useName(name.input.value) });
      location.replace(seatPath(table, token));
      await new Promise(() => {}); // The page is about to load again, in that seat.
    });
  }

  /** @param {number} seat */
  async function leave(seat) {
    await connection.call("DELETE", `/seats/${seat}`);
    connection.stop();
    forgetSeat(connection.table.table, connection.token ?? "");
    location.assign("/");
  }

  /** @param {string} bot */
  async function addBot(bot) {
    await connection.call("POST", "/seats", { bot });
    await connection.change("GET", "");
  }

  /** @param {number} seat */
  function row(seat) {
    const { table } = connection;
    const [isHost, occupant] = [table.seat === 0, table.seats[seat]];
    if (occupant) {
      const free = {
        "aria-label": `Remove ${occupant.name}`,
        onclick: () => attempt(connection, "DELETE", `/seats/${seat}`),
      };
      const mine =
        seat === table.seat && h("button.button.small", { onclick: () => once(() => leave(seat)) }, "Leave");
      return seatRow(
        connection,
        seat,
        seat > 0 && (isHost ? h("button.button.quiet", free, icon("close")) : mine),
      );
    }
    const addable = isHost && seat === table.seats.indexOf(null);
    const bots = LEVELS.map(([level, words]) => {
      const props = { "aria-label": `Add ${level === "easy" ? "an" : "a"} ${level} bot`, "data-focus": true };
      return h("button.button.small", { ...props, onclick: () => once(() => addBot(level)) }, words);
    });
    return h(
      "li.shell-seat.empty",
      { key: `empty ${seat}` },
      h("span.avatar", icon("person")),
      h("div", "Open seat", h("small", addable ? "Or seat a bot" : "Waiting for a friend")),
      addable && h("span.shell-levels", bots),
    );
  }

  /** @param {Option} option */
  function setting(option) {
    const { table } = connection;
    const value = table.options[option.name];
    if (table.seat === 0 && option.kind !== "content") {
      return optionField(
        option,
        value,
        (chosen, typedIn) => adjust({ options: { [option.name]: chosen } }, typedIn),
        table.names,
      );
    }
    const words = option.seat
      ? table.names[value] || "Left to chance"
      : inWords(String(value ?? "the usual"));
    const plain = { true: "Yes", false: "No", custom: "The host's own file" }[String(value)];
    return [
      h("p.shell-fact", h("span.soft", option.label), h("bdi", plain ?? words)),
      caution(option, value),
    ];
  }

  function settings() {
    const { table } = connection;
    const taken = table.seats.filter(Boolean).length;
    const counts = game.players.filter((count) => count >= taken);
    const choices = counts.map((count) => /** @type {[number, string]} */ ([count, String(count)]));
    const fact = (/** @type {string} */ label, /** @type {boolean} */ on) =>
      h("p.shell-fact", h("span.soft", label), on ? "On" : "Off");
    const isHost = table.seat === 0;
    return h(
      "section.panel.shell-settings",
      h("h2", "This table"),
      isHost &&
        counts.length > 1 &&
        segments("Seats", choices, table.seats.length, (players) => adjust({ players })),
      game.options.filter((option) => applies(option, table.seats.length)).map(setting),
      isHost
        ? h("div", helpSwitches(game, table, adjust))
        : [fact("Hints", table.hints), game.sums && fact("Sums", table.sums)],
    );
  }

  function whoIsHere() {
    const table = { ...connection.table, ...connection.presence };
    const away = table.names.filter((_, seat) => isAway(table, seat));
    if (!away.length) return "Everyone is here";
    return away.length > 1 ? `${listing(away)} are away` : `${away[0]} is away`;
  }

  function action() {
    const { table } = connection;
    const empty = table.seats.filter((seat) => !seat).length;
    const waitingFor = empty
      ? `${counted(empty, "seat")} still open`
      : `Waiting for ${table.names[0]} to start`;
    if (table.seat === null) {
      return empty ? null : h("p.prompt", "The table is full. Stay to watch the game.");
    }
    if (table.seat > 0) return h("p.prompt", waitingFor);
    const props = {
      disabled: empty > 0,
      "data-focus": true,
      onpointerdown: () => (read = refusal),
      onclick: (/** @type {MouseEvent} */ event) => once(() => start(event)),
    };
    return [
      h("p.prompt", empty ? waitingFor : whoIsHere()),
      h("button.button.primary", props, "Start the game"),
    ];
  }

  return () => {
    const { table } = connection;
    const open = table.seats.includes(null);
    const guest = table.seat === null;
    if (!guest) invite ??= invitation(connection);
    const form = h(
      "form.shell-join",
      { onsubmit: join },
      name.field,
      h("button.button.primary", "Take a seat"),
    );
    const heading = guest
      ? [h("bdi", table.names[0]), " invites you"]
      : open
        ? "Invite your friends"
        : "Ready to go";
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
            guest ? [h("p.soft", game.blurb), open && form] : invite,
          ),
        ),
        h(
          "section.panel.shell-travellers",
          h("h2", "Travellers"),
          h(
            "ul.shell-seats",
            table.seats.map((_, seat) => row(seat)),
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
