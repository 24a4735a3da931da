// The middle of the board: the threat level, what this turn has brought, and the piles.
import { h } from "/static/shared/dom.js";
import { counted, listing } from "/static/shared/parts.js";
import { sceneShape } from "/static/shared/scenes.js";
import { die, glyph, nameOf, piece, SQUARE_HELP, signed, turnEvents } from "./stage.js";

/** @import { Child, Shape } from "/static/shared/dom.js" */
/** @import { Scenario, Stage } from "./stage.js" */

/** @type {Record<string, string>} */
const KINDS = {
  everyone: "Everyone",
  other: "Someone else",
  illness: "Illness",
  mask: "Mask",
  threat: "Threat",
};
/** @type {Record<string, [string, string]>} */
const ENDINGS = {
  lifted: ["The lockdown is lifted", "tower fireworks"],
  cards_out: ["The last card is played", "blossom city"],
  panic: ["Panic takes Tokyo", "neon wave city"],
  all_dead: ["All have joined the kami", "lantern gate"],
};

/** @type {Record<string, string>} */
const SQUARE_SCENES = {
  go: "bridge volcano",
  shrine: "gate maple stones",
  hospital: "cup city",
  fortune: "lantern cat",
  go_to_hospital: "bike city",
};

/** @type {Map<string, Shape>} */
const scenes = new Map();

/** @param {string} name @param {string} motifs */
function picture(name, motifs) {
  const key = `${name} ${motifs}`;
  if (!scenes.has(key)) scenes.set(key, sceneShape({ name, motifs }));
  return h(".lockdown-scene", scenes.get(key));
}

/** @param {Stage} stage */
function threat({ view, catalog }) {
  const explain = `Threat cards raise the level, and reaching GO lowers it. At ${catalog.panic_at}, nobody wins. At 0, the next player to reach GO ends the game.`;
  const room = catalog.panic_at - view.threat;
  const mark = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("span", { class: { lit: at < view.threat } }, glyph("threat"));
  const outlook =
    view.threat === 0
      ? "The next GO ends it"
      : room === 1
        ? "One more is panic"
        : `Panic at ${catalog.panic_at}`;
  return h(
    ".lockdown-threat",
    { explain, class: { dire: room <= 1, calm: view.threat === 0 } },
    h("p", h("b", `Threat ${view.threat}`), view.phase !== "over" && h("small", outlook)),
    h(".lockdown-marks", Array.from({ length: catalog.panic_at }, mark)),
  );
}

/** The turn's last event of each kind: its number in the game, its seat, then its details.
 * @param {any} view @returns {Record<string, any[]>} */
const thisTurn = (view) =>
  Object.fromEntries(turnEvents(view).map(([number, kind, ...rest]) => [kind, [number, ...rest]]));

/** @param {Scenario} card @param {number} key @param {string} drawer @param {Child} roll */
function scenario(card, key, drawer, roll) {
  return h(
    "article.lockdown-card",
    { key, "data-kind": card.kind },
    h("header", glyph(card.kind), h("b", KINDS[card.kind] ?? drawer), h("span", glyph(card.pile), card.pile)),
    picture(card.title, card.scene),
    h(".lockdown-words", h("h3", card.title), h("p", card.text)),
    h(
      "footer",
      card.mood !== 0 && h("b", { "aria-hidden": true }, signed(card.mood)),
      h("p", card.effect),
      roll,
    ),
  );
}

/** @param {string} kind @param {number} key @param {string} title @param {Child} words @param {Child} [roll] */
const sign = (kind, key, title, words, roll) =>
  h(
    "article.lockdown-card",
    { key, "data-square": kind },
    picture(title, SQUARE_SCENES[kind]),
    h(".lockdown-words", h("h3", title)),
    h("footer", h("b", glyph(kind)), h("p", words), roll),
  );

