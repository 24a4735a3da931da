// A club's page, and the page at its link, where one joins.

import { h } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { Invite } from "/static/shared/invite.js";
import { toast } from "/static/shared/notices.js";
import { topBar } from "/static/shared/parts.js";
import { me } from "/static/shared/person.js";
import { submission } from "/static/shared/requests.js";
import { saved } from "/static/shared/storage.js";
import { afterDraw, stored, whenChanged } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { listing, msg, plural } from "/static/shared/words.js";
import { deadEnd, setTitle, showPage } from "../app.js";
import { waitsForMe } from "../home/my-tables.js";
import { landscape } from "../landscape.js";
import { nameField } from "../options.js";
import { notifyOffer } from "../person/notify-switch.js";
import { useName } from "../person/seats.js";
import { isShutOut, noteReplaced } from "../person/sign-in.js";
import { openSignInLink } from "../person/sign-in-link.js";
import { Chat } from "./chat.js";
import { Daily } from "./daily.js";
import { callsMe, chooseGame, gamesGoing } from "./games.js";
import { clubLink, membersTab } from "./members.js";
import { answerToMyRequest, comingBack } from "./merging.js";
import { movedNotice } from "./my-clubs.js";
import { face, part } from "./parts.js";
import { ResultsTab } from "./results.js";
import { Session } from "./session.js";
import { StandingsTab } from "./standings.js";

/** @import { ShownClub as Club } from "/static/shared/api-types.js" */
/** @import { Child } from "/static/shared/dom.js" */
/** @import { Game } from "/static/shared/types.js" */

const [FACES, LONG_NAME] = [4, 24];
/** There the chat is always in view, and has no tab. */
const DESK = matchMedia("(width >= 60rem) and (height >= 30rem)");
/** @type {[string, import("/static/shared/icons.js").IconName, string][]} */
const TABS = [
  ["games", "compass", msg("Games")],
  ["chat", "chat", msg("Chat")],
  ["standings", "star", msg("Standings")],
  ["results", "log", msg("Results")],
  ["members", "people", msg("Members")],
];

/** @param {string} name @param {...Child} more */
const masthead = (name, ...more) =>
  h(
    "header.shell-club-head",
    landscape,
    h(
      "div",
      h("p.eyebrow", msg("Club")),
      h("h1", { class: { long: name.length > LONG_NAME } }, h("bdi", name)),
      more,
    ),
  );

/** @param {Club} club */
function whoIsHere({ members, here, you }) {
  const others = members.filter(({ member }) => member !== you && here.includes(member));
  const shown = others.slice(0, others.length > FACES ? FACES - 1 : FACES);
  const rest = others.length > FACES ? [plural(others.length - shown.length, "{n} other", "{n} others")] : [];
  const who = listing([...shown.map(({ name }) => name), ...rest]);
  return h(
    "p.shell-club-here",
    shown.map(face),
    h(
      "span",
      who
        ? plural(others.length, "{who} is online", "{who} are online", { who })
        : msg("Nobody else is online"),
    ),
  );
}

function saveYourLink() {
  return h(
    ".panel.row",
    h(
      "p.shell-small",
      msg("Your browser may clear your clubs and games. Save your sign-in link to get them back."),
    ),
    h("button.button.small", { onclick: openSignInLink }, icon("phone"), msg("Show link")),
  );
}

