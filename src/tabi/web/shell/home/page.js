// The home page: your tables, and the games.

import { h } from "/static/shared/dom.js";
import { base, can, pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { languagePicker } from "/static/shared/language-picker.js";
import { everyone } from "/static/shared/person.js";
import { openSheet } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { whenChanged } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { figure, msg, msgAs, rich } from "/static/shared/words.js";
import { dotted, showPage, startAfresh } from "../app.js";
import { appearanceField } from "../appearance.js";
import { barButton } from "../bar-button.js";
import { myClubs } from "../club/my-clubs.js";
import { cover, findGame } from "../games.js";
import { goTo, homeIsLeft } from "../in-place.js";
import { landscape } from "../landscape.js";
import { openNewTable, openPassAndPlay, openWithContent, playDaily } from "../new-table.js";
import { dateOf, today } from "../person/best-scores.js";
import { storageNotice } from "../person/full-storage.js";
import { bringTables, installButton } from "../person/install.js";
import { notifySwitch } from "../person/notify-switch.js";
import { myNamesake, openPeople, whoIsPlaying } from "../person/people.js";
import { useName } from "../person/seats.js";
import { linkInAddress, takeLinkInAddress } from "../person/sign-in.js";
import { openSignInLink } from "../person/sign-in-link.js";
import { myTables, waitsForMe } from "./my-tables.js";
import { TableList } from "./table-list.js";

/** @import { Game } from "/static/shared/types.js" */

const REFRESH_MS = 15_000;
const WAIT_MS = 1200;

/** @param {Game} game @param {TableList} list */
function openDaily(game, list) {
  const begun = list.tables.find(
    (each) => each.game === game.name && each.daily === today() && each.status !== "over",
  );
  if (begun) goTo(pageAddress(`/t/${begun.table}`));
  else playDaily(game.name, useName(saved.name.get()));
}

/** @param {Game} game */
function openBest(game) {
  const rows = saved
    .best(game.name)
    .get()
    .map((entry) => {
      const { table, score, daily } = entry;
      return h(
        "li",
        h(
          "a",
          { href: pageAddress(`/t/${table}`) },
          h("strong", figure(score)),
          dateOf(entry),
          daily && h("span.chip", msg("Daily challenge")),
        ),
      );
    });
  openSheet(msg("Your best solo scores"), () => h("ol.shell-best", rows));
}

/** @param {Game} game @param {TableList} list */
function gameCard(game, list) {
  const [fewest, most] = [game.players[0], game.players.at(-1) ?? 1];
  const solo = fewest === 1;
  const [best] = saved.best(game.name).get();
  const daily = saved.daily(game.name).get();
  /** @param {import("/static/shared/icons.js").IconName} picture @param {string} words @param {object} props */
  const link = (picture, words, props) =>
    h("li", h("href" in props ? "a" : "button", props, icon(picture), words));
  const dailyWords =
    daily?.day === today() ? msg("Daily challenge: {score}", { score: daily.score }) : msg("Daily challenge");
  const counts = fewest === most ? figure(most) : msg("{fewest}–{most}", { fewest, most });
  return h(
    "article.shell-card",
    { key: game.name, id: game.name, "aria-labelledby": `${game.name}-title` },
    h(
      ".shell-photo",
      cover(game),
      h("span.shell-stamp", rich("{counts} players", { counts: h("b", counts) })),
    ),
    h("h3", { id: `${game.name}-title` }, game.title),
    h("p", game.blurb),
    h(
      ".shell-play",
      h(
        "button.button.primary",
        { onclick: () => openNewTable(game, true) },
        solo ? msg("Play solo") : msg("Play with bots"),
      ),
      most > 1 &&
        (can("invite")
          ? h("button.button", { onclick: () => openNewTable(game, false) }, msg("Invite friends"))
          : h("button.button", { onclick: () => openPassAndPlay(game) }, msg("Pass and play"))),
    ),
    h(
      "ul.shell-card-links",
      most > 1 &&
        can("invite") &&
        link("phone", msg("Pass and play"), { onclick: () => openPassAndPlay(game) }),
      game.guide &&
        link("compass", msg("Learn in three minutes"), { href: pageAddress(`/learn/${game.name}`) }),
      link("rules", msg("How to play"), { href: pageAddress(`/rules/${game.name}`) }),
      solo && link("sun", dailyWords, { onclick: () => openDaily(game, list) }),
      best &&
        link("star", msg("Your best score: {score}", { score: best.score }), {
          onclick: () => openBest(game),
        }),
      game.tools.map(({ title, file }) =>
        link("log", title, { href: pageAddress(`/games/${game.name}/${file}`) }),
      ),
    ),
  );
}

/** @param {Game[]} games */
function openMenu(games) {
  const print = (/** @type {Game} */ { name, title, page }) =>
    page.includes("print.js") &&
    h("a", { href: pageAddress(`/print/${name}`) }, icon("print"), msg("Print {game}", { game: title }));
  const openFile = h("a", { href: pageAddress("/replay") }, icon("upload"), msg("Open a downloaded game"));
  const designed = games.find(({ cards }) => cards)?.name;
  const lab =
    designed && h("a", { href: pageAddress(`/lab/${designed}`) }, icon("log"), msg("Design your own cards"));
  openSheet(msg("Menu"), () =>
    h(
      ".shell-menu",
      languagePicker(),
      h(".shell-items", openFile, lab, games.map(print)),
      h("section", appearanceField()),
    ),
  );
}

/** @param {Game[]} games @param {TableList} list */
function draw(games, list) {
  const showOffer = () => document.querySelector(".shell-club-offer")?.scrollIntoView({ block: "center" });
  const toClubs = h("button.button.quiet.small", { onclick: showOffer }, icon("people"), msg("For groups"));
  const waiting = list.tables.filter(waitsForMe).length;
  document.title = dotted(
    waiting > 0 && msg("({count}) Your turn", { count: waiting }),
    msg("Tabi: travel board games"),
  );
  const credits = games
    .filter((game) => game.credit)
    .map((game) =>
      h(
        "li",
        rich("{title} {credit}", {
          title: h("b", msg("{title}.", { title: game.title })),
          credit: game.credit,
        }),
      ),
    );
  // Those that bring a picture come first, and among them those that one can try alone.
  const rank = (/** @type {Game} */ game) =>
    (game.page.includes("cover.svg") ? 0 : 2) + (game.players[0] > 1 ? 1 : 0);
  const cards = games.toSorted((a, b) => rank(a) - rank(b)).map((game) => gameCard(game, list));
  return [
    h(
      "header.shell-hero",
      landscape,
      h(
        "div",
        h(
          ".shell-home-top",
          h("h1", msg("Tabi")),
          can("sign-in") && whoIsPlaying(),
          h(
            "a.button.quiet.shell-bar-button",
            { href: pageAddress("/you") },
            icon("star"),
            msgAs("the page of one's own results", "You"),
          ),
          barButton("menu", msg("Menu"), () => openMenu(games)),
        ),
        h(
          "p",
          can("offline")
            ? msg("Travel board games. Play alone or pass the phone around. It works offline too.")
            : msg("Travel board games. Send a link and play, with no account and nothing to install."),
        ),
      ),
    ),
    h(
      "main.shell-home",
      storageNotice(),
      can("sign-in") && list.tables.length === 0 && bringTables(),
      myTables(list, games),
      can("clubs") && myClubs(list.clubs, list.moved, () => list.refresh()),
      h(
        "section.shell-section",
        { key: "games" },
        h(".shell-club-heading", h("h2", msg("Where to?")), can("clubs") && !list.clubs.length && toClubs),
        h(".shell-cards", cards),
      ),
    ),
    h(
      "footer.shell-footer",
      notifySwitch(),
      h(
        ".row",
        can("sign-in") &&
          h(
            "button.button.small",
            { onclick: () => openSignInLink() },
            icon("phone"),
            msg("Your sign-in link"),
          ),
        installButton(),
      ),
      h("p", msg("Tabi is unofficial. If you enjoy a game here, support its makers.")),
      h("ul", credits),
      can("offline") &&
        h(
          "a",
          { href: `${base}/credits.txt` },
          msg("This site runs entirely in your browser, using Pyodide."),
        ),
    ),
  ];
}

/** The page is drawn too late for the browser to find its place after Back. @param {AbortSignal} signal */
function keepPlace(signal) {
  const note = (/** @type {number} */ place) => history.replaceState({ ...history.state, place }, "");
  if (history.state?.place) {
    scrollTo(0, history.state.place);
    note(0);
  } else document.getElementById(location.hash.slice(1) || "app")?.scrollIntoView();
  const leave = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).closest("a") && note(scrollY);
  addEventListener("click", leave, { capture: true, signal });
}

export async function showHome() {
  const signal = homeIsLeft;
  addEventListener("hashchange", () => linkInAddress() === null || startAfresh(), { signal });
  const hasLink = linkInAddress() !== null;
  const fits = !can("sign-in") || (await takeLinkInAddress());
  const list = new TableList();
  const refresh = () => list.refresh();
  // A list that is slow to come does not hold the page back.
  const soon = Promise.race([refresh(), new Promise((go) => setTimeout(go, WAIT_MS))]);
  const [games] = await Promise.all([transport.ask("games"), soon]);
  await showPage(() => draw(games, list));
  // Combining two people brings the other's tables and clubs. Refreshing for nobody would make a person.
  const stopFollowing = whenChanged(
    () => [everyone().length],
    (before) => before && everyone().length < before[0] && saved.token.get() && refresh(),
  );
  if (!fits || (hasLink && myNamesake())) openPeople();
  const brought = saved.brought.get();
  saved.brought.forget();
  if (brought) openWithContent(findGame(brought.game, games), brought);
  keepPlace(signal);
  const timer = setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  signal.addEventListener("abort", () => [clearInterval(timer), stopFollowing()]);
}
