// Follows one table on a static site, where any tab may change it.
import { api } from "../api.js";
import { ApiError } from "../errors.js";
import { database } from "./host.js";

const RETRY_MS = 3000;

/** @type {import("../transport-types.js").Transport["follow"]} */
export function follow(place, follower) {
  const stopped = new AbortController();
  const { signal } = stopped;
  async function refresh() {
    try {
      const table = await api("GET", `/tables/${place.table}`, { token: place.token, resend: false });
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