/** @param {Club} first @param {Game[]} games */
function open(first, games) {
  const session = new Session(first);
  const view = stored({ chosen: location.hash.slice(1), isDesk: DESK.matches });
  const shownTabs = () => TABS.filter(([name]) => name !== "chat" || !view.isDesk);
  const currentTab = () => shownTabs().find(([name]) => name === view.chosen)?.[0] ?? "games";
  const chat = new Chat(session);
  const daily = new Daily(session, games, () => currentTab() === "games");
  const standings = new StandingsTab(session, games, () => currentTab() === "standings");
  const results = new ResultsTab(session, games, () => currentTab() === "results");

  /** @type {Record<string, () => Child>} */
  const panes = {
    games: () => [
      comingBack(session),
      notifyOffer(".shell-offer", msg("Get a notification when a game starts in this club?")),
      session.club.members.length === 1 && part(msg("Invite people"), clubLink(session)),
      gamesGoing(session, games),
      !saved.sawLink.get() && saveYourLink(),
      daily.draw(),
    ],
    chat: () => null,
    standings: () => standings.draw(),
    results: () => results.draw(),
    members: () => membersTab(session),
  };

  /** @param {string} current */
  function tabs(current) {
    const { tables, merge_requests: requests } = session.club;
    /** @type {Record<string, boolean>} */
    const news = {
      chat: chat.hasUnread,
      games: tables.some(callsMe) || requests.some((each) => each.may_confirm),
    };
    const tab = (/** @type {typeof TABS[0]} */ [name, picture, words]) => {
      const onclick = () => {
        view.chosen = name;
        history.replaceState(history.state, "", `#${name}`);
        scrollTo(0, 0);
      };
      const dot = news[name] && name !== current && h("i", h("span.visually-hidden", msg("New activity")));
      return h(
        "button",
        { key: name, "aria-current": name === current && "page", onclick },
        icon(picture),
        words,
        dot,
      );
    };
    return h("nav.shell-club-tabs", { "aria-label": msg("The club's pages") }, shownTabs().map(tab));
  }

  function draw() {
    const [{ club, offline }, tab] = [session, currentTab()];
    const count = club.tables.filter(waitsForMe).length;
    setTitle(count ? msg("({count}) Your turn", { count }) : null, club.name);
    const start = { onclick: () => chooseGame(session, games) };
    return [
      topBar(
        h("span.shell-club-offline", { role: "status" }, offline && [icon("offline"), msg("Offline")]),
        h("button.button.primary.small.shell-club-start", start, icon("plus"), msg("Start a game")),
      ),
      h(
        "main.shell-club",
        { "data-tab": tab },
        masthead(club.name, whoIsHere(club)),
        tabs(tab),
        h(".shell-club-pane", { key: tab }, panes[tab]()),
        chat.draw(),
      ),
    ];
  }

  if (!saved.name.get()) useName(session.nameOf(first.you));
  session.onrefused = (error) => showRefusal(first.club, session.club.name, error);
  DESK.addEventListener("change", () => (view.isDesk = DESK.matches));
  addEventListener("hashchange", () => (view.chosen = location.hash.slice(1)));
  whenChanged(
    () => [session.club],
    (before) => {
      const answer = before && answerToMyRequest(before[0], session.club);
      if (answer) toast(answer);
    },
  );
  afterDraw(() => {
    const { club, link, members } = session.club;
    if (session.invite?.path !== `/c/${link}` && (members.length === 1 || currentTab() === "members"))
      session.invite = new Invite(`/c/${link}`, transport.ask("clubInvite", { club }));
  });
  return showPage(draw);
}

/** @param {string} club @param {string} title @param {ApiError} error */
async function showRefusal(club, title, error, words = sentence(error)) {
  // The sign-in link has been replaced, which the home page explains.
  if (isShutOut(error)) return location.replace(pageAddress("/"));
  const mine = await transport.ask("myClubs").catch(() => null);
  const moved = mine?.moved.find((each) => each.club === club);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (!moved) return deadEnd(title, words);
  setTitle(moved.name);
  const notice = movedNotice(moved, () => showClub(club));
  await showPage(() => [topBar(), h("main", masthead(moved.name), h(".shell-club-door", notice))]);
}

/** @param {string} club */
export async function showClub(club) {
  try {
    await open(...(await Promise.all([transport.ask("club", { club }), transport.ask("games")])));
  } catch (error) {
    if (!(error instanceof ApiError) || ![401, 403].includes(error.status)) throw error;
    const howToJoin = msg(
      "This address works only for the club's members. Ask a member to send you the invite link, which is on the club's Members tab.",
    );
    await showRefusal(club, msg("Members only"), error, howToJoin);
  }
}

/** @param {string} link */
export async function showClubLink(link) {
  const [person, ask] = [me(), () => transport.ask("clubByLink", { link })];
  // Going to the home page would lose the invitation.
  const invited = await ask().catch((error) => {
    if (!isShutOut(error)) throw error;
    noteReplaced(person);
    return ask();
  });
  if (invited.club) return location.replace(pageAddress(`/club/${invited.club}`));
  const name = nameField();
  const sending = submission(async () => {
    const typed = useName(name.input.value);
    const { club } = await transport.ask("joinClub", { link, name: typed });
    saved.joinedAs(club).set(typed);
    location.replace(pageAddress(`/club/${club}`));
  });

  function draw() {
    const { onsubmit, busy, fault } = sending;
    const about = plural(
      invited.members,
      "{n} member. The owner is {name}.",
      "{n} members. The owner is {name}.",
      {
        name: invited.keeper,
      },
    );
    const form = h(
      "form.panel.stack.shell-club-door",
      { onsubmit, novalidate: true },
      h("h2", msg("You are invited")),
      name.field,
      fault && h("p.fault", { role: "alert" }, fault),
      h("button.button.primary", { "aria-disabled": busy }, msg("Join the club")),
      h(
        "p.soft.shell-small",
        msg(
          "Already a member? Open your sign-in link on this device. If you have lost it, join again, and you can ask for your results and games back.",
        ),
      ),
    );
    return [topBar(), h("main", masthead(invited.name, h("p", about)), form)];
  }

  setTitle(invited.name);
  await showPage(draw);
}
