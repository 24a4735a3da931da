// Tells a player who is not looking: the tab's title, a screen reader, a chime and a notification.
import { pagePath } from "/static/shared/files.js";
import { announce, toast } from "/static/shared/notices.js";
import { playSound } from "/static/shared/sounds.js";
import { msg } from "/static/shared/words.js";
import { setTitle } from "../app.js";
import { isSubscribed, registration, wantsNotifying } from "../person/push.js";

/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */

/** The lines of the log that have come since `before`, as far as the table carries them.
 * @param {ShownTable} before @param {ShownTable} now */
const newLines = (before, now) =>
  now.logged > before.logged ? now.log.slice(before.logged - now.logged) : [];

/** @param {ShownTable} table */
export const myMove = (table) => table.moves.length > 0 && !table.seats[table.seat ?? 0]?.bot;

export class Alerts {
  /** @type {ShownTable | null} */
  #last = null;
  #due = false;
  /** @type {Notification | null} */
  #shown = null;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    addEventListener("focus", () => this.#clear());
    document.addEventListener("visibilitychange", () => document.hidden || this.#clear());
    this.#clear();
  }

  /** The device has changed hands, and one seat's table says nothing of what is new in another's. */
  forget() {
    this.#last = null;
  }

  /** @param {ShownTable} table @param {number} held The log's last lines, which the page will tell itself.
   * @param {boolean} [due] Whether anyone who shares this device has a move. */
  update(table, held, due = false) {
    const [last, wasDue] = [this.#last, this.#due];
    if (last === table && due === wasDue) return;
    [this.#last, this.#due] = [table, due];
    const state = { waiting: msg("Waiting room"), playing: null, over: msg("Game over") }[table.status];
    setTitle(myMove(table) || due ? `● ${msg("Your turn")}` : state, this.game.title);
    if (!last) return;
    if (table.status === "waiting") {
      const arrived = table.names.filter((name, seat) => name && !last.names[seat]);
      for (const name of arrived) announce(msg("{name} has joined.", { name }));
    }
    const noticed = last.notices?.at(-1)?.number ?? 0;
    for (const { number, kind, seat, say } of table.notices ?? []) {
      if (number <= noticed) continue;
      toast(say);
      if (kind === "nudge" && seat === table.seat) this.#call(table);
    }
    for (const line of newLines(last, table).slice(0, held ? -held : undefined)) announce(line);
    if (due && !wasDue && !myMove(table)) this.#call(table);
    if (!myMove(table) || myMove(last)) return;
    announce(msg("Your turn."));
    if (table.number > last.number) return; // They have only just moved, so they are looking.
    // Never by which moves there are, or how many: the room would hear who holds a card.
    this.#call(table);
  }

  /** @param {ShownTable} table */
  async #call({ table: tag }) {
    playSound("chime");
    if (!wantsNotifying() || (!document.hidden && document.hasFocus())) return;
    const [title, note] = [msg("Your turn"), { body: this.game.title, tag }];
    try {
      // Through the service worker where there is one, so that a push for the same move takes its place.
      const worker = isSubscribed() && (await registration());
      if (worker)
        return await worker.showNotification(title, {
          ...note,
          data: { path: `/t/${tag}`, byPage: Date.now() },
        });
      this.#shown = new Notification(title, note);
      this.#shown.onclick = () => window.focus();
    } catch {
      navigator.vibrate?.(200); // Android allows notifications only from a service worker.
    }
  }

  /** The table is in view, and says it all. */
  async #clear() {
    this.#shown?.close();
    if (document.hidden || !isSubscribed()) return;
    const shown = (await (await registration())?.getNotifications()) ?? [];
    for (const each of shown) if (each.data?.path === pagePath()) each.close();
  }
}
