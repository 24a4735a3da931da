// A card that is filled in a part at a time, with only the keys for that part.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { msg, msgAs } from "/static/shared/words.js";
import { formula } from "../card.js";
import { figures } from "../figures.js";
import { mark, nameOf } from "../icons.js";
import { withMinus } from "../words.js";
import { blank, needOf, rateOf } from "./card.js";
import { bonusWords, requirementWords } from "./face.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Entered } from "./card.js" */
/** @typedef {"points" | "icons" | "requirement" | "bonus"} Part */

/** @type {Record<Part, string>} */
const PARTS = {
  points: msg("City and points"),
  icons: msg("Icons"),
  requirement: msg("Highlight requirement"),
  bonus: msg("Highlight bonus"),
};
/** @type {[string, string][]} */
const BONUSES = [
  ["points", msg("Points")],
  ...[1, 2, 3].map(
    (n) =>
      /** @type {[string, string]} */ ([`${n}`, msgAs("points for each of an icon", "{n} for each", { n })]),
  ),
  ["grants", msg("Extra icons")],
];
const [TOP_POINTS, TOP_NUMBER, TOP_BONUS, MOST_POINTS, MOST_ICONS, MOST_TERMS] = [7, 7, 13, 99, 8, 4];

/** @param {string} kind @param {string} label @param {Child[]} keys */
const keys = (kind, label, keys) =>
  h(".editor-keys", { role: "group", "aria-label": label, key: kind, "data-keys": kind }, keys);

/** @param {string} words */
const ask = (words) => h("p.editor-ask", words);

/** A second tap on an icon asks for two of it in a set. @param {Entered} card @param {number} each @param {string} thing */
function addToRate({ reward: { rates } }, each, thing) {
  const rate = rates.find(({ points, today }) => points === each && !today);
  const member = rate?.things.find(([named]) => named === thing);
  if (member) member[1] = Math.min(member[1] + 1, MOST_ICONS);
  else if (rate) rate.things.push([thing, 1]);
  else if (rates.length < MOST_TERMS) rates.push(rateOf(each, [thing]));
}

export class Keypad {
  /** @type {Part} */
  part = "points";
  /** Which of `BONUSES` the keys add to. */
  #bonus = "points";
  /** How many a requirement asks for, until it has its icon. @type {number | null} */
  #number = null;
  #more = false;

  /** @param {() => void} changed @param {boolean} walks Whether a card may be a walk. */
  constructor(changed, walks) {
    this.changed = changed;
    this.walks = walks;
  }

