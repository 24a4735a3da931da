// The keypad on which one printed card is entered by tapping what it shows.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { counted, segments } from "/static/shared/parts.js";
import { formula, topEdge } from "./card.js";
import { EXPERIENCES, MOODS, mark, nameOf } from "./icons.js";
import { blank, hasHighlight, remembered, spelledHighlight } from "./scorer-trip.js";

/** @import { Entered } from "./scorer-trip.js" */
/** @import { Figures } from "./types.js" */
/** @import { Child } from "/static/shared/dom.js" */

const ICONS = [...EXPERIENCES, ...MOODS];
const PARTS = { needs: "Needs", none: "Needs no", 1: "1 per", 2: "2 per", 3: "3 per", grants: "Grants" };
const [TOP_POINTS, TOP_REWARD, MOST_ICONS, MOST_OFFERED] = [8, 15, 8, 8];

/** @param {string} label @param {Child[]} keys */
const keys = (label, keys) => h(".scorer-keys", { role: "group", "aria-label": label, key: label }, keys);

/** @param {Entered} card @param {string} part @param {string} thing */
function addToHighlight({ requires, reward }, part, thing) {
  if (part === "grants") {
    if (reward.grants.length < MOST_ICONS / 2) reward.grants.push(thing);
  } else if (part === "needs" || part === "none") {
    const need = requires.find(([named]) => named === thing) ?? requires[requires.push([thing, 0]) - 1];
    need[1] = part === "none" ? 0 : need[1] + 1;
  } else {
    const set = reward.per.find(([each]) => each === +part) ?? reward.per[reward.per.push([+part, []]) - 1];
    if (!set[1].includes(thing)) set[1].push(thing);
  }
}

/** A card on the page. @param {Entered | Figures} card @param {boolean} withHighlight */
export function cardFace(card, withHighlight) {
  const walk = "walk" in card && card.walk;
  const unknown = card.points === null;
  const figures = {
    ...card,
    points: card.points ?? (walk ? 1 : 0),
    icons: unknown && walk ? ["calm"] : card.icons,
  };
  return [
    topEdge(figures, walk && mark("walk")),
    withHighlight && hasHighlight({ ...blank(""), ...card }) && h("span.japan-highlight", formula(figures)),
  ];
}

/** What `cardFace` shows, for a screen reader. @param {Entered | Figures} card @param {boolean} withHighlight */
export function cardWords(card, withHighlight) {
  const top = [
    "walk" in card && card.walk && "Walk",
    nameOf(card.city),
    card.points !== null && counted(card.points, "point"),
    ...card.icons,
  ]
    .filter(Boolean)
    .join(", ");
  const { requires, reward } = spelledHighlight(card);
  if (!withHighlight || !(requires || reward)) return top;
  return requires ? `${top}. With ${requires}: ${reward}` : `${top}. As a highlight: ${reward}`;
}

export class Pad {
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
      this.#key([mark(name, true), name === "either" ? "Yellow" : nameOf(name)], () => (card.city = name), {
        "aria-pressed": card.city === name,
        disabled: card.walk && name === "either",
      });
    const toggleWalk = () =>
      Object.assign(card, { walk: !card.walk, city: card.city === "either" ? "tokyo" : card.city });
    const choose = (/** @type {string | null} */ face) => {
      card.face = face;
      this.changed();
    };
    const faces = /** @type {[string | null, string][]} */ ([
      [null, "Best"],
      ["up", "Face up"],
      ["down", "Face down"],
    ]);
    return [
      keys("City", [
        ["tokyo", "kyoto", "either"].map(city),
        this.#key([mark("walk", true), "Walk"], toggleWalk, { "aria-pressed": card.walk }),
      ]),
      card.walk &&
        (card.points === null
          ? h(
              "p.soft",
              "The city is the one on its back. If it stayed face down, that is all. If not, enter the card underneath.",
            )
          : segments("Its side", faces, card.face, choose)),
      h("p.eyebrow", "Points"),
      keys(
        "Points",
        this.#numberKeys(TOP_POINTS, card.points, (points) => (card.points = points)),
      ),
      h("p.eyebrow", "Icons, in the card's order"),
      keys("Icons", [
        this.#iconKeys(ICONS, (name) => card.icons.length < MOST_ICONS && card.icons.push(name)),
        this.#key(icon("undo"), () => card.icons.pop(), { "aria-label": "Remove the last icon" }),
      ]),
    ];
  }

  /** @param {Entered} card */
  #highlight(card) {
    const more = this.part === "grants" ? ["wild"] : ["walk", "train", "tokyo_day", "kyoto_day"];
    const order = /** @type {(keyof typeof PARTS)[]} */ (["needs", "none", 1, 2, 3, "grants"]);
    const tab = (/** @type {keyof typeof PARTS} */ part) =>
      this.#key(PARTS[part], () => (this.part = `${part}`), {
        "aria-pressed": this.part === `${part}`,
        class: "small",
      });
    const { requires, reward } = blank("");
    return h(
      "section.scorer-highlight",
      h("h3", "Its highlight"),
      keys("Part of the highlight", order.map(tab)),
      keys("Highlight icons", [
        this.#iconKeys([...ICONS, ...more], (thing) => addToHighlight(card, this.part, thing)),
        this.#key(icon("close"), () => Object.assign(card, { requires, reward }), {
          "aria-label": "Clear the highlight",
        }),
      ]),
      h("p.eyebrow", "Its plain points"),
      keys(
        "Highlight points",
        this.#numberKeys(TOP_REWARD, card.reward.points, (points) => (card.reward.points = points)),
      ),
    );
  }

  /** Cards entered before that agree with what has been tapped so far. @param {Entered} card @param {boolean} last */
  #known(card, last) {
    const fits = (/** @type {Figures} */ known) =>
      (card.walk || known.city === card.city) &&
      (card.points === null || known.points === card.points) &&
      card.icons.every((name, at) => known.icons[at] === name);
    const offer = (/** @type {Figures} */ known) => {
      const onclick = () => {
        Object.assign(card, structuredClone(known), card.walk ? { city: card.city } : {});
        this.changed();
      };
      const props = {
        type: "button",
        "data-city": known.city,
        "aria-label": `Use ${cardWords(known, last)}`,
        onclick,
      };
      return h("li", h("button.japan-card", props, cardFace(known, last)));
    };
    const all = remembered();
    const offers = all.filter(fits).slice(0, MOST_OFFERED);
    return (
      all.length > 0 && [
        h("p.eyebrow", "Or one that you entered before"),
        h("ul.scorer-known", offers.length ? offers.map(offer) : h("li.soft", "None like this.")),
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
