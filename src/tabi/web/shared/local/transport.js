// The transport of a static site, where the tables run in this browser. docs/site.md explains it.
import { ApiError } from "../errors.js";
import { base, fileAddress } from "../files.js";
import { myToken } from "../person.js";
import { chosenLanguage, msg } from "../words.js";
import { Database } from "./database.js";
import { askPython, startPython } from "./python.js";

/** @import { Follower, Place, Transport } from "../transport-types.js" */

const PAGE = 30;
const RETRY_MS = 3000;
const database = new Database(base);

/** An answer that was written with the site. @param {string} name @returns {(data?: {game?: string}) => Promise<any>} */
const written = (name) => async (data) => {
  const path = `/answers/${chosenLanguage()}/${data?.game ? `${data.game}/` : ""}${name}.json`;
  const response = await fetch(fileAddress(path)).catch(() => null);
  if (response?.ok) return response.json();
  throw new ApiError(
    response?.status ?? 0,
    msg("The games did not load. Check your connection, and try again."),
  );
};

/** @param {{skip: number}} data */
async function myTables({ skip }) {
  const all = await database.summaries().catch(() => []);
  all.sort((a, b) => Number(a.status === "over") - Number(b.status === "over") || b.updated - a.updated);
  // A summary from an earlier release does not say when the game finished, but was last written about then.
  const tables = all
    .slice(skip, skip + PAGE)
    .map((each) => ({ ...each, finished: each.finished ?? (each.status === "over" ? each.updated : null) }));
  return { tables, next: all.length > skip + PAGE ? skip + PAGE : null };
}

/** Those that need no Python, or that bring it a file. @type {Record<string, (data: any) => Promise<any>>} */
const REQUESTS = {
  ...Object.fromEntries(["games", "words", "rules", "catalog", "guide"].map((name) => [name, written(name)])),
  myTables,
  myClubs: async () => ({ clubs: [], moved: [] }),
  adopt: async () => ({}),
  unlist: ({ table }) => database.unlist(table),
  upload: ({ file, ...data }) => askPython({ name: "upload", data: { ...data, name: file.name } }, file),
  replay: ({ record, ...data }) => askPython({ name: "replay", data }, record),
};

/** @param {Place} place @param {Follower} follower */
function follow(place, follower) {
  const stopped = new AbortController();
  const { signal } = stopped;
  async function refresh() {
    try {
      const table = await askPython({ name: "table", ...place });
      if (signal.aborted) return;
      follower.accept(table);
      follower.reached();
      follower.see({
        connected: [...table.seats.keys()].filter((at) => table.seats[at]?.person),
        watching: 0,
      });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      follower.failed(error);
      if (error.passing) setTimeout(() => signal.aborted || refresh(), RETRY_MS);
    }
  }
  database.changes.addEventListener("message", ({ data }) => data === place.table && refresh(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  refresh();
  return { refresh, stop: () => stopped.abort() };
}

/** @type {Transport} */
export const transport = {
  ask(/** @type {string} */ name, /** @type {any} */ data = undefined) {
    // Or a browser that is short of room may drop the games.
    if (name === "newTable" && !navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.();
    return REQUESTS[name]?.(data) ?? askPython({ name, data, token: myToken() });
  },
  askTable: (place, /** @type {string} */ name, /** @type {any} */ data = undefined) =>
    askPython({ name, data, ...place }),
  follow,
};

startPython();
