// How to get a table onto a television.
import { h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg } from "/static/shared/words.js";
import { invitation } from "../invite.js";

/** @param {import("../table/connection.js").Connection} connection */
export function openTvLink(connection) {
  const path = `/tv/${connection.table.table}`;
  let address = location.origin + pageAddress(path);
  const link = invitation(path, async () => {
    const answer = await connection.ask("invite", { tv: true });
    address = answer.link;
    sheet.draw();
    return answer;
  });
  const sheet = openSheet(msg("Show on a television"), () =>
    h(
      ".stack",
      h("p", msg("Open this address on the big screen. It shows everyone's public play, and no hands.")),
      h("p.shell-address", address),
      link,
      h(
        "a.button",
        { href: pageAddress(path), target: "_blank" },
        icon("tv"),
        msg("Open it here, to cast or plug in"),
      ),
    ),
  );
}
