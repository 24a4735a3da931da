// The postcards in the middle of the table, with the votes on them.
import { h } from "/static/shared/dom.js";
import { localName } from "/static/shared/scenes.js";
import { msg, plural, rich } from "/static/shared/words.js";
import { glyph, myTiles, picture, tile, token } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** A number for each interest.
 * @param {Pick<Stage, "catalog">} stage @param {number[]} points @param {number[]} mine */
export function figures(stage, points, mine) {
  const one = (/** @type {number} */ value, /** @type {number} */ interest) =>
    h("li", { class: { mine: mine.includes(interest), none: !value } }, tile(stage, interest), h("b", value));
  return h("ul.jalan-points", { "aria-label": msg("Points") }, points.map(one));
}

/** A postcard's picture and words.
 * @param {import("./types.js").Destination} place @param {...import("/static/shared/dom.js").Child} stamps */
export const front = (place, ...stamps) => [
  h(
    ".jalan-view",
    h(".jalan-scene", { "aria-hidden": true }, picture(place)),
    localName(place.name, place.local),
    stamps,
  ),
  h("h3", place.name),
  h("p.eyebrow", place.region),
  h("p.jalan-greeting", place.text),
];

/** @param {Stage} stage */
export function destinations(stage) {
  const { view } = stage;
  const choosing = view.phase === "research" || view.phase === "hype";
  const drawn = (choosing && view.you?.drawn) || [];
  const places = choosing ? drawn : view.options;
  const backs = choosing && !drawn.length ? [0, 1, 2] : [];
  return h(
    "section.jalan-offer",
    { "aria-label": msg("Destinations"), class: { three: choosing } },
    places.map((place, at) => postcard(stage, place, at, !choosing)),
    backs.map((at) =>
      h(".jalan-postcard-back", { key: at, style: { "--at": at } }, h("span", stage.context.game.title)),
    ),
  );
}

/** @param {Stage} stage @param {number} id @param {number} at @param {boolean} voting */
function postcard(stage, id, at, voting) {
  const { view, catalog, context, table } = stage;
  const place = catalog.destinations[id];
  // A tap on the picture is a short cut for the button in the dock. Dropping is final, so it has none.
  const offer = voting
    ? stage.moves.find(({ move }) => [`vote ${at + 1}`, `decide ${at + 1}`].includes(move))
    : null;
  const voters = table.names.map((_, seat) => seat).filter((seat) => view.players[seat].vote === at);
  const worth = view.you?.worth[id];
  const settled = typeof view.chosen === "number";
  return h(
    "article.jalan-postcard",
    {
      glide: `place-${id}`,
      style: { "--at": at },
      class: { offered: offer, spurned: settled && view.chosen !== id },
    },
    h(
      ".jalan-front",
      { onclick: offer && (() => context.play(offer.move)) },
      front(
        place,
        worth !== undefined &&
          h("p.jalan-postage", rich("{points} for you", { points: h("b", `+${worth}`) })),
        view.chosen === id && h("p.jalan-booked", msg("Added to the plan")),
        voters.some((seat) => seat === view.loudest) &&
          h(
            "span.jalan-loud",
            { explain: msg("Manly Voice: this destination wins, however the others voted.") },
            glyph("manly_voice"),
            msg("wins"),
          ),
      ),
    ),
    figures(stage, place.points, myTiles(stage)),
    voting &&
      h(
        "p.jalan-votes",
        h("b", plural(voters.length, "{n} vote", "{n} votes")),
        voters.map((seat) =>
          token(stage, seat, { glide: `vote-${seat}`, "data-glide-from": `player-${seat}` }),
        ),
      ),
  );
}
