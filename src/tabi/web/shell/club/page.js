// A club's page, and the page at its link, where one joins.

import { h, render } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { topBar } from "/static/shared/parts.js";
import { me } from "/static/shared/person.js";
import { recall } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { listing, msg, plural } from "/static/shared/words.js";
import { app, deadEnd, setTitle } from "../app.js";
import { waitsForMe } from "../home/my-tables.js";
import { landscape } from "../landscape.js";
import { nameField } from "../options.js";
import { notifyOffer } from "../person/notify-switch.js";
import { myName, useName } from "../person/seats.js";
import { isShutOut, noteReplaced } from "../person/sign-in.js";
import { openSignInLink } from "../person/sign-in-link.js";
import { Chat } from "./chat.js";
import { Daily } from "./daily.js";
import { callsMe, chooseGame, gamesGoing } from "./games.js";
import { clubLink, membersTab } from "./members.js";
import { answerToMyRequest, comingBack, noteJoining } from "./merging.js";
import { fetchMyClubs, movedNotice } from "./my-clubs.js";
import { face, part } from "./parts.js";
import { ResultsTab } from "./results.js";
import { Session } from "./session.js";
import { StandingsTab } from "./standings.js";

/** @import { Club } from "/static/shared/club-types.js" */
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
        ? plural(others.length, "{who} is here", "{who} are here", { who })
        : msg("Nobody else is here just now"),
    ),
  );
}

/** @param {() => void} redraw */
function saveYourLink(redraw) {
  const onclick = () => {
    openSignInLink();
    redraw();
  };
  return h(
    ".panel.row",
    h(
      "p.shell-small",
      msg("Your browser may clear your clubs and games. Save your sign-in link to get them back."),
    ),
    h("button.button.small", { onclick }, icon("phone"), msg("Show it")),
  );
}

/** @param {Club} first @param {Game[]} games */
function open(first, games) {
  const session = new Session(first);
  const [chat, daily] = [new Chat(session), new Daily(session, games)];
  const [standings, results] = [new StandingsTab(session, games), new ResultsTab(session, games)];
  let chosen = location.hash.slice(1);
  let drawn = first;

  /** @type {Record<string, () => Child>} */
  const panes = {
    games: () => [
      comingBack(session),
      notifyOffer(".shell-offer", msg("Shall Tabi tell you when a game starts here?"), draw),
      session.club.members.length === 1 && part(msg("Invite people"), clubLink(session)),
      gamesGoing(session, games),
      !recall("saw.link", false) && saveYourLink(draw),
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
        chosen = name;
        history.replaceState(history.state, "", `#${name}`);
        draw();
        scrollTo(0, 0);
      };
      const dot = news[name] && name !== current && h("i", h("span.visually-hidden", msg("Something new")));
      return h(
        "button",
        { key: name, "aria-current": name === current && "page", onclick },
        icon(picture),
        words,
        dot,
      );
    };
    const shown = TABS.filter(([name]) => name !== "chat" || !DESK.matches);
    return h("nav.shell-club-tabs", { "aria-label": msg("The club's pages") }, shown.map(tab));
  }

  function draw() {
    const { club, closed, offline } = session;
    if (closed) return;
    const answer = answerToMyRequest(drawn, club);
    if (answer) toast(answer);
    drawn = club;
    const tab = Object.hasOwn(panes, chosen) && !(chosen === "chat" && DESK.matches) ? chosen : "games";
    const count = club.tables.filter(waitsForMe).length;
    setTitle(count ? msg("({count}) Your move", { count }) : null, club.name);
    const start = { onclick: () => chooseGame(session, games) };
    render(
      app,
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
    );
    chat.settle();
  }

  if (!myName()) useName(session.nameOf(first.you));
  session.draw = draw;
  session.onrefused = (error) => showRefusal(first.club, session.club.name, error);
  DESK.addEventListener("change", draw);
  addEventListener("hashchange", () => {
    chosen = location.hash.slice(1);
    draw();
  });
  // Coming back from a table, the browser may show this page as it was left: with a sheet open and busy.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  draw();
}

/** @param {string} club @param {string} title @param {ApiError} error */
async function showRefusal(club, title, error) {
  // The sign-in link has been replaced, which the home page explains.
  if (isShutOut(error)) return location.replace(pageAddress("/"));
  const mine = await fetchMyClubs().catch(() => null);
  const moved = mine?.moved.find((each) => each.club === club);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (!moved) return deadEnd(title, sentence(error));
  setTitle(moved.name);
  const notice = movedNotice(moved, () => location.reload());
  render(app, topBar(), h("main", masthead(moved.name), h(".shell-club-door", notice)));
}

/** @param {string} club */
export async function showClub(club) {
  try {
    open(...(await Promise.all([transport.ask("club", { club }), transport.ask("games")])));
  } catch (error) {
    if (!(error instanceof ApiError) || ![401, 403].includes(error.status)) throw error;
    await showRefusal(club, msg("Members only"), error);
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
  let [busy, fault] = [false, ""];

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    [busy, fault] = [true, ""];
    draw();
    try {
      const typed = useName(name.input.value);
      const { club } = await transport.ask("joinClub", { link, name: typed });
      noteJoining(club, typed);
      location.replace(pageAddress(`/club/${club}`));
    } catch (error) {
      [busy, fault] = [false, sentence(error)];
      draw();
    }
  }

  function draw() {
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
    render(app, topBar(), h("main", masthead(invited.name, h("p", about)), form));
  }

  setTitle(invited.name);
  draw();
}
