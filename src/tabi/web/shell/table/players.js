// Who is at the table, who is connected, and handing a seat to a bot and back.
import { h } from "/static/shared/dom.js";
import { ApiError } from "/static/shared/errors.js";
import { openForm } from "/static/shared/form-sheet.js";
import { icon } from "/static/shared/icons.js";
import { avatar } from "/static/shared/parts.js";
import { complain } from "/static/shared/requests.js";
import { changed } from "/static/shared/store.js";
import { msg, msgAs, plural } from "/static/shared/words.js";
import { dotted } from "../app.js";
import { nameField } from "../options.js";
import { useName } from "../person/seats.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Changes, TableRequests } from "/static/shared/api-types.js" */
/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @import { Connection } from "./connection.js" */

/** @param {Connection} connection @param {number} seat */
export const isHere = ({ table, presence }, seat) => seat === table.seat || presence.connected.includes(seat);

/** Whether the reader is still in the game, and so can nudge and hand seats to a bot. @param {ShownTable} table */
export const isInPlay = ({ seat, seats }) => seat !== null && !seats[seat]?.resigned;

/** Whether the reader can vote, resign, leave and answer requests for seats. @param {ShownTable} table */
export const hasSay = (table) => isInPlay(table) && !table.limited;

/** @param {ShownTable} table */
export const isHost = (table) => hasSay(table) && table.seat === table.host;

export const LIMITED = msg(
  "Someone else let you into this seat. You can play, but you cannot resign, vote, leave or act as host. To remove these limits, open your sign-in link on this device.",
);

/** Ask for a change, and say why if it is refused.
 * @template {keyof Changes} N
 * @param {Connection} connection @param {N} name @param {Parameters<TableRequests[N]>} data */
export async function attempt(connection, name, ...data) {
  try {
    await connection.change(name, ...data);
  } catch (error) {
    complain(error);
    changed(); // A switch goes back to what the table holds.
  }
}

/** A player who has only just left gets a while to come back, after which this asks again.
 * @template {keyof Changes} N
 * @param {Connection} connection @param {N} name @param {Parameters<TableRequests[N]>} data */
export async function attemptAfterGrace(connection, name, ...data) {
  try {
    await connection.change(name, ...data);
  } catch (error) {
    complain(error);
    if (error instanceof ApiError && error.status === 409 && error.retryAfter)
      setTimeout(() => attempt(connection, name, ...data), error.retryAfter * 1000);
  }
}

/** @param {Connection} connection @param {number} seat @param {string | null} bot */
export const handOver = (connection, seat, bot) => attemptAfterGrace(connection, "handOver", { seat, bot });

/** Who plays a seat: in its row, and after its name.
 * @param {Connection} connection @param {number} seat @returns {[string, string]} */
function standing(connection, seat) {
  const { bot, person } = connection.table.seats[seat] ?? {};
  const name = connection.table.names[seat];
  if (!person) return botWords(bot, name);
  if (connection.table.seats[seat]?.resigned) return [msg("Resigned"), msg("{name}: resigned", { name })];
  if (isHere(connection, seat)) {
    return bot
      ? [msg("Online, but a bot is playing"), msg("{name}: online, but a bot is playing", { name })]
      : [msg("Online"), msg("{name}: online", { name })];
  }
  return bot
    ? [msg("Away, and a bot is playing"), msg("{name}: away, and a bot is playing", { name })]
    : [msg("Away"), msg("{name}: away", { name })];
}

/** @param {string | null | undefined} level @param {string} name @returns {[string, string]} */
function botWords(level, name) {
  switch (level) {
    case "easy":
      return [msg("Easy bot"), msg("{name}: easy bot", { name })];
    case "normal":
    case "greedy":
      return [msg("Normal bot"), msg("{name}: normal bot", { name })];
    case "hard":
    case "expert":
      return [msg("Hard bot"), msg("{name}: hard bot", { name })];
    case "master":
      return [msg("Master bot"), msg("{name}: master bot", { name })];
    case "random":
      return [msg("Random bot"), msg("{name}: random bot", { name })];
    default:
      return [msg("A bot"), msg("{name}: a bot", { name })];
  }
}

/** @param {number} count */
export const spectators = (count) => plural(count, "{n} spectator", "{n} spectators");

/** A seat's mark. It is hollow while its player is away. @param {Connection} connection @param {number} seat */
export function face(connection, seat) {
  const { table } = connection;
  const away = !table.seats[seat]?.bot && !isHere(connection, seat);
  const [, explain] = standing(connection, seat);
  return h(
    "span.shell-face",
    { key: seat, class: { away }, "data-seat": seat, explain },
    avatar(table, seat),
  );
}

/** @param {Connection} connection @param {number} seat @param {Child} action */
export function seatRow(connection, seat, action) {
  const { table } = connection;
  const facts = [
    seat === table.seat && msgAs("subject", "You"),
    seat === table.host && msg("Host"),
    standing(connection, seat)[0],
  ];
  if (table.to_act.includes(seat)) facts.push(seat === table.seat ? msg("Your turn") : msg("Their turn"));
  const words = h("div", h("bdi", table.names[seat]), h("small", dotted(...facts)));
  return h("li.shell-seat", { key: seat }, face(connection, seat), words, action);
}

/** The name of the invited player for whom an empty seat is kept. @param {ShownTable} table @param {number} seat */
export const reservedFor = (table, seat) => table.reserved?.find((each) => each.seat === seat)?.name;

/** @param {ShownTable} table @param {number} seat @param {string | null} [about] @param {...Child} actions */
export function emptySeatRow(table, seat, about, ...actions) {
  const name = reservedFor(table, seat);
  return h(
    "li.shell-seat.empty",
    { key: `empty ${seat}` },
    h("span.avatar", icon("person")),
    h("div", name ? msg("Reserved for {name}", { name }) : msg("Open seat"), about && h("small", about)),
    actions,
  );
}

/** @param {Connection} connection */
export function renameButton(connection) {
  function open() {
    const { input, field } = nameField();
    input.value = connection.table.names[connection.table.seat ?? 0];
    // The device remembers its owner's name, and not that of someone who shares it.
    const typed = () => (connection.isBeside ? input.value : useName(input.value));
    const save = () => connection.change("rename", { name: typed() });
    openForm(msg("Change your name"), () => field, msg("Save"), save);
    input.select();
  }
  return h(
    "button.button.quiet",
    { type: "button", "aria-label": msg("Change your name"), onclick: open },
    icon("pen"),
  );
}
