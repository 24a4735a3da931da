// What a table's page asks for first. It imports little, so the requests travel while the rest of the page loads.

import { can, pageAddress } from "/static/shared/files.js";
import { toast } from "/static/shared/notices.js";
import { everyone, me, myToken, PERSON_TOKEN } from "/static/shared/person.js";
import { currentId } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { connectBeside } from "../device/beside.js";
import { findGame, loadStyles, loadTable, themed } from "../games.js";
import { remindOfLesson } from "../lesson.js";
import { storageWarning } from "../person/full-storage.js";
import { forgetSeat, keepSeat, seatPath, tokenFor } from "../person/seats.js";
import { deviceIsFull, isShutOut, noteReplaced, signedInAs, signIn } from "../person/sign-in.js";
import { connect } from "./connection.js";

export const linkedToken = () => /^#seat=([\w.-]+)$/.exec(location.hash)?.[1] ?? null;

/** Where the browser stores nothing, the address carries a person's token, and is then their sign-in link.
 * @param {string} token */
async function signInFromAddress(token) {
  try {
    if (!(await signIn(token, ""))) throw new Error(deviceIsFull());
    if (everyone().length > 1) toast(signedInAs());
  } catch (error) {
    if (!isShutOut(error)) throw error;
  }
}

/** Try the seat in the link, then the one that this device holds, then come as its person. @param {string} id */
async function enter(id) {
  let lost = false;
  for (const find of [linkedToken, () => tokenFor(id), () => tokenFor(id)]) {
    const token = find();
    if (!token) continue;
    try {
      const connection = await connect(id, token);
      // Where the browser stores nothing, the address keeps the seat through a reload.
      history.replaceState(
        history.state,
        "",
        pageAddress(keepSeat(id, token) ? `/t/${id}` : seatPath(id, token)),
      );
      return { connection, lost };
    } catch (error) {
      if (!isShutOut(error)) throw error;
      forgetSeat(id, token);
      history.replaceState(history.state, "", pageAddress(`/t/${id}`));
      lost = true;
    }
  }
  const person = me();
  const connection = await connect(id, person.token).catch((error) => {
    if (!isShutOut(error)) throw error;
    noteReplaced(person);
    lost = false; // That has said why.
    return connect(id, myToken());
  });
  return { connection, lost };
}

/** The connections for this device's seats, or to watch. @param {string} id */
export async function findSeats(id) {
  const person = currentId();
  const [{ connection, lost }, beside] = await Promise.all([enter(id), connectBeside(id)]);
  const warning = storageWarning();
  if (lost && connection.table.seat === null) toast(msg("That seat is no longer yours at this table."));
  else if (warning) toast(warning);
  // Somebody who has been signed out takes their company's seats with them.
  return { connection, beside: person === currentId() ? beside : [] };
}

/** @param {string} id */
export async function arrive(id) {
  const linked = linkedToken() ?? "";
  const isKnown = everyone().some(({ id, token }) => token === linked && id === currentId());
  if (PERSON_TOKEN.test(linked) && !isKnown && can("sign-in")) await signInFromAddress(linked);
  // The server names the game once it has started. Until then, its options can still change its catalog.
  const started = document.querySelector("meta[name=tabi-started]")?.getAttribute("content");
  const asked = Promise.all([findSeats(id), transport.ask("games")]);
  // If either of these fails, mounting the game tries again and says why.
  const catalog = started
    ? transport.askTable({ table: id, token: null }, "catalog").catch(() => null)
    : null;
  if (started) loadTable(started).catch(() => {});
  const [{ connection, beside }, games] = await asked;
  const game = themed(findGame(connection.table.game, games), connection.table);
  remindOfLesson(connection.table);
  await loadStyles(game);
  return { game, connection, catalog, beside };
}
