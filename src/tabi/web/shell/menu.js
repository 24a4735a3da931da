// The table's menu: links, the host's switches, and this device's preferences.

import { h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { segments, toggle } from "/static/shared/parts.js";
import { myToken } from "/static/shared/person.js";
import { openSheet } from "/static/shared/sheet.js";
import { playSound } from "/static/shared/sounds.js";
import { recall, remember } from "/static/shared/storage.js";
import { setTheme, theme } from "/static/shared/theme.js";
import { msg, msgAs } from "/static/shared/words.js";
import { invitation } from "./invite.js";
import { notifySwitch } from "./notify-switch.js";
import { attempt } from "./players.js";
import { openPrivateLink } from "./private-link.js";
import { seatPath } from "./seats.js";

/** @import { Game } from "/static/shared/types.js" */
/** @import { Connection } from "./connection.js" */

/** @type {[string, string][]} */
const THEMES = [
  ["auto", msgAs("appearance", "Automatic")],
  ["light", msgAs("appearance", "Light")],
  ["dark", msgAs("appearance", "Dark")],
];

/** @param {Game} game @param {{hints: boolean, sums: boolean}} now @param {(change: object) => void} set */
export function helpSwitches(game, now, set) {
  return [
    toggle(msg("Hints"), msg("Anyone can ask what a bot would do."), now.hints, (hints) => set({ hints })),
    game.sums &&
      toggle(
        msg("Show the sums"),
        msg("What each move would be worth, before it is made."),
        now.sums,
        (sums) => set({ sums }),
      ),
  ];
}

/** @param {string} title @param {string} words @param {HTMLElement} link */
const openLink = (title, words, link) => openSheet(title, () => h(".stack", h("p", words), link));

/** A seat that came with a token of its own has a link of its own too. @param {Connection} connection */
function playElsewhere({ table, token }) {
  if (!token || token === myToken()) return openPrivateLink();
  const warning = msg(
    "Open this link on your other device. Keep it to yourself: whoever has it plays as you.",
  );
  openLink(msg("Play on another device"), warning, invitation(seatPath(table.table, token), null, true));
}

/** @param {() => void} redraw */
function preferences(redraw) {
  const setSound = (/** @type {boolean} */ on) => {
    remember("sound", on);
    playSound("chime");
  };
  return [
    toggle(
      msg("Sound"),
      msg("Cards, dice, and a chime when it is your move."),
      recall("sound", false),
      setSound,
    ),
    notifySwitch(redraw),
    segments(msg("Appearance"), THEMES, theme(), setTheme),
  ];
}

/** @param {Game} game @param {Connection} connection @param {() => void} redraw
 * @param {() => void} showPlayers */
export function menu(game, connection, redraw, showPlayers) {
  const { table } = connection;
  /** @param {import("/static/shared/icons.js").IconName} picture @param {string} words @param {() => void} onclick */
  const item = (picture, words, onclick) =>
    h("button", { type: "button", key: words, onclick }, icon(picture), words);
  const invite = table.seats.includes(null)
    ? msg("Whoever opens this link can take a seat.")
    : msg("Whoever opens this link can watch. They see no hidden cards.");
  const inviteLink = () => invitation(`/t/${table.table}`, () => connection.ask("invite"));
  const teachAgain = () => {
    remember(`taught.${table.game}`, []);
    toast(msg("Each kind of decision will be explained again."));
    redraw();
  };
  return h(
    ".shell-menu",
    h(
      ".shell-items",
      item("people", msg("Invite someone"), () => openLink(msg("Invite someone"), invite, inviteLink())),
      table.seat !== null && [
        table.status === "playing" && item("person", msg("Nudge someone, or stop playing"), showPlayers),
        item("phone", msg("Play on another device"), () => playElsewhere(connection)),
        item("compass", msg("Show the tips again"), teachAgain),
      ],
      table.club &&
        table.seat !== null &&
        h("a", { href: pageAddress(`/club/${table.club}`) }, icon("people"), msg("To the club")),
      h("a", { href: pageAddress("/") }, icon("home"), msg("All your tables")),
    ),
    table.seat !== null &&
      table.seat === table.host &&
      table.status === "playing" &&
      h(
        "section",
        h("h3.eyebrow", msg("For the whole table")),
        helpSwitches(game, table, (change) => attempt(connection, "configure", change)),
      ),
    h("section", h("h3.eyebrow", msg("On this device")), preferences(redraw)),
  );
}
