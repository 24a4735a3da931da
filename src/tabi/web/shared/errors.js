// Why a request came to nothing, whichever transport carried it.

export class ApiError extends Error {
  /** The seconds after which the server says to ask again, or 0. */
  retryAfter = 0;
  /** The refusal's code, as docs/http.md lists them, if it has one. */
  code = "";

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
    // Cloudflare answers 520 to 530 itself while it cannot reach the server.
    return [0, 408, 429, 502, 503, 504].includes(this.status) || (this.status >= 520 && this.status <= 530);
  }
}

/** What to tell the player about something that was thrown. @param {unknown} error */
export const sentence = (error) => (error instanceof Error ? error.message : String(error));
