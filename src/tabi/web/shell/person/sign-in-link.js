// The link that carries a person's tables and clubs to another device: showing it, and replacing it.

import { h } from "/static/shared/dom.js";
import { Invite } from "/static/shared/invite.js";
import { toast } from "/static/shared/notices.js";
import { me, newToken } from "/static/shared/person.js";
import { openSheet } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { confirmFirst } from "../confirm.js";
import { requireRoom } from "./full-storage.js";
import { syncPush } from "./push.js";
import { adoptHeldSeats } from "./seats.js";
import { takeToken } from "./sign-in.js";

/** @param {import("/static/shared/person.js").Person} person */
export const linkOf = ({ token, name }) =>
  new Invite(
    `/#me=${token}${name && `&name=${encodeURIComponent(name)}`}`,
    transport.ask("myLink", { name }, token),
    true,
  );

async function replace() {
  requireRoom(msg("Your link was not replaced, because the new one could not be saved."));
  await adoptHeldSeats();
  const token = newToken();
  saved.nextToken.set(token); // If the answer is lost, this is all that holds the person's tables.
  await transport.ask("replaceToken", { token });
  takeToken(me().id, token);
  syncPush(); // The server has dropped every device's subscription.
}

export function openSignInLink() {
  adoptHeldSeats().catch(() => {});
  saved.sawLink.set(true);
  const shown = stored({ link: linkOf(me()) });
  const onclick = () =>
    confirmFirst(
      msg("Replace your link?"),
      msg("The old link stops working, on your other devices too. This device keeps everything."),
      msg("Replace link"),
      async () => {
        await replace();
        shown.link = linkOf(me());
        toast(msg("This is your new link. Open it on your other devices."));
      },
    );
  openSheet(msg("Your sign-in link"), () =>
    h(
      ".stack",
      h(
        "p",
        msg(
          "Open this link on another device to get all your games and clubs there. Keep it private: anyone who has it can play as you.",
        ),
      ),
      shown.link.draw(),
      h(
        "p.soft.shell-small",
        msg(
          "Your browser may clear your saved games, as Safari does after a week away. Save this link so that you can get them back.",
        ),
      ),
      h("button.button.small", { onclick }, msg("Replace the link")),
    ),
  );
}
