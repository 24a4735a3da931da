// The players on the scorepad, kept on the device. Every tab shows the same ones.
import { recall, remember } from "/static/shared/storage.js";
import { msg } from "/static/shared/words.js";
import { isEntered, upgraded } from "../editor/card.js";
import { figures } from "../figures.js";
import { newTraveller } from "./traveller.js";

/** @import { Traveller } from "./traveller.js" */
/** @typedef {{traveller: Traveller, at: number}} Removed */

const [STORE, REMOVED] = ["japan.scorer", "japan.scorer.removed"];

/** @param {number} n */
const numbered = (n) => newTraveller(msg("Player {n}", { n }));

/** Without the card that is still being entered. @param {Traveller} traveller */
const settled = (traveller) => ({
  ...traveller,
  days: traveller.days.map((cards) => cards.filter(isEntered).map(upgraded)),
});

/** @param {Traveller} one @param {Traveller} other */
const alike = (one, other) => JSON.stringify(settled(one)) === JSON.stringify(settled(other));

/** Whether it is only what an empty scorepad starts with. @param {Traveller} traveller */
const isUntouched = (traveller) => alike(traveller, numbered(1));

/** @param {Traveller} traveller */
export const hasEntries = ({ days, totals = [] }) =>
  days.flat().some(isEntered) || totals.some((n) => n !== null);

export class Party {
  travellers = [numbered(1)];
  current = this.travellers[0];
  /** Those who can be brought back, the latest first. @type {Removed[]} */
  removed = recall(REMOVED, []);
  /** The weeks as this tab last read or wrote them. */
  #stored = "";

  get full() {
    return this.travellers.length >= figures.most_players;
  }

  /** Take in what another tab has stored, so as never to write over it. */
  catchUp() {
    const kept = recall(STORE, /** @type {Traveller[]} */ ([])).map(settled);
    if (!kept.length || JSON.stringify(kept) === this.#stored) return;
    this.#stored = JSON.stringify(kept);
    const [before, at] = [[...this.travellers], this.travellers.indexOf(this.current)];
    this.travellers = kept.map((traveller) => {
      const same = before.findIndex((old) => alike(old, traveller));
      return same < 0 ? traveller : before.splice(same, 1)[0];
    });
    if (!this.travellers.includes(this.current)) this.current = this.travellers[at] ?? this.travellers[0];
  }

  store() {
    const weeks = this.travellers.map(settled);
    if (JSON.stringify(weeks) !== this.#stored) remember(STORE, weeks);
    this.#stored = JSON.stringify(weeks);
    remember(REMOVED, this.removed);
  }

  /** The same players with nothing entered, or only those that are given. The old weeks can be brought back.
   * @param {Traveller[]} [travellers] */
  startAgain(
    travellers = this.travellers.map(({ name, agent, byTotals }) => ({
      ...newTraveller(name),
      agent,
      byTotals,
    })),
  ) {
    const entered = this.travellers.flatMap((traveller, at) =>
      hasEntries(traveller) ? { traveller, at } : [],
    );
    this.removed = [...entered, ...this.removed].slice(0, figures.most_players);
    [this.travellers, this.current] = [travellers, travellers[0]];
  }

  /** @param {Traveller} [traveller] */
  add(traveller = { ...numbered(this.travellers.length + 1), byTotals: this.current.byTotals }) {
    this.current = traveller;
    this.travellers.push(traveller);
  }

  /** It takes the current player's place only if nothing was entered there. False if there is no room.
   * @param {Traveller} traveller */
  addLoaded(traveller) {
    const at = this.travellers.indexOf(this.current);
    if (alike(this.current, numbered(at + 1))) this.current = this.travellers[at] = traveller;
    else if (this.full) return false;
    else this.add(traveller);
    return true;
  }

  remove() {
    const at = this.travellers.indexOf(this.current);
    const [traveller] = this.travellers.splice(at, 1);
    if (!isUntouched(traveller))
      this.removed = [{ traveller, at }, ...this.removed].slice(0, figures.most_players);
    if (this.travellers.length) this.current = this.travellers[0];
    else this.add();
  }

  /** It takes the place of the same player's empty column. False if there is no room. @param {Removed} gone */
  bringBack(gone) {
    const gives = (/** @type {Traveller} */ one) =>
      (one.name === gone.traveller.name && !hasEntries(one)) ||
      (this.travellers.length === 1 && isUntouched(one));
    const empty = this.travellers.find(gives);
    if (this.full && !empty) return false;
    this.travellers = this.travellers.filter((one) => one !== empty);
    this.current = gone.traveller;
    this.travellers.splice(gone.at, 0, this.current);
    this.removed = this.removed.filter((other) => other !== gone);
    return true;
  }
}
