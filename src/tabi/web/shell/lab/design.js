// A designer's cards: the upload, the changes made to it, and the bots' test.
import { sentence } from "/static/shared/errors.js";
import { Stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";

/** @import { Design as Shown, Tested } from "/static/shared/api-types.js" */
/** @typedef {{name: string, upload: string, rows: number}} Uploaded */

export class Design extends Stored {
  /** The cards with the accepted changes. @type {Shown | null} */
  shown = null;
  /** @type {Tested | null} */
  test = null;
  testing = false;
  /** The numbers of the cards whose proposed change is accepted. @type {number[]} */
  accepted = [];
  fault = "";
  waiting = 0;
  #asked = 0;
  #tests = 0;

  /** @param {string} game @param {Uploaded} file */
  constructor(game, file) {
    super();
    this.game = game;
    this.file = file;
    /** The upload that the test is of. */
    this.upload = file.upload;
  }

  /** Whether it could be shown. @param {string} upload @param {[card: number, cells: Record<string, string>][]} cards */
  async #show(upload, cards) {
    const places = (/** @type {number} */ card) => this.shown?.cards[card].places ?? [];
    const changes = Object.fromEntries(
      cards.flatMap(([card, cells]) => places(card).map((at) => [at, cells])),
    );
    const asked = ++this.#asked;
    this.waiting++;
    try {
      const shown = await transport.ask("design", { game: this.game, upload, own: this.file.rows, changes });
      if (asked === this.#asked) [this.shown, this.fault] = [shown, ""];
      return true;
    } catch (error) {
      this.fault = sentence(error);
      return false;
    } finally {
      this.waiting--;
    }
  }

  open() {
    return this.#show(this.upload, []);
  }

  /** @param {number[]} cards */
  async accept(cards) {
    const [before, judged] = [this.accepted, this.test?.cards ?? []];
    const cellsOf = (/** @type {number} */ card) =>
      Object.fromEntries(Object.entries(judged[card].cells).map(([column, [, now]]) => [column, now]));
    this.accepted = cards;
    const shown = await this.#show(
      this.upload,
      cards.map((card) => [card, cellsOf(card)]),
    );
    if (!shown && this.accepted === cards) this.accepted = before;
  }

  /** The verdicts were of other cards, so they go. @param {number} card @param {Record<string, string>} cells */
  async edit(card, cells) {
    if (this.shown && (await this.#show(this.shown.upload, [[card, cells]]))) this.#forgetTest();
  }

  #forgetTest() {
    this.cancel();
    [this.upload, this.test, this.accepted] = [this.shown?.upload ?? this.upload, null, []];
  }

  /** A test that was cancelled or cut off goes on from where it was. */
  async runTest() {
    if (this.test?.cards) this.#forgetTest();
    const mine = ++this.#tests;
    [this.testing, this.fault] = [true, ""];
    try {
      while (!this.test?.cards) {
        const file = new File([JSON.stringify(this.test?.runs ?? [])], "runs.json");
        const { game, upload } = this;
        const answer = await transport.ask("testCards", { game, upload, own: this.file.rows, file });
        if (mine !== this.#tests) return;
        this.test = answer;
      }
    } catch (error) {
      if (mine !== this.#tests) return;
      this.fault = sentence(error);
    }
    this.testing = false;
  }

  cancel() {
    this.#tests++;
    this.testing = false;
  }
}
