// The sheet that makes a table: for oneself and bots, for people who share this device, or for friends.
import { h } from "/static/shared/dom.js";
import { can, pagePath } from "/static/shared/files.js";
import { segments } from "/static/shared/parts.js";
import { complain, submission } from "/static/shared/requests.js";
import { openSheet } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { stored, whenChanged } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { figure, msg, msgAs, plural } from "/static/shared/words.js";
import { requireRoomBeside, seatBeside } from "./device/beside.js";
import { companyFields } from "./device/names.js";
import { prepare } from "./games.js";
import { applies, helpSwitches, LEVELS, nameField, optionField } from "./options.js";
import { goToSeat, keepSeat, useName } from "./person/seats.js";
import { clockField, paceField } from "./timing.js";
import { ContentField } from "./upload.js";

/** @import { OptionEntry as Option } from "/static/shared/api-types.js" */
/** @import { Brought } from "/static/shared/storage.js" */
/** @import { Game } from "/static/shared/types.js" */

/**
 * Make a table and go to it. With `bots`, they take the other seats and the game starts at once.
 * @param {Parameters<import("/static/shared/api-types.js").Requests["newTable"]>[0] & {players: number}} body
 * @param {string | null} bots Their level.
 * @param {string[]} [company] The names of those who share this device.
 * @param {() => boolean} [isCancelled] While Python starts on a static site, there is time to think again.
 */
export async function makeTable(body, bots, company = [], isCancelled = () => false) {
  const from = pagePath();
  if (company.length) requireRoomBeside();
  const { table, token } = await transport.ask("newTable", body);
  if (isCancelled() || pagePath() !== from) return void (await transport.ask("unlist", { table }));
  keepSeat(table, token);
  for (const name of company) await seatBeside(table, name);
  if (bots) {
    for (let seat = 1 + company.length; seat < body.players; seat++) {
      await transport.askTable({ table, token }, "takeSeat", { bot: bots });
    }
    await transport.askTable({ table, token }, "start");
  }
  goToSeat(table, token);
}

let dealing = false;

/** @param {string} game @param {string} name @param {string} [club] */
export async function playDaily(game, name, club) {
  if (dealing) return;
  dealing = true;
  await makeTable({ game, name, players: 1, daily: true, club }, "easy").catch((error) => {
    dealing = false;
    complain(error);
  });
}

/** @param {Game} game @param {boolean} alone @param {object} [more] For the request.
 * @param {number} [group] How many are likely to play. */
export function openNewTable(game, alone, more = {}, group = game.default_players) {
  openSheetFor(game, alone ? "alone" : "friends", more, group);
}

/** With content that a game's own page has uploaded. @param {Game} game @param {Brought} brought */
export const openWithContent = (game, brought) =>
  openSheetFor(game, brought.alone ? "alone" : "friends", {}, game.default_players, brought);

/** For several people on this device, with or without bots. It starts at once. @param {Game} game */
export const openPassAndPlay = (game) => openSheetFor(game, "together", {}, 2);

/** @param {Game} game @param {"alone" | "together" | "friends"} who @param {object} more @param {number} group
 * @param {Brought} [brought] */
function openSheetFor(game, who, more, group, brought) {
  const [alone, together, friends] = [who === "alone", who === "together", who === "friends"];
  prepare(game);
  const name = nameField();
  const counts = game.players.filter((count) => alone || count > 1);
  const most = Math.max(...counts);
  const company = companyFields(most);
  const usual = alone && counts.includes(1) ? 1 : Math.min(Math.max(group, counts[0]), most);
  const form = stored({
    people: together ? 2 : 1,
    players: usual,
    level: saved.level.get(),
    hints: !("club" in more),
    sums: true,
    pace: /** @type {"live" | "slow"} */ ("live"),
    clock: null,
  });
  const values = stored(Object.fromEntries(game.options.map((option) => [option.name, option.default])));
  const files = new Map(
    game.options
      .filter((option) => option.kind === "content")
      .map((option) => [option, new ContentField(game, option)]),
  );
  for (const [option, field] of files) if (option.name === brought?.option) field.use(brought.file);
  const set = (/** @type {object} */ change) => {
    Object.assign(form, change);
    sending.fault = "";
  };
  // Seats are named in the waiting room, once there are names.
  const offered = () => game.options.filter((option) => !option.seat && applies(option, form.players));

  const sending = submission(async () => {
    const { players, hints, sums, level, pace, clock } = form;
    const options = Object.fromEntries(
      offered().map((o) => [o.name, files.get(o)?.value() ?? values[o.name]]),
    );
    saved.level.set(level);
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
      friends ? null : level,
      together ? company.use(form.people) : [],
      () => !sheet.dialog.open,
    );
  });

  /** @param {Option} option */
  const field = (option) =>
    files.get(option)?.draw() ??
    optionField(option, values[option.name], (value) => (values[option.name] = value));

  function people() {
    const choices = Array.from(
      { length: most - 1 },
      (_, at) => /** @type {[number, string]} */ ([at + 2, figure(at + 2)]),
    );
    const choose = (/** @type {number} */ people) => set({ people, players: Math.max(people, counts[0]) });
    return [
      most > 2 && segments(msg("Players on this device"), choices, form.people, choose),
      h(".shell-names", name.field, company.draw(form.people)),
    ];
  }

  function content() {
    const words = (/** @type {number} */ count) =>
      friends
        ? figure(count)
        : count > form.people
          ? plural(count - form.people, "{n} bot", "{n} bots")
          : alone
            ? msg("Just me")
            : msg("No bots");
    const choices = counts
      .filter((count) => count >= form.people)
      .map((count) => /** @type {[number, string]} */ ([count, words(count)]));
    const isMain = (/** @type {Option} */ option) =>
      option.kind === "choice" || option.name === brought?.option;
    const folded = [
      friends && clockField(form, set),
      offered()
        .filter((option) => !isMain(option))
        .map(field),
      h("div", helpSwitches(game, form, set)),
    ];
    return h(
      "form.stack",
      // The browser's own check says nothing of a field that is folded away. The server's refusal is shown.
      { onsubmit: sending.onsubmit, novalidate: true },
      together ? people() : name.field,
      choices.length > 1 &&
        segments(friends ? msg("Players") : msg("Opponents"), choices, form.players, (players) =>
          set({ players }),
        ),
      !friends &&
        form.players > form.people &&
        segments(msg("Bot level"), LEVELS, form.level, (level) => set({ level })),
      offered().filter(isMain).map(field),
      friends && paceField(form, set),
      h("details.shell-more", h("summary", msg("More options")), h(".stack", folded)),
      h(
        ".shell-go",
        sending.fault && h("p.fault", { role: "alert" }, sending.fault),
        sending.busy && can("offline") && h("p.soft", { role: "status" }, msg("Getting the games ready…")),
        h(
          "button.button.primary",
          { "aria-disabled": sending.busy },
          friends ? msg("Create table") : msgAs("a game", "Start"),
        ),
      ),
    );
  }

  const chosenFiles = () => [...files.values()].flatMap(({ choice, checking }) => [choice, checking]);
  const sheet = openSheet(game.title, content, {
    onclose: whenChanged(chosenFiles, () => (sending.fault = "")),
  });
}