/** @param {Stage} stage @param {Record<string, any[]>} turn */
function happening(stage, turn) {
  const { view, catalog } = stage;
  const rolled = (/** @type {any[] | undefined} */ event) => event && die(event[2], event[0]);
  if (turn.card)
    return scenario(
      catalog.scenarios[turn.card[2]],
      turn.card[0],
      nameOf(stage, turn.card[1]),
      rolled(turn.illness),
    );
  if (turn.waited) {
    const words = turn.waited[3]
      ? "An odd roll. One more try for an even one."
      : "Odd again: sent home, at a cost of 1 mood.";
    return sign("hospital", turn.waited[0], "In hospital", words, rolled(turn.waited));
  }
  if (!turn.moved && view.turns > 1) return null;
  if (!turn.moved) {
    const words =
      "Keep your mood up. The most cheerful player wins when the lockdown lifts, or the cards run out.";
    return h(
      "article.lockdown-card",
      { "data-kind": "self" },
      picture("Tokyo, April", "tower blossom city"),
      h(".lockdown-words", h("h3", "Stay home, Tokyo"), h("p", words)),
    );
  }
  if (view.walking) return h(".lockdown-rolling", rolled(turn.moved));
  const { kind, name } = catalog.board[turn.moved[3]];
  let words = SQUARE_HELP[kind];
  if (turn.shrine)
    words = turn.shrine[3]
      ? "An amulet! It can pass on one loss of mood."
      : turn.shrine[2] < 5
        ? "A quiet moment, and no amulet."
        : "One amulet is enough.";
  if (turn.fortune)
    words = `${turn.fortune[2] % 2 ? "Bad" : "Good"} fortune: ${turn.fortune[2]} mood to ${turn.fortune[2] % 2 ? "take away" : "give out"}.`;
  if (kind === "hospital") words = "Just visiting.";
  if (kind === "go") words = "Right on GO: 2 mood, and one threat fewer.";
  return sign(kind, turn.moved[0], name, words, rolled(turn.shrine ?? turn.fortune));
}

/** Those who met, each with their latest roll. @param {Stage} stage @param {Record<string, any[]>} turn */
function meeting(stage, { met, contest }) {
  const [key, , ...rolls] = contest ?? [];
  const guest = (/** @type {number} */ seat) => {
    const at = rolls.findIndex((each, index) => index % 2 === 0 && each === seat);
    return h(
      "span",
      { key: seat },
      h("span.visually-hidden", nameOf(stage, seat)),
      piece(seat),
      at >= 0 && die(rolls[at + 1], key),
    );
  };
  return h(
    ".lockdown-meeting",
    { key: met[0] },
    h("p", h("b", "A meeting!"), " All gain 1. The lowest roll falls ill."),
    h("div", met.slice(1).map(guest)),
  );
}

/** @param {Stage} stage @param {import("/static/shared/types.js").Result} result */
function finale(stage, { winners, ending }) {
  const [title, motifs] = ENDINGS[ending];
  const ordered = [...winners].sort(
    (a, b) => Number(b === stage.table.seat) - Number(a === stage.table.seat),
  );
  const who = listing(ordered.map((seat) => nameOf(stage, seat))) || "Nobody";
  const verb = winners.length > 1 || winners[0] === stage.table.seat ? "win" : "wins";
  return h(
    "article.lockdown-card.lockdown-finale",
    { key: "end", "data-kind": "self" },
    picture(title, motifs),
    h(".lockdown-words", h("p.eyebrow", title), h("h2", `${who} ${verb}`)),
  );
}

/** @param {Stage} stage @param {string} pile @param {string} title */
function pile({ view, catalog }, pile, title) {
  const threats = view[pile].filter(
    (/** @type {number} */ id) => catalog.scenarios[id].kind === "threat",
  ).length;
  const words = `${counted(view[pile].length, `${title} card`)} left, with ${counted(threats, "threat")} among them`;
  return h(
    "span.lockdown-pile",
    { "data-square": pile, role: "img", "aria-label": words, explain: words },
    glyph(pile),
    view[pile].length,
  );
}

/** @param {Stage} stage */
export function middle(stage) {
  const { view, table } = stage;
  const turn = thisTurn(view);
  const result = view.phase === "over" && table.result;
  const roll = turn.moved ?? turn.waited;
  return [
    threat(stage),
    h(
      ".lockdown-spot",
      result ? finale(stage, result) : [happening(stage, turn), turn.met && meeting(stage, turn)],
    ),
    h(
      ".lockdown-foot",
      pile(stage, "home", "Home"),
      roll &&
        !result &&
        h(
          "p",
          piece(roll[1]),
          h("bdi", nameOf(stage, roll[1])),
          " rolled",
          !view.walking && die(roll[2], "still"),
        ),
      pile(stage, "work", "Work"),
    ),
  ];
}
