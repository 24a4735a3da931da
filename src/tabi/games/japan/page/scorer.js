// The scorer page, for owners of the printed game. The server does all the scoring.
import { api, sentence } from "/static/shared/api.js";
import { element, h, render } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { download, topBar } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { recall, remember } from "/static/shared/storage.js";
import { DAYS, signed } from "./card.js";
import { mark, nameOf } from "./icons.js";
import { scorepad } from "./scorepad.js";
import { enterCards, FULL_DAY } from "./scorer-entry.js";
import { cardFace, cardWords } from "./scorer-pad.js";
import { fromAnswer, isEntered, newTraveller, textOf, tripFile } from "./scorer-trip.js";

/** @import { Traveller } from "./scorer-trip.js" */
/** @import { Scorepad, Stop, Tokens } from "./types.js" */
/** @typedef {{row: string, points: number, lines: [string, number | null][]}} Row */
/** @typedef {{scorepad: Scorepad, rows: Row[], choices: string[], stops: Stop[]}} Answer */

const [MOST_PLAYERS, MOST_TOKENS, PAUSE_MS] = [4, 99, 250];
const STORE = "japan.scorer";
const FULL = "The scorepad is full. Remove a player first.";
/** @type {[keyof Tokens, string, string][]} */
const TOKENS = [
  ["luxury_trains", "luxury", "Luxury trains"],
  ["wilds", "wild", "Wilds"],
  ["research", "research", "Research left"],
  ["mood_bonuses", "happiness", "Mood bonuses"],
];

const root = /** @type {HTMLElement} */ (document.getElementById("scorer"));
/** @type {Traveller[]} */
let travellers = [newTraveller("Player 1")];
let current = travellers[0];
/** The weeks as this tab last read or wrote them. */
let stored = "";
/** Those who can be brought back, the latest first. @type {{traveller: Traveller, at: number}[]} */
let removed = [];
/** @type {import("/static/shared/sheet.js").Sheet | undefined} */
let entry;
/** The server's last word on each week, and the file that it was about. @type {WeakMap<Traveller, {file: string, answer?: Answer, fault?: string}>} */
const scored = new WeakMap();
let timer = 0;

const score = (/** @type {unknown} */ body) => api("POST", "/games/japan/tools/score", { body });
const fileOf = (/** @type {Traveller} */ traveller) => JSON.stringify({ ...tripFile(traveller), name: null });

async function rescore() {
  for (const traveller of travellers) {
    const file = fileOf(traveller);
    if (scored.get(traveller)?.file === file && scored.get(traveller)?.answer) continue;
    const word = await score(JSON.parse(file)).then(
      (answer) => ({ file, answer }),
      (error) => ({ file, fault: sentence(error) }),
    );
    if (file === fileOf(traveller)) scored.set(traveller, word);
    draw();
  }
}

/** Without the card that is still being entered. @param {Traveller} traveller */
const settled = (traveller) => ({
  ...traveller,
  days: traveller.days.map((cards) => cards.filter(isEntered)),
});
/** @param {Traveller} one @param {Traveller} other */
const alike = (one, other) => JSON.stringify(settled(one)) === JSON.stringify(settled(other));

/** Every tab shows the same scorepad. This takes in what another has stored, so as never to write over it. */
function catchUp() {
  const kept = recall(STORE, /** @type {Traveller[]} */ ([])).map(settled);
  if (kept.length && JSON.stringify(kept) !== stored) {
    stored = JSON.stringify(kept);
    const [before, at] = [[...travellers], travellers.indexOf(current)];
    travellers = kept.map((traveller) => {
      const same = before.findIndex((old) => alike(old, traveller));
      return same < 0 ? traveller : before.splice(same, 1)[0];
    });
    if (!travellers.includes(current)) {
      current = travellers[at] ?? travellers[0];
      entry?.close();
    }
  }
  changed();
}

/** @param {number} day @param {number} place */
function enter(day, place) {
  entry = enterCards(current.days, day, place, changed);
}

function changed() {
  const weeks = travellers.map(settled);
  if (JSON.stringify(weeks) !== stored) remember(STORE, weeks);
  stored = JSON.stringify(weeks);
  draw();
  clearTimeout(timer);
  timer = setTimeout(rescore, PAUSE_MS);
}

/** @param {any} words @param {() => unknown} act @param {Record<string, any>} [props] */
function button(words, act, props = {}) {
  const onclick = () => {
    act();
    changed();
  };
  return h("button.button", { type: "button", onclick, ...props }, words);
}

