// What a table's page asks for first. It imports little, so the requests travel while the rest of the page loads.

import { ApiError } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { toast } from "/static/shared/notices.js";
import { myToken } from "/static/shared/person.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { Connection } from "./connection.js";
import { tablesBeside } from "./device/beside.js";
import { findGame, loadStyles, loadTable, themed } from "./games.js";
import { remindOfLesson } from "./lesson.js";
import { forgetSeat, keepSeat, seatPath, startAfresh, tokenFor } from "./seats.js";

const linkedToken = () => /^#seat=([\w.-]+)$/.exec(location.hash)?.[1] ?? null;

/** Try the seat in the link, then the one that this device holds, then come as its person. @param {string} id */
async function enter(id) {
  for (const find of [linkedToken, () => tokenFor(id), () => tokenFor(id)]) {
    const token = find();
    if (!token) continue;
    try {
      const table = await transport.askTable({ table: id, token }, "table");
      // Where the browser stores nothing, the address keeps the seat through a reload.
      history.replaceState(
        history.state,
        "",
        pageAddress(keepSeat(id, token) ? `/t/${id}` : seatPath(id, token)),
      );
      return new Connection(table, token);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      forgetSeat(id, token);
      history.replaceState(history.state, "", pageAddress(`/t/${id}`));
      toast(msg("That seat is no longer yours at this table."));
    }
  }
  const asPerson = async () =>
    new Connection(await transport.askTable({ table: id, token: myToken() }, "table"), myToken());
  return asPerson().catch((error) => {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    startAfresh();
    return asPerson();
  });
}

/** @param {string} id */
export async function arrive(id) {
  addEventListener("hashchange", () => linkedToken() && location.reload());
  // The server names the game once it has started. Until then, its options can still change its catalog.
  const started = document.querySelector("meta[name=tabi-started]")?.getAttribute("content");
  const asked = Promise.all([enter(id), transport.ask("games"), tablesBeside(id)]);
  // If either of these fails, mounting the game tries again and says why.
  const catalog = started
    ? transport.askTable({ table: id, token: null }, "catalog").catch(() => null)
    : null;
  if (started) loadTable(started).catch(() => {});
  const [connection, games, beside] = await asked;
  const game = themed(findGame(connection.table.game, games), connection.table);
  remindOfLesson(connection.table);
  await loadStyles(game);
  return { game, connection, catalog, beside };
}
