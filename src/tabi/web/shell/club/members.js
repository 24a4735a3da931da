// A club's members, its link, and what its admins can do.

import { h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { openForm } from "/static/shared/form-sheet.js";
import { icon } from "/static/shared/icons.js";
import { textField } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { transport } from "/static/shared/transport.js";
import { msg, plural } from "/static/shared/words.js";
import { dotted } from "../app.js";
import { confirmFirst } from "../confirm.js";
import { useName } from "../person/seats.js";
import { mayComeBack, myMerges, openComingBack, openMerge } from "./merging.js";
import { action, part, person } from "./parts.js";
import { fileButton } from "./results.js";

/** @import { Named as Member } from "/static/shared/api-types.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export const clubLink = ({ invite }) => [
  h("p.soft", msg("Anyone who opens this link can join the club and see its chat and results.")),
  invite?.draw(),
];

/** @param {Session} session @param {string} title @param {string} words @param {string} yes
 * @param {() => Promise<import("/static/shared/api-types.js").ShownClub>} ask */
const confirm = (session, title, words, yes, ask) =>
  confirmFirst(title, words, yes, () => session.change(ask()));

/** @param {Session} session */
function renameClub(session) {
  const { field, input } = textField(msg("The club's name"), { value: session.club.name });
  openForm(
    msg("Rename the club"),
    () => field,
    msg("Save"),
    () => session.change(transport.ask("renameClub", { club: session.id, name: input.value })),
  );
}

/** @param {Session} session */
function renameMe(session) {
  const { field, input } = textField(msg("Your name"), { value: session.nameOf(session.club.you) });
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
  const words = msg("The old link will stop working. Current members will stay in the club.");
  confirm(session, msg("Change the link?"), words, msg("Change the link"), () =>
    transport.ask("changeClubLink", { club, link }),
  );
}

/** @param {Session} session */
function leave(session) {
  const { members, merges } = session.club;
  const deletes = members.length === 1 && !merges.length;
  const words = deletes
    ? h(
        "p.fault",
        msg("You are the last member. The club will be deleted, with its chat and all its results."),
      )
    : [
        h(
          "p",
          msg(
            "You will be removed from the standings. If you rejoin with the club's link, your results will come back.",
          ),
        ),
        session.isOwner &&
          members.length > 1 &&
          h(
            "p",
            msg("Another admin will become the owner. If there is none, the member who joined first will."),
          ),
      ];
  const yes = deletes ? msg("Delete the club") : msg("Leave the club");
  openForm(
    msg("Leave the club?"),
    () => [words, h(".row", fileButton(session, deletes))],
    yes,
    async () => {
      session.closed = true;
      await transport.ask("leaveClub", { club: session.id }).catch((error) => {
        session.closed = false;
        throw error;
      });
      return pageAddress("/");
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
  const [isOwner, isAdmin] = [member === session.club.keeper, session.club.admins.includes(member)];
  const promote = () =>
    confirm(
      session,
      msg("Make {name} an admin?", { name }),
      msg("Admins can rename the club, change its link, remove or merge members, and choose other admins."),
      msg("Make admin"),
      () => transport.ask("makeAdmin", about),
    );
  const demote = () =>
    confirm(
      session,
      msg("Remove {name} as an admin?", { name }),
      msg("{name} will still be a member of the club.", { name }),
      msg("Remove as admin"),
      () => transport.ask("dropAdmin", about),
    );
  const handOver = () =>
    confirm(
      session,
      msg("Make {name} the owner?", { name }),
      msg("You will no longer be the owner or an admin. No other admin can remove the owner."),
      msg("Make owner"),
      () => transport.ask("makeKeeper", about),
    );
  const warning = msg(
    "{name} will still appear in past games. To stop them from rejoining on another device, also change the club's link.",
    { name },
  );
  const remove = () =>
    confirm(session, msg("Remove {name}?", { name }), warning, msg("Remove"), () =>
      transport.ask("removeMember", about),
    );
  const sheet = openSheet(name, () =>
    h(
      ".stack",
      !isOwner && (isAdmin ? choice(msg("Remove as admin"), demote) : choice(msg("Make admin"), promote)),
      session.isOwner && choice(msg("Make owner"), handOver),
      session.club.members.length > 2 && choice(msg("Merge members"), () => openMerge(session, who)),
      !isOwner && choice(msg("Remove from the club"), remove),
    ),
  );
}

/** @param {Session} session */
function takeOver(session) {
  const { club, you } = session.club;
  const words = msg("No admin has opened the club for a long time, so any member can become its owner.");
  confirm(session, msg("Become the owner?"), words, msg("Become the owner"), () =>
    transport.ask("makeKeeper", { club, member: you }),
  );
}

/** @param {Session} session */
function stepDown(session) {
  const { club, you } = session.club;
  const words = msg("You will still be a member. Only an admin can make you an admin again.");
  confirm(session, msg("Step down as admin?"), words, msg("Step down"), () =>
    transport.ask("dropAdmin", { club, member: you }),
  );
}

/** @param {Session} session */
export function membersTab(session) {
  const { club, isAdmin, isOwner } = session;
  const here = new Set(club.here);
  /** @param {Member} who */
  const row = (who) => {
    const { member, name } = who;
    const role = member === club.keeper ? msg("Owner") : club.admins.includes(member) && msg("Admin");
    const about = dotted(member === club.you && msg("You"), role);
    const more = { "aria-label": msg("More about {name}", { name }), onclick: () => manage(session, who) };
    return h(
      "li",
      { key: member },
      person(who, about && h("small", about)),
      here.has(member) && h("span.chip.shell-club-present", msg("Online")),
      isAdmin && member !== club.you && h("button.button.quiet", more, icon("menu")),
    );
  };
  return [
    part(msg("Invite people"), clubLink(session)),
    part(
      plural(club.members.length, "{n} member", "{n} members"),
      h(
        ".row",
        action(msg("Change your name"), () => renameMe(session)),
        mayComeBack(club) && action(msg("I was already a member"), () => openComingBack(session)),
        isAdmin && action(msg("Rename the club"), () => renameClub(session)),
        isAdmin && action(msg("Change the link"), () => changeLink(session)),
        isAdmin && !isOwner && action(msg("Step down as admin"), () => stepDown(session)),
        !isOwner && club.keeper_absent && action(msg("Become the owner"), () => takeOver(session)),
        action(msg("Leave the club"), () => leave(session)),
      ),
      h("ul.shell-club-members", club.members.map(row)),
      myMerges(session),
      h(
        "p.soft.shell-small",
        msg("To open this club on another device, use your sign-in link from the home page."),
      ),
    ),
  ];
}
