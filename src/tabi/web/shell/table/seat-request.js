// Asking for a seat that is taken: one's own, after losing it, or once the game has started, a bot's.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { openSheet } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { stored } from "/static/shared/store.js";
import { msg } from "/static/shared/words.js";
import { nameField } from "../options.js";
import { useName } from "../person/seats.js";
import { attempt, isHere, seatRow } from "./players.js";

/** @import { ShownTable } from "/static/shared/api-types.js" */
/** @import { Connection } from "./connection.js" */

/** This device's request, while it is open. @param {ShownTable} table */
export const myClaim = (table) => table.claims?.find(({ id }) => id === saved.claim(table.table).get());

/** Whether this device's request has just been turned down. @param {ShownTable} table */
export function claimWasRefused(table) {
  const asked = saved.claim(table.table).get();
  if (!asked || myClaim(table)) return false;
  saved.claim(table.table).set(null);
  return table.seat === null;
}

/** Who has to answer a request. @param {Connection} connection @param {{seat: number}} claim */
export const awaited = (connection, { seat }) =>
  isHere(connection, seat)
    ? msg("{name} is online on another device, so only that device can approve.", {
        name: connection.table.names[seat],
      })
    : msg("Waiting for a player to approve your request.");

/** It asks for a seat, or withdraws the request that is open. @param {Connection} connection @param {string} words */
export function requestButton(connection, words) {
  const claim = myClaim(connection.table);
  const onclick = () =>
    claim ? attempt(connection, "dropClaim", { claim: claim.id }) : openSeatRequest(connection);
  return h(
    "button.button.small",
    { key: "request", "data-once": true, onclick },
    claim ? msg("Cancel request") : words,
  );
}

/** What a spectator has in the place of a player's tips. @param {Connection} connection */
export function spectatorsNote(connection) {
  const claim = myClaim(connection.table);
  return [
    icon("eye"),
    h("p", claim ? awaited(connection, claim) : msg("You are watching.")),
    requestButton(connection, msg("Ask for a seat")),
  ];
}

/** @param {Connection} connection */
export function openSeatRequest(connection) {
  const name = nameField();
  const form = stored({ fault: "" });
  async function ask(/** @type {number} */ seat) {
    try {
      const isBot = !connection.table.seats[seat]?.person;
      const table = await connection.ask(
        "claim",
        isBot ? { seat, name: useName(name.input.value) } : { seat },
      );
      connection.accept(table);
      saved.claim(table.table).set(table.claims?.findLast((claim) => claim.seat === seat)?.id ?? null);
      sheet.close();
    } catch (error) {
      form.fault = sentence(error);
    }
  }
  const rows = (/** @type {boolean} */ people) =>
    connection.table.seats.flatMap((seat, at) => {
      if (!seat || seat.person !== people || seat.resigned) return [];
      if (!connection.table.seats.some((other, each) => each !== at && other?.person && !other.resigned)) {
        const why = msg(
          "There is no other player here who could approve that. Open your sign-in link on this device instead.",
        );
        return seatRow(connection, at, h("p.soft.shell-small", why));
      }
      const words = people
        ? msg("I am {name}", { name: seat.name })
        : msg("Take over from {name}", { name: seat.name });
      return seatRow(
        connection,
        at,
        h("button.button.small", { onclick: () => ask(at), "data-once": true }, words),
      );
    });
  const sheet = openSheet(msg("Ask for a seat"), () =>
    h(
      ".stack",
      h(
        "p",
        msg(
          "Another player must approve your request, and everyone will be told. If the seat's player is online, only they can approve it.",
        ),
      ),
      form.fault && h("p.fault", { role: "alert" }, form.fault),
      h("ul.shell-seats", rows(true)),
      connection.table.status === "playing" &&
        rows(false).length > 0 && [name.field, h("ul.shell-seats", rows(false))],
    ),
  );
}
