// The way to a Tabi server.
import { base, fileAddress } from "../files.js";
import { inLanguage } from "../words.js";

/** @param {string} path After `/api`. @param {RequestInit} request @param {number} seconds */
export const fetchApi = (path, request, seconds) =>
  fetch(`${base}/api${path}`, { ...request, signal: AbortSignal.timeout(seconds * 1000) });

/** A server has every game ready. @param {string} _game */
export function prepareGame(_game) {}

/** @param {string} game */
export const rulesAddress = (game) => inLanguage(fileAddress(`/games/${game}/rules.html`));

/** For the host's page. A backup may take any time to come. @param {string} path @param {string} key */
export const fetchForHost = (path, key) =>
  fetch(inLanguage(`${base}/host/${path}`), { headers: { Authorization: `Bearer ${key}` } });
