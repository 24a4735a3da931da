// The home page's list of a person's clubs, and the sheet that starts one.

import { h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { openForm } from "/static/shared/form-sheet.js";
import { icon } from "/static/shared/icons.js";
import { textField } from "/static/shared/parts.js";
import { transport } from "/static/shared/transport.js";
import { msg, plural } from "/static/shared/words.js";
import { dotted } from "../app.js";
import { confirmFirst } from "../confirm.js";
import { nameField } from "../options.js";
import { useName } from "../person/seats.js";
import { action, callOut } from "./parts.js";

/** @import { ListedClub, MovedClub } from "/static/shared/api-types.js" */

function openNewClub() {
  const [club, you] = [textField(msg("The club's name"), { placeholder: msg("Our club") }), nameField()];
  const about = msg("A club gives your group one permanent link, with its own games, chat and standings.");
  openForm(
    msg("Start a club"),
    () => [h("p.soft", about), club.field, you.field],
    msg("Create club"),
    async () => {
      const name = club.input.value.trim() || club.input.placeholder;
      const made = await transport.ask("newClub", { name, your_name: useName(you.input.value) });
      return pageAddress(`/club/${made.club}`);
    },
  );
}

/** @param {ListedClub} club */
function ticket({ club, name, members, here, games }) {
  const about = dotted(
    plural(members, "{n} member", "{n} members"),
    games > 0 && plural(games, "{n} game in progress", "{n} games in progress"),
  );
  return h(
    "li",
    { key: club },
    h(
      "a.shell-my-table",
      { href: pageAddress(`/club/${club}`) },
      h("span.shell-club-seal", icon("people")),
      h("span", h("strong", h("bdi", name)), h("small", about)),
      here > 0 && h("span.chip", plural(here, "{n} online", "{n} online")),
    ),
  );
}

/** What a device is told when its membership has been given to another. @param {MovedClub} moved @param {() => unknown} undone */
export function movedNotice({ club, name, merge }, undone) {
  const undo = () =>
    confirmFirst(
      msg("Get your membership back?"),
      msg("Your membership will return to this device, and the other device will lose it."),
      msg("Get it back"),
      async () => {
        await transport.ask("undoMerge", { club, merge });
        await undone();
      },
    );
  return callOut(
    `moved ${merge}`,
    msg("Your membership of {club} has moved to another device.", { club: name }),
    h(
      "p",
      msg(
        "If that is your new device, open its sign-in link here to use the club on both. If it is not, take your membership back.",
      ),
    ),
    action(msg("That was not me"), undo),
  );
}

/** @param {ListedClub[]} clubs @param {MovedClub[]} moved @param {() => unknown} refresh */
export function myClubs(clubs, moved, refresh) {
  const notices = moved.map((each) => movedNotice(each, refresh));
  return [notices.length > 0 && h("section.shell-section", { key: "moved" }, notices), listOf(clubs)];
}

/** It goes above the games. With no clubs, its styles put it below them. @param {ListedClub[]} clubs */
function listOf(clubs) {
  const start = h("button.button.small", { onclick: openNewClub }, icon("people"), msg("Start a club"));
  if (!clubs.length) {
    const offer = h(
      "p.soft",
      msg("Do you play with the same people? A club keeps your games and standings."),
    );
    return h("section.shell-section.shell-club-offer", { key: "clubs" }, offer, start);
  }
  return h(
    "section.shell-section",
    { key: "clubs" },
    h(".shell-club-heading", h("h2", msg("Your clubs")), start),
    h("ul.shell-club-tickets", clubs.map(ticket)),
  );
}
