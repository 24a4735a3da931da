// Each request about clubs as its route in docs/clubs.md. All of them can be sent twice.
import { myToken } from "../person.js";

/** @import { ClubRequests } from "../club-types.js" */
/** @import { Route } from "./transport.js" */

/** @param {string} method @param {string} path @param {Route[2]} [more] @returns {Route} */
const mine = (method, path, more) => [method, path, { token: myToken(), resend: true, ...more }];

/** @param {string} club @param {string} path @param {Record<string, unknown>} [query] */
function at(club, path, query = {}) {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `/clubs/${encodeURIComponent(club)}${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

/** @type {{[N in keyof ClubRequests]: (...data: Parameters<ClubRequests[N]>) => Route}} */
export const CLUB_ROUTES = {
  myClubs: () => mine("GET", "/me/clubs"),
  newClub: (body) => mine("POST", "/clubs", { body }),
  clubByLink: ({ link }) => mine("GET", `/club-links/${encodeURIComponent(link)}`),
  joinClub: ({ link, ...body }) => mine("POST", `/club-links/${encodeURIComponent(link)}`, { body }),
  club: ({ club, ...query }) => mine("GET", at(club, "", query), { resend: false, seconds: 10 }),
  clubInvite: ({ club }) => mine("GET", at(club, "/invite", { origin: location.origin })),
  clubChat: ({ club, ...query }) => mine("GET", at(club, "/chat", query)),
  sayInClub: ({ club, ...body }) => mine("POST", at(club, "/chat"), { body }),
  renameClub: ({ club, ...body }) => mine("PUT", at(club, "/name"), { body }),
  renameMember: ({ club, ...body }) => mine("PUT", at(club, "/me"), { body }),
  changeClubLink: ({ club, ...body }) => mine("POST", at(club, "/link"), { body }),
  makeKeeper: ({ club, ...body }) => mine("PUT", at(club, "/keeper"), { body }),
  makeAdmin: ({ club, member }) => mine("PUT", at(club, `/admins/${member}`)),
  dropAdmin: ({ club, member }) => mine("DELETE", at(club, `/admins/${member}`)),
  removeMember: ({ club, member }) => mine("DELETE", at(club, `/members/${member}`)),
  mergeMembers: ({ club, member, ...body }) => mine("POST", at(club, `/members/${member}/merge`), { body }),
  dropMergeRequest: ({ club, member, now }) => mine("DELETE", at(club, `/members/${member}/merge`, { now })),
  undoMerge: ({ club, merge }) => mine("DELETE", at(club, `/merges/${merge}`)),
  leaveClub: ({ club }) => mine("DELETE", at(club, "/me")),
  standings: ({ club, ...query }) => mine("GET", at(club, "/standings", query)),
  results: ({ club, ...query }) => mine("GET", at(club, "/results", query)),
  resultsFile: ({ club, ...query }) => mine("GET", at(club, "/results.csv", query), { file: true }),
  addResult: ({ club, ...body }) => mine("POST", at(club, "/results"), { body }),
  strikeResult: ({ club, result }) => mine("DELETE", at(club, `/results/${result}`)),
  dailyBoard: ({ club, game, ...query }) => mine("GET", at(club, `/daily/${game}`, query)),
};
