// The way to the operations on a static site, where they run in this browser. docs/architecture.md explains it.
import { ApiError } from "../errors.js";
import { base, fileAddress } from "../files.js";
import { chosenLanguage, msg } from "../words.js";
import { Database } from "./database.js";
import { askPython, startPython } from "./python.js";

const PAGE = 30;
export const database = new Database(base);

/** Of an answer that was written with the site. @param {string | null} game @param {string} file */
const written = (game, file) => fileAddress(`/answers/${chosenLanguage()}/${game ? `${game}/` : ""}${file}`);

/** If this fails, the next request says so. @param {string} game */
export function prepareGame(game) {
  askPython({ game }).catch(() => {});
}

/** @param {string} game */
export const rulesAddress = (game) => written(game, "rules.html");

/** @param {string | null} game @param {string} name */
const fetchWritten = (game, name) =>
  fetch(written(game, `${name}.json`)).catch(() => {
    throw new ApiError(0, msg("The games did not load. Check your connection, and try again."));
  });

/** @param {number} skip */
async function myTables(skip) {
  const all = (await database.summaries().catch(() => [])).filter(({ hidden }) => !hidden);
  all.sort((a, b) => Number(a.status === "over") - Number(b.status === "over") || b.updated - a.updated);
  const tables = all.slice(skip, skip + PAGE);
  return { tables, next: all.length > skip + PAGE ? skip + PAGE : null };
}

const json = (/** @type {unknown} */ answer) => new Response(JSON.stringify(answer));

/** The home page, the rules and the guided games do not wait for Python.
 * @param {string} address After `/api`. @param {RequestInit} request @param {number} _seconds */
export async function fetchApi(address, { method, headers, body }, _seconds) {
  const { pathname, searchParams: query } = new URL(address, location.origin);
  const [, first, second, third] = pathname.split("/");
  if (method === "GET" && first === "words") return fetchWritten(query.get("game"), "words");
  if (method === "GET" && first === "games") return fetchWritten(second, third ?? "games");
  if (first === "me" && second === "tables") {
    if (method === "GET") return json(await myTables(Number(query.get("skip"))));
    if (method === "DELETE") await database.unlist(third);
    return json({});
  }
  if (first === "me" && second === "clubs") return json({ clubs: [], moved: [] });
  // Or a browser that is short of room may drop the games.
  if (pathname === "/tables" && !navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.();
  const head = JSON.stringify({ method, address, headers: Object.fromEntries(new Headers(headers)) });
  const answer = await askPython({ head, body: /** @type {Blob | string} */ (body ?? "") });
  return new Response(answer.slice(4), { status: Number(answer.slice(0, 3)) });
}

startPython();
