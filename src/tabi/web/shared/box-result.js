// Adding a game that was played with the box to a club: from the club's page, or from a game's own scorer.
import { h } from "./dom.js";
import { sentence } from "./errors.js";
import { openForm } from "./form-sheet.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { openSheet } from "./sheet.js";
import { transport } from "./transport.js";
import { figure, msg } from "./words.js";

/** @import { Club } from "./club-types.js" */
/** @import { Game } from "./types.js" */
/** @typedef {{name: string, score: number}} Scored */
/** @typedef {{member: number, name: string, score: string}} Row A guest's `member` is 0. */

/** @param {string} label @param {[string | number, string][]} choices @param {unknown} value
 * @param {(value: string) => void} choose */
function select(label, choices, value, choose) {
  const options = choices.map(([key, words]) => h("option", { key, value: key }, words));
  const onchange = (/** @type {any} */ event) => choose(event.target.value);
  return h("label.field", { key: label }, h("span", label), h("select.input", { value, onchange }, options));
}

/** Each name that is a member's is taken to be that member. @param {Club} club @param {Scored[]} scored @returns {Row[]} */
function matched({ members }, scored) {
  const left = new Map(members.map(({ member, name }) => [name.toLowerCase(), member]));
  return scored.map(({ name, score }) => {
    const member = left.get(name.trim().toLowerCase()) ?? 0;
    left.delete(name.trim().toLowerCase());
    return { member, name, score: String(score) };
  });
}

/** @param {Row} row */
function read({ member, name, score }) {
  if (!/^-?\d{1,9}$/.test(score.trim())) throw new Error(msg("Give each player's score, as a whole number."));
  return { member: member || null, name: member ? null : name.trim() || msg("Guest"), score: Number(score) };
}

/**
 * @param {Club} club
 * @param {Game[]} games To choose from.
 * @param {() => void} done
 * @param {Scored[]} [scored] If the scores are known already.
 */
export function openBoxResult(club, games, done, scored) {
  const blank = (/** @type {number} */ member) => ({ member, name: "", score: "" });
  const unused = () =>
    club.members.find(({ member }) => !rows.some((row) => row.member === member))?.member ?? 0;
  const rows = scored ? matched(club, scored) : [blank(club.you)];
  if (!scored) rows.push(blank(unused()));
  if (rows.length === 1) rows[0].member ||= club.you;
  let [game] = games;
  /** Unless there is one, the highest score wins. @type {Row | undefined} */
  let winner;
  const after = (/** @type {(value: any) => unknown} */ change) => (/** @type {unknown} */ value) => {
    change(value);
    sheet.draw();
  };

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
      select(
        label,
        [...people, [0, msg("A guest")]],
        row.member,
        after((member) => (row.member = Number(member))),
      ),
      scored ? h("b", figure(scored[at].score)) : field(msg("Score"), "score", { type: "number", step: 1 }),
      !scored && !row.member && field(msg("The guest's name"), "name", { maxlength: 40 }),
    );
  }

  function fields() {
    const button = (/** @type {import("./dom.js").Child} */ words, /** @type {() => unknown} */ act) =>
      h("button.button.small", { type: "button", onclick: after(act) }, words);
    /** @type {[number, string][]} */
    const winners = rows.map((_, at) => [at, scored?.[at].name || msg("Player {n}", { n: at + 1 })]);
    const choose = (/** @type {string} */ name) => (game = games.find((each) => each.name === name) ?? game);
    return [
      games.length > 1 &&
        select(
          msg("Game"),
          games.map(({ name, title }) => [name, title]),
          game.name,
          after(choose),
        ),
      scored && h("p.soft", msg("Who is who in {club}?", { club: club.name })),
      rows.map(player),
      !scored &&
        h(
          ".row",
          rows.length < Math.max(...game.players) &&
            button([icon("plus"), msg("Add a player")], () => rows.push(blank(unused()))),
          rows.length > 1 && button([icon("minus"), msg("One fewer")], () => rows.pop()),
        ),
      rows.length > 1 &&
        select(
          msg("Winner"),
          [[-1, msg("The highest score")], ...winners],
          winner ? rows.indexOf(winner) : -1,
          after((at) => (winner = rows[at])),
        ),
    ];
  }

  const sheet = openForm(msg("A game from the box"), fields, msg("Add to the club"), async () => {
    const players = rows.map((row) => ({ ...read(row), won: row === winner }));
    await transport.ask("addResult", { club: club.club, game: game.name, players });
    toast(msg("The game is in the results of {club}.", { club: club.name }));
    done();
  });
}

let opening = false;

/** Offer a finished game's scores to one of the player's clubs. @param {string} game @param {Scored[]} scored */
export async function addToClub(game, scored) {
  /** @param {() => Promise<unknown>} work */
  async function once(work) {
    if (opening) return;
    opening = true;
    await work().catch((error) => toast(sentence(error)));
    opening = false;
  }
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
  await once(async () => {
    const { clubs } = await transport.ask("myClubs");
    if (clubs.length === 1) return open(clubs[0].club);
    const choice = (/** @type {typeof clubs[0]} */ { club, name }) =>
      h("button.button", { onclick: () => once(() => open(club, sheet.close)) }, h("bdi", name));
    const none = h(
      "p",
      msg("You are in no club on this device. Start one on the home page, or open a club's link."),
    );
    const sheet = openSheet(msg("Add to a club"), () => h(".stack", clubs.length ? clubs.map(choice) : none));
  });
}
