// Which puzzle the address names, and how the player has got on with it.
import { recall, remember } from "/static/shared/storage.js";
import { locale, msg, msgAs } from "/static/shared/words.js";

/** @typedef {{id: string, title: string, asked: {seed: number, grade: string}}} Choice */
/** @typedef {{tries: number, end: "solved" | "shown" | null}} Progress */

const [STORE, MOST_KEPT, DAY_MS, FIRST_RANDOM_SEED] = ["japan.puzzles", 200, 86_400_000, 100_000];
/** @type {Record<string, string>} */
export const GRADES = {
  easy: msgAs("a puzzle", "Easy"),
  medium: msgAs("a puzzle", "Medium"),
  hard: msgAs("a puzzle", "Hard"),
};

/** `#hard-123456`, or a day such as `#2026-12-31`. Any other address is today's puzzle. @returns {Choice} */
export function chosen() {
  const id = location.hash.slice(1);
  const [, grade, seed] = id.match(/^(easy|medium|hard)-(\d{1,15})$/) ?? [];
  if (grade) {
    const title = msg("Puzzle {number} ({grade})", { number: seed, grade: GRADES[grade] });
    return { id, title, asked: { seed: Number(seed), grade } };
  }
  const named = /^\d{4}-\d\d-\d\d$/.test(id) && Date.parse(id);
  const day = new Date(named && named > 0 && named < Date.now() ? named : Date.now());
  const date = day.toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
  return {
    id: day.toISOString().slice(0, 10),
    title: msg("Puzzle of the day, {date}", { date }),
    asked: { seed: Math.floor(day.getTime() / DAY_MS), grade: "medium" },
  };
}

/** @param {string} grade */
export const anotherId = (grade) => `${grade}-${FIRST_RANDOM_SEED + Math.floor(Math.random() * 900_000)}`;

const kept = () => recall(STORE, /** @type {Record<string, Progress>} */ ({}));

export const hasTried = () => Object.keys(kept()).length > 0;

/** @param {string} id @returns {Progress} */
export const progressOf = (id) => kept()[id] ?? { tries: 0, end: null };

/** @param {string} id @param {Progress} progress */
export function keepProgress(id, progress) {
  const others = Object.entries(kept()).filter(([other]) => other !== id);
  remember(STORE, Object.fromEntries([...others, [id, progress]].slice(-MOST_KEPT)));
}
