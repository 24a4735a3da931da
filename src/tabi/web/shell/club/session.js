// A member's open club: kept up to date by asking every few seconds while the page is in view.
import { ApiError } from "/static/shared/errors.js";
import { Stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";

/** @import { ShownClub as Club, ClubLine } from "/static/shared/api-types.js" */

const POLL_MS = 2500;

export class Session extends Stored {
  /** With no gaps, the latest last. @type {ClubLine[]} */
  lines = [];
  offline = false;
  /** Whether the page is done with the club: the member is leaving, or may see it no longer. */
  closed = false;
  /** How many answers have been taken, so that one which was overtaken is not. */
  beat = 0;
  /** @type {import("/static/shared/invite.js").Invite | null} */
  invite = null;
  /** Called when this device may see the club no longer. @type {(error: ApiError) => void} */
  onrefused = () => {};
  #asking = false;
  #linesAsOf;

  /** @param {Club} club */
  constructor(club) {
    super();
    this.club = club;
    this.lines = club.chat;
    this.#linesAsOf = club.version;
    setInterval(() => this.refresh(), POLL_MS);
    document.addEventListener("visibilitychange", () => this.refresh());
    addEventListener("online", () => this.refresh());
  }

  get id() {
    return this.club.club;
  }

  get isOwner() {
    return this.club.you === this.club.keeper;
  }

  get isAdmin() {
    return this.club.admins.includes(this.club.you);
  }

  /** @param {number} member */
  nameOf(member) {
    return this.club.members.find((each) => each.member === member)?.name ?? "";
  }

  /** It changes whenever the results, or the names in them, may have. */
  get edition() {
    return `${this.club.version} ${this.club.results}`;
  }

  async refresh() {
    if (this.#asking || document.hidden || this.closed) return;
    this.#asking = true;
    const { beat } = this;
    // A new version may have changed who said what.
    const after = this.#linesAsOf === this.club.version ? this.lines.at(-1)?.number : 0;
    try {
      const club = await transport.ask("club", { club: this.id, after });
      if (beat === this.beat) {
        if (!after) this.#linesAsOf = club.version;
        this.accept(club);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The member may have just replaced their sign-in link, and still be reading the new one.
      if (this.closed || (error.status === 401 && document.querySelector("dialog:modal"))) return;
      if ([401, 403].includes(error.status)) {
        this.closed = true;
        return this.onrefused(error);
      }
      this.offline = true;
    } finally {
      this.#asking = false;
    }
  }

  /** @param {Club} club */
  accept(club) {
    const [first] = club.chat;
    if (first) {
      const earlier = this.lines.filter(({ number }) => number < first.number);
      this.lines = [...(earlier.at(-1)?.number === first.number - 1 ? earlier : []), ...club.chat];
    }
    [this.club, this.offline] = [club, false];
    this.beat++;
  }

  /** Whoever gives their membership away is not answered with the club. @param {Promise<Club | object>} answer */
  async change(answer) {
    const club = await answer;
    if ("version" in club) this.accept(club);
    else await this.refresh();
  }
}
