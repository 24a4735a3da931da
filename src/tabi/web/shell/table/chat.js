// Talk at the table. The table carries only the number of lines; new ones are fetched.
import { element, h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { announce } from "/static/shared/notices.js";
import { seatColour } from "/static/shared/parts.js";
import { complain, fetched } from "/static/shared/requests.js";
import { saved } from "/static/shared/storage.js";
import { afterDraw, drawn, Stored, whenChanged } from "/static/shared/store.js";
import { msg, msgAs } from "/static/shared/words.js";
import { barButton } from "../bar-button.js";
import { showBubble } from "./bubbles.js";
import { attempt } from "./players.js";
import { faceOf, REACTIONS, reactionFace, wordsOf } from "./reactions.js";
import { scroller } from "./scroller.js";

/** @import { ChatLine } from "/static/shared/api-types.js" */

/** What a device said goes when it is removed from its seat. @param {ChatLine} line */
const stands = (line) => !("removed" in line);

export class Chat extends Stored {
  /** @type {ChatLine[]} */
  lines = [];
  typing = false;
  /** How many lines there were when the page began to listen. */
  #atArrival = 0;
  /** The number of the last notice seen, and of the last that may have removed lines. */
  #noticed = 0;
  #removal = 0;
  #list = scroller(msg("Messages"));
  #input = /** @type {HTMLInputElement} */ (
    element(
      h("input.input", {
        "aria-label": msg("Message"),
        placeholder: msg("Write a message"),
        autocomplete: "off",
        enterkeyhint: "send",
      }),
    )
  );

  /** @param {{connection: import("./connection.js").Connection}} reader @param {() => boolean} isOpen */
  constructor(reader, isOpen) {
    super();
    this.reader = reader;
    this.read = saved.read(reader.connection.table.table).get();
    // A line follows its author, so it is fetched again when people change their seats or names.
    const edition = () =>
      JSON.stringify([this.connection.setbacks, this.connection.table.names, this.#lastRemoval()]);
    whenChanged(
      () => [edition()],
      () => ([this.lines, this.#atArrival] = [[], this.connection.table.chat]),
    );
    afterDraw(() => {
      this.read = Math.min(this.read, this.connection.table.chat);
      if (isOpen()) this.#markRead();
    });
    const wanted = () => this.connection.table.chat;
    fetched(
      () => wanted() > this.lines.length && [edition(), this.lines.length, wanted()],
      () => this.#fetch(),
    );
  }

  get connection() {
    return this.reader.connection;
  }

  get unread() {
    return this.lines
      .slice(this.read)
      .filter(stands)
      .filter(({ seat, reaction }) => seat !== this.connection.table.seat && !reaction).length;
  }

  #markRead() {
    if (this.read >= this.lines.length) return;
    this.read = this.lines.length;
    saved.read(this.connection.table.table).set(this.read);
  }

  #lastRemoval() {
    for (const { number, kind } of this.connection.table.notices ?? []) {
      // A table carries only its last few notices, and one that was missed may have been a removal.
      if (number > this.#noticed + 1 || (number > this.#noticed && kind === "throw out"))
        this.#removal = number;
      this.#noticed = Math.max(this.#noticed, number);
    }
    return this.#removal;
  }

  opened() {
    if (matchMedia("(hover: hover)").matches) this.#input.focus();
  }

  async #fetch() {
    const known = this.lines;
    const fresh = await this.connection.ask("chat", { after: known.length });
    if (known !== this.lines) return;
    this.lines = [...known, ...fresh];
    for (const line of this.lines.slice(Math.max(known.length, this.#atArrival)).filter(stands)) {
      showBubble(line);
      if (line.seat !== this.connection.table.seat)
        announce(msg("{name}: {text}", { name: line.name, text: wordsOf(line) }));
    }
  }

  /** @param {Event} event */
  async #send(event) {
    event.preventDefault();
    const text = this.#input.value;
    if (!text.trim()) return;
    this.#input.value = "";
    try {
      await this.connection.change("say", { text });
      this.#markRead();
    } catch (error) {
      this.#input.value = text + this.#input.value;
      complain(error);
    }
  }

  #form() {
    const send = h("button.button.primary", { "aria-label": msgAs("a chat line", "Send") }, icon("send"));
    return h(
      "form.shell-say",
      { onsubmit: (/** @type {Event} */ event) => this.#send(event) },
      this.#input,
      send,
    );
  }

  #reactions() {
    const one = (/** @type {string} */ reaction) => {
      const { words } = REACTIONS[reaction];
      const onclick = () => attempt(this.connection, "react", { reaction });
      const props = { type: "button", "aria-label": words, explain: words, "data-once": true, onclick };
      return h("button.button.quiet", props, reactionFace(reaction));
    };
    return h(
      ".shell-reactions",
      { role: "group", "aria-label": msg("Reactions") },
      Object.keys(REACTIONS).map(one),
    );
  }

  /** All that has been said, for a sheet. */
  draw() {
    const { seat } = this.connection.table;
    const lines = this.lines.filter(stands).map((line) => {
      const props = {
        class: { mine: line.seat === seat },
        style: { "--seat": line.seat === null ? "var(--ink-soft)" : seatColour(line.seat) },
      };
      return h("li", props, h("bdi", line.name), h("p", { dir: "auto" }, faceOf(line), wordsOf(line)));
    });
    return [
      this.#list(
        lines.length ? h("ol.shell-chat", lines) : h("p.soft", msg("Nobody has said anything yet.")),
      ),
      seat === null
        ? h("p.soft", msg("Spectators can read the chat, but only players can write in it."))
        : [this.#reactions(), this.#form()],
    ];
  }

  /** On a phone the chat takes the header's place, so that the game stays in view and in play.
   * @param {() => void} showAll @param {() => void} close */
  drawBar(showAll, close) {
    const setTyping = async (/** @type {boolean} */ typing) => {
      this.typing = typing;
      await drawn();
      if (typing) this.#input.focus();
    };
    /** @param {import("/static/shared/icons.js").IconName} picture @param {string} label @param {() => void} onclick */
    const control = (picture, label, onclick) =>
      h("button.button.quiet", { type: "button", key: label, "aria-label": label, onclick }, icon(picture));
    return h(
      ".shell-chat-bar",
      { role: "group", "aria-label": msg("Chat") },
      this.typing
        ? [control("smile", msg("Reactions"), () => setTyping(false)), this.#form()]
        : [this.#reactions(), control("keyboard", msg("Write a message"), () => setTyping(true))],
      barButton("chat", msg("All messages"), showAll, this.unread),
      control("close", msg("Close the chat"), close),
    );
  }
}
