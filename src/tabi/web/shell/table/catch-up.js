// At a slow table: what happened since the player left.
import { h } from "/static/shared/dom.js";
import { openSheet } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { Stored } from "/static/shared/store.js";
import { msg } from "/static/shared/words.js";
import { noteOpened } from "../person/old-tables.js";

export class CatchUp extends Stored {
  /** Whether the page has been out of sight, or closed, since the log was last noted as seen. */
  #away = true;
  waking = false;

  /** @param {import("../device/device.js").Device} device */
  constructor(device) {
    super();
    this.device = device;
    noteOpened(device.id);
    this.#away = device.connection.table.status !== "waiting";
    document.addEventListener("visibilitychange", async () => {
      this.#away = true;
      // The table on hand may be from before the phone slept.
      if (document.hidden || device.connection.table.pace !== "slow") return;
      this.waking = true;
      await device.connection.change("table").catch(() => {});
      this.waking = false;
    });
  }

  /** Once the game's page has said which lines it holds back. */
  update() {
    const { table, heldLines } = this.device.connection;
    if (table.pace !== "slow" || table.seat === null || document.hidden || this.waking) return;
    const [lines, notices] = saved.seen(table.table).get();
    const [seen, noticed] = [Math.max(lines, table.last_chose ?? 0), table.notices?.at(-1)?.number ?? 0];
    const isNews = (table.logged - heldLines > seen && table.log.length > 1) || noticed > notices;
    if (this.#away && isNews) this.#show(seen, heldLines);
    this.#away = false;
    if (table.logged !== lines || noticed !== notices) saved.seen(table.table).set([table.logged, noticed]);
  }

  /** @param {number} after @param {number} held */
  async #show(after, held) {
    const lines = await this.device.connection.ask("log", { after }).catch(() => []);
    const told = lines.slice(0, lines.length - held).map((line) => h("li", line));
    if (!told.length || document.querySelector(".shell-catch-up")) return;
    const onclick = () => sheet.close();
    const content = () => [
      h("ol.shell-log", told),
      h(".shell-go", h("button.button.primary", { onclick, "data-once": true }, msg("Back to the game"))),
    ];
    const sheet = openSheet(msg("While you were away"), content, { class: "shell-catch-up" });
  }
}
