// The ring of squares, and the pieces on it.
import { h } from "/static/shared/dom.js";
import { msg, msgAs } from "/static/shared/words.js";
import { die, glyph, nameOf, piece } from "./stage.js";
import { building, streets } from "./town.js";

/** @import { Stage } from "./stage.js" */
/** @import { Catalog, Square } from "./types.js" */

/** The widest that the ring may be, in per cent, so that a small board keeps room in its middle. */
const WIDEST_RING = 15;
const CAPTIONS = /** @type {Record<string, string>} */ ({
  fortune: msg("Fortune"),
  go_to_hospital: msgAs("a square's short name", "To hospital"),
  hospital: msgAs("a square's short name", "Hospital"),
  shrine: msg("Shrine"),
});

/** Where one of `count` rows or columns starts, and its size, in per cent. @param {number} at @param {number} count */
function track(at, count) {
  const edge = Math.min(WIDEST_RING, 100 / count);
  const inner = (100 - 2 * edge) / (count - 2);
  return at === 0 ? [0, edge] : [edge + (at - 1) * inner, at === count - 1 ? edge : inner];
}

/** @param {Catalog} catalog @param {Square} square */
function box({ columns, rows }, { x, y }) {
  const [[left, width], [top, height]] = [track(x, columns), track(y, rows)];
  return { left, top, width, height };
}

/** @param {Record<string, number>} lengths */
const inPerCent = (lengths) =>
  Object.fromEntries(Object.entries(lengths).map(([name, value]) => [name, `${value}%`]));

/** The squares never change, so they are described once. @param {Catalog} catalog */
export function squares(catalog) {
  const square = (/** @type {Square} */ each, /** @type {number} */ at) =>
    h(
      "li.lockdown-square",
      {
        "data-square": each.kind,
        style: inPerCent(box(catalog, each)),
        explain: msg("{square}. {help}", { square: each.name, help: each.help }),
      },
      building(each.kind, catalog.board.slice(0, at).filter(({ kind }) => kind === each.kind).length),
      h("span.lockdown-caption", { "aria-hidden": true }, CAPTIONS[each.kind] ?? each.name),
      h("span.lockdown-title", each.name),
    );
  return h(
    "ol.lockdown-squares",
    { "aria-label": msg("Squares, clockwise from GO") },
    catalog.board.map(square),
  );
}

/** @param {Stage} stage */
function pieces(stage) {
  const { view, catalog } = stage;
  const living = [...view.players.keys()].filter((seat) => view.players[seat].alive);
  return living.map((seat) => {
    const { square, hospital } = view.players[seat];
    const { left, top, width, height } = box(catalog, catalog.board[square]);
    const crowd = living.filter((each) => view.players[each].square === square);
    // A crowd stands in rows, wider than its square if need be, so that no piece hides another.
    const across = crowd.length > 4 ? 3 : Math.min(crowd.length, 2);
    const down = Math.ceil(crowd.length / across);
    const place = crowd.indexOf(seat);
    const props = {
      key: seat,
      style: {
        ...inPerCent({ "--x": left + width / 2, "--y": top + height * 0.42 }),
        ...{ "--columns": across, "--rows": down },
        ...{ "--column": place % across, "--row": Math.floor(place / across) },
      },
      class: {
        moving: seat === view.turn && view.phase !== "over",
        crowded: crowd.length > 1,
        patient: hospital,
      },
      explain: hospital ? msg("{name}, in hospital", { name: nameOf(stage, seat) }) : nameOf(stage, seat),
    };
    return h(
      ".lockdown-pawn",
      props,
      piece(seat),
      hospital > 0 && h("span.lockdown-cross", glyph("hospital")),
    );
  });
}

/** The squares that the two dice lead to. @param {Stage} stage */
const goals = ({ view, catalog }) =>
  view.reach.map((square, at) =>
    h(
      ".lockdown-goal",
      { key: square, style: inPerCent(box(catalog, catalog.board[square])) },
      die(view.dice[at], "still"),
    ),
  );

/** @param {Stage} stage @param {import("/static/shared/dom.js").Shape} ring @param {import("/static/shared/dom.js").Child} middle */
export function board(stage, ring, middle) {
  const { width, height } = box(stage.catalog, stage.catalog.board[0]);
  return h(
    "section.lockdown-board",
    { "aria-label": msg("The board"), style: { "--across": width, "--down": height } },
    h(".lockdown-middle", streets, middle),
    ring,
    h(".lockdown-goals", { "aria-hidden": true }, goals(stage)),
    h(".lockdown-pawns", { "aria-hidden": true }, pieces(stage)),
  );
}
