// What a page puts under its final scores: the next game, coach, replay and record.

import { element, h, render } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { download } from "/static/shared/parts.js";
import { complain } from "/static/shared/requests.js";
import { saved } from "/static/shared/storage.js";
import { keepDrawn, stored, whenChanged } from "/static/shared/store.js";
import { msg } from "/static/shared/words.js";
import { nameOf } from "../device/device.js";
import { goToSeat, replayPath } from "../person/seats.js";
import { openCoach } from "./coach.js";
import { chooseAnotherGame, joinNext, proposeNext } from "./next-game.js";

/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @import { Device } from "../device/device.js" */

/** @param {ShownTable} table */
function personalBest(table) {
  if (table.practice) return h("p", msg("This was a practice game, so the result is not counted."));
  const best = saved.best(table.game).get();
  if (!table.result || table.seats.length > 1 || table.seat === null || !best.length) return null;
  const isBest = best[0].table === table.table;
  return h(
    "p",
    icon("star"),
    " ",
    isBest
      ? msg("This is your best solo score so far.")
      : msg("Your best solo score is {score}.", { score: best[0].score }),
  );
}

/** @param {Device} device */
export function afterGame(device) {
  const { game } = device;
  const node = element(h("nav.shell-after-game", { "aria-label": msg("After the game") }));

  async function saveRecord() {
    const record = JSON.stringify(await device.connection.ask("record"));
    download(
      `tabi-${game.name}-${device.id.slice(0, 6)}.json`,
      new Blob([record], { type: "application/json" }),
    );
  }

  /** A next table that has come to nothing. */
  const closed = stored({ table: "" });

  /** @param {ShownTable} table */
  function onward({ seat, next, names, ended }) {
    const primary = (/** @type {string} */ words, /** @type {() => unknown} */ onclick) =>
      h("button.button.primary", { onclick, "data-focus": true }, icon("again"), words);
    if (ended === "cancelled")
      return h("a.button.primary", { href: pageAddress("/") }, icon("home"), msg("All your games"));
    if (seat === null) return next && primary(msg("Go to the next game"), () => goToSeat(next.table, null));
    if (next && next.table !== closed.table) {
      const words =
        next.seat === seat
          ? msg("Go to the next game")
          : msg("Join {name}'s next game", { name: names[next.seat] });
      return primary(words, () => joinNext(device, () => (closed.table = next.table)));
    }
    const another = () => chooseAnotherGame(device).catch(complain);
    return [
      primary(msg("Play again"), () => proposeNext(device, game.name)),
      h("button.button", { onclick: another }, icon("compass"), msg("Choose another game")),
    ];
  }

  function coachButtons() {
    const button = (/** @type {string} */ words, /** @type {() => void} */ onclick) =>
      h("button.button", { onclick }, icon("hint"), words);
    if (!device.isShared) return button(msg("Ask the coach"), () => openCoach(device.connection));
    return device.seated.map((each) =>
      button(msg("Ask the coach about {name}", { name: nameOf(each) }), () => openCoach(each)),
    );
  }

  function draw() {
    const { table } = device.connection;
    node.hidden = table.status !== "over";
    if (node.hidden) return;
    const seated = table.seat !== null;
    const played = !!table.view;
    render(
      node,
      personalBest(table),
      onward(table),
      seated &&
        table.club &&
        h("a.button", { href: pageAddress(`/club/${table.club}`) }, icon("people"), msg("Go to the club")),
      seated && !table.ended && game.coach && coachButtons(),
      played &&
        h(
          "a.button",
          { href: replayPath(device.isShared ? { ...table, seat: null } : table, 0) },
          icon("play"),
          msg("Watch replay"),
        ),
      played &&
        h(
          "button.button",
          { onclick: () => saveRecord().catch(complain) },
          icon("download"),
          msg("Download game"),
        ),
    );
  }

  keepDrawn(draw);
  whenChanged(
    () => [device.connection.table.next?.table],
    (before) => {
      const { next, seat, names } = device.connection.table;
      if (before && next && seat !== null && next.seat !== seat)
        toast(
          msg("{name} has invited you to another game and is waiting for you.", { name: names[next.seat] }),
        );
    },
  );
  return node;
}
