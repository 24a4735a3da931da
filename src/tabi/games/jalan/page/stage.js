// What every part of the table is drawn from, and the small pieces that they share.
import { h } from "/static/shared/dom.js";
import { seatColour } from "/static/shared/parts.js";
import { sceneShape } from "/static/shared/scenes.js";
import { msg, msgAs } from "/static/shared/words.js";
import { CHARACTERS } from "./characters.js";

/** @import { Catalog, Destination, GameEvent, View } from "./types.js" */
/**
 * A view, with the moments that lie between two of them.
 * @typedef {Omit<View, "phase"> & {
 *   events: GameEvent[], told: number, phase: View["phase"] | "calling" | "reveal", chosen?: number | null,
 *   played?: {card: number, seats: number[]} | null
 * }} Picture
 */
/**
 * @typedef {object} Stage
 * @property {import("/static/shared/types.js").Table} table
 * @property {import("/static/shared/types.js").Context} context
 * @property {Catalog} catalog
 * @property {Picture} view The view as far as it has been shown, which may lag behind the table's.
 * @property {import("/static/shared/types.js").Offer[]} moves None until the picture has caught up.
 */

/** @type {Record<string, string>} */
const PATHS = {
  dare_devil: "M13.5 2.5L5 13.5h6l-1 8 9-11.5h-6z",
  waterbug:
    "M3 7q2.3-3 4.5 0t4.5 0 4.5 0 4.5 0M3 12.5q2.3-3 4.5 0t4.5 0 4.5 0 4.5 0M3 18q2.3-3 4.5 0t4.5 0 4.5 0 4.5 0",
  foodie:
    "M3.5 12h17c0 4-2.5 6-5 7v1.5h-7V19c-2.5-1-5-3-5-7zM8 8.5c-1.5-2 1.5-2.5 0-4.5M12 8.5c-1.5-2 1.5-2.5 0-4.5M16 8.5c-1.5-2 1.5-2.5 0-4.5",
  culture_buff:
    "M12 2.5V7M10 7h4v2.3c2.7 1 3.5 3.7 3.5 7.2h-11c0-3.5.8-6.2 3.5-7.2zM4.5 16.5h15v4h-15zM12 12.5v1",
  nature_lover: "M6 18C2.5 9.5 9 4 20 4c0 11-5.5 17.5-14 14zM3.5 20.5L14 10",
  coffee:
    "M4.5 9.5h12V15a4.5 4.5 0 0 1-4.5 4.5H9A4.5 4.5 0 0 1 4.5 15zM16.5 11H18a2.5 2.5 0 0 1 0 5h-1.7M8.5 6.5v-3M12.5 6.5v-3",
  manly_voice: "M3.5 9.5H8l8-5v15l-8-5H3.5zM7 14.5l1 5.5M19.5 9a4.5 4.5 0 0 1 0 6",
  mama: "M8 13V5.5a1.4 1.4 0 0 1 2.8 0V11 4a1.4 1.4 0 0 1 2.8 0v7V5a1.4 1.4 0 0 1 2.8 0v6.5V8a1.4 1.4 0 0 1 2.8 0v7c0 4-2.5 6.5-6 6.5-3 0-4.5-1.5-6-4L4.5 13c-.7-1.7 1.3-2.5 2.2-1.2z",
  leader: "M6 21V3.5M6 4.5h13l-3.5 4 3.5 4H6",
  cards: "M9 4h10.5v14H9zM5.5 7v14H16",
  secret: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.3-1.8 2.7M12 18.5v.1",
};

/** @param {string} name */
export const glyph = (name) =>
  h("svg.icon.line-icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

/** An interest tile, or the back of one.
 * @param {{catalog: Catalog}} stage @param {number | null} interest @param {string} [kind] */
export function tile({ catalog }, interest, kind = "") {
  const known = interest === null ? null : catalog.interests[interest];
  const name = known?.name ?? msg("unknown");
  const words = kind ? msg("{what}: {detail}", { what: kind, detail: name }) : name;
  const props = { role: "img", "aria-label": words, explain: words, "data-interest": known?.id ?? "secret" };
  return h("span.jalan-tile", { ...props, key: `${kind}${interest}` }, glyph(known?.id ?? "secret"));
}

/** The face of an action card. @param {{catalog: Catalog}} stage @param {number} card */
export function cardFace({ catalog }, card) {
  const { id, name } = catalog.actions[card];
  const number = id !== "mama" && h("span.jalan-number", card);
  const art = h("span.jalan-art", CHARACTERS[id]);
  return h("span.jalan-face", { "data-card": id }, art, number, h("span.jalan-card-name", name));
}

/** @param {Stage} stage @param {number} card */
export const cardHelp = ({ catalog }, card) =>
  msg("{what}: {detail}", { what: catalog.actions[card].name, detail: catalog.actions[card].text });

/** An action card's number. @param {Stage} stage @param {string} id */
export const numberOf = ({ catalog }, id) => catalog.actions.findIndex((action) => action.id === id);

/** @param {Stage} stage @param {number} seat */
export const nameOf = ({ table }, seat) =>
  seat === table.seat ? msgAs("subject", "You") : table.names[seat];
/** @param {Stage} stage @param {number} seat */
export const whom = ({ table }, seat) => (seat === table.seat ? msgAs("object", "you") : table.names[seat]);

/** A player's token: their name on their colour. @param {Stage} stage @param {number} seat @param {object} [props] */
export const token = (stage, seat, props) =>
  h("bdi.jalan-token", { style: { "--seat": seatColour(seat) }, ...props }, nameOf(stage, seat));

/** The reader's two interests, or none for a spectator. @param {Stage} stage @returns {number[]} */
export function myTiles({ view, table }) {
  if (table.seat === null) return [];
  const { open, secret } = view.players[table.seat];
  return secret === null ? [open] : [open, secret];
}

/** Whether three destinations have been drawn, and one must be removed. @param {Picture} view */
export const isChoosing = ({ phase }) => phase === "research" || phase === "hype";

/** The destinations that the reader can see, and that may yet join the plan. @param {Picture} view */
export const onOffer = (view) => (isChoosing(view) ? (view.you?.drawn ?? []) : view.options);

/** @type {WeakMap<Destination, import("/static/shared/dom.js").Shape>} */
const scenes = new WeakMap();

/** @param {Destination} place */
export function picture(place) {
  if (!scenes.has(place))
    scenes.set(place, sceneShape({ ...place, name: place.subject, motifs: place.scene }));
  return scenes.get(place);
}
