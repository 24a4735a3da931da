// Draws the page that the address names.
import { isSite, pageAddress, pagePath } from "/static/shared/files.js";
import "/static/shared/theme.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { loadWords } from "/static/shared/language.js";
import { tidyUp } from "/static/shared/person.js";
import { hasChangedHands, onStored } from "/static/shared/storage.js";
import { msg } from "/static/shared/words.js";
import { deadEnd } from "./app.js";
import { separatePeople } from "./person/seats.js";

/** The pages that show what one person holds, and those that act for whoever is using the device. */
const [PERSONAL, ANYONES] = [/^\/(t|club|replay)(\/|$)/, /^\/($|c\/)/];

/** When another tab changes who is using the device, this one must not go on as the last person. */
function followPerson() {
  const check = () => {
    if (!hasChangedHands()) return;
    if (PERSONAL.test(pagePath())) location.replace(pageAddress("/"));
    else if (ANYONES.test(pagePath())) location.reload();
  };
  onStored("using", check);
  // A page that the browser had put to sleep hears no storage event.
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
}

/** @param {string} id */
async function showTable(id) {
  const { arrive } = await import("./table/arrival.js");
  const [arrival, page] = await Promise.all([arrive(id), import("./table/page.js")]);
  page.showTable(arrival);
}

async function show() {
  tidyUp();
  separatePeople();
  followPerson();
  await loadWords();
  const [, section, name] = pagePath().split("/");
  if (!section) return (await import("./home/page.js")).showHome();
  if (section === "t" && name) return showTable(name);
  if (section === "tv" && name) return (await import("./tv/page.js")).showTv(name);
  if (section === "rules" && name) return (await import("./rules.js")).showRulesPage(name);
  if (section === "learn" && name) return (await import("./guide/page.js")).showGuide(name);
  if (section === "club" && name) return (await import("./club/page.js")).showClub(name);
  if (section === "c" && name) return (await import("./club/page.js")).showClubLink(name);
  if (section === "replay") return (await import("./replay/page.js")).showReplay();
  deadEnd(msg("Off the map"), msg("There is nothing at this address."));
}

// A television sends no token.
const keepPush = async () =>
  pagePath().startsWith("/tv/") || isSite || (await import("./person/push.js")).syncPush();

show()
  .then(keepPush)
  .catch((error) => {
    if (!(error instanceof ApiError)) console.error(error);
    if (error.status === 404) deadEnd(msg("Off the map"), sentence(error));
    else if (error.code === "daily_not_played") deadEnd(msg("This game is hidden for now"), sentence(error));
    else deadEnd(msg("This page did not load"), sentence(error), true);
  });
