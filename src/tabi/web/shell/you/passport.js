// A stamp for each place that a person has been to.
import { h } from "/static/shared/dom.js";
import { sceneShape } from "/static/shared/scenes.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg, plural } from "/static/shared/words.js";
import { dayOf, part, titleOf } from "../club/parts.js";

/** @import { GameRecord, Stamp } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */

const EMPTY_SHOWN = 6;

/** @param {Stamp["place"]} place */
const picture = ({ subject, scene, in_japan: inJapan }) =>
  sceneShape({ name: subject, motifs: scene, inJapan });

/** @param {Stamp} stamp */
function stampOf({ place, first, visits }) {
  const been = plural(visits, "Visited once, on {date}.", "Visited {n} times, first on {date}.", {
    date: dayOf(first),
  });
  const onclick = () =>
    openSheet(place.name, () =>
      h(".stack.shell-postcard", picture(place), h("p", place.text), h("p.soft", been)),
    );
  return h(
    "li",
    { key: place.id },
    h("button", { type: "button", onclick }, picture(place), h("span", place.name)),
  );
}

/** @param {GameRecord[]} records @param {Game[]} games */
export function passport(records, games) {
  const pages = (/** @type {GameRecord} */ { game, stamps, places }) =>
    part(
      titleOf(games, game),
      h("p.soft", msg("Stamps: {n} of {all}", { n: stamps.length, all: places })),
      h(
        "ul.shell-stamps",
        stamps.map(stampOf),
        Array.from({ length: Math.min(EMPTY_SHOWN, places - stamps.length) }, () =>
          h("li.empty", { "aria-hidden": true }, "?"),
        ),
      ),
    );
  return [
    h(
      "p",
      msg("You get a stamp for each place on a trip that you finish. Tap a stamp to read about the place."),
    ),
    records
      .filter(({ places }) => places > 0)
      .toSorted((a, b) => b.stamps.length - a.stamps.length)
      .map(pages),
  ];
}
