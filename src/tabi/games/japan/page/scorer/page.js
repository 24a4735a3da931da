// The scorer page: the players, the week of one of them, and the scorepad.
import { element, h, render } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { can } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { download, segments, topBar } from "/static/shared/parts.js";
import { complain, oneAtATime } from "/static/shared/requests.js";
import { openSheet } from "/static/shared/sheet.js";
import { keepDrawn } from "/static/shared/store.js";
import { msg, plural, sentences } from "/static/shared/words.js";
import { sync } from "../editor/library.js";
import { myCards } from "../editor/my-cards.js";
import { figures } from "../figures.js";
import { AGENT } from "../words.js";
import { enterCards } from "./entry.js";
import { Party } from "./party.js";
import { playButton } from "./play.js";
import { Results } from "./results.js";
import { roundTracker, setRound } from "./rounds.js";
import { Sharing } from "./sharing.js";
import { scoreFile } from "./tools.js";
import { fromAnswer, newTraveller, tripFile } from "./traveller.js";
import { tokens, week } from "./week.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Traveller } from "./traveller.js" */

const [PAUSE_MS, LONGEST_NAME, MAX_FILE_MB] = [250, 40, 1];
const FULL = msg("The scorepad is full. Remove a player first.");
document.title = msg("Scorer for Let's Go! To Japan · Tabi");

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
  const party = new Party();
  const sharing = new Sharing(party, changed);
  const results = new Results(() => sharing.columns(), draw, changed);
  let tab = "scorepad";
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
    timer = setTimeout(() => Promise.all([results.rescore(), sharing.sync()]), PAUSE_MS);
  }

  function catchUp() {
    const { current } = party;
    party.catchUp();
    if (party.current !== current) entry?.close();
    changed();
  }

  /** @param {number} day @param {number} place */
  function enter(day, place) {
    sharing.fetchCards();
    entry = enterCards(party.current, day, place, changed);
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
    const count = sharing.columns().length;
    const addAgent = () =>
      party.add({ ...newTraveller(AGENT), agent: "normal", byTotals: party.current.byTotals });
    return h(
      ".row.scorer-players",
      party.travellers.map(tab),
      count < figures.most_players && button([icon("plus"), msg("Player")], () => party.add(), more),
      count === 1 &&
        !party.current.agent &&
        button([icon("plus"), msg("Solo travel agent")], addAgent, { class: "quiet", "data-once": true }),
    );
  }

  function newGame() {
    sharing.leave();
    party.startAgain();
    setRound({ round: 1 });
    toast(msg("The scorepad is empty. To get a week back, use Restore."));
  }

  function together() {
    const { pad, kept, fault } = sharing;
    const count = pad?.columns.length ?? 0;
    const others = kept && pad?.yours ? sharing.columns().filter((column) => "trip" in column) : [];
    const remove = (/** @type {typeof others[0]} */ { id, name }) =>
      button(
        h("span.japan-clip", msg("Remove {name}", { name })),
        () => oneAtATime(() => sharing.remove(`${id}`).then(changed)),
        {
          class: "small quiet",
          "data-once": true,
        },
      );
    const share = () => oneAtATime(() => sharing.start());
    return {
      top: [
        h(
          ".row",
          can("invite") &&
            button([icon("phone"), kept ? msg("Show the QR code") : msg("Score together")], share, {
              class: "small",
            }),
          button([icon("again"), msg("New game")], newGame, { class: "small", "data-once": true }),
        ),
        kept &&
          (count > 0 || fault) &&
          h(
            "p.soft",
            { role: "status" },
            fault ||
              plural(
                count,
                "{n} player is on this shared scorepad.",
                "{n} players are on this shared scorepad.",
              ),
          ),
      ],
      removing: others.map(remove),
    };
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
      together().removing,
      party.removed.map(bringBack),
      chooser,
    );
  }

  /** @param {Traveller} current */
  function cards(current) {
    const setLevel = (/** @type {string} */ level) => {
      current.agent = level;
      changed();
    };
    return [
      current.agent &&
        segments(msg("The agent's level"), Object.entries(figures.difficulties), current.agent, setLevel),
      h("h2.visually-hidden", msg("Itinerary")),
      !current.days.flat().length &&
        h("button.button.primary", { type: "button", onclick: () => enter(0, 0) }, msg("Start with Monday")),
      current.days.flat().length > 0 &&
        h("p.prompt", msg("Total so far: {n}", { n: results.of(current)?.scorepad.total ?? "…" })),
      week(current.days, results.of(current)?.stops, enter),
      !current.agent && [
        h("h2.eyebrow", msg("Tokens at the end of planning")),
        tokens(current.tokens, changed),
      ],
    ];
  }

  function scorepad() {
    const { current } = party;
    const set = (/** @type {Partial<Traveller>} */ change) => {
      Object.assign(current, change);
      changed();
    };
    const oninput = (/** @type {any} */ event) => set({ name: event.target.value });
    /** @type {[boolean, string][]} */
    const ways = [
      [false, msg("Enter the cards")],
      [true, msg("Enter only the totals")],
    ];
    return [
      h(
        "section.stack",
        { "aria-label": msg("Players and their itineraries") },
        together().top,
        players(),
        h(
          "label.field",
          msg("Name"),
          h("input.input", { value: current.name, maxlength: LONGEST_NAME, oninput }),
        ),
        segments(msg("How to score"), ways, !!current.byTotals, (byTotals) => set({ byTotals })),
        !current.byTotals && cards(current),
      ),
      results.draw(current),
      h(".wide", actions()),
    ];
  }

  /** @param {string} chosen */
  function showTab(chosen) {
    tab = chosen;
    draw();
  }

  function draw() {
    /** @type {[string, string][]} */
    const tabs = [
      ["rounds", msg("Rounds")],
      ["scorepad", msg("Scorepad")],
      ["cards", msg("My cards")],
    ];
    const credit = msg(
      "Tabi is unofficial. Let's Go! To Japan was designed by Josh Wood, and is published by Alderac Entertainment Group.",
    );
    render(
      root,
      topBar(),
      h(
        "main.scorer",
        h(
          "header",
          h("h1.visually-hidden", msg("Score your trip")),
          segments(msg("For the physical game"), tabs, tab, showTab),
        ),
        tab === "rounds"
          ? roundTracker(() => showTab("scorepad"))
          : tab === "cards"
            ? h(".wide", myCards(playButton()))
            : scorepad(),
        h("footer.soft", credit),
      ),
    );
  }

  function followLink() {
    const [, pad] = location.hash.match(/^#pad=(\w+)$/) ?? [];
    const forget = () => history.replaceState(null, "", location.pathname + location.search);
    if (pad) sharing.join(pad).then(forget, complain);
  }

  // A tab that was asleep, or that Back returns to, may have heard of no change.
  for (const kind of ["storage", "pageshow", "focus", "online"]) addEventListener(kind, catchUp);
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("hashchange", followLink);
  catchUp();
  keepDrawn(draw);
  followLink();
  sync();
  sharing.fetchCards();
}
