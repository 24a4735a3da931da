// The travellers, their plan, and at the end their scores.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { seatColour, whoWins } from "/static/shared/parts.js";
import { listing, msg, plural } from "/static/shared/words.js";
import { glyph, myTiles, nameOf, picture, tile } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @param {import("/static/shared/dom.js").Child} mark @param {string} words @param {string | number} [shown] */
const badge = (mark, words, shown) =>
  h("span.jalan-badge", { role: "img", "aria-label": words, explain: words, key: words }, mark, shown);

/** @param {Stage} stage */
export function players(stage) {
  const { view } = stage;
  const player = (
    /** @type {import("./types.js").Player} */ { open, secret, cards, points },
    /** @type {number} */ seat,
  ) => {
    const acting = view.acting.includes(seat);
    const explain =
      secret === null
        ? msg("Points from the open interest. The secret one adds more.")
        : msg("Points so far.");
    return h(
      "li.jalan-player",
      { key: seat, class: { acting, away: seat === view.away }, style: { "--seat": seatColour(seat) } },
      h("bdi.jalan-name", { glide: `player-${seat}` }, nameOf(stage, seat)),
      acting && h("span.visually-hidden", " ", msg("is to move."), " "),
      h(".jalan-tiles", tile(stage, open, msg("Open interest")), tile(stage, secret, msg("Secret interest"))),
      h(
        "p.jalan-interests",
        { "aria-hidden": true },
        listing(
          [open, secret].map((at) => (at === null ? msg("a secret") : stage.catalog.interests[at].name)),
        ),
      ),
      h(
        "p.jalan-tally",
        { explain },
        h("b", points),
        secret === null && "+?",
        h("span.visually-hidden", " ", plural(points, "point", "points")),
      ),
      h(
        "p.jalan-held",
        badge(glyph("cards"), plural(cards, "{n} action card in hand", "{n} action cards in hand"), cards),
      ),
      h(
        "p.jalan-marks",
        seat === view.leader &&
          badge(glyph("leader"), msg("Tour leader: offers the destinations, and settles ties")),
        seat === view.away && badge(glyph("coffee"), msg("Gone for coffee: no vote and no cards this round")),
        view.phase === "discussion" &&
          view.acting.length > 0 &&
          !acting &&
          badge(icon("check"), msg("Has chosen")),
      ),
    );
  };
  return h(
    "section.jalan-players",
    { "aria-label": msg("Travellers") },
    h("h2.eyebrow", msg("Travellers")),
    h("ul", view.players.map(player)),
  );
}

/** @param {Stage} stage */
export function plan(stage) {
  const { view, catalog } = stage;
  const mine = myTiles(stage);
  const interests = catalog.interests.map((_, at) => at);
  const cells = (/** @type {number[]} */ row) =>
    row.map((points, at) => h("td", { class: { mine: mine.includes(at), none: !points } }, points));
  const stop = (/** @type {number | undefined} */ id, /** @type {number} */ at) => {
    const place = id === undefined ? null : catalog.destinations[id];
    const thumb = place
      ? h(".jalan-scene", { glide: `place-${id}`, "aria-hidden": true }, picture(place))
      : h(".jalan-unplanned", { "aria-hidden": true }, at + 1);
    const name = h(
      "span",
      place?.name ?? msg("Round {round}", { round: at + 1 }),
      at >= view.rounds && h("small", msg("Tie-break")),
    );
    const head = h(
      "th",
      { scope: "row", class: { soft: !place } },
      h("div", { explain: place?.text || null }, thumb, name),
    );
    return h("tr", { key: at }, head, place ? cells(place.points) : h("td", { colspan: interests.length }));
  };
  const stops = Array.from({ length: Math.max(view.rounds, view.plan.length) }, (_, at) =>
    stop(view.plan[at], at),
  );
  const heads = interests.map((at) =>
    h("th", { scope: "col", class: { mine: mine.includes(at) } }, tile(stage, at)),
  );
  return h(
    "section.jalan-plan.panel",
    { class: { long: view.rounds > 6 } },
    h(
      "table",
      h("thead", h("tr", h("th", { scope: "col" }, h("h2", msg("The plan"))), heads)),
      h("tbody", stops),
      h("tfoot", h("tr", h("th", { scope: "row" }, msg("Total")), cells(view.totals))),
    ),
  );
}

/** @param {Stage} stage @param {import("/static/shared/types.js").Result} result */
export function finale(stage, { scores, winners, ending }) {
  const { view, catalog, context, table } = stage;
  const title = ending === "everybody_wins" ? msg("Everybody wins") : whoWins(table, winners);
  const place = catalog.destinations[view.plan[view.plan.length - 1]].name;
  const how = /** @type {Record<string, string>} */ ({
    most_satisfied: msg("Nobody is happier with this holiday."),
    tie_break: msg("First place was tied, until {place} was added.", { place }),
    everybody_wins: msg("First place was still tied after adding {place}.", { place }),
  });
  const line = (/** @type {number} */ seat) => {
    const { open, secret } = view.players[seat];
    const part = (/** @type {number | null} */ at, /** @type {string} */ kind) =>
      h("span.jalan-part", tile(stage, at, kind), at !== null && view.totals[at]);
    return h(
      "li",
      { key: seat, style: { "--seat": seatColour(seat) }, class: { won: winners.includes(seat) } },
      h("bdi", nameOf(stage, seat)),
      winners.includes(seat) && icon("star", msg("Winner")),
      part(open, msg("Open interest")),
      "+",
      part(secret, msg("Secret interest")),
      h("b", scores[seat]),
    );
  };
  const snaps = view.plan.map((id) =>
    h(
      "li",
      h(".jalan-scene", { "aria-hidden": true }, picture(catalog.destinations[id])),
      catalog.destinations[id].name,
    ),
  );
  return h(
    "section.jalan-finale",
    h("p.eyebrow", msg("The holiday is booked")),
    h("h2", title),
    h("p.soft", how[ending]),
    h("ol.jalan-album", { style: { "--across": snaps.length > 5 ? 4 : snaps.length } }, snaps),
    h(
      "ol.jalan-ranking",
      scores
        .map((_, seat) => seat)
        .sort((a, b) => scores[b] - scores[a])
        .map(line),
    ),
    context.afterGame,
  );
}
