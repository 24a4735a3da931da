// A club's chat.
import { element, h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { announce } from "/static/shared/notices.js";
import { complain } from "/static/shared/requests.js";
import { saved } from "/static/shared/storage.js";
import { afterDraw, drawn, Stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { locale, msg } from "/static/shared/words.js";
import { colourOf, dayOf } from "./parts.js";

/** @import { ClubLine } from "/static/shared/api-types.js" */
/** @import { Session } from "./session.js" */

const [MAX_LINE, NEAR_THE_END_PX] = [500, 40];

export class Chat extends Stored {
  #field = /** @type {HTMLInputElement} */ (
    element(
      h("input.input", {
        "aria-label": msg("Message to the club"),
        placeholder: msg("Write a message"),
        maxlength: MAX_LINE,
        autocomplete: "off",
        enterkeyhint: "send",
      }),
    )
  );
  /** Lines go in the order in which they were typed. */
  #sending = Promise.resolve();
  #follows = true;
  /** The first line that the server still has, as far as is known. */
  oldest = 1;
  #announced;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.session = session;
    this.#announced = this.#last;
    afterDraw(() => session.closed || this.#settle());
  }

  get #last() {
    return this.session.lines.at(-1)?.number ?? 0;
  }

  get #scroller() {
    return document.querySelector(".shell-club-lines");
  }

  get hasUnread() {
    return this.#last > saved.clubRead(this.session.id).get();
  }

  /** @param {Event} event */
  #send(event) {
    event.preventDefault();
    const [text, { session }] = [this.#field.value.trim(), this];
    if (!text) return;
    this.#field.value = "";
    this.#follows = true;
    this.#sending = this.#sending
      .then(() => session.change(transport.ask("sayInClub", { club: session.id, text })))
      .catch((error) => {
        this.#field.value = `${text} ${this.#field.value}`.trim();
        complain(error);
      });
  }

  async #showEarlier() {
    const { session } = this;
    const before = session.lines[0].number;
    try {
      const lines = await transport.ask("clubChat", { club: session.id, before });
      if (session.lines[0].number !== before) return;
      const scroller = this.#scroller;
      const fromTheEnd = scroller ? scroller.scrollHeight - scroller.scrollTop : 0;
      if (!lines.length) this.oldest = before;
      session.lines = [...lines, ...session.lines];
      await drawn();
      scroller?.scrollTo(0, scroller.scrollHeight - fromTheEnd);
    } catch (error) {
      complain(error);
    }
  }

  /** @param {ClubLine} line @param {ClubLine | undefined} before @param {string} name */
  #line({ number, member, text, sent }, before, name) {
    const time = new Date(sent * 1000).toLocaleTimeString(locale(), { timeStyle: "short" });
    const isNewDay =
      !before || new Date(before.sent * 1000).toDateString() !== new Date(sent * 1000).toDateString();
    return [
      isNewDay && h("li.shell-club-date", { key: `day ${number}` }, dayOf(sent)),
      h(
        "li",
        { key: number, class: { mine: member === this.session.club.you }, style: colourOf(member) },
        h("bdi", name),
        h("time", time),
        h("p", { dir: "auto" }, text),
      ),
    ];
  }

  draw() {
    const { lines, club } = this.session;
    const names = new Map(club.members.map(({ member, name }) => [member, name]));
    const onscroll = (/** @type {any} */ { target }) => {
      if (target.clientHeight)
        this.#follows = target.scrollHeight - target.scrollTop - target.clientHeight < NEAR_THE_END_PX;
    };
    const earlier = h("button.button.small", { onclick: () => this.#showEarlier() }, msg("Earlier messages"));
    return h(
      "section.panel.shell-club-chat",
      h("h2", msg("Chat")),
      h(
        ".shell-club-lines",
        { tabindex: 0, role: "group", "aria-label": msg("Messages"), onscroll },
        lines[0]?.number > this.oldest && earlier,
        !lines.length && h("p.soft", msg("Messages are saved here, so members can read them later.")),
        h(
          "ol.shell-chat",
          lines.map((line, at) => this.#line(line, lines[at - 1], names.get(line.member) ?? line.name)),
        ),
      ),
      h(
        "form.shell-say",
        { onsubmit: (/** @type {Event} */ event) => this.#send(event) },
        this.#field,
        h("button.button.primary", { "aria-label": msg("Send") }, icon("send")),
      ),
    );
  }

  #settle() {
    const { lines, club } = this.session;
    for (const { number, member, name, text } of lines) {
      if (number > this.#announced && member !== club.you) announce(msg("{name}: {text}", { name, text }));
    }
    this.#announced = this.#last;
    const scroller = this.#scroller;
    if (!scroller?.clientHeight || !this.#follows) return;
    scroller.scrollTop = scroller.scrollHeight;
    if (this.hasUnread) saved.clubRead(this.session.id).set(this.#last);
  }
}
