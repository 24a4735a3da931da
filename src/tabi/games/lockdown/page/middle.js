// The middle of the board: the threat level, what this turn has brought, and the piles.
import { h } from "/static/shared/dom.js";
import { whoWins } from "/static/shared/parts.js";
import { localName, sceneShape } from "/static/shared/scenes.js";
import { msg, plural, rich } from "/static/shared/words.js";
import { previews } from "./previews.js";
import { die, glyph, isHurried, nameOf, PILES, piece, signed, turnEvents } from "./stage.js";

/** @import { Child, Shape } from "/static/shared/dom.js" */
/** @import { Stage } from "./stage.js" */
/** @import { GameEvent, Scenario, Square } from "./types.js" */
/** @typedef {{[E in GameEvent as E["kind"]]?: E}} Turn */

/** @type {Record<string, string>} */
const KINDS = {
  everyone: msg("Everyone"),
  other: msg("Someone else"),
  illness: msg("Illness"),
  mask: msg("Mask"),
  threat: msg("Threat"),
  either: msg("Choice"),
};
/** @type {Record<string, string>} */
const ENDING_SCENES = {
  lifted: "tower fireworks",
  cards_out: "blossom city",
  panic: "neon wave city",
  all_dead: "lantern gate",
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

/** @param {string} name @param {string} motifs @param {string} [own] @param {Child} [caption] */
function picture(name, motifs, own, caption) {
  const key = `${name} ${motifs} ${own}`;
  if (!scenes.has(key)) scenes.set(key, sceneShape({ name, motifs, picture: own, inJapan: true }));
  return h(".lockdown-scene", scenes.get(key), caption);
}

/** @param {Stage} stage */
function threat({ view, catalog }) {
  const explain = msg(
    "Threat cards raise the threat level, and reaching GO lowers it. At {panic}, everyone loses. At 0, the game ends when someone reaches GO.",
    { panic: catalog.panic_at },
  );
  const room = catalog.panic_at - view.threat;
  const mark = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("span", { class: { lit: at < view.threat } }, glyph("threat"));
  const outlook =
    view.threat === 0
      ? msg("Reaching GO ends the game")
      : room === 1
        ? msg("One more and all lose")
        : msg("All lose at {panic}", { panic: catalog.panic_at });
  return h(
    ".lockdown-threat",
    { explain, class: { dire: room <= 1, calm: view.threat === 0 } },
    h("p", h("b", msg("Threat {threat}", { threat: view.threat })), h("small", outlook)),
    h(".lockdown-marks", Array.from({ length: catalog.panic_at }, mark)),
  );
}

/** The turn's last event of each kind. A walk that was taken back leaves only the roll.
 * @param {Stage} stage @returns {Turn} */
function thisTurn({ view }) {
  const events = turnEvents(view);
  const since = view.dice.length ? 0 : events.findLastIndex(({ kind }) => kind === "walked");
  const standing = since < 0 ? events : [events[0], ...(view.dice.length ? [] : events.slice(since))];
  return Object.fromEntries(standing.map((event) => [event.kind, event]));
}

/** @param {Scenario} card @param {number} key @param {string} drawer @param {Child} roll */
export function scenario(card, key, drawer, roll) {
  return h(
    "article.lockdown-card",
    { key, "data-kind": card.kind },
    h(
      "header",
      glyph(card.kind),
      h("b", KINDS[card.kind] ?? drawer),
      h("span", glyph(card.pile), PILES[card.pile]),
    ),
    picture(card.subject, card.scene, card.picture, localName(card.title, card.local)),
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
    picture(kind, SQUARE_SCENES[kind]),
    h(".lockdown-words", h("h3", title)),
    h("footer", h("b", glyph(kind)), h("p", words), roll),
  );

/** @param {Stage} stage @param {Turn} turn @param {Square} square */
function visit({ catalog }, { shrine, fortune }, { kind, help }) {
  if (shrine?.outcome === "amulet")
    return msg("An amulet! It can make another player lose 1 mood instead of its owner.");
  if (shrine?.outcome === "has_one") return msg("Nobody can hold more than one amulet.");
  if (shrine) return msg("No amulet this time.");
  if (fortune && fortune.points < 0)
    return msg("Bad fortune: choose who loses {n} mood in all.", { n: -fortune.points });
  if (fortune) return msg("Good fortune: choose who gains {n} mood in all.", { n: fortune.points });
  if (kind === "hospital") return msg("Just visiting. Nothing happens.");
  if (kind === "go")
    return msg("Landing on GO gives {n} mood, and lowers the threat level by 1.", {
      n: catalog.landing_on_go,
    });
  return help;
}

/** The bots' cards go by quickly, so they are listed until the player rolls. @param {Stage} stage */
function roundCards(stage) {
  const { view, table, catalog, moves } = stage;
  const missed = view.round_cards.some(([seat]) => isHurried(table, seat));
  if (!missed || view.phase !== "roll" || !moves.length) return null;
  const row = (/** @type {number[]} */ [seat, id]) => {
    const card = catalog.scenarios[id];
    const explain = msg("{what}: {detail}", { what: nameOf(stage, seat), detail: card.text || card.title });
    return h(
      "li",
      { key: id, explain },
      h("span.visually-hidden", nameOf(stage, seat)),
      piece(seat),
      h("p", h("b", card.title), " ", card.effect),
      picture(card.subject, card.scene, card.picture),
    );
  };
  return h(
    "ol.lockdown-round",
    { tabindex: 0, "aria-label": msg("Cards drawn in the last round") },
    view.round_cards.map(row),
  );
}

/** @param {Stage} stage @param {Turn} turn */
function happening(stage, turn) {
  const { view, catalog } = stage;
  const { card, waited } = turn;
  const moved = turn.moved ?? turn.walked;
  const rolled = (/** @type {{die: number, number: number} | undefined} */ event) =>
    event && die(event.die, event.number);
  if (card)
    return scenario(
      catalog.scenarios[card.card],
      card.number,
      nameOf(stage, card.seat),
      rolled(turn.illness),
    );
  if (waited) {
    const words = waited.tries
      ? msg("An odd roll. There is one more try to roll an even number.")
      : msg("Another odd roll: lose 1 mood and leave hospital.");
    return sign("hospital", waited.number, msg("In hospital"), words, rolled(waited));
  }
  if (turn.rolled && (!moved || view.walking)) {
    const { dice, number } = turn.rolled;
    if (view.previews.length && !isHurried(stage.table, view.turn)) return previews(stage, number);
    return h(
      ".lockdown-rolling",
      dice.map((face, at) => die(face, `${number} ${at}`)),
    );
  }
  if (!moved && view.turns > 1) return null;
  if (!moved) {
    const words = msg(
      "The player with the highest mood wins when the lockdown is lifted or the cards run out.",
    );
    return h(
      "article.lockdown-card",
      { "data-kind": "self" },
      picture("Tokyo, April", "tower blossom city"),
      h(".lockdown-words", h("h3", msg("Stay home, Tokyo")), h("p", words)),
    );
  }
  if (view.walking) return h(".lockdown-rolling", rolled(moved));
  const square = catalog.board[moved.path[moved.path.length - 1]];
  const roll = rolled(turn.shrine ?? turn.fortune);
  return sign(square.kind, moved.number, square.name, visit(stage, turn, square), roll);
}

/** Those who met, each with their latest roll. @param {Stage} stage @param {Turn} turn */
function meeting(stage, { met, contest }) {
  const guest = (/** @type {number} */ seat) =>
    h(
      "span",
      { key: seat },
      h("span.visually-hidden", nameOf(stage, seat)),
      piece(seat),
      contest?.seats.includes(seat) && die(contest.dice[contest.seats.indexOf(seat)], contest.number),
    );
  return (
    met &&
    h(
      ".lockdown-meeting",
      { key: met.number },
      h("p", h("b", msg("Players meet!")), " ", msg("Each gains 1 mood. The lowest roll goes to hospital.")),
      h("div", met.seats.map(guest)),
    )
  );
}

/** @param {Stage} stage @param {string} ending */
function whyItEnded({ view, table, catalog }, ending) {
  if (ending === "panic")
    return msg("The threat level reached {panic}, so Tokyo is in panic.", { panic: catalog.panic_at });
  if (ending === "cards_out") return msg("The game ended because the last card was drawn.");
  if (ending === "all_dead") return msg("Every player's mood fell below 0.");
  return view.turn === table.seat
    ? msg("You reached GO at threat level 0, which lifted the lockdown.")
    : msg("{name} reached GO at threat level 0, which lifted the lockdown.", {
        name: table.names[view.turn],
      });
}

/** @param {Stage} stage @param {import("/static/shared/types.js").Result} result @param {Turn} turn */
function finale(stage, { winners, ending }, { tie_broken }) {
  return h(
    "article.lockdown-card.lockdown-finale",
    { key: "end", "data-kind": "self" },
    picture(ending, ENDING_SCENES[ending]),
    h(
      ".lockdown-words",
      h("h2", { class: { shared: winners.length > 1 } }, whoWins(stage.table, winners)),
      h("p", whyItEnded(stage, ending)),
      winners.length > 0 &&
        h(
          "p",
          tie_broken
            ? msg("Mood was tied, so the player furthest along the board wins.")
            : msg("The highest mood wins."),
        ),
    ),
  );
}

/** @param {Stage} stage @param {"home" | "work"} pile */
function pile({ view, catalog }, pile) {
  const count = view[pile].filter((card) => catalog.scenarios[card].kind === "threat").length;
  const words = plural(
    view[pile].length,
    "{n} {pile} card left, including {threats}",
    "{n} {pile} cards left, including {threats}",
    { pile: PILES[pile], threats: plural(count, "{n} threat card", "{n} threat cards") },
  );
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
  const turn = thisTurn(stage);
  if (view.phase === "over" && table.result)
    return h(".lockdown-spot.whole", finale(stage, table.result, turn));
  const listed = roundCards(stage);
  const roll = turn.moved ?? turn.walked ?? turn.waited;
  // The piece stands for the player, because a name does not fit between the piles.
  const rolled = {
    name: roll && h("span", piece(roll.seat), h("bdi.visually-hidden", nameOf(stage, roll.seat))),
    die: roll && !view.walking && die(roll.die, "still"),
  };
  const caption = listed
    ? msg("Last round's cards")
    : roll && (turn.walked ? rich("{name} moved{die}", rolled) : rich("{name} rolled{die}", rolled));
  return [
    threat(stage),
    h(".lockdown-spot", listed ?? [happening(stage, turn), meeting(stage, turn)]),
    h(".lockdown-foot", pile(stage, "home"), h("p", caption), pile(stage, "work")),
  ];
}
