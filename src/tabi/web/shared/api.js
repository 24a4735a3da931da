// Requests to whatever answers the operations. docs/http.md describes the routes.

import { ApiError } from "./errors.js";
import { fetchApi } from "./host.js";
import { OPERATIONS } from "./operations.js";
import { noteServerTime } from "./server-time.js";
import { saved } from "./storage.js";
import { inLanguage, msg } from "./words.js";

const RESENDS = 3;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 4000;
/** The requests that make something, and so need a key to be sent twice. */
const MAKING = Object.values(OPERATIONS).flatMap((each) =>
  "makes" in each ? new RegExp(`^${each.route.replace(/\{\w+\}/g, "[^/]+")}$`) : [],
);
/** After this long, the same words or the same button are a new wish. */
const KEY_LASTS_MS = 10 * 60_000;
const KEYS_KEPT = 20;

/** @typedef {RequestInit & {file: boolean}} Sending */
/** @typedef {{wish: string, key: string}} Step */

/** One button makes a table, seats its bots and starts it. If a later step fails, it repeats them all.
 * @type {{token: string, steps: Step[]} | null} */
let newTable = null;

const unanswered = () => saved.unanswered.get().filter(({ at }) => Date.now() - at < KEY_LASTS_MS);

/** The key with which the same request last failed, or else a new one. @param {string} wish */
function takeKey(wish) {
  const kept = unanswered();
  const earlier = kept.find((entry) => entry.wish === wish);
  if (!earlier) return crypto.getRandomValues(new Uint32Array(5)).join("-").padEnd(16, "0");
  const others = kept.filter((entry) => entry !== earlier);
  saved.unanswered.set(others);
  return earlier.key;
}

/** @param {Step[]} steps */
function keepKeys(steps) {
  const kept = [...unanswered(), ...steps.map((step) => ({ ...step, at: Date.now() }))];
  saved.unanswered.set(kept.slice(-KEYS_KEPT));
}

/**
 * While the server is busy it waits and asks again, for up to `seconds`. With `resend`, it also tries a few more
 * times when no answer comes or the server fails.
 * @param {string} method
 * @param {string} path After `/api`.
 * @param {{body?: unknown, token?: string | null, seconds?: number, resend?: boolean, file?: boolean}} [more]
 *   A `Blob` body goes as it is, and with `file` the answer is one.
 * @returns {Promise<any>}
 */
export async function api(
  method,
  path,
  { body, token, seconds = 30, resend = method !== "DELETE", file = false } = {},
) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const isFile = body instanceof Blob;
  if (body !== undefined)
    headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const request = { method, headers, body: isFile ? body : JSON.stringify(body), file };
  const send = () => persist(inLanguage(path), request, seconds, resend ? RESENDS : 0);
  if (method === "PATCH") return inTurn(send);
  if (method !== "POST") return send();
  const wish = JSON.stringify([path, token ?? null, body]);
  const steps = MAKING.some((route) => route.test(`POST ${path}`)) ? [{ wish, key: takeKey(wish) }] : [];
  for (const { key } of steps) headers.set("Idempotency-Key", key);
  const settingUp = !!token && token === newTable?.token && /\/(seats|start)$/.test(path);
  try {
    const answer = await send();
    if (path === "/tables") newTable = { token: answer.token, steps };
    else if (settingUp) newTable?.steps.push(...steps);
    return answer;
  } catch (error) {
    if (error instanceof ApiError && (error.passing || error.status >= 500))
      keepKeys([...((settingUp && newTable?.steps.splice(0)) || []), ...steps]);
    throw error;
  }
}

/** @type {Promise<unknown>} */
let lastSetting = Promise.resolve();

/** A setting that is sent again must not overtake a later one. @param {() => Promise<any>} send */
function inTurn(send) {
  const answer = lastSetting.then(send);
  lastSetting = answer.catch(() => {});
  return answer;
}

/** @param {string} address @param {Sending} request @param {number} seconds @param {number} resends */
async function persist(address, request, seconds, resends) {
  const deadline = performance.now() + seconds * 1000;
  for (let tries = 0; ; tries++) {
    try {
      return await ask(address, request, seconds);
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
      const busy = error.status === 429;
      const least = busy ? error.retryAfter * 1000 : 0;
      // At random, or the phones that were refused together would come back together.
      const wait = least + Math.min(FIRST_WAIT_MS * 2 ** tries, LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
      if ((!busy && resends-- <= 0) || performance.now() + wait > deadline) throw error;
      await new Promise((again) => setTimeout(again, wait));
    }
  }
}

/** @param {string} address @param {Sending} request @param {number} seconds */
async function ask(address, { file, ...request }, seconds) {
  let response;
  try {
    response = await fetchApi(address, request, seconds);
    noteServerTime(response.headers.get("Date"));
    if (response.ok) return await (file ? response.blob() : response.json());
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(0, msg("The server is not answering. Check your connection, and try again."));
  }
  const problem = await response.json().catch(() => null);
  const sentence =
    problem?.detail ??
    msg("The server answered with error {status}. Try again.", { status: response.status });
  const refusal = new ApiError(response.status, sentence, problem?.faults);
  refusal.code = problem?.code ?? "";
  refusal.notes = problem?.notes ?? [];
  refusal.retryAfter = Number(response.headers.get("Retry-After")) || 0;
  throw refusal;
}
