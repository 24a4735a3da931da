// At a slow table: what happened since the player left.
import { h } from "/static/shared/dom.js";
import { openSheet } from "/static/shared/sheet.js";
import { recall, remember } from "/static/shared/storage.js";
import { msg } from "/static/shared/words.js";
import { noteOpened } from "../person/old-tables.js";

/** @import { Connection } from "./connection.js" */

export class CatchUp {
  /** Whether the page has been out of sight, or closed, since the log was last noted as seen. */
  #away = true;
  #waking = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.key = `seen.${connection.table.table}`;
    noteOpened(connection.table.table);
    this.#away = connection.table.status !== "waiting";
    document.addEventListener("visibilitychange", () => {
      this.#away = true;
      // The table on hand may be from before the phone slept.
      if (!document.hidden && connection.table.pace === "slow") {
        this.#waking = true;
        connection
          .change("table")
          .catch(() => {})
          .then(() => {
            this.#waking = false;
            this.update();
          });
      }
    });
  }

  /** Once the game's page has said which lines it holds back. */
  update() {
    const { table, heldLines } = this.connection;
    if (table.pace !== "slow" || table.seat === null || document.hidden || this.#waking) return;
    const [lines, notices] = recall(this.key, [0, 0]);
    const [seen, noticed] = [Math.max(lines, table.last_chose ?? 0), table.notices?.at(-1)?.number ?? 0];
    const isNews = (table.logged - heldLines > seen && table.log.length > 1) || noticed > notices;
    if (this.#away && isNews) this.#show(seen, heldLines);
    this.#away = false;
    if (table.logged !== lines || noticed !== notices) remember(this.key, [table.logged, noticed]);
  }

  /** @param {number} after @param {number} held */
  async #show(after, held) {
    const lines = await this.connection.ask("log", { after }).catch(() => []);
    const told = lines.slice(0, lines.length - held).map((line) => h("li", line));
    if (!told.length || document.querySelector(".shell-catch-up")) return;
    const onclick = () => sheet.close();
    const content = () => [
      h("ol.shell-log", told),
      h(".shell-go", h("button.button.primary", { onclick, "data-once": true }, msg("To the table"))),
    ];
    const sheet = openSheet(msg("Since you left"), content, { class: "shell-catch-up" });
  }
}
