// The table's menu: links, the host's switches, and this device's preferences.

import { h } from "/static/shared/dom.js";
import { can, pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { Invite } from "/static/shared/invite.js";
import { languagePicker } from "/static/shared/language-picker.js";
import { toast } from "/static/shared/notices.js";
import { toggle } from "/static/shared/parts.js";
import { myToken } from "/static/shared/person.js";
import { openSheet } from "/static/shared/sheet.js";
import { playSound } from "/static/shared/sounds.js";
import { saved } from "/static/shared/storage.js";
import { msg } from "/static/shared/words.js";
import { appearanceField } from "../appearance.js";
import { deviceItems } from "../device/hand-over.js";
import { helpSwitches } from "../options.js";
import { notifySwitch } from "../person/notify-switch.js";
import { seatPath } from "../person/seats.js";
import { openSignInLink } from "../person/sign-in-link.js";
import { openTvLink } from "../tv/link.js";
import { attempt, isHost, isInPlay } from "./players.js";

/** @import { Device } from "../device/device.js" */

/** @param {string} title @param {string} words @param {Invite} link
 * @param {import("/static/shared/dom.js").Child} [more] */
const openLink = (title, words, link, more) =>
  openSheet(title, () => h(".stack", h("p", words), link.draw(), more));

/** A seat that came with a token of its own has a link of its own too. @param {Device} device */
function playElsewhere(device) {
  const { connection } = device;
  const { table, token } = connection;
  if (!token || token === myToken()) return openSignInLink();
  const warning = msg(
    "Open this link on your other device. Keep it private: anyone who has it can play as you.",
  );
  const leave =
    connection.isBeside &&
    h(
      "button.button",
      { onclick: () => device.drop(connection) },
      msg("I have opened it. Remove me from this device"),
    );
  openLink(
    msg("Play on another device"),
    warning,
    new Invite(seatPath(table.table, token), null, true),
    leave,
  );
}

function preferences() {
  const setSound = (/** @type {boolean} */ on) => {
    saved.sound.set(on);
    playSound("chime");
  };
  return [
    toggle(
      msg("Sound"),
      msg("Plays sounds for cards and dice, and a chime when it is your turn."),
      saved.sound.get(),
      setSound,
    ),
    notifySwitch(),
    appearanceField(),
  ];
}

/** @param {Device} device  @param {() => void} showPlayers */
export function menu(device, showPlayers) {
  const { game, connection } = device;
  const { table } = connection;
  /** @param {import("/static/shared/icons.js").IconName} picture @param {string} words @param {() => void} onclick */
  const item = (picture, words, onclick) =>
    h("button", { type: "button", key: words, onclick }, icon(picture), words);
  const invite = table.seats.includes(null)
    ? msg("Anyone who opens this link can join the game.")
    : msg("Anyone who opens this link can watch the game. They cannot see hidden cards.");
  const inviteLink = () => new Invite(`/t/${table.table}`, connection.ask("invite"));
  const teachAgain = () => {
    saved.taught(table.game).set([]);
    toast(msg("The tips will be shown again as you play."));
  };
  return h(
    ".shell-menu",
    languagePicker(),
    h(
      ".shell-items",
      deviceItems(device),
      can("invite") &&
        !table.daily && [
          item("people", msg("Invite someone"), () => openLink(msg("Invite someone"), invite, inviteLink())),
          item("tv", msg("Show on a television"), () => openTvLink(connection)),
        ],
      table.seat !== null && [
        table.status === "playing" &&
          isInPlay(table) &&
          item(
            "person",
            can("invite") ? msg("Nudge someone, or stop playing") : msg("Stop playing"),
            showPlayers,
          ),
        can("invite") && item("phone", msg("Play on another device"), () => playElsewhere(device)),
        item("compass", msg("Show the tips again"), teachAgain),
      ],
      table.club &&
        table.seat !== null &&
        h("a", { href: pageAddress(`/club/${table.club}`) }, icon("people"), msg("Go to the club")),
      h("a", { href: pageAddress("/") }, icon("home"), msg("All your games")),
    ),
    isHost(table) &&
      table.status === "playing" &&
      h(
        "section",
        h("h3.eyebrow", msg("Settings for all players")),
        helpSwitches(game, table, (change) => attempt(connection, "configure", change)),
      ),
    h("section", h("h3.eyebrow", msg("Settings for this device")), preferences()),
  );
}
