// How each event changes the picture, and for how many milliseconds the change is left to be seen.

/** @import { Catalog } from "./stage.js" */

const STEP_MS = 150;

/** @param {Catalog} catalog */
export const acts = ({ board, scenarios }) =>
  /** @param {any} picture @param {import("/static/shared/playback.js").Happening} event
   * @returns {Generator<number, void, void>} */
  function* (picture, [kind, seat, ...details]) {
    const player = picture.players[seat];
    switch (kind) {
      case "moved":
        Object.assign(picture, { turn: seat, acting: [seat], walking: true });
        yield 500;
        for (let step = 0; step < details[0]; step++) {
          player.square = (player.square + 1) % board.length;
          yield STEP_MS;
        }
        picture.walking = false;
        return;
      case "mood":
        player.mood = details[1];
        return yield details[0] ? 400 : 0;
      case "threat":
        picture.threat = details[1];
        return yield 700;
      case "card":
        for (const pile of ["home", "work"])
          picture[pile] = picture[pile].filter((/** @type {number} */ id) => id !== details[0]);
        if (scenarios[details[0]].kind === "mask") player.masks += 1;
        picture.card = details[0];
        return yield 1900;
      case "shrine":
        player.amulet ||= details[1];
        return yield details[1] ? 1300 : 800;
      case "admitted":
        Object.assign(player, { square: board.findIndex(({ kind }) => kind === "hospital"), hospital: 2 });
        return yield 800;
      case "recovered":
        player.hospital = 0;
        return;
      case "waited":
        Object.assign(picture, { turn: seat, acting: [seat] });
        player.hospital = details[1];
        return yield 1100;
      case "mask":
        player.masks -= 1;
        return yield 800;
      case "deflected":
        player.amulet = false;
        return yield 900;
      case "pooled":
        if (details.length) for (const each of [seat, ...details]) picture.players[each].amulet = false;
        return yield 700;
      case "died":
        Object.assign(player, { alive: false, amulet: false, masks: 0, hospital: 0 });
        return yield 1400;
      case "shared":
        picture.given = [];
        return yield 400;
      case "fortune":
      case "illness":
      case "contest":
        return yield 1100;
      case "met":
      case "named":
      case "pool":
      case "join":
      case "decline":
        return yield 500;
    }
  };
