// A scorepad that several phones fill in. Each keeps its own players, and sends them until the server has them.
import { h } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { Invite } from "/static/shared/invite.js";
import { toast } from "/static/shared/notices.js";
import { openSheet } from "/static/shared/sheet.js";
import { recall, remember, saved } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { describe, keyOf, learn, offer } from "../editor/library.js";
import { entryOf, readEntry } from "./columns.js";
import { newTraveller } from "./traveller.js";

/** @import { Scorepad } from "/static/shared/api-types.js" */
/** @import { Column } from "./columns.js" */
/** @import { Party } from "./party.js" */
/** @typedef {{id: string, sent: string[], learned: string[]}} Kept The ids of this device's columns, and the cards taken from others'. */

const [STORE, POLL_MS, MOST_LEARNED] = ["japan.scorer.shared", 1500, 200];

export class Sharing {
  /** @type {Scorepad | null} */
  pad = null;
  fault = "";
  /** By their ids. Each stays the same object while it changes. @type {Map<string, Column>} */
  #others = new Map();
  #busy = false;

  /** @param {Party} party @param {() => void} changed */
  constructor(party, changed) {
    this.party = party;
    this.changed = changed;
    setInterval(() => document.hidden || this.sync(), POLL_MS);
  }

  /** @returns {Kept | null} */
  get kept() {
    return recall(STORE, null);
  }

  /** This device's players and the others', in the order in which they joined. @returns {Column[]} */
  columns() {
    const [{ travellers }, listed] = [this.party, (this.kept && this.pad?.columns) || []];
    const known = listed.flatMap(
      ({ column }) => travellers.find(({ id }) => id === column) ?? this.#others.get(column) ?? [],
    );
    return [...new Set([...known, ...travellers])];
  }

  async start() {
    if (!this.kept) this.#use((await transport.ask("newScorepad", { game: "japan" })).scorepad);
    const scorepad = `${this.kept?.id}`;
    const invite = new Invite(
      `/games/japan/scorer.html#pad=${scorepad}`,
      transport.ask("scorepadInvite", { scorepad }),
    );
    const about = msg(
      "Each player scans this code, and enters their own week on their own phone. They can pick from your cards.",
    );
    openSheet(msg("Score together"), () => h(".stack", h("p", about), invite.draw()));
  }

  /** @param {string} scorepad */
  async join(scorepad) {
    if (this.kept?.id === scorepad) return;
    const { columns } = await transport.ask("scorepad", { scorepad });
    this.party.startAgain([newTraveller(saved.name.get() || msg("Player {n}", { n: columns.length + 1 }))]);
    this.#use(scorepad);
  }

  /** @param {string} id */
  #use(id) {
    remember(STORE, { id, sent: [], learned: [] });
    this.changed();
    this.fetchCards();
  }

  /** The columns stay on the scorepad, for those who are still looking at it. */
  leave() {
    remember(STORE, null);
    [this.pad, this.fault] = [null, ""];
  }

  /** Without them, a card can still be entered by its keys. */
  async fetchCards() {
    if (!this.kept) return;
    await transport
      .ask("scorepadCards", { scorepad: this.kept.id })
      .then(({ cards }) => offer("scorepad", cards))
      .catch(() => {});
  }

  /** @param {string} column */
  async remove(column) {
    this.#show(await transport.ask("deleteColumn", { scorepad: `${this.kept?.id}`, column }));
  }

  async sync() {
    const { kept } = this;
    if (!kept || this.#busy) return;
    this.#busy = true;
    const before = JSON.stringify([this.pad, this.fault]);
    try {
      await this.#exchange(kept.id);
      this.fault = "";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.fault = error.passing
        ? msg("Not connected. Your week is saved on this phone, and will be sent.")
        : sentence(error);
      if (error.status === 404) this.#end(sentence(error));
    } finally {
      this.#busy = false;
    }
    if (JSON.stringify([this.pad, this.fault]) !== before) this.changed();
  }

  /** @param {string} reason */
  #end(reason) {
    this.leave();
    toast(reason);
    this.changed();
  }

  /** @param {Partial<Kept>} change */
  #keep(change) {
    if (this.kept) remember(STORE, { ...this.kept, ...change });
  }

  /** @param {string} scorepad */
  async #exchange(scorepad) {
    const isStill = () => this.kept?.id === scorepad;
    const wasSent = this.kept?.sent ?? [];
    let pad = await transport.ask("scorepad", { scorepad });
    if (!isStill()) return;
    this.#show(pad);
    const stored = (/** @type {string | undefined} */ id) =>
      pad.columns.find(({ column }) => column === id)?.entry;
    if (this.party.travellers.some(({ id }) => id && wasSent.includes(id) && !stored(id)))
      return this.#end(msg("You were removed from the shared scorepad. Your week is still on this phone."));
    for (const column of wasSent.filter((sent) => !this.party.travellers.some(({ id }) => id === sent))) {
      pad = await transport.ask("deleteColumn", { scorepad, column });
      this.#keep({ sent: this.kept?.sent.filter((id) => id !== column) });
    }
    for (const traveller of this.party.travellers) {
      if (!isStill()) return;
      traveller.id ??= Math.random().toString(36).slice(2, 12);
      const column = traveller.id;
      this.party.store();
      const entry = entryOf(traveller);
      if (entry !== stored(column)) pad = await transport.ask("putColumn", { scorepad, column, entry });
      this.#keep({ sent: [...new Set([...(this.kept?.sent ?? []), column])] });
    }
    this.#show(pad);
    if (pad.yours) await this.#learnCards();
  }

  /** @param {Scorepad} pad */
  #show(pad) {
    this.pad = pad;
    const others = pad.columns.filter(({ column }) => !this.kept?.sent.includes(column));
    this.#others = new Map(
      others.map(({ column, entry }) => [
        column,
        Object.assign(this.#others.get(column) ?? {}, readEntry(entry), { id: column }),
      ]),
    );
  }

  /** The cards are the owner's, whoever enters them. Each is taken once, so that it can be corrected. */
  async #learnCards() {
    const learned = this.kept?.learned ?? [];
    const rows = [...this.#others.values()]
      .flatMap(({ found = [] }) => found)
      .filter((row) => !learned.includes(keyOf(row)));
    if (!rows.length) return;
    for (const { card } of await describe(rows)) learn(card);
    this.#keep({ learned: [...learned, ...rows.map(keyOf)].slice(-MOST_LEARNED) });
  }
}
