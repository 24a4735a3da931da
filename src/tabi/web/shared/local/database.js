// What a static site keeps in the browser: each table's events, a summary of it, and content files by hash.
// Pages and their workers both use it. What is stored here must open in every later release.

/** @import { Summary } from "../api-types.js" */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answered = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
export const committed = (transaction) =>
  new Promise((done, fail) => {
    transaction.oncomplete = () => done();
    transaction.onabort = () => fail(transaction.error);
  });

/** @param {string} name @param {string[]} stores @returns {Promise<IDBDatabase>} */
export function open(name, stores) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    for (const store of stores) opening.result.createObjectStore(store);
  };
  return answered(opening);
}

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /** @param {string} base Two sites on one host keep their games apart. */
  constructor(base) {
    this.name = `tabi ${base}/`;
    /** Tells every page the id of a table that has changed. */
    this.changes = new BroadcastChannel(this.name);
  }

  /** @param {string[]} stores @param {IDBTransactionMode} mode */
  async #begin(stores, mode) {
    try {
      this.#opened ??= open(this.name, ["events", "summaries", "contents"]);
      return (await this.#opened).transaction(stores, mode, { durability: "strict" });
    } catch (error) {
      this.#opened = null; // Safari drops the connection of a page that has slept.
      throw error;
    }
  }

  /** @param {string} name @param {IDBTransactionMode} [mode] */
  async #store(name, mode = "readonly") {
    return (await this.#begin([name], mode)).objectStore(name);
  }

  /** @param {string} table @param {number} after */
  async events(table, after) {
    const later = IDBKeyRange.bound([table, after], [table, Number.POSITIVE_INFINITY]);
    return JSON.stringify(await answered((await this.#store("events")).getAll(later)));
  }

  /** `add` fails where another tab was first, and takes all the rest with it.
   * @param {string} table @param {number} after @param {string} events @param {string} summary */
  async append(table, after, events, summary) {
    const transaction = await this.#begin(["events", "summaries"], "readwrite");
    for (const [at, event] of JSON.parse(events).entries())
      transaction.objectStore("events").add(event, [table, after + at]);
    if (summary) transaction.objectStore("summaries").put(JSON.parse(summary), table);
    try {
      await committed(transaction);
    } catch (error) {
      if (error instanceof DOMException && error.name === "ConstraintError") return false;
      throw error;
    }
    this.changes.postMessage(table);
    return true;
  }

  /** @param {string} digest @returns {Promise<string>} */
  async content(digest) {
    return (await answered((await this.#store("contents")).get(digest))) ?? "";
  }

  /** @param {string} digest @param {string} content */
  async keep(digest, content) {
    const store = await this.#store("contents", "readwrite");
    store.put(content, digest);
    await committed(store.transaction);
  }

  /** A summary from an earlier release does not say when its game finished, but was last written about then.
   * @returns {Promise<(Summary & {hidden?: true})[]>} */
  async summaries() {
    const all = await answered((await this.#store("summaries")).getAll());
    return all.map((each) => ({
      ...each,
      finished: each.finished ?? (each.status === "over" ? each.updated : null),
    }));
  }

  async finished() {
    const over = (await this.summaries()).filter(({ status }) => status === "over");
    return JSON.stringify(Object.fromEntries(over.map(({ table, finished }) => [table, finished])));
  }

  /** Its summary stays, since the game still counts in the player's record. @param {string} table */
  async unlist(table) {
    const store = await this.#store("summaries", "readwrite");
    const summary = await answered(store.get(table));
    if (summary) store.put({ ...summary, hidden: true }, table);
    await committed(store.transaction);
  }
}
