// Talk at the table. The table carries only the number of lines; new ones are fetched.
import { element, h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { announce, toast } from "/static/shared/notices.js";
import { seatColour } from "/static/shared/parts.js";
import { recall, remember } from "/static/shared/storage.js";
import { msg, msgAs } from "/static/shared/words.js";
import { scroller } from "./scroller.js";

const GLIMPSE = 120;

export class Chat {
  /** @type {import("/static/shared/transport-types.js").ChatLine[]} */
  #lines = [];
  #fetching = false;
  #open = false;
  #setbacks = 0;
  #list = scroller(msg("Messages"));
  #input = /** @type {HTMLInputElement} */ (
    element(
      h("input.input", {
        "aria-label": msg("Message"),
        placeholder: msg("Say something"),
        autocomplete: "off",
      }),
    )
  );

  /** @param {import("./connection.js").Connection} connection @param {() => void} redraw */
  constructor(connection, redraw) {
    this.connection = connection;
    this.redraw = redraw;
    this.key = `read.${connection.table.table}`;
    this.read = recall(this.key, 0);
    this.atArrival = connection.table.chat;
  }

  get unread() {
    return this.#lines.slice(this.read).filter((line) => line.seat !== this.connection.table.seat).length;
  }

  /** @param {boolean} open */
  update(open) {
    this.#open = open;
    const { setbacks, table } = this.connection;
    if (setbacks !== this.#setbacks)
      [this.#setbacks, this.#lines, this.atArrival] = [setbacks, [], table.chat];
    this.read = Math.min(this.read, table.chat);
    if (open && this.read < this.#lines.length) {
      this.read = this.#lines.length;
      remember(this.key, this.read);
    }
    if (this.connection.table.chat > this.#lines.length && !this.#fetching) this.#fetch();
  }

  opened() {
    if (matchMedia("(hover: hover)").matches) this.#input.focus();
  }

  async #fetch() {
    this.#fetching = true;
    try {
      const known = this.#lines;
      const fresh = await this.connection.ask("chat", { after: known.length });
      for (const line of known === this.#lines ? fresh : []) {
        const isNews = this.#lines.push(line) > this.atArrival && line.seat !== this.connection.table.seat;
        const letters = [...line.text];
        const glimpse = letters.slice(0, GLIMPSE).join("") + (letters.length > GLIMPSE ? "…" : "");
        const said = msg("{name}: {text}", { name: line.name, text: this.#open ? line.text : glimpse });
        if (isNews) (this.#open ? announce : toast)(said);
      }
    } catch {
      await new Promise((retry) => setTimeout(retry, 3000));
    }
    this.#fetching = false;
    this.redraw();
  }

  /** @param {Event} event */
  async #send(event) {
    event.preventDefault();
    const text = this.#input.value;
    if (!text.trim()) return;
    this.#input.value = "";
    try {
      await this.connection.change("say", { text });
    } catch (error) {
      this.#input.value = text + this.#input.value;
      toast(sentence(error));
    }
  }

  draw() {
    const { seat } = this.connection.table;
    const lines = this.#lines.map((line) => {
      const props = { class: { mine: line.seat === seat }, style: { "--seat": seatColour(line.seat) } };
      return h("li", props, h("bdi", line.name), h("p", { dir: "auto" }, line.text));
    });
    const send = h("button.button.primary", { "aria-label": msgAs("a chat line", "Send") }, icon("send"));
    return [
      this.#list(
        lines.length ? h("ol.shell-chat", lines) : h("p.soft", msg("Nobody has said anything yet.")),
      ),
      seat === null
        ? h("p.soft", msg("Spectators can read the chat. Only players write in it."))
        : h(
            "form.shell-say",
            { onsubmit: (/** @type {Event} */ event) => this.#send(event) },
            this.#input,
            send,
          ),
    ];
  }
}
