// "My cards": kept on the device, and with a server also under the person's sign-in link.
import { ApiError, sentence } from "/static/shared/errors.js";
import { can } from "/static/shared/files.js";
import { toast } from "/static/shared/notices.js";
import { recall, remember } from "/static/shared/storage.js";
import { stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { askTool } from "../tool-page.js";
import { covers, rowOf, upgraded } from "./card.js";

/** @import { Card } from "../types.js" */
/** @import { Entered, Row } from "./card.js" */
/** @typedef {{row: Row, card: Entered, sent?: boolean}} Entry The row is what the server knows it by. */
/** @typedef {{entries: Entry[], removed: Row[]}} Kept The server has yet to hear of those `removed`. */

const [STORE, EARLIER_STORE] = ["japan.library", "japan.cards"];
const [MOST_CARDS, BATCH, RETRY_MS] = [500, 25, 5000];

/** `others` are the cards of clubs and of a shared scorepad's owner, which can be picked but not changed. */
export const library = stored({
  others: /** @type {Record<string, Entered[]>} */ ({}),
  sharedWith: /** @type {string[]} */ ([]),
  fault: "",
  changes: 0,
});

/** @param {Row} row */
export const keyOf = (row) => JSON.stringify(Object.entries(row).sort());

/** Only what is printed on it. @param {Entered} card @returns {Entry} */
function entryOf({ name, deck, city, points, icons, clauses, reward, text, scene }) {
  const card = JSON.parse(
    JSON.stringify({
      name: name?.trim() || undefined,
      deck,
      city,
      points,
      icons,
      clauses,
      reward,
      text,
      scene,
    }),
  );
  return { row: rowOf(card), card };
}

/** An earlier release kept cards with no names, on the device alone. @returns {Kept} */
const read = () =>
  recall(STORE, null) ?? { entries: recall(EARLIER_STORE, []).map(upgraded).map(entryOf), removed: [] };

/** @param {Kept} kept */
function write(kept) {
  if (!remember(STORE, kept) && !can("sign-in"))
    library.fault = msg("This browser has no room to save your cards. Download them.");
  library.changes++;
}

export const ownCards = () => read().entries.map(({ card }) => card);
export const allCards = () => [...ownCards(), ...Object.values(library.others).flat()];

/** @param {(card: Entered) => boolean} goes @param {Entered[]} cards */
export function change(goes, cards) {
  const before = read();
  const entries = new Map(
    before.entries.filter(({ card }) => !goes(card)).map((each) => [keyOf(each.row), each]),
  );
  for (const entry of cards.map(entryOf))
    entries.set(keyOf(entry.row), entries.get(keyOf(entry.row)) ?? entry);
  if (entries.size > Math.max(MOST_CARDS, before.entries.length))
    return toast(msg("You can keep at most {most} cards.", { most: MOST_CARDS }));
  const rows = can("sign-in") ? [...before.removed, ...before.entries.map(({ row }) => row)] : [];
  write({ entries: [...entries.values()], removed: rows.filter((row) => !entries.has(keyOf(row))) });
  sync();
}

/** A card that was entered replaces any that it says more than. @param {Entered} card @returns {boolean} Whether it was new. */
export function learn(card) {
  if (card.points === null || allCards().some((known) => covers(known, card))) return false;
  // Under a walk, the city is that of the card's back.
  if (card.walk) return false;
  change((known) => covers(card, known), [card]);
  return true;
}

/** @type {Map<string, Entered | null>} */
const described = new Map();

/** Python reads them, since they may come from anyone. Those that are no cards are left out.
 * @param {Row[]} rows @returns {Promise<Entry[]>} */
export async function describe(rows) {
  for (const { row, card } of read().entries) described.set(keyOf(row), card);
  const unknown = rows.filter((row) => !described.has(keyOf(row)));
  for (let at = 0; at < unknown.length; at += BATCH) {
    const some = unknown.slice(at, at + BATCH);
    /** @type {{cards: (Card | null)[]}} */
    const { cards } = await askTool("cards", { rows: some });
    for (const [n, card] of cards.entries()) {
      const { name, text, scene } = some[n];
      described.set(keyOf(some[n]), card && entryOf({ ...card, name, text, scene }).card);
    }
  }
  return rows.flatMap((row) => {
    const card = described.get(keyOf(row));
    return card ? [{ row, card }] : [];
  });
}

/** @param {string} source @param {Row[]} rows */
export async function offer(source, rows) {
  const cards = (await describe(rows)).map(({ card }) => card);
  library.others = { ...library.others, [source]: cards };
}

/** Send some changes, and take the server's cards with any changes that are still to send. */
async function exchange() {
  const before = read();
  const add = before.entries.flatMap(({ row, sent }) => (sent ? [] : [row])).slice(0, BATCH);
  const remove = before.removed.slice(0, BATCH);
  const answer = await (add.length || remove.length
    ? transport.ask("changeCards", { game: "japan", add, remove })
    : transport.ask("myCards", { game: "japan" }));
  const theirs = await describe(answer.cards);
  const [now, gone, has] = [read(), new Set(remove.map(keyOf)), new Set(answer.cards.map(keyOf))];
  const removed = now.removed.filter((row) => !gone.has(keyOf(row)));
  const removing = new Set(removed.map(keyOf));
  const unsent = now.entries.filter(({ row, sent }) => !sent && !has.has(keyOf(row)));
  const kept = theirs.filter(({ row }) => !removing.has(keyOf(row))).map((each) => ({ ...each, sent: true }));
  write({ entries: [...kept, ...unsent], removed });
  library.sharedWith = answer.shared_with;
  await offer(
    "clubs",
    answer.from_clubs.flatMap(({ cards }) => cards),
  );
  return unsent.length + removed.length > 0;
}

let [running, wanted] = [false, false];

export async function sync() {
  wanted = can("sign-in");
  if (running) return;
  running = true;
  try {
    while (wanted) {
      wanted = false;
      if (await exchange()) wanted = true;
      library.fault = "";
    }
  } catch (error) {
    library.fault = msg("Your latest cards are saved on this device only. {reason}", {
      reason: sentence(error),
    });
    if (error instanceof ApiError && (error.passing || error.status >= 500)) setTimeout(sync, RETRY_MS);
  }
  running = false;
}

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Those whose names begin with the letters, then those with a word that does, then any that have them.
 * @param {Entered[]} cards @param {string} typed */
export function named(cards, typed) {
  const letters = plain(typed);
  const rank = (/** @type {Entered} */ { name = "" }) =>
    [
      plain(name).startsWith(letters),
      plain(name).includes(` ${letters}`),
      plain(name).includes(letters),
    ].indexOf(true);
  const distinct = new Map(cards.map((card) => [keyOf(rowOf(card)), card]));
  // Namesakes are in the order of their keys, or they would change places under a finger when the server answers.
  return [...distinct]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([, card]) => card)
    .filter((card) => rank(card) >= 0)
    .sort((a, b) => rank(a) - rank(b) || (a.name ?? "\uffff").localeCompare(b.name ?? "\uffff"));
}
