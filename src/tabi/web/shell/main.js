// Draws the page that the address names.
import { can, pageAddress, pagePath } from "/static/shared/files.js";
import { loadWords } from "/static/shared/language.js";
import { tidyUp } from "/static/shared/person.js";
import { hasChangedHands, saved } from "/static/shared/storage.js";
import { msg } from "/static/shared/words.js";
import { deadEnd, loading, showFault, showPage, startAfresh } from "./app.js";
import { homeIsLeft, leaveHomeInPlace } from "./in-place.js";
import { separatePeople } from "./person/seats.js";
import "/static/shared/theme.js";

/** The pages that show what one person holds, and those that act for whoever is using the device. */
const [PERSONAL, ANYONES] = [/^\/(t|club|replay|you)(\/|$)/, /^\/($|c\/)/];

/** When another tab changes who is using the device, this one must not go on as the last person. */
function followPerson() {
  const check = () => {
    if (!hasChangedHands()) return;
    if (PERSONAL.test(pagePath())) location.replace(pageAddress("/"));
    else if (ANYONES.test(pagePath())) startAfresh();
  };
  saved.using.onChange(check);
  // A page that the browser had put to sleep hears no storage event.
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
}

/** @param {string} id */
async function showTable(id) {
  const { arrive } = await import("./table/arrival.js");
  const [arrival, page] = await Promise.all([arrive(id), import("./table/page.js")]);
  await page.showTable(arrival);
}

async function show() {
  await loadWords();
  showPage(loading);
  const [, section, name] = pagePath().split("/");
  // On Back from a table, the browser may show these as they were left: in the last language, with a sheet busy.
  if (["", "learn", "club", "you"].includes(section))
    addEventListener(
      "pageshow",
      (event) => event.persisted && startAfresh(),
      section ? {} : { signal: homeIsLeft },
    );
  if (!section) return (await import("./home/page.js")).showHome();
  if (section === "t" && name) return showTable(name);
  if (section === "tv" && name) return (await import("./tv/page.js")).showTv(name);
  if (section === "rules" && name) return (await import("./rules.js")).showRulesPage(name);
  if (section === "print" && name) return (await import("./print.js")).showKit(name);
  if (section === "lab" && name) return (await import("./lab/page.js")).showLab(name);
  if (section === "learn" && name) return (await import("./guide/page.js")).showGuide(name);
  if (section === "club" && name) return (await import("./club/page.js")).showClub(name);
  if (section === "c" && name) return (await import("./club/page.js")).showClubLink(name);
  if (section === "you") return (await import("./you/page.js")).showYou();
  if (section === "host") return (await import("./host/page.js")).showHost();
  if (section === "replay") return (await import("./replay/page.js")).showReplay();
  deadEnd(msg("Page not found"), msg("There is nothing at this address."));
}

// A television sends no token.
const keepPush = async () =>
  pagePath().startsWith("/tv/") || !can("push") || (await import("./person/push.js")).syncPush();

async function start() {
  tidyUp();
  separatePeople();
  followPerson();
  leaveHomeInPlace(() => show().catch(showFault));
  await show();
  await keepPush();
}

start().catch(showFault);
