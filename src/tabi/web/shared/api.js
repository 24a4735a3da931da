// Requests to the server. docs/http.md describes the routes.

export class ApiError extends Error {
  /** @param {number} status 0 when no answer came. @param {string} sentence @param {string[]} [faults] */
  constructor(status, sentence, faults = []) {
    super(sentence);
    this.status = status;
    this.faults = faults;
    /** How a refused file was read. @type {string[]} */
    this.notes = [];
  }

  /** Whether the same request may well succeed in a moment. */
  get passing() {
    return [0, 408, 429, 502, 503, 504].includes(this.status);
  }
}

/**
 * @param {string} method
 * @param {string} path After `/api`.
 * @param {{body?: unknown, token?: string | null, seconds?: number}} [more] A `Blob` body goes as it is.
 * @returns {Promise<any>}
 */
export async function api(method, path, { body, token, seconds = 30 } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const isFile = body instanceof Blob;
  if (body !== undefined)
    headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const request = { method, headers, body: isFile ? body : JSON.stringify(body) };
  let response;
  try {
    response = await fetch(`/api${path}`, { ...request, signal: AbortSignal.timeout(seconds * 1000) });
    if (response.ok) return await response.json();
  } catch {
    throw new ApiError(0, "The server is not answering. Check your connection, and try again.");
  }
  const problem = await response.json().catch(() => null);
  const sentence = problem?.detail ?? `The server answered with error ${response.status}. Try again.`;
  const refusal = new ApiError(response.status, sentence, problem?.faults);
  refusal.notes = problem?.notes ?? [];
  throw refusal;
}

/** What to tell the player about something that was thrown. @param {unknown} error */
export const sentence = (error) => (error instanceof Error ? error.message : String(error));