/** @param {Traveller} traveller */
function add(traveller) {
  current = traveller;
  travellers.push(traveller);
}

/** A loaded week never replaces one that has cards in it. @param {File} file */
async function load(file) {
  try {
    const text = await textOf(file);
    const data = await Promise.resolve(text)
      .then(JSON.parse)
      .catch(() => Promise.reject(new Error("This is not a JSON trip file.")));
    const name = typeof data?.name === "string" ? data.name : file.name.replace(/\.json$/i, "");
    const traveller = fromAnswer(name.slice(0, 40), await score(data));
    const rest = travellers.filter((other) => other !== current || other.days.flat().length);
    if (rest.length === MOST_PLAYERS) throw new Error(FULL);
    travellers = rest;
    add(traveller);
    changed();
  } catch (error) {
    openSheet(`${file.name} was not loaded`, () =>
      sentence(error)
        .split("\n")
        .map((line) => h("p", line)),
    );
  }
}

const chooser = /** @type {HTMLInputElement} */ (
  element(h("input", { type: "file", accept: ".json,application/json", multiple: true, hidden: true }))
);
chooser.addEventListener("change", async () => {
  for (const file of [...(chooser.files ?? [])]) await load(file);
  chooser.value = "";
});

function save() {
  const text = `${JSON.stringify(tripFile(current), null, 2)}\n`;
  download(`${current.name || "trip"}.json`, new Blob([text], { type: "application/json" }));
}

/** Whether it is only what an empty scorepad starts with. @param {Traveller} traveller */
const isUntouched = (traveller) => alike(traveller, newTraveller("Player 1"));

function remove() {
  const at = travellers.indexOf(current);
  const [traveller] = travellers.splice(at, 1);
  if (!isUntouched(traveller)) removed = [{ traveller, at }, ...removed].slice(0, MOST_PLAYERS);
  if (travellers.length) current = travellers[0];
  else add(newTraveller("Player 1"));
}

/** @param {(typeof removed)[0]} gone */
function bringBack(gone) {
  if (travellers.length === MOST_PLAYERS) return toast(FULL);
  if (travellers.length === 1 && isUntouched(current)) travellers = [];
  current = gone.traveller;
  travellers.splice(gone.at, 0, current);
  removed = removed.filter((other) => other !== gone);
  toast(`${current.name} is back.`);
}

function week() {
  const word = scored.get(current);
  const stops = word?.file === fileOf(current) ? word.answer?.stops : undefined;
  let at = 0;
  const day = (/** @type {Traveller["days"][0]} */ all, /** @type {number} */ number) => {
    const cards = all.filter(isEntered);
    const open = (/** @type {number} */ place) => () => enter(number, place);
    const card = (/** @type {Traveller["days"][0][0]} */ one, /** @type {number} */ place) => {
      const train = stops?.[at++]?.train;
      const props = {
        type: "button",
        "data-city": one.city,
        "aria-label": `Change ${cardWords(one, place === cards.length - 1)}`,
        onclick: open(place),
      };
      return [
        train && h("span.scorer-train", mark(train), h("span", nameOf(train).split(" ")[0])),
        h("button.japan-card", props, cardFace(one, place === cards.length - 1)),
      ];
    };
    const more = {
      type: "button",
      "aria-label": `Add a card to ${DAYS[number]}`,
      class: { faint: cards.length === FULL_DAY },
      onclick: open(cards.length),
    };
    return h(
      "section",
      h("h3", DAYS[number].slice(0, 3)),
      cards.map(card),
      cards.length <= FULL_DAY && h("button.scorer-add", more, icon("plus")),
    );
  };
  return h(".scorer-week", current.days.map(day));
}

function tokens() {
  const stepper = (/** @type {[keyof Tokens, string, string]} */ [kind, picture, words]) =>
    h(
      "li",
      h("span", mark(picture, true), ` ${words}`),
      button(icon("minus"), () => current.tokens[kind] > 0 && current.tokens[kind]--, {
        "aria-label": `Fewer: ${words}`,
      }),
      h("output", { "aria-label": words }, current.tokens[kind]),
      button(icon("plus"), () => current.tokens[kind] < MOST_TOKENS && current.tokens[kind]++, {
        "aria-label": `More: ${words}`,
      }),
    );
  return h("ul.scorer-tokens", TOKENS.map(stepper));
}

