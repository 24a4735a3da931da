// A club's members, its link, and what its keeper can do.

import { element, h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { openForm } from "/static/shared/form-sheet.js";
import { icon } from "/static/shared/icons.js";
import { openSheet } from "/static/shared/sheet.js";
import { transport } from "/static/shared/transport.js";
import { msg, plural } from "/static/shared/words.js";
import { dotted } from "../app.js";
import { confirmFirst } from "../confirm.js";
import { invitation } from "../invite.js";
import { useName } from "../seats.js";
import { textField } from "./my-clubs.js";
import { part, person } from "./parts.js";
import { fileButton } from "./results.js";

/** @import { Member } from "/static/shared/club-types.js" */
/** @import { Session } from "./session.js" */

/** @type {{link: string, node: HTMLElement} | null} */
let shownLink = null;

/** It is one element, and so is in one place at a time. @param {Session} session */
export function clubLink({ id, club: { link } }) {
  if (shownLink?.link !== link) {
    shownLink = { link, node: invitation(`/c/${link}`, () => transport.ask("clubInvite", { club: id })) };
  }
  return [
    h("p.soft", msg("Whoever opens this link can join, and see the club's chat and results.")),
    shownLink.node,
  ];
}

/** @param {string} words @param {() => unknown} onclick */
const action = (words, onclick) => h("button.button.small", { key: words, type: "button", onclick }, words);

/** @param {Session} session @param {string} title @param {string} words @param {string} yes
 * @param {() => Promise<import("/static/shared/club-types.js").Club>} ask */
const confirm = (session, title, words, yes, ask) =>
  confirmFirst(title, words, yes, () => session.change(ask()));

/** @param {Session} session */
function renameClub(session) {
  const { field, input } = textField(msg("The club's name"), session.club.name);
  openForm(
    msg("Rename the club"),
    () => field,
    msg("Save"),
    () => session.change(transport.ask("renameClub", { club: session.id, name: input.value })),
  );
}

/** @param {Session} session */
function renameMe(session) {
  const { field, input } = textField(msg("Your name"), session.nameOf(session.club.you));
  openForm(
    msg("Change your name"),
    () => field,
    msg("Save"),
    async () => {
      await session.change(transport.ask("renameMember", { club: session.id, name: input.value }));
      useName(input.value);
    },
  );
}

/** @param {Session} session */
function changeLink(session) {
  const { club, link } = session.club;
  const words = msg("The old link will stop working. Everyone who is a member stays one.");
  confirm(session, msg("Change the link?"), words, msg("Change the link"), () =>
    transport.ask("changeClubLink", { club, link }),
  );
}

/** @param {Session} session */
function leave(session) {
  const heir = session.club.members.find(({ member }) => member !== session.club.you);
  const words = heir
    ? [
        h("p", msg("You leave the standings. If you come back by the club's link, so do your results.")),
        session.isKeeper && h("p", msg("{name} will keep the club.", { name: heir.name })),
      ]
    : h(
        "p.fault",
        msg("You are the last member. The club will be deleted, with its chat and all its results."),
      );
  const yes = heir ? msg("Leave the club") : msg("Delete the club");
  openForm(
    msg("Leave the club?"),
    () => [words, h(".row", fileButton(session, !heir))],
    yes,
    async () => {
      session.leaving = true;
      await transport.ask("leaveClub", { club: session.id }).catch((error) => {
        session.leaving = false;
        throw error;
      });
      return pageAddress("/");
    },
  );
}

/** @param {Session} session @param {Member} who */
function merge(session, { member, name }) {
  const others = session.club.members.filter((each) => each.member !== member).reverse();
  const options = others.map((each) => h("option", { value: each.member }, each.name));
  const nobody = h("option", { value: "" }, msg("Choose a member"));
  const select = /** @type {HTMLSelectElement} */ (element(h("select.input", nobody, options)));
  const fields = [
    h(
      "p",
      msg(
        "If someone lost their device and joined again, the two become one member, on the newer device and with all their results. This cannot be undone.",
      ),
    ),
    h("label.field", h("span", msg("{name} is the same person as", { name })), select),
  ];
  openForm(
    msg("The same person"),
    () => fields,
    msg("Make them one"),
    async () => {
      if (!select.value) throw new Error(msg("Choose the other member."));
      await session.change(
        transport.ask("mergeMembers", { club: session.id, member, now: Number(select.value) }),
      );
    },
  );
}

/** @param {Session} session @param {Member} who */
function manage(session, who) {
  const { name, member } = who;
  const about = { club: session.id, member };
  const choice = (/** @type {string} */ words, /** @type {() => unknown} */ open) => {
    const onclick = () => {
      sheet.close();
      open();
    };
    return h("button.button", { onclick }, words);
  };
  const handOver = () =>
    confirm(
      session,
      msg("Hand the club over?"),
      msg("{name} will keep the club in your place.", { name }),
      msg("Hand it over"),
      () => transport.ask("makeKeeper", about),
    );
  const warning = msg(
    "Past games still name {name}. To keep them out from another device too, change the club's link.",
    { name },
  );
  const remove = () =>
    confirm(session, msg("Remove {name}?", { name }), warning, msg("Remove"), () =>
      transport.ask("removeMember", about),
    );
  const sheet = openSheet(name, () =>
    h(
      ".stack",
      choice(msg("Make them the keeper"), handOver),
      choice(msg("They came back on a new device"), () => merge(session, who)),
      choice(msg("Remove from the club"), remove),
    ),
  );
}

/** @param {Session} session */
function takeOver(session) {
  const { club, keeper, you } = session.club;
  const words = msg("{name} has not been here for a long time.", { name: session.nameOf(keeper) });
  confirm(session, msg("Keep the club yourself?"), words, msg("Become the keeper"), () =>
    transport.ask("makeKeeper", { club, member: you }),
  );
}

/** @param {Session} session */
export function membersTab(session) {
  const { club, isKeeper } = session;
  const here = new Set(club.here);
  /** @param {Member} who */
  const row = (who) => {
    const { member, name } = who;
    const about = dotted(member === club.you && msg("That is you"), member === club.keeper && msg("Keeper"));
    const more = { "aria-label": msg("More about {name}", { name }), onclick: () => manage(session, who) };
    return h(
      "li",
      { key: member },
      person(who, about && h("small", about)),
      here.has(member) && h("span.chip.shell-club-present", msg("Here")),
      isKeeper && member !== club.you && h("button.button.quiet", more, icon("menu")),
    );
  };
  return [
    part(msg("Invite people"), clubLink(session)),
    part(
      plural(club.members.length, "{n} member", "{n} members"),
      h(
        ".row",
        action(msg("Change your name"), () => renameMe(session)),
        isKeeper && action(msg("Rename the club"), () => renameClub(session)),
        isKeeper && action(msg("Change the link"), () => changeLink(session)),
        !isKeeper && club.keeper_absent && action(msg("Become the keeper"), () => takeOver(session)),
        action(msg("Leave the club"), () => leave(session)),
      ),
      h("ul.shell-club-members", club.members.map(row)),
      h(
        "p.soft.shell-small",
        msg("Your private link, on the home page, carries this club to another device."),
      ),
    ),
  ];
}
