// How each event changes the picture, and for how many milliseconds the change is left to be seen.

/** @import { GameEvent } from "./types.js" */
/** @import { Picture } from "./stage.js" */

const STEP_MS = 90;
/** A bot's turn takes this share of the time. Its card can be read afterwards, in the list of the round's cards. */
const BOT_PACE = 0.3;

/** @param {Picture} picture @param {GameEvent} event @param {(seat: number) => boolean} isHurried */
export function* act(picture, event, isHurried) {
  for (const ms of beats(picture, event))
    yield isHurried(picture.turn) && event.kind !== "died" ? ms * BOT_PACE : ms;
}

/** @param {Picture} picture @param {GameEvent} event @returns {Generator<number, void, void>} */
function* beats(picture, event) {
  const { players } = picture;
  switch (event.kind) {
    case "rolled":
      Object.assign(picture, { turn: event.seat, acting: [event.seat] });
      return yield 500;
    case "moved":
    case "walked":
      Object.assign(picture, { turn: event.seat, acting: [event.seat], walking: true });
      Object.assign(picture, { dice: [], reach: [], previews: [] });
      yield event.kind === "moved" ? 500 : STEP_MS;
      for (const square of event.path) {
        players[event.seat].square = square;
        yield STEP_MS;
      }
      picture.walking = false;
      return;
    case "mood":
      players[event.seat].mood = event.mood;
      return yield event.change ? 300 : 0;
    case "threat":
      picture.threat = event.threat;
      return yield 700;
    case "card":
      picture.home = picture.home.filter((card) => card !== event.card);
      picture.work = picture.work.filter((card) => card !== event.card);
      picture.card = event.card;
      players[event.seat].masks = event.masks;
      return yield 1300;
    case "shrine":
      players[event.seat].amulet = event.amulet;
      return yield event.outcome === "amulet" ? 1300 : 800;
    case "admitted":
      Object.assign(players[event.seat], { square: event.square, hospital: event.tries });
      return yield 800;
    case "recovered":
      players[event.seat].hospital = 0;
      return;
    case "waited":
      Object.assign(picture, { turn: event.seat, acting: [event.seat] });
      players[event.seat].hospital = event.tries;
      return yield 1100;
    case "mask":
      players[event.seat].masks = event.masks;
      return yield 800;
    case "deflected":
      players[event.seat].amulet = false;
      return yield 900;
    case "pooled":
      for (const seat of event.seats) players[seat].amulet = !event.spent;
      return yield 700;
    case "died":
      Object.assign(players[event.seat], { alive: false, amulet: false, masks: 0, hospital: 0 });
      return yield 1400;
    case "shared":
      picture.given = [];
      return yield 400;
    case "fortune":
    case "illness":
    case "contest":
      return yield 1100;
    case "met":
    case "chose":
    case "named":
    case "pool":
    case "join":
    case "decline":
      return yield 500;
  }
}
