// The slim bar over a table, and the panels that it opens.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { brand } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { Stored, whenChanged } from "/static/shared/store.js";
import { commas, figure, msg, plural } from "/static/shared/words.js";
import { dotted } from "../app.js";
import { barButton } from "../bar-button.js";
import { openRules } from "../rules.js";
import { countdown } from "../timing.js";
import { Chat } from "./chat.js";
import { logPanel } from "./log.js";
import { menu } from "./menu.js";
import { face, isHere, spectators } from "./players.js";
import { players } from "./players-sheet.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Sheet } from "/static/shared/sheet.js" */
/** @import { Device } from "../device/device.js" */
/** @typedef {"players" | "log" | "chat" | "menu"} Panel */

const onPhone = () => matchMedia("(width < 60rem), (height < 30rem)").matches;

export class Header extends Stored {
  /** @type {{panel: Panel, sheet: Sheet} | null} */
  open = null;
  chatBar = false;

  /** @param {Device} device */
  constructor(device) {
    super();
    this.device = device;
    this.chat = new Chat(device, () => this.open?.panel === "chat");
    whenChanged(
      () => [device.connection.table.status],
      (before) => this.#makeWay(before?.[0]),
    );
    // The line of news is the end of the log.
    addEventListener(
      "click",
      ({ target }) => target instanceof Element && target.closest(".news") && this.#toggleLog(),
    );
  }

  /** A sheet must not hide the start or the end of the game. @param {string} [before] The table's last status. */
  #makeWay(before) {
    const { status, seat, ended } = this.device.connection.table;
    if (before === "waiting" && status === "playing" && this.open?.panel === "chat" && onPhone()) {
      this.open.sheet.close();
      this.chatBar = seat !== null;
    }
    if (before === "playing" && ended && this.open?.panel === "players") this.open.sheet.close();
  }

  #toggleLog() {
    const { draw, stop } = logPanel(this.device);
    this.#toggle("log", msg("Log"), draw, stop);
  }

  /** @param {Panel} panel @param {string} title @param {() => Child} content */
  #toggle(panel, title, content, stop = () => {}) {
    const was = this.open;
    was?.sheet.close();
    if (was?.panel === panel) return stop();
    // On a desk, the log and the chat stay open beside the game.
    const beside = panel === "log" || panel === "chat";
    const modal = !beside || onPhone();
    const onclose = () => {
      if (this.open?.sheet === sheet) this.open = null;
      stop();
    };
    const sheet = openSheet(title, content, { class: beside ? "shell-side" : "", modal, onclose });
    this.open = { panel, sheet };
  }

  draw() {
    const { device } = this;
    const { game, connection } = device;
    const { table, presence } = connection;
    const taken = table.seats.flatMap((seat, at) => (seat ? [at] : []));
    const away = taken.filter((seat) => !isHere(connection, seat) && !table.seats[seat]?.bot).length;
    const label = [
      msg("Players"),
      ...(away ? [plural(away, "{n} away", "{n} away")] : []),
      ...(presence.watching ? [plural(presence.watching, "{n} watching", "{n} watching")] : []),
    ];
    const showPlayers = () => this.#toggle("players", msg("Players"), () => players(device));
    const who = h(
      "button.shell-who",
      {
        type: "button",
        class: { crowded: taken.length > 4 },
        "aria-label": commas(label),
        "aria-haspopup": "dialog",
        onclick: showPlayers,
      },
      taken.map((seat) => face(connection, seat)),
      presence.watching > 0 &&
        h(
          "span.shell-watching",
          { explain: spectators(presence.watching) },
          icon("eye"),
          figure(presence.watching),
        ),
    );
    const alone =
      table.seats.filter((seat) => !seat || seat.person).length <= Math.max(1, device.seated.length) &&
      !presence.watching &&
      !table.chat;
    const openChat = () => {
      this.#toggle("chat", msg("Chat"), () => this.chat.draw());
      this.chat.opened();
    };
    // The sheet and the bar have one field between them.
    if (this.chatBar && this.open?.panel !== "chat") {
      const bar = this.chat.drawBar(openChat, () => (this.chatBar = false));
      return h(
        "header.top-bar.shell-header.chatting",
        h("h1.visually-hidden", game.title),
        countdown(table),
        bar,
      );
    }
    const chat = () => {
      if (onPhone() && table.seat !== null && table.status === "playing") this.chatBar = true;
      else openChat();
    };
    return h(
      "header.top-bar.shell-header",
      brand(),
      h(
        "h1",
        device.isShared && table.status !== "waiting" && table.seat !== null
          ? dotted(table.names[table.seat], game.title)
          : game.title,
      ),
      table.practice && h("span.chip.shell-practice", msg("Practice")),
      table.daily && h("span.chip.shell-mode", msg("Daily challenge")),
      table.seat === null &&
        !device.isShared &&
        table.status !== "waiting" &&
        h("span.chip.shell-mode", msg("Watching")),
      countdown(table),
      who,
      barButton("rules", msg("Rules"), () => openRules(game, () => connection.ask("catalog"))),
      table.status !== "waiting" && barButton("log", msg("Log"), () => this.#toggleLog()),
      !alone && barButton("chat", msg("Chat"), chat, this.chat.unread),
      barButton("menu", msg("Menu"), () =>
        this.#toggle("menu", msg("Menu"), () => menu(device, showPlayers)),
      ),
    );
  }
}
