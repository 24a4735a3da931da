// How to get a table onto a television.
import { h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { Invite } from "/static/shared/invite.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg } from "/static/shared/words.js";

/** @param {import("../table/connection.js").Connection} connection */
export function openTvLink(connection) {
  const path = `/tv/${connection.table.table}`;
  const invite = new Invite(path, connection.ask("invite", { tv: true }));
  openSheet(msg("Show on a television"), () =>
    h(
      ".stack",
      h("p", msg("Open this address on a big screen. It shows the table, but nobody's hidden cards.")),
      h("p.shell-address", invite.link),
      invite.draw(),
      h(
        "a.button",
        { href: pageAddress(path), target: "_blank" },
        icon("tv"),
        msg("Open it on this device, to cast to a television"),
      ),
    ),
  );
}
