// Adding a game that was played with the box to a club: from the club's page, or from a game's own scorer.
import { h } from "./dom.js";
import { openForm } from "./form-sheet.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { dropDown } from "./parts.js";
import { oneAtATime } from "./requests.js";
import { openSheet } from "./sheet.js";
import { stored } from "./store.js";
import { transport } from "./transport.js";
import { figure, msg } from "./words.js";

/** @import { ShownClub as Club } from "./api-types.js" */
/** @import { Game } from "./types.js" */
/** @typedef {{name: string, score: number, won?: boolean}} Scored */
/** @typedef {{member: number, name: string, score: string}} Row A guest's `member` is 0. */

/** Each name that is a member's is taken to be that member. @param {Club} club @param {Scored[]} scored @returns {Row[]} */
function matched({ members }, scored) {
  const left = new Map(members.map(({ member, name }) => [name.toLowerCase(), member]));
  return scored.map(({ name, score }) => {
    const member = left.get(name.trim().toLowerCase()) ?? 0;
    left.delete(name.trim().toLowerCase());
    return stored({ member, name, score: String(score) });
  });
}

/** @param {Row} row */
function read({ member, name, score }) {
  if (!/^-?\d{1,9}$/.test(score.trim())) throw new Error(msg("Enter each player's score as a whole number."));
  return { member: member || null, name: member ? null : name.trim() || msg("Guest"), score: Number(score) };
}

/** As a date field has it, in the reader's time zone. */
const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** A game of an earlier day is dated at its noon. @param {string} date */
function finishedOn(date) {
  if (!date || date > today()) throw new Error(msg("The date must be between the year 2000 and today."));
  return date === today() ? null : Math.max(0, new Date(`${date}T12:00`).getTime() / 1000);
}

/**
 * @param {Club} club
 * @param {Game[]} games To choose from.
 * @param {() => void} done
 * @param {Scored[]} [scored] If the scores are known already.
 */
export function openBoxResult(club, games, done, scored) {
  const blank = (/** @type {number} */ member) => stored({ member, name: "", score: "" });
  const form = stored({
    game: games[0],
    date: today(),
    rows: scored ? matched(club, scored) : [blank(club.you)],
    /** Unless there is one, the highest score wins. @type {Row | undefined} */
    winner: undefined,
  });
  function addRow() {
    const unused = club.members.find(({ member }) => !form.rows.some((row) => row.member === member));
    form.rows = [...form.rows, blank(unused?.member ?? 0)];
  }
  if (!scored) addRow();
  const won = form.rows.filter((_, at) => scored?.[at].won);
  if (won.length === 1) form.winner = won[0];
  if (form.rows.length === 1) form.rows[0].member ||= club.you;

  /** @param {Row} row @param {number} at */
  function player(row, at) {
    /** @type {[number, string][]} */
    const people = club.members.map(({ member, name }) => [member, name]);
    const field = (
      /** @type {string} */ label,
      /** @type {"name" | "score"} */ part,
      /** @type {object} */ props,
    ) => {
      const oninput = (/** @type {any} */ event) => (row[part] = event.target.value);
      return h(
        "label.field",
        { class: part, key: part },
        h("span", label),
        h("input.input", { value: row[part], oninput, ...props }),
      );
    };
    const label = scored?.[at].name || msg("Player {n}", { n: at + 1 });
    return h(
      ".box-player",
      { key: at, role: "group", "aria-label": label },
      dropDown(label, [...people, [0, msg("A guest")]], row.member, (member) => (row.member = member)),
      scored ? h("b", figure(scored[at].score)) : field(msg("Score"), "score", { type: "number", step: 1 }),
      !scored && !row.member && field(msg("The guest's name"), "name", { maxlength: 40 }),
    );
  }

  function fields() {
    const { game, rows, winner } = form;
    const button = (/** @type {import("./dom.js").Child} */ words, /** @type {() => unknown} */ onclick) =>
      h("button.button.small", { type: "button", onclick }, words);
    /** @type {[number, string][]} */
    const winners = rows.map((_, at) => [at, scored?.[at].name || msg("Player {n}", { n: at + 1 })]);
    const choose = (/** @type {string} */ name) =>
      (form.game = games.find((each) => each.name === name) ?? game);
    return [
      games.length > 1 &&
        dropDown(
          msg("Game"),
          games.map(({ name, title }) => [name, title]),
          game.name,
          choose,
        ),
      h(
        "label.field",
        h("span", msg("Date")),
        h("input.input", {
          type: "date",
          value: form.date,
          max: today(),
          oninput: (/** @type {any} */ event) => (form.date = event.target.value),
        }),
      ),
      scored && h("p.soft", msg("Which members of {club} played?", { club: club.name })),
      rows.map(player),
      !scored &&
        h(
          ".row",
          rows.length < Math.max(...game.players) && button([icon("plus"), msg("Add a player")], addRow),
          rows.length > 1 &&
            button([icon("minus"), msg("Remove a player")], () => (form.rows = rows.slice(0, -1))),
        ),
      rows.length > 1 &&
        dropDown(
          msg("Winner"),
          [[-1, msg("Whoever scored highest")], ...winners],
          winner ? rows.indexOf(winner) : -1,
          (at) => (form.winner = rows[at]),
        ),
    ];
  }

  openForm(msg("In-person game"), fields, msg("Add to the club"), async () => {
    const players = form.rows.map((row) => ({ ...read(row), won: row === form.winner }));
    await transport.ask("addResult", {
      club: club.club,
      game: form.game.name,
      players,
      finished: finishedOn(form.date),
    });
    toast(msg("The game has been added to the results of {club}.", { club: club.name }));
    done();
  });
}

/** Offer a finished game's scores to one of the player's clubs. @param {string} game @param {Scored[]} scored */
export async function addToClub(game, scored) {
  /** @param {string} id @param {() => void} [first] */
  async function open(id, first) {
    const [club, games] = await Promise.all([transport.ask("club", { club: id }), transport.ask("games")]);
    first?.();
    openBoxResult(
      club,
      games.filter(({ name }) => name === game),
      () => {},
      scored,
    );
  }
  await oneAtATime(async () => {
    const { clubs } = await transport.ask("myClubs");
    if (clubs.length === 1) return open(clubs[0].club);
    const choice = (/** @type {typeof clubs[0]} */ { club, name }) =>
      h("button.button", { onclick: () => oneAtATime(() => open(club, sheet.close)) }, h("bdi", name));
    const none = h(
      "p",
      msg("You are not in any club on this device. Start one on the home page, or open a club's link."),
    );
    const sheet = openSheet(msg("Add to a club"), () => h(".stack", clubs.length ? clubs.map(choice) : none));
  });
}
