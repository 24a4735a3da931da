// The transport to a Tabi server: each request as its route in docs/http.md.
import { api } from "../api.js";
import { ApiError } from "../errors.js";
import { fileAddress } from "../files.js";
import { myToken } from "../person.js";
import { msg } from "../words.js";
import { inLanguage, tablePath } from "./addresses.js";
import { CLUB_ROUTES } from "./club-routes.js";
import { LiveTable, ONE_TRY } from "./live-table.js";

/** @import { Requests, TableRequests, Transport } from "../transport-types.js" */
/** @typedef {[method: string, path: string, more?: Parameters<typeof api>[2]]} Route */

/** @type {{[N in Exclude<keyof Requests, "rules">]: (...data: Parameters<Requests[N]>) => Route}} */
const ROUTES = {
  ...CLUB_ROUTES,
  games: () => ["GET", "/games"],
  words: ({ game }) => ["GET", game ? `/words?game=${encodeURIComponent(game)}` : "/words"],
  catalog: ({ game }) => ["GET", `/games/${game}/catalog`],
  guide: ({ game }) => ["GET", `/games/${game}/guide`],
  upload: ({ game, option, file, ...adding }) => [
    "POST",
    `/games/${game}/uploads/${option}?${new URLSearchParams(/** @type {any} */ ({ name: file.name, ...adding }))}`,
    { body: file, seconds: 90 },
  ],
  tool: ({ game, name, input }) => ["POST", `/games/${game}/tools/${name}`, { body: input }],
  replay: ({ record, seat }) => [
    "POST",
    seat === null ? "/replays" : `/replays?seat=${seat}`,
    { body: record },
  ],
  newTable: (body) => ["POST", "/tables", { body, token: myToken() }],
  myTables: ({ token = myToken(), skip }) => ["GET", `/me/tables?skip=${skip}`, { token }],
  clubsOf: ({ token }) => ["GET", "/me/clubs", { token }],
  clubOf: ({ token, club }) => ["GET", `/clubs/${encodeURIComponent(club)}`, { token }],
  myLink: ({ token, name }) => [
    "GET",
    `/me/link?${new URLSearchParams({ origin: location.origin, ...(name && { name }) })}`,
    { token },
  ],
  adopt: ({ person, ...body }) => ["POST", "/me/tables", { body, token: person }],
  combine: (body) => ["POST", "/me/merge", { body, token: myToken() }],
  pushKey: () => ["GET", "/me/push", { token: myToken() }],
  subscribe: (body) => ["PUT", "/me/push", { body, token: myToken() }],
  unsubscribe: ({ token, subscription }) => ["DELETE", `/me/push/${subscription}`, { token, resend: true }],
  unlist: ({ table }) => ["DELETE", `/me/tables/${table}`, { token: myToken(), resend: true }],
  replaceToken: (body) => ["PUT", "/me/token", { body, token: myToken() }],
};

/** @type {{[N in keyof TableRequests]: (...data: Parameters<TableRequests[N]>) => Route}} */
const TABLE_ROUTES = {
  table: () => ["GET", ""],
  configure: (body) => ["PATCH", "", { body }],
  takeSeat: (body) => ["POST", "/seats", { body }],
  freeSeat: ({ seat }) => ["DELETE", `/seats/${seat}`],
  handOver: ({ seat, bot }) => ["PATCH", `/seats/${seat}`, { body: { bot } }],
  start: () => ["POST", "/start"],
  move: (body) => ["POST", "/moves", { body, ...ONE_TRY }],
  say: (body) => ["POST", "/chat", { body }],
  react: (body) => ["POST", "/reactions", { body }],
  rename: (body) => ["PUT", "/name", { body }],
  takeHost: () => ["POST", "/host"],
  cancel: () => ["POST", "/cancel"],
  nudge: (body) => ["POST", "/nudges", { body, resend: false }],
  vote: (body) => ["POST", "/votes", { body }],
  resign: () => ["POST", "/resign"],
  claim: (body) => ["POST", "/claims", { body }],
  agreeToClaim: ({ claim }) => ["POST", `/claims/${claim}`],
  dropClaim: ({ claim }) => ["DELETE", `/claims/${claim}`, { resend: true }],
  throwOut: () => ["DELETE", "/newcomers", { resend: true }],
  next: (body) => ["POST", "/next", { body }],
  tell: (body) => ["PUT", "/telling", { body }],
  catalog: () => ["GET", "/catalog"],
  log: (data) => ["GET", data ? `/log?after=${data.after}` : "/log"],
  chat: ({ after }) => ["GET", `/chat?after=${after}`],
  invite: (data) => [
    "GET",
    `/invite?${data?.tv ? "tv=true&" : ""}origin=${encodeURIComponent(location.origin)}`,
  ],
  preview: () => ["GET", "/preview"],
  hint: () => ["GET", "/hint"],
  review: () => ["GET", "/review", { seconds: 180 }],
  practice: (body) => ["POST", "/practice", { body }],
  record: () => ["GET", "/record"],
};

/** @param {{game: string}} data */
async function fetchRules({ game }) {
  const response = await fetch(inLanguage(fileAddress(`/games/${game}/rules.html`))).catch(() => null);
  if (response?.ok) return response.text();
  if (response?.status === 410) location.reload(); // The server has been upgraded.
  throw new ApiError(
    response?.status ?? 0,
    msg("The rules did not load. Check your connection, and try again."),
  );
}

/** @type {Transport} */
export const transport = {
  ask(/** @type {keyof Requests} */ name, /** @type {any} */ data = undefined) {
    return /** @type {Promise<any>} */ (name === "rules" ? fetchRules(data) : api(...ROUTES[name](data)));
  },
  askTable(place, /** @type {keyof TableRequests} */ name, /** @type {any} */ data = undefined) {
    const [method, path, more] = TABLE_ROUTES[name](data);
    return api(method, tablePath(place) + path, { ...more, token: place.token });
  },
  follow: (place, follower) => new LiveTable(place, follower),
};
