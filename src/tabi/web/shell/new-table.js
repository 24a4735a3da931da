// The sheet that makes a table: for oneself and bots, or for friends.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { segments } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { recall, remember } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { figure, msg, msgAs, plural } from "/static/shared/words.js";
import { helpSwitches } from "./menu.js";
import { applies, nameField, optionField } from "./options.js";
import { LEVELS } from "./players.js";
import { goToSeat, keepSeat, useName } from "./seats.js";
import { clockField, paceField } from "./timing.js";
import { ContentField } from "./upload.js";

/** @import { Game, Option } from "/static/shared/types.js" */

/**
 * Make a table and go to it. With `bots`, they take the other seats and the game starts at once.
 * @param {Record<string, unknown> & {players: number}} body
 * @param {string | null} bots Their level.
 */
export async function makeTable(body, bots) {
  const { table, token } = await transport.ask("newTable", body);
  keepSeat(table, token);
  if (bots) {
    for (let seat = 1; seat < body.players; seat++) {
      await transport.askTable({ table, token }, "takeSeat", { bot: bots });
    }
    await transport.askTable({ table, token }, "start");
  }
  goToSeat(table, token);
}

/** @param {Game} game @param {boolean} alone @param {object} [more] For the request.
 * @param {number} [group] How many are likely to play. */
export function openNewTable(game, alone, more = {}, group = game.default_players) {
  const name = nameField();
  const counts = game.players.filter((count) => alone || count > 1);
  const usual = alone && counts.includes(1) ? 1 : Math.min(Math.max(group, counts[0]), Math.max(...counts));
  const form = {
    players: usual,
    level: recall("level", "easy"),
    hints: true,
    sums: true,
    pace: /** @type {"live" | "slow"} */ ("live"),
    clock: null,
    busy: false,
    fault: "",
  };
  const values = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  const files = new Map(
    game.options
      .filter((option) => option.kind === "content")
      .map((option) => [option, new ContentField(game, option, () => sheet.draw())]),
  );
  const set = (/** @type {object} */ change) => {
    Object.assign(form, { fault: "" }, change);
    sheet.draw();
  };
  // Seats are named in the waiting room, once there are names.
  const offered = () => game.options.filter((option) => !option.seat && applies(option, form.players));

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (form.busy) return;
    set({ busy: true });
    try {
      const { players, hints, sums, level, pace, clock } = form;
      const options = Object.fromEntries(
        offered().map((o) => [o.name, files.get(o)?.value() ?? values[o.name]]),
      );
      remember("level", level);
      await makeTable(
        {
          game: game.name,
          name: useName(name.input.value),
          players,
          options,
          hints,
          sums,
          pace,
          clock,
          ...more,
        },
        alone ? level : null,
      );
    } catch (error) {
      set({ busy: false, fault: sentence(error) });
    }
  }

  /** @param {Option} option */
  const field = (option) =>
    files.get(option)?.draw() ??
    optionField(option, values[option.name], (value) => (values[option.name] = value));

  function content() {
    const words = (/** @type {number} */ count) =>
      !alone ? figure(count) : count > 1 ? plural(count - 1, "{n} bot", "{n} bots") : msg("Just me");
    const choices = counts.map((count) => /** @type {[number, string]} */ ([count, words(count)]));
    const isMain = (/** @type {Option} */ option) => option.kind === "choice";
    const folded = [
      !alone && clockField(form, set),
      offered()
        .filter((option) => !isMain(option))
        .map(field),
      h("div", helpSwitches(game, form, set)),
    ];
    return h(
      "form.stack",
      // The browser's own check says nothing of a field that is folded away. The server's refusal is shown.
      { onsubmit: submit, novalidate: true },
      name.field,
      counts.length > 1 &&
        segments(alone ? msg("Who plays") : msg("Players"), choices, form.players, (players) =>
          set({ players }),
        ),
      alone && form.players > 1 && segments(msg("Bots"), LEVELS, form.level, (level) => set({ level })),
      offered().filter(isMain).map(field),
      !alone && paceField(form, set),
      h("details.shell-more", h("summary", msg("More options")), h(".stack", folded)),
      h(
        ".shell-go",
        form.fault && h("p.fault", { role: "alert" }, form.fault),
        h(
          "button.button.primary",
          { "aria-disabled": form.busy },
          alone ? msgAs("a game", "Start") : msg("Make the table"),
        ),
      ),
    );
  }

  const sheet = openSheet(game.title, content);
}
