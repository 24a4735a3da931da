// The keypad on which one printed card is entered by tapping what it shows.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { segments } from "/static/shared/parts.js";
import { msg, msgAs } from "/static/shared/words.js";
import { figures } from "../figures.js";
import { mark, nameOf } from "../icons.js";
import { cardFace, cardWords } from "./card.js";
import { blank, needOf, rateOf, remembered } from "./traveller.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { BareCard } from "../card.js" */
/** @import { Entered } from "./traveller.js" */

const PARTS = [
  ["needs", msg("Requires")],
  ["none", msg("Requires no")],
  ...[1, 2, 3].map((n) => [String(n), msgAs("points for each of an icon", "{n} for each", { n })]),
  ["grants", msg("Gives icons")],
];
const [TOP_POINTS, TOP_REWARD, MOST_ICONS, MOST_OFFERED] = [8, 15, 8, 8];

/** @param {string} kind @param {string} label @param {Child[]} keys */
const keys = (kind, label, keys) =>
  h(".scorer-keys", { role: "group", "aria-label": label, key: kind, "data-keys": kind }, keys);

/** @param {Entered} card @param {string} part @param {string} thing */
function addToHighlight({ clauses, reward }, part, thing) {
  if (part === "grants") {
    if (reward.grants.length < MOST_ICONS / 2) reward.grants.push(thing);
  } else if (part === "needs" || part === "none") {
    const at = clauses.findIndex(([need, other]) => need.thing === thing && !need.today && !other);
    const before = at < 0 || clauses[at][0].at_most ? 0 : clauses[at][0].number;
    clauses[at < 0 ? clauses.length : at] = [needOf(thing, part === "none" ? 0 : before + 1)];
  } else {
    const { rates } = reward;
    const rate = rates.find(({ points, today }) => points === +part && !today);
    if (!rate) rates.push(rateOf(+part, [thing]));
    else if (!rate.things.some(([named]) => named === thing)) rate.things.push([thing, 1]);
  }
}

export class Keypad {
  part = "needs";

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {Child} content @param {() => unknown} act @param {Record<string, any>} [props] */
  #key(content, act, props = {}) {
    const onclick = () => {
      act();
      this.changed();
    };
    return h("button.button", { type: "button", onclick, ...props }, content);
  }

  /** @param {string[]} things @param {(thing: string) => unknown} add */
  #iconKeys = (things, add) =>
    things.map((thing) =>
      this.#key(mark(thing, true), () => add(thing), { key: thing, "aria-label": nameOf(thing) }),
    );

  /** @param {number} most @param {number | null} chosen @param {(number: number) => unknown} set */
  #numberKeys = (most, chosen, set) =>
    Array.from({ length: most + 1 }, (_, number) =>
      this.#key(number, () => set(number), { "aria-pressed": number === chosen }),
    );

  /** @param {Entered} card */
  #top(card) {
    const city = (/** @type {string} */ name) =>
      this.#key(
        [mark(name, true), name === "either" ? msg("Yellow") : nameOf(name)],
        () => (card.city = name),
        {
          "aria-pressed": card.city === name,
          disabled: card.walk && name === "either",
        },
      );
    const toggleWalk = () =>
      Object.assign(card, { walk: !card.walk, city: card.city === "either" ? "tokyo" : card.city });
    const clear = () => Object.assign(card, blank(card.city), { walk: true, name: undefined });
    const choose = (/** @type {string | null} */ face) => {
      card.face = face;
      this.changed();
    };
    const faces = /** @type {[string | null, string][]} */ ([
      [null, msg("Whichever is best")],
      ["up", msg("Face up")],
      ["down", msg("Face down")],
    ]);
    return [
      keys("city", msg("City"), [
        [...figures.backs, "either"].map(city),
        this.#key([mark("walk", true), msg("Walk")], toggleWalk, { "aria-pressed": card.walk }),
      ]),
      card.walk &&
        (card.points === null
          ? h(
              "p.soft",
              msg(
                "Choose the city on the back of the card. If you turned the walk face up, also enter the card on its other side.",
              ),
            )
          : segments(msg("Side of the card"), faces, card.face, choose)),
      h("p.eyebrow", msg("Points")),
      keys("points", msg("Points"), [
        this.#numberKeys(TOP_POINTS, card.points, (points) => (card.points = points)),
        card.walk && this.#key(icon("close"), clear, { "aria-label": msg("Clear the card under this walk") }),
      ]),
      h("p.eyebrow", msg("Icons, in the card's order")),
      keys("icons", msg("Icons"), [
        this.#iconKeys(figures.icons, (name) => card.icons.length < MOST_ICONS && card.icons.push(name)),
        this.#key(icon("undo"), () => card.icons.pop(), { "aria-label": msg("Remove the last icon") }),
      ]),
    ];
  }

  /** @param {Entered} card */
  #highlight(card) {
    const things = this.part === "grants" ? [...figures.icons, "wild"] : figures.counted;
    const tab = (/** @type {string[]} */ [part, words]) =>
      this.#key(words, () => (this.part = part), {
        "aria-pressed": this.part === part,
        class: "small",
      });
    const { clauses, reward } = blank("");
    return h(
      "section.scorer-highlight",
      h("h3", msg("Highlight of the Day")),
      keys("parts", msg("Part of the highlight"), PARTS.map(tab)),
      keys("things", msg("Highlight icons"), [
        this.#iconKeys(things, (thing) => addToHighlight(card, this.part, thing)),
        this.#key(icon("close"), () => Object.assign(card, { clauses, reward }), {
          "aria-label": msg("Clear the highlight"),
        }),
      ]),
      h("p.eyebrow", msg("Fixed points")),
      keys(
        "reward",
        msg("Highlight points"),
        this.#numberKeys(TOP_REWARD, card.reward.points, (points) => (card.reward.points = points)),
      ),
    );
  }

  /** Cards entered before that agree with what has been tapped so far. @param {Entered} card @param {boolean} last */
  #known(card, last) {
    const fits = (/** @type {BareCard} */ known) =>
      (card.walk || known.city === card.city) &&
      (card.points === null || known.points === card.points) &&
      card.icons.every((name, at) => known.icons[at] === name);
    const offer = (/** @type {BareCard} */ known) => {
      const onclick = () => {
        Object.assign(card, structuredClone(known), card.walk && { city: card.city });
        this.changed();
      };
      const props = {
        type: "button",
        "data-city": known.city,
        "aria-label": msg("Use {card}", { card: cardWords(known, last) }),
        onclick,
      };
      return h("li", h("button.japan-card", props, cardFace(known, last)));
    };
    const all = remembered();
    const offers = all.filter(fits).slice(0, MOST_OFFERED);
    return (
      all.length > 0 && [
        h("p.eyebrow", msg("Or choose a card that you entered before")),
        h("ul.scorer-known", offers.length ? offers.map(offer) : h("li.soft", msg("No cards match."))),
      ]
    );
  }

  /** @param {Entered} card @param {boolean} last Whether its highlight counts. */
  draw(card, last) {
    return [
      this.#top(card),
      last && !(card.walk && card.points === null) && this.#highlight(card),
      this.#known(card, last),
    ];
  }
}
