// What a shared device says in the dock: who needs it next, and the questions that are asked in the open.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { avatar } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { nameOf, seatOf } from "./device.js";

/** @import { Connection } from "../table/connection.js" */
/** @import { Device } from "./device.js" */

/** @param {string} words @param {() => unknown} onclick */
const choice = (words, onclick, primary = false) =>
  h(
    "button.button",
    {
      type: "button",
      key: words,
      class: primary ? "primary" : "small",
      "data-once": true,
      "data-focus": primary,
      onclick,
    },
    words,
  );

/** @param {Device} device @param {Connection} sitter */
export const iAm = (device, sitter, primary = false) =>
  choice(msg("I am {name}", { name: nameOf(sitter) }), () => device.handTo(sitter), primary);

/** It is drawn from nothing that a hand holds. @param {Device} device @param {Connection} asked */
const openQuestion = (device, asked) =>
  h(
    ".shell-hand-over.asking",
    { inert: device.isPassing },
    h("p", msg("{name}, do you want to play a card in response?", { name: nameOf(asked) })),
    choice(msg("Yes, show my hand"), () => device.handTo(asked)),
    choice(msg("I pass"), () => device.letPass([asked])),
    choice(msg("We all pass"), () => device.letPass(device.seated), true),
  );

/** What must be said before anything else, or nothing. @param {Device} device */
export function handOver(device) {
  const { holder, next, game, connection } = device;
  if (!device.isShared || !game.secrets || connection.table.status !== "playing") return null;
  const say = (/** @type {string} */ words, /** @type {import("/static/shared/dom.js").Child} */ button) =>
    h(".shell-hand-over", next && avatar(next.table, seatOf(next)), h("p", words), button);
  if (!next)
    return (
      !holder &&
      say(
        msg("Everyone's cards are hidden."),
        choice(msg("See my hand"), () => device.handTo(null)),
      )
    );
  const name = nameOf(next);
  if (!holder)
    return next.table.lets_pass
      ? openQuestion(device, next)
      : say(msg("Pass the device to {name}", { name }), iAm(device, next, true));
  return next.table.lets_pass
    ? say(
        msg("{name} can play a card in response.", { name }),
        choice(msg("Show everyone"), () => device.handTo(null, true), true),
      )
    : say(
        msg("{name} is next.", { name }),
        choice(msg("Pass the device"), () => device.handTo(null), true),
      );
}

/** With no curtain to say so: whom the page means by "you", and the last player's way back.
 * @param {Device} device */
export function whoHolds(device) {
  const { holder, game, connection } = device;
  if (!device.isShared || game.secrets || !holder || connection.table.status !== "playing") return null;
  const before = device.seated.find((each) => each !== holder && each.table.take_back);
  return h(
    ".shell-hand-over",
    avatar(holder.table, seatOf(holder)),
    h("p", msg("You are {name}.", { name: nameOf(holder) })),
    before &&
      choice(msg("Undo for {name}", { name: nameOf(before) }), () => device.playFor(before, "take back")),
  );
}

/** For the table's menu. @param {Device} device */
export function deviceItems(device) {
  const { holder, game, connection } = device;
  if (!device.isShared || connection.table.status === "waiting") return null;
  const item = (/** @type {string} */ words, /** @type {Connection | null} */ sitter) =>
    h("button", { type: "button", key: words, onclick: () => device.handTo(sitter) }, icon("again"), words);
  if (game.secrets && connection.table.status === "playing")
    return holder && item(msg("Hide my cards and pass the device"), null);
  return device.seated
    .filter((each) => each !== holder)
    .map((each) => item(msg("Pass the device to {name}", { name: nameOf(each) }), each));
}
