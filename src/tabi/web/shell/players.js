// Who is at the table, who is connected, and handing a seat to a bot and back.
import { ApiError, sentence } from "/static/shared/api.js";
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { avatar, counted } from "/static/shared/parts.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Connection } from "./connection.js" */

/** @type {[string, string][]} */
export const LEVELS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];
/** @type {Record<string, string>} */
const LEVEL_WORDS = { ...Object.fromEntries(LEVELS), greedy: "Normal", expert: "Hard", random: "Random" };

/** @param {Connection} connection @param {number} seat */
export const isHere = ({ table, presence }, seat) => seat === table.seat || presence.connected.includes(seat);

/** Ask for a change, and say why if it is refused.
 * @param {Connection} connection @param {string} method @param {string} path @param {unknown} [body] */
export async function attempt(connection, method, path, body) {
  try {
    await connection.change(method, path, body);
  } catch (error) {
    toast(sentence(error));
    connection.onchange();
  }
}

/** A player who has only just left gets a while to come back, after which this asks again.
 * @param {Connection} connection @param {number} seat @param {string | null} bot */
export async function handOver(connection, seat, bot) {
  try {
    await connection.change("PATCH", `/seats/${seat}`, { bot });
  } catch (error) {
    toast(sentence(error));
    if (error instanceof ApiError && error.status === 409 && error.retryAfter)
      setTimeout(() => attempt(connection, "PATCH", `/seats/${seat}`, { bot }), error.retryAfter * 1000);
  }
}

/** @param {Connection} connection @param {number} seat */
function standing(connection, seat) {
  const { bot, person } = connection.table.seats[seat] ?? {};
  if (!person) return `${LEVEL_WORDS[bot ?? ""] ?? "A"} bot`;
  return `${isHere(connection, seat) ? "Connected" : "Away"}${bot ? ", a bot is playing" : ""}`;
}

/** A seat's mark. It is hollow while its player is away. @param {Connection} connection @param {number} seat */
export function face(connection, seat) {
  const { table } = connection;
  const away = !table.seats[seat]?.bot && !isHere(connection, seat);
  const explain = `${table.names[seat]}: ${standing(connection, seat).toLowerCase()}`;
  return h("span.shell-face", { key: seat, class: { away }, explain }, avatar(table, seat));
}

/** @param {Connection} connection @param {number} seat @param {Child} action */
export function seatRow(connection, seat, action) {
  const { table } = connection;
  const facts = [seat === table.seat && "You", seat === 0 && "Host", standing(connection, seat)];
  if (table.to_act.includes(seat)) facts.push("To move");
  const words = h("div", h("bdi", table.names[seat]), h("small", facts.filter(Boolean).join(" · ")));
  return h("li.shell-seat", { key: seat }, face(connection, seat), words, action);
}

/** @param {Connection} connection */
export function players(connection) {
  const { table, presence } = connection;
  const action = (/** @type {number} */ seat) => {
    const { person, bot, name } = table.seats[seat] ?? {};
    const mine = seat === table.seat;
    if (table.status !== "playing" || table.seat === null || !person) return null;
    if (!bot && !mine && isHere(connection, seat)) return null;
    const words = bot ? (mine ? "Take my seat back" : "Stop the bot") : "Let a bot play";
    const onclick = () => handOver(connection, seat, bot ? null : "normal");
    const label = mine ? null : `${words} for ${name}`;
    return h("button.button.small", { type: "button", "aria-label": label, onclick }, words);
  };
  const rows = table.seats.map((seat, at) => seat && seatRow(connection, at, action(at)));
  return h(
    ".stack",
    h("ul.shell-seats", rows),
    presence.watching > 0 && h("p.soft", icon("eye"), ` ${counted(presence.watching, "spectator")}`),
    table.status === "playing" &&
      table.seat !== null &&
      h(
        "p.soft.shell-small",
        "A bot can play for anyone who is away. They take the seat back when they return.",
      ),
  );
}
