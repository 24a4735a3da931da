// The postcards in the middle of the table, what they give each player, and the votes for them.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { seatColour } from "/static/shared/parts.js";
import { localName } from "/static/shared/scenes.js";
import { msg, plural } from "/static/shared/words.js";
import { glyph, isChoosing, myTiles, nameOf, onOffer, picture, tile, whom } from "./stage.js";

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

/** Each postcard is followed by its column of points, which lines up with the list of players.
 * @param {Stage} stage */
export function destinations(stage) {
  const { view, context } = stage;
  const places = onOffer(view);
  if (places.length) return places.flatMap((id, at) => [postcard(stage, id, at), gains(stage, id, at)]);
  const back = (/** @type {number} */ at) =>
    h(".jalan-postcard-back", { key: at, style: { "--at": at } }, h("span", context.game.title));
  return h(".jalan-backs", isChoosing(view) && [0, 1, 2].map(back));
}

/** @param {Stage["view"]} view @param {number} id */
const isSpurned = ({ chosen }, id) => typeof chosen === "number" && chosen !== id;

/** What a destination is known to give each player, and who has voted for it.
 * @param {Stage} stage @param {number} id @param {number} at */
function gains(stage, id, at) {
  const { view, catalog } = stage;
  const place = catalog.destinations[id].name;
  const cell = (/** @type {import("./types.js").Player} */ player, /** @type {number} */ seat) => {
    const { worth, secret, vote } = player;
    const values = { place, whom: whom(stage, seat), points: plural(worth[id], "{n} point", "{n} points") };
    const explain =
      secret === null
        ? msg(
            "{place} gives {whom} {points} for their public interest. Their secret one may add more.",
            values,
          )
        : msg("{place} gives {whom} {points}.", values);
    const voted = vote === at;
    return h(
      "li",
      {
        key: seat,
        class: { voted, you: seat === view.seat, none: !worth[id] },
        style: { "--seat": seatColour(seat) },
        explain,
      },
      h("bdi.visually-hidden", nameOf(stage, seat), " "),
      h("b", `+${worth[id]}`),
      secret === null && h("small", "+?"),
      voted && icon("check", msg("Voted for it")),
    );
  };
  return h(
    "ul.jalan-gains",
    {
      key: `gains-${id}`,
      "data-at": at,
      class: { spurned: isSpurned(view, id) },
      "aria-label": msg("Points from {place}", { place }),
    },
    view.players.map(cell),
  );
}

/** @param {Stage} stage @param {number} id @param {number} at */
function postcard(stage, id, at) {
  const { view, catalog, context } = stage;
  const place = catalog.destinations[id];
  // A tap on the picture is a short cut for the button in the dock. Dropping is final, so it has none.
  const offer = stage.moves.find(({ move }) => [`vote ${at + 1}`, `decide ${at + 1}`].includes(move));
  const votes = view.players.filter(({ vote }) => vote === at).length;
  return h(
    "article.jalan-postcard",
    { glide: `place-${id}`, "data-at": at, class: { offered: offer, spurned: isSpurned(view, id) } },
    h(
      ".jalan-front",
      { onclick: offer && (() => context.play(offer.move)) },
      front(
        place,
        votes > 0 && h("p.jalan-votes", plural(votes, "{n} vote", "{n} votes")),
        view.chosen === id && h("p.jalan-booked", msg("Added to the plan")),
        view.loudest !== null &&
          view.players[view.loudest].vote === at &&
          h(
            "span.jalan-loud",
            { explain: msg("Manly Voice: this destination wins, however the others voted.") },
            glyph("manly_voice"),
            msg("wins"),
          ),
      ),
    ),
    figures(stage, place.points, myTiles(stage)),
  );
}
