// The link that carries a person's tables and clubs to another device: showing, replacing and opening it.

import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { toast } from "/static/shared/notices.js";
import { keepToken, myToken, newToken, PERSON_TOKEN } from "/static/shared/person.js";
import { openSheet } from "/static/shared/sheet.js";
import { remember } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg } from "/static/shared/words.js";
import { confirmFirst } from "./confirm.js";
import { invitation } from "./invite.js";
import { syncPush } from "./push.js";
import { adoptHeldSeats, keepSeat } from "./seats.js";
import { fetchTables } from "./table-list.js";

export const myLink = () => invitation(`/#me=${myToken()}`, () => transport.ask("myLink"), true);

async function replace() {
  const token = newToken();
  remember("me.next", token); // If the answer is lost, this is all that holds the person's tables.
  await transport.ask("replaceToken", { token });
  keepToken(token);
  remember("me.next", null);
  syncPush(); // The server has dropped every device's subscription.
}

export function openPrivateLink() {
  adoptHeldSeats().catch(() => {});
  remember("saw.link", true);
  let link = myLink();
  const onclick = () =>
    confirmFirst(
      msg("Replace your link?"),
      msg("The old link stops working, on your other devices too. This device keeps everything."),
      msg("Replace it"),
      async () => {
        await replace();
        link = myLink();
        sheet.draw();
        toast(msg("This is your new link."));
      },
    );
  const sheet = openSheet(msg("Your private link"), () =>
    h(
      ".stack",
      h(
        "p",
        msg(
          "Open it on another device to have all your tables and clubs there. Keep it to yourself: whoever has it plays as you.",
        ),
      ),
      link,
      h(
        "p.soft.shell-small",
        msg(
          "A browser can forget you, as Safari does after a week away. Save this link, and it brings you back.",
        ),
      ),
      h("button.button.small", { onclick }, msg("Replace the link")),
    ),
  );
}

/** @param {string} token @param {string[]} tables This device's own, which go with it. */
async function become(token, tables) {
  const before = myToken();
  keepToken(token);
  try {
    await fetchTables(1);
    await transport.ask("adoptClubs", { token: before });
  } catch (error) {
    keepToken(before);
    throw error;
  }
  for (const table of tables) keepSeat(table, before);
  remember("tables", []);
  syncPush();
}

/** If the address is a private link, take it. Someone else's would be given this device's tables, so that asks first.
 * @param {() => Promise<boolean>} hasClubs @param {() => void} done */
export async function takeLinkInAddress(hasClubs, done) {
  const token = location.hash.replace(/^#me=/, "");
  if (token === location.hash) return;
  history.replaceState(history.state, "", pageAddress("/"));
  if (token === myToken()) return;
  if (!PERSON_TOKEN.test(token)) return toast(msg("This private link is not whole. Copy all of it."));
  try {
    await adoptHeldSeats();
    const seated = (await fetchTables(Number.POSITIVE_INFINITY)).tables.filter(({ seat }) => seat !== null);
    const take = () =>
      become(
        token,
        seated.map(({ table }) => table),
      ).then(done);
    if (!seated.length && !(await hasClubs())) return await take();
    confirmFirst(
      msg("Is this your own link?"),
      msg(
        "This device has tables or clubs of its own. They will be added to the link, for whoever holds it.",
      ),
      msg("Yes, it is mine"),
      take,
    );
  } catch (error) {
    toast(sentence(error));
  }
}
