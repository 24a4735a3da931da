// The scorer page: the players, the week of one of them, and the scorepad.
import { element, h, render } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { download, topBar } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg, sentences } from "/static/shared/words.js";
import { enterCards } from "./entry.js";
import { Party } from "./party.js";
import { Results } from "./results.js";
import { scoreFile } from "./tools.js";
import { fromAnswer, tripFile } from "./traveller.js";
import { tokens, week } from "./week.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Traveller } from "./traveller.js" */

const [PAUSE_MS, LONGEST_NAME, MAX_FILE_MB] = [250, 40, 1];
const FULL = msg("The scorepad is full. Remove a player first.");

/** @param {Traveller} traveller */
function save(traveller) {
  const text = `${JSON.stringify(tripFile(traveller), null, 2)}\n`;
  download(`${traveller.name || "trip"}.json`, new Blob([text], { type: "application/json" }));
}

/** @param {Party} party @param {File} file */
async function load(party, file) {
  try {
    if (file.size > MAX_FILE_MB * 1024 * 1024) throw new Error(msg("This is too large to be a trip file."));
    const answer = await scoreFile(file);
    const name = answer.name ?? file.name.replace(/\.json$/i, "");
    if (!party.addLoaded(fromAnswer(name.slice(0, LONGEST_NAME), answer))) throw new Error(FULL);
    if (answer.notes.length) toast(sentences(...answer.notes));
  } catch (error) {
    const lines = sentence(error).split("\n");
    openSheet(msg("{file} was not loaded", { file: file.name }), () => lines.map((line) => h("p", line)));
  }
}

/** @param {HTMLElement} root */
export function showScorer(root) {
  document.title = msg("Scorer for Let's Go! To Japan · Tabi");
  const party = new Party();
  const results = new Results(party, draw);
  /** @type {import("/static/shared/sheet.js").Sheet | undefined} */
  let entry;
  let timer = 0;

  const chooser = /** @type {HTMLInputElement} */ (
    element(h("input", { type: "file", accept: ".json,application/json", multiple: true, hidden: true }))
  );
  chooser.addEventListener("change", async () => {
    for (const file of [...(chooser.files ?? [])]) await load(party, file).then(changed);
    chooser.value = "";
  });

  function changed() {
    party.store();
    draw();
    clearTimeout(timer);
    timer = setTimeout(() => results.rescore(), PAUSE_MS);
  }

  function catchUp() {
    const { current } = party;
    party.catchUp();
    if (party.current !== current) entry?.close();
    changed();
  }

  /** @param {number} day @param {number} place */
  function enter(day, place) {
    entry = enterCards(party.current.days, day, place, changed);
  }

  /** @param {Child} words @param {() => unknown} act @param {Record<string, any>} [props] */
  function button(words, act, props = {}) {
    const onclick = () => {
      act();
      changed();
    };
    return h("button.button", { type: "button", onclick, ...props }, words);
  }

  function players() {
    const tab = (/** @type {Traveller} */ traveller) =>
      button(h("span.japan-clip", traveller.name || msg("Unnamed")), () => (party.current = traveller), {
        "aria-pressed": traveller === party.current,
      });
    const more = { class: "quiet", "aria-label": msg("Add a player"), "data-once": true };
    return h(
      ".row.scorer-players",
      party.travellers.map(tab),
      !party.full && button([icon("plus"), msg("Player")], () => party.add(), more),
    );
  }

  function actions() {
    const bringBack = (/** @type {import("./party.js").Removed} */ gone) => {
      const { name } = gone.traveller;
      const act = () => toast(party.bringBack(gone) ? msg("{name} has been restored.", { name }) : FULL);
      return button(h("span.japan-clip", msg("Restore {name}", { name })), act, {
        class: "small",
        "data-once": true,
      });
    };
    return h(
      ".row",
      button([icon("download"), msg("Download trip file")], () => save(party.current), { class: "small" }),
      button([icon("upload"), msg("Open trip file")], () => chooser.click(), { class: "small" }),
      button(msg("Remove this player"), () => party.remove(), { class: "small quiet", "data-once": true }),
      party.removed.map(bringBack),
      chooser,
    );
  }

  function draw() {
    const { current } = party;
    const rename = (/** @type {any} */ event) => {
      current.name = event.target.value;
      changed();
    };
    const own = h(
      "section.stack",
      { "aria-label": msg("Players and their itineraries") },
      players(),
      h(
        "label.field",
        msg("Name"),
        h("input.input", { value: current.name, maxlength: LONGEST_NAME, oninput: rename }),
      ),
      h("h2.visually-hidden", msg("Itinerary")),
      !current.days.flat().length &&
        h("button.button.primary", { type: "button", onclick: () => enter(0, 0) }, msg("Start with Monday")),
      week(current.days, results.of(current)?.stops, enter),
      h("h2.eyebrow", msg("Tokens at the end of planning")),
      tokens(current.tokens, changed),
      actions(),
    );
    const about = msg(
      "For owners of Let's Go! To Japan. Enter each card of a finished itinerary, and Tabi scores it with the best use of yellow cards, trains and Wild tokens.",
    );
    const credit = msg(
      "Tabi is unofficial. Let's Go! To Japan was designed by Josh Wood, and is published by Alderac Entertainment Group.",
    );
    const head = h("header", h("h1", msg("Score your trip")), h("p.soft", about));
    render(root, topBar(), h("main.scorer", head, own, results.draw(), h("footer.soft", credit)));
  }

  // A tab that was asleep, or that Back returns to, may have heard of no change.
  for (const kind of ["storage", "pageshow", "focus"]) addEventListener(kind, catchUp);
  document.addEventListener("visibilitychange", catchUp);
  catchUp();
}
