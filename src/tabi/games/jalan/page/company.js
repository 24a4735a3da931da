// The travellers, their plan, and at the end their scores.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { counted, listing, seatColour } from "/static/shared/parts.js";
import { glyph, myTiles, nameOf, picture, tile, worth } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @param {import("/static/shared/dom.js").Child} mark @param {string} words @param {string | number} [shown] */
const badge = (mark, words, shown) =>
  h("span.jalan-badge", { role: "img", "aria-label": words, explain: words, key: words }, mark, shown);

/** @param {Stage} stage */
export function players(stage) {
  const { view } = stage;
  const player = (/** @type {any} */ { open, secret, cards }, /** @type {number} */ seat) => {
    const acting = view.acting.includes(seat);
    const points = worth(stage, view.plan, secret === null ? [open] : [open, secret]);
    const explain =
      secret === null ? "Points from the open interest. The secret one adds more." : "Points so far.";
    return h(
      "li.jalan-player",
      { key: seat, class: { acting, away: seat === view.away }, style: { "--seat": seatColour(seat) } },
      h("bdi.jalan-name", { glide: `player-${seat}` }, nameOf(stage, seat)),
      acting && h("span.visually-hidden", " is to move. "),
      h(".jalan-tiles", tile(stage, open, "Open interest"), tile(stage, secret, "Secret interest")),
      h(
        "p.jalan-interests",
        { "aria-hidden": true },
        [open, secret].map((at) => stage.catalog.interests[at]?.name ?? "a secret").join(" and "),
      ),
      h(
        "p.jalan-tally",
        { explain },
        h("b", points),
        secret === null && "+?",
        h("span.visually-hidden", " points"),
      ),
      h("p.jalan-held", badge(glyph("cards"), `${counted(cards, "action card")} in hand`, cards)),
      h(
        "p.jalan-marks",
        seat === view.leader &&
          badge(glyph("leader"), "Tour leader: offers the destinations, and settles ties"),
        seat === view.away && badge(glyph("coffee"), "Gone for coffee: no vote and no cards this round"),
        view.phase === "discussion" &&
          view.acting.length > 0 &&
          !acting &&
          badge(icon("check"), "Has chosen"),
      ),
    );
  };
  return h(
    "section.jalan-players",
    { "aria-label": "Travellers" },
    h("h2.eyebrow", "Travellers"),
    h("ul", view.players.map(player)),
  );
}

/** @param {Stage} stage */
export function plan(stage) {
  const { view, catalog } = stage;
  const mine = myTiles(stage);
  const interests = catalog.interests.map((_, at) => at);
  const cells = (/** @type {number[]} */ places) =>
    interests.map((at) => {
      const points = worth(stage, places, [at]);
      return h("td", { class: { mine: mine.includes(at), none: !points } }, points);
    });
  const stop = (/** @type {number | undefined} */ id, /** @type {number} */ at) => {
    const place = id === undefined ? null : catalog.destinations[id];
    const thumb = place
      ? h(".jalan-scene", { glide: `place-${id}`, "aria-hidden": true }, picture(place))
      : h(".jalan-unplanned", { "aria-hidden": true }, at + 1);
    const name = h("span", place?.name ?? `Round ${at + 1}`, at >= view.rounds && h("small", "Tie-break"));
    const head = h(
      "th",
      { scope: "row", class: { soft: !place } },
      h("div", { explain: place?.text || null }, thumb, name),
    );
    return h(
      "tr",
      { key: at },
      head,
      id === undefined ? h("td", { colspan: interests.length }) : cells([id]),
    );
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
      h("thead", h("tr", h("th", { scope: "col" }, h("h2", "The plan")), heads)),
      h("tbody", stops),
      h("tfoot", h("tr", h("th", { scope: "row" }, "Total"), cells(view.plan))),
    ),
  );
}

/** @param {Stage} stage @param {import("/static/shared/types.js").Result} result */
export function finale(stage, { scores, winners, ending }) {
  const { view, catalog, context, table } = stage;
  const who = listing(winners.map((seat) => nameOf(stage, seat)));
  const title =
    ending === "everybody_wins" ? "Everybody wins" : `${who} ${winners[0] === table.seat ? "win" : "wins"}`;
  const extra = catalog.destinations[view.plan.at(-1)].name;
  const how = /** @type {Record<string, string>} */ ({
    most_satisfied: "Nobody is happier with this holiday.",
    tie_break: `First place was tied, until ${extra} was added.`,
    everybody_wins: `First place was still tied after adding ${extra}.`,
  });
  const line = (/** @type {number} */ seat) => {
    const { open, secret } = view.players[seat];
    const part = (/** @type {number} */ at, /** @type {string} */ kind) =>
      h("span.jalan-part", tile(stage, at, kind), worth(stage, view.plan, [at]));
    return h(
      "li",
      { key: seat, style: { "--seat": seatColour(seat) }, class: { won: winners.includes(seat) } },
      h("bdi", nameOf(stage, seat)),
      winners.includes(seat) && icon("star", "Winner"),
      part(open, "Open interest"),
      "+",
      part(secret, "Secret interest"),
      h("b", scores[seat]),
    );
  };
  const snaps = view.plan.map((/** @type {number} */ id) =>
    h(
      "li",
      h(".jalan-scene", { "aria-hidden": true }, picture(catalog.destinations[id])),
      catalog.destinations[id].name,
    ),
  );
  return h(
    "section.jalan-finale",
    h("p.eyebrow", "The holiday is booked"),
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
