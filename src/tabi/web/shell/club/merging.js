// Coming back to a club on a new device: asking to be the earlier member, confirming that, and undoing it.

import { element, h } from "/static/shared/dom.js";
import { openForm } from "/static/shared/form-sheet.js";
import { complain } from "/static/shared/requests.js";
import { saved } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { listing, msg } from "/static/shared/words.js";
import { confirmFirst } from "../confirm.js";
import { action, callOut } from "./parts.js";

/** @import { ShownClub as Club, Named as Member, ShownRequest as MergeRequest } from "/static/shared/api-types.js" */
/** @import { Session } from "./session.js" */

/** Until the newcomer says whether they are new, this tab keeps the name that they typed. @param {Club} club */
const joinedAs = ({ club }) => saved.joinedAs(club).get();

/** @param {Club} club */
const earlierMembers = ({ members, you }) => members.filter(({ member }) => member < you);

/** @param {Club} club */
const namesake = (club) =>
  earlierMembers(club).find(
    ({ name }) => name.localeCompare(joinedAs(club), undefined, { sensitivity: "base" }) === 0,
  );

/** @param {Club} club */
export const mayComeBack = (club) =>
  earlierMembers(club).length > 0 && !club.merge_requests.some(({ now }) => now === club.you);

/** @param {string} label @param {Member[]} members @param {Member} [first] The one that is chosen at first. */
function memberField(label, members, first) {
  const options = members.map(({ member, name }) => h("option", { value: member }, name));
  const nobody = h("option", { value: "" }, msg("Choose a member"));
  const select = /** @type {HTMLSelectElement} */ (element(h("select.input", nobody, options)));
  select.value = String(first?.member ?? "");
  function chosen() {
    if (!select.value) throw new Error(msg("Choose a member from the list."));
    return Number(select.value);
  }
  return { field: h("label.field", h("span", label), select), chosen };
}

/** @param {Session} session @param {number} member @param {number} now */
const merge = (session, member, now) =>
  session.change(transport.ask("mergeMembers", { club: session.id, member, now }));

/** @param {Session} session */
export function openComingBack(session) {
  const { club } = session;
  const { field, chosen } = memberField(msg("Which member were you?"), earlierMembers(club), namesake(club));
  const about = msg(
    "Once an admin or two other members confirm that it is you, you get your name, results and games back.",
  );
  const instead = msg(
    "Are you still signed in on another device? Then open your sign-in link from there instead. That needs nobody's approval.",
  );
  openForm(
    msg("I was already a member"),
    () => [h("p", about), field, h("p.soft.shell-small", instead)],
    msg("Send request"),
    async () => {
      await merge(session, chosen(), club.you);
      saved.joinedAs(club.club).set(null);
      location.hash = "games";
      scrollTo(0, 0);
    },
  );
}

/** An admin needs no request. @param {Session} session @param {Member} who */
export function openMerge(session, { member, name }) {
  const others = session.club.members
    .filter((each) => ![member, session.club.you].includes(each.member))
    .reverse();
  const { field, chosen } = memberField(msg("{name} is the same person as", { name }), others);
  const about = msg(
    "If someone lost their device and joined again, merge their two names. The new device gets the earlier name, with all its results and games. Either device can undo this.",
  );
  openForm(
    msg("Merge members"),
    () => [h("p", about), field],
    msg("Merge members"),
    () => merge(session, Math.min(member, chosen()), Math.max(member, chosen())),
  );
}

/** @param {Session} session */
function welcome(session) {
  const { club } = session;
  if (!joinedAs(club) || !mayComeBack(club)) return null;
  const same = namesake(club);
  return callOut(
    "welcome",
    same
      ? msg("This club already has a member called {name}. Is that you?", { name: same.name })
      : msg("Have you been in this club before?"),
    null,
    action(msg("I was already a member"), () => openComingBack(session), !!same),
    action(msg("I am new here"), () => saved.joinedAs(club.club).set(null)),
  );
}

/** @param {Session} session @param {MergeRequest} request */
function requestPanel(session, { member, now, confirmed_by: confirmers, may_confirm: mayConfirm }) {
  const { you, here } = session.club;
  const names = { name: session.nameOf(member), newcomer: session.nameOf(now) };
  const key = `request ${member} ${now}`;
  const drop = () =>
    session.change(transport.ask("dropMergeRequest", { club: session.id, member, now })).catch(complain);
  const refuse = action(msg("Decline"), drop);
  const confirm = (/** @type {string} */ title, /** @type {string} */ words, /** @type {string} */ yes) =>
    action(yes, () => confirmFirst(title, words, yes, () => merge(session, member, now)), true);
  if (member === you) {
    const words = msg(
      "Your membership moves to that device, with your results and games. You can undo this.",
    );
    return callOut(
      key,
      msg("Someone has joined as {newcomer}, and says that they are you.", names),
      h("p", msg("Approve only if that is you on another device.")),
      confirm(msg("Is that your device?"), words, msg("Approve")),
      refuse,
    );
  }
  const progress = [
    h(
      "p",
      here.includes(member)
        ? msg(
            "{name} is online on another device, so only that device can approve. Other members can confirm 30 seconds after it goes offline.",
            names,
          )
        : msg("An admin, or two members who joined earlier, must confirm this on the club's page."),
    ),
    confirmers.length > 0 &&
      h(
        "p",
        msg("Confirmed so far by {who}.", { who: listing(confirmers.map((each) => session.nameOf(each))) }),
      ),
  ];
  if (now === you) {
    const title = msg("You have asked to come back as {name}.", names);
    return callOut(key, title, progress, action(msg("Cancel request"), drop));
  }
  if (!mayConfirm && !session.isAdmin && !confirmers.includes(you)) return null;
  const words = msg(
    "Confirm only if {name} has told you so. {newcomer} will get the results, games and any admin rights of {name}.",
    names,
  );
  return callOut(
    key,
    msg("{newcomer} says that they are {name}, on a new device.", names),
    progress,
    mayConfirm &&
      !here.includes(member) &&
      confirm(msg("Is this really {name}?", names), words, msg("Confirm")),
    session.isAdmin && refuse,
  );
}

/** What goes at the top of the club's first tab. @param {Session} session */
export const comingBack = (session) => [
  welcome(session),
  session.club.merge_requests.map((request) => requestPanel(session, request)),
];

/** What to tell someone whose request has just been answered. @param {Club} before @param {Club} after */
export function answerToMyRequest(before, after) {
  const asked = (/** @type {Club} */ club) => club.merge_requests.find(({ now }) => now === before.you);
  const request = asked(before);
  if (!request || asked(after)) return null;
  return after.you === request.member
    ? msg("Welcome back. You have your name, results and games again.")
    : msg("Your request to get your membership back was declined or cancelled.");
}

/** The merges that made this member, each of which they can undo. @param {Session} session */
export function myMerges(session) {
  const { club, merges, you } = session.club;
  return merges
    .filter(({ member }) => member === you)
    .map(({ merge, name }) => {
      const words = msg(
        "You will be {newcomer} again. The results and games of {name} go back to the earlier device.",
        { newcomer: name, name: session.nameOf(you) },
      );
      const undo = () =>
        confirmFirst(msg("Undo the merge?"), words, msg("Undo the merge"), () =>
          session.change(transport.ask("undoMerge", { club, merge })),
        );
      return h(
        ".row",
        { key: `merge ${merge}` },
        h("p.soft.shell-small", msg("You joined again as {name}, and your two names were merged.", { name })),
        action(msg("Undo the merge"), undo),
      );
    });
}
