// A television while its table waits: how to join, and who has.
import { h } from "/static/shared/dom.js";
import { fetched } from "/static/shared/requests.js";
import { listing, msg } from "/static/shared/words.js";
import { cover } from "../games.js";
import { emptySeatRow, seatRow } from "../table/players.js";

/** @param {import("/static/shared/types.js").Game} game @param {import("../table/connection.js").Connection} connection */
export function lobby(game, connection) {
  const asked = fetched(
    () => connection.table.status === "waiting" && [],
    () => connection.ask("invite"),
  );

  return () => {
    const [{ table }, invite] = [connection, asked.value];
    const row = (/** @type {unknown} */ occupant, /** @type {number} */ seat) =>
      occupant ? seatRow(connection, seat, null) : emptySeatRow(table, seat);
    const isOpen = table.seats.includes(null);
    return h(
      "main.shell-lobby",
      h(
        "section",
        h(
          "h2",
          isOpen
            ? msg("Scan to join the game")
            : msg("Waiting for {name} to start", { name: table.names[table.host ?? 0] }),
        ),
        h(".shell-qr", invite && h("img", { src: invite.qr, alt: msg("QR code of the link") })),
        h("p.shell-address", invite?.link),
        invite?.local && h("p.soft", msg("This link works on this computer only.")),
        table.invited && h("p.soft", msg("Waiting for {who}", { who: listing(table.invited) })),
      ),
      h("section.panel.shell-ticket", cover(game), h("ul.shell-seats", table.seats.map(row))),
    );
  };
}