  /** @param {Part} part */
  show(part) {
    [this.part, this.#bonus, this.#number, this.#more] = [part, "points", null, false];
  }

  /** The part that comes next, and the words for going there. Null when the card is complete.
   * @param {Entered} card @param {boolean} withHighlight @returns {[Part, string] | null} */
  following(card, withHighlight) {
    if (!withHighlight || card.points === null || this.part === "bonus") return null;
    return this.part === "requirement"
      ? ["bonus", msg("Next: the bonus")]
      : ["requirement", msg("Next: the highlight")];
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
      this.#key(mark(thing, true), () => add(thing), {
        key: thing,
        "aria-label": nameOf(thing),
      }),
    );

  /** @param {number} least @param {number} most @param {number | null} chosen @param {(number: number) => unknown} set */
  #numberKeys = (least, most, chosen, set) =>
    Array.from({ length: most - least + 1 }, (_, at) =>
      this.#key(least + at, () => set(least + at), { "aria-pressed": least + at === chosen }),
    );

  /** @param {string} label @param {() => unknown} act */
  #eraser = (label, act) => this.#key(icon("undo"), act, { "aria-label": label });

  /** What no printed card has. @param {Child[]} rare */
  #moreKeys = (...rare) =>
    keys("more", msg("More"), [
      this.#more ? rare : this.#key(msg("More"), () => (this.#more = true), { class: "quiet" }),
    ]);

  /** @param {string} words @param {boolean | undefined} on @param {(() => unknown) | undefined} act Without it, the key is off. */
  #switch = (words, on, act) => this.#key(words, () => act?.(), { "aria-pressed": !!on, disabled: !act });

  /** @param {number} points @param {(points: number) => unknown} set */
  #oddNumbers = (points, set) => [
    this.#switch(msg("Negative"), points < 0, () => set(-points)),
    this.#key(msg("One more"), () => Math.abs(points) < MOST_POINTS && set(points + (points < 0 ? -1 : 1))),
  ];

  /** @param {Entered} card */
  #points(card) {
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
    const face = (/** @type {[string | null, string]} */ [side, words]) =>
      this.#switch(words, (card.face ?? null) === side, () => (card.face = side));
    /** @type {[string | null, string][]} */
    const faces = [
      [null, msg("Whichever is best")],
      ["up", msg("Face up")],
      ["down", msg("Face down")],
    ];
    const setPoints = (/** @type {number} */ points) => {
      card.points = points;
      this.show("icons");
    };
    const kyotoBack = card.deck === "kyoto";
    return [
      ask(
        card.walk && card.points === null
          ? msg(
              "Choose the city on the back of the card. If you turned the walk face up, also enter the card on its other side.",
            )
          : msg("Tap the card's points"),
      ),
      keys("city", msg("City"), [
        [...figures.backs, "either"].map(city),
        this.walks &&
          this.#key([mark("walk", true), msg("Walk")], toggleWalk, { "aria-pressed": !!card.walk }),
      ]),
      keys("points", msg("Points"), this.#numberKeys(0, TOP_POINTS, card.points, setPoints)),
      card.walk &&
        card.points !== null &&
        keys("face", msg("Side of the card"), [
          faces.map(face),
          this.#eraser(msg("Clear the card under this walk"), clear),
        ]),
      this.#moreKeys(
        this.#oddNumbers(card.points ?? 0, (points) => (card.points = points)),
        card.city === "either" &&
          this.#switch(
            msg("Kyoto on the back"),
            kyotoBack,
            () => (card.deck = kyotoBack ? "tokyo" : "kyoto"),
          ),
      ),
    ];
  }

  /** A requirement begins with its number, as on the card. */
  #numberRequired() {
    const choose = (/** @type {number} */ number) => {
      if (this.part !== "requirement") this.show("requirement");
      this.#number = number;
    };
    return [
      ask(msg("How many icons does the highlight require?")),
      keys("numbers", msg("Number required"), [
        this.#switch(msgAs("of an icon", "None"), this.#number === 0, () => choose(0)),
        this.#numberKeys(1, TOP_NUMBER, this.#number, choose),
      ]),
    ];
  }

  /** @param {Entered} card @param {boolean} withHighlight */
  #icons = ({ icons, clauses }, withHighlight) => [
    ask(msg("Tap the card's icons, in their order")),
    keys("icons", msg("Icons"), [
      this.#iconKeys(figures.icons, (name) => icons.length < MOST_ICONS && icons.push(name)),
      this.#eraser(msg("Remove the last icon"), () => icons.pop()),
    ]),
    withHighlight && !clauses.length && this.#numberRequired(),
  ];

  /** @param {Entered} card */
  #requirement({ clauses }) {
    const need = clauses.at(-1)?.at(-1);
    const require = (/** @type {string} */ thing) => {
      const at = clauses.findIndex(([one, other]) => one.thing === thing && !one.today && !other);
      if (at >= 0 || clauses.length < MOST_TERMS)
        clauses[at < 0 ? clauses.length : at] = [needOf(thing, this.#number ?? 1)];
      // With the rarer keys open, the requirement is not finished.
      if (this.#more) this.#number = null;
      else this.show("bonus");
    };
    const either = () => clauses.push(clauses.splice(-2).flat());
    return [
      this.#numberRequired(),
      ask(msg("Which icon?")),
      keys("things", msg("Highlight icons"), [
        this.#iconKeys(figures.counted, require),
        this.#eraser(msg("Remove the last requirement"), () => clauses.pop()),
      ]),
      this.#moreKeys(
        this.#switch(
          msg("At most"),
          need?.at_most,
          need?.number ? () => (need.at_most = !need.at_most) : undefined,
        ),
        this.#switch(msg("That day only"), need?.today, need && (() => (need.today = !need.today))),
        this.#key(msg("Either of the last two"), either, { disabled: clauses.length < 2 }),
        this.#key(msg("One more"), () => need && need.number < MOST_POINTS && need.number++, {
          disabled: !need,
        }),
      ),
    ];
  }

  /** @param {Entered} card */
  #bonusKeys(card) {
    const [{ reward }, kind] = [card, this.#bonus];
    const rate = reward.rates.at(-1);
    const tab = (/** @type {[string, string]} */ [name, words]) =>
      this.#switch(words, kind === name, () => (this.#bonus = name));
    const grant = (/** @type {string} */ gift) =>
      reward.grants.length < MOST_TERMS && reward.grants.push(gift);
    const things = () =>
      keys("things", msg("Highlight icons"), [
        kind === "grants"
          ? this.#iconKeys([...figures.icons, "wild"], grant)
          : this.#iconKeys(figures.counted, (thing) => addToRate(card, +kind, thing)),
        this.#eraser(msg("Remove the last bonus"), () =>
          (kind === "grants" ? reward.grants : reward.rates).pop(),
        ),
      ]);
    return [
      keys("kinds", msg("Kind of bonus"), BONUSES.map(tab)),
      kind === "points"
        ? keys(
            "things",
            msg("Highlight points"),
            this.#numberKeys(0, TOP_BONUS, reward.points, (n) => (reward.points = n)),
          )
        : things(),
      kind === "points" && this.#moreKeys(this.#oddNumbers(reward.points, (n) => (reward.points = n))),
      !Number.isNaN(+kind) &&
        rate &&
        this.#moreKeys(
          this.#oddNumbers(rate.points, (n) => (rate.points = n)),
          this.#switch(msg("That day only"), rate.today, () => (rate.today = !rate.today)),
        ),
    ];
  }

  /** @param {Entered} card @param {boolean} withHighlight */
  draw(card, withHighlight) {
    const { city, points, icons, clauses, reward } = card;
    const bare = { city, points: 0, icons, clauses, reward };
    /** @type {Record<Part, [Child, string]>} */
    const filled = {
      points: [
        [mark(city, true), card.walk && mark("walk", true), points !== null && h("b", withMinus(points))],
        `${nameOf(city)} ${points ?? ""}`,
      ],
      icons: [icons.map((name) => mark(name, true)), icons.map(nameOf).join(" ")],
      requirement: [
        clauses.length > 0 && formula({ ...bare, reward: blank("").reward }),
        requirementWords(card),
      ],
      bonus: [formula({ ...bare, clauses: [] }), bonusWords(card)],
    };
    const parts = /** @type {Part[]} */ (Object.keys(PARTS)).slice(
      0,
      withHighlight && points !== null ? 4 : 2,
    );
    if (!parts.includes(this.part)) this.show("points");
    const part = (/** @type {Part} */ name) => {
      const onclick = () => {
        this.show(name);
        this.changed();
      };
      return h(
        "button.editor-part.only-looks",
        { type: "button", key: name, "aria-pressed": name === this.part, onclick },
        h("small", PARTS[name]),
        h("span", { "aria-hidden": true }, filled[name][0]),
        h("span.visually-hidden", filled[name][1]),
      );
    };
    /** @type {Record<Part, (card: Entered, withHighlight: boolean) => Child>} */
    const shown = {
      points: this.#points,
      icons: this.#icons,
      requirement: this.#requirement,
      bonus: this.#bonusKeys,
    };
    return [
      h(".japan-card.editor-card", { "data-city": city }, parts.map(part)),
      shown[this.part].call(this, card, parts.length > 2),
    ];
  }
}
