// The Players sheet: who is here, and all the ways to get a table moving again.

import { h } from "/static/shared/dom.js";
import { can } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { msg } from "/static/shared/words.js";
import { confirmFirst } from "../confirm.js";
import { duration, secondsUntil } from "../timing.js";
import {
  attempt,
  handOver,
  hasSay,
  isHere,
  isInPlay,
  LIMITED,
  renameButton,
  seatRow,
  spectators,
} from "./players.js";
import { openSeatRequest } from "./seat-request.js";

/** @import { Connection } from "./connection.js" */

/** @param {string} words @param {() => unknown} onclick @param {string} [label] */
const small = (words, onclick, label) =>
  h(
    "button.button.small",
    { type: "button", key: words, "aria-label": label, "data-once": true, onclick },
    words,
  );

/** A nudge, and once that has had its time, a vote for a bot. @param {Connection} connection @param {number} seat */
function pressing(connection, seat) {
  const { table } = connection;
  const [name, nudged] = [table.names[seat], table.nudges?.find((nudge) => nudge.seat === seat)];
  if (!can("invite") || !table.to_act.includes(seat)) return null;
  const wait = nudged ? secondsUntil(nudged.until) : 0;
  if (wait > 0)
    return h(
      "small",
      msg("Nudged. You can vote to replace them with a bot in {time}", { time: duration(wait, "narrow", 2) }),
    );
  const agree = !table.votes?.find(({ against }) => against === seat)?.for.includes(table.seat ?? -1);
  const vote = () => attempt(connection, "vote", { against: seat, agree });
  return [
    small(msg("Nudge"), () => attempt(connection, "nudge", { seat }), msg("Nudge {name}", { name })),
    nudged &&
      hasSay(table) &&
      !table.seats[table.seat ?? 0]?.bot &&
      (agree
        ? small(msg("Vote to use a bot"), vote, msg("Vote for a bot to play for {name}", { name }))
        : small(msg("Cancel my vote"), vote)),
  ];
}

/** @param {Connection} connection @param {number} seat */
function actions(connection, seat) {
  const { table } = connection;
  const { person, bot, resigned, name = "" } = table.seats[seat] ?? {};
  const mine = seat === table.seat;
  if (table.seat === null || !person) return null;
  if (table.status !== "playing" || resigned || !isInPlay(table)) return mine && renameButton(connection);
  const swap = () => handOver(connection, seat, bot ? null : "normal");
  if (mine)
    return [
      renameButton(connection),
      small(bot ? msg("Take over from the bot") : msg("Let a bot play"), swap),
    ];
  if (bot) return small(msg("Stop the bot"), swap, msg("Stop the bot for {name}", { name }));
  const gone = !isHere(connection, seat) && table.pace !== "slow";
  return [
    pressing(connection, seat),
    gone && small(msg("Let a bot play"), swap, msg("Let a bot play for {name}", { name })),
  ];
}

/** @param {Connection} connection @param {number} seat */
function leaving(connection, seat) {
  const { table } = connection;
  const alone = !table.seats.some((each, at) => at !== seat && each?.person && !each.resigned);
  const resign = () => connection.change("resign");
  if (alone) {
    const words = msg("The game will end now, with no result.");
    return small(msg("Quit this game"), () =>
      confirmFirst(msg("Quit this game?"), words, msg("Quit"), resign),
    );
  }
  const words = msg("A bot will finish the game for you, and you will not be able to rejoin it.");
  const ending = table.votes?.find(({ against }) => against === null);
  const agree = !ending?.for.includes(seat);
  const vote = () => connection.change("vote", { against: null, agree });
  const warning = msg("Once more than half of the players agree, the game ends with no result.");
  return [
    small(msg("Resign"), () => confirmFirst(msg("Resign?"), words, msg("Resign"), resign)),
    agree
      ? small(msg("Vote to end the game"), () =>
          confirmFirst(msg("End the game?"), warning, msg("Vote to end it"), vote),
        )
      : small(msg("Cancel my vote to end the game"), () =>
          attempt(connection, "vote", { against: null, agree }),
        ),
  ];
}

/** @param {import("../device/device.js").Device} device */
export function players({ connection, isShared }) {
  const { table, presence } = connection;
  const { seat } = table;
  const rows = table.seats.map(
    (each, at) => each && seatRow(connection, at, h("span.row", actions(connection, at))),
  );
  const playing = table.status === "playing";
  const buttons = [
    playing && seat === null && !isShared && small(msg("Ask for a seat"), () => openSeatRequest(connection)),
    playing && seat !== null && hasSay(table) && leaving(connection, seat),
    table.newcomer &&
      small(msg("Remove the other device from my seat"), () => attempt(connection, "throwOut")),
  ].filter(Boolean);
  return h(
    ".stack",
    h("ul.shell-seats", rows),
    presence.watching > 0 && h("p.soft", icon("eye"), " ", spectators(presence.watching)),
    table.limited && table.status !== "over" && h("p.soft", LIMITED),
    buttons.length > 0 && h(".row", buttons),
  );
}