/** @param {string} name @param {Row} row */
function explain(name, { row, points, lines }) {
  const line = (/** @type {Row["lines"][0]} */ [words, worth]) =>
    h("li", h("span", words), h("b", worth === null ? "" : signed(worth)));
  openSheet(`${name}, ${row}: ${points}`, () =>
    lines.length ? h("ul.scorer-lines", lines.map(line)) : h("p", "Nothing scored here."),
  );
}

function results() {
  const known = travellers.flatMap((traveller) => {
    const answer = scored.get(traveller)?.answer;
    return answer ? [{ name: traveller.name, answer }] : [];
  });
  const best = Math.max(...known.map(({ answer }) => answer.scorepad.total));
  const players = known.map(({ name, answer }) => ({
    name,
    pad: answer.scorepad,
    won: known.length > 1 && answer.scorepad.total === best,
  }));
  const cell = (/** @type {string} */ figure, /** @type {number} */ player, /** @type {number} */ at) => {
    const { name, answer } = known[player];
    const props = {
      type: "button",
      "aria-label": `${name}, ${answer.rows[at].row}: ${figure}. Explain`,
      onclick: () => explain(name, answer.rows[at]),
    };
    return h("button.scorer-figure", props, figure);
  };
  const choices = scored.get(current)?.answer?.choices ?? [];
  const faults = travellers.map(
    (traveller) =>
      scored.get(traveller)?.fault &&
      h("p.fault", { role: "alert" }, `${traveller.name}: ${scored.get(traveller)?.fault}`),
  );
  return h(
    "section.stack.scorer-results",
    { "aria-busy": travellers.some((traveller) => scored.get(traveller)?.file !== fileOf(traveller)) },
    h("div", h("h2", "Scorepad"), h("p.soft", "Tap a figure to see where it comes from.")),
    faults,
    faults.some(Boolean) && button("Try again", rescore),
    known.length > 0 && h(".panel", scorepad(players, cell)),
    choices.length > 0 &&
      h(
        ".panel",
        h("h3", `Best choices for ${current.name}`),
        h(
          "ul.scorer-choices",
          choices.map((choice) => h("li", choice)),
        ),
      ),
  );
}

function draw() {
  const tab = (/** @type {Traveller} */ traveller) =>
    button(h("span.japan-clip", traveller.name || "Unnamed"), () => (current = traveller), {
      "aria-pressed": traveller === current,
    });
  const rename = (/** @type {any} */ event) => {
    current.name = event.target.value;
    changed();
  };
  const empty = !current.days.flat().length;
  render(
    root,
    topBar(),
    h(
      "main.scorer",
      h(
        "header",
        h("h1", "Score your trip"),
        h(
          "p.soft",
          "For owners of Let's Go! To Japan. Tap in each card of a finished week, and Tabi finds the best cities, trains and wilds.",
        ),
      ),
      h(
        "section.stack",
        { "aria-label": "Players and their weeks" },
        h(
          ".row.scorer-players",
          travellers.map(tab),
          travellers.length < MOST_PLAYERS &&
            button([icon("plus"), "Player"], () => add(newTraveller(`Player ${travellers.length + 1}`)), {
              class: "quiet",
              "aria-label": "Add a player",
              "data-once": true,
            }),
        ),
        h("label.field", "Name", h("input.input", { value: current.name, maxlength: 40, oninput: rename })),
        h("h2.visually-hidden", "The week"),
        empty &&
          h("button.button.primary", { type: "button", onclick: () => enter(0, 0) }, "Start with Monday"),
        week(),
        h("h2.eyebrow", "Held when planning ended"),
        tokens(),
        h(
          ".row",
          button([icon("download"), "Save trip file"], save, { class: "small" }),
          h(
            "button.button.small",
            { type: "button", onclick: () => chooser.click() },
            icon("upload"),
            "Load trip file",
          ),
          button("Remove this player", remove, { class: "small quiet", "data-once": true }),
          removed.map((gone) =>
            button(h("span.japan-clip", `Bring back ${gone.traveller.name}`), () => bringBack(gone), {
              class: "small",
              "data-once": true,
            }),
          ),
          chooser,
        ),
      ),
      results(),
      h(
        "footer.soft",
        "Tabi is unofficial. Let's Go! To Japan was designed by Josh Wood, and is published by Alderac Entertainment Group.",
      ),
    ),
  );
}

// A tab that was asleep, or that Back returns to, may have heard of no change.
for (const kind of ["storage", "pageshow", "focus"]) addEventListener(kind, catchUp);
document.addEventListener("visibilitychange", catchUp);
catchUp();
