// The destinations as sheets to print.
import { h, render } from "/static/shared/dom.js";
import { sceneShape } from "/static/shared/scenes.js";
import { cardPages } from "/static/shared/sheets.js";

/** @import { Catalog, Destination } from "./types.js" */

/** @param {HTMLElement} root @param {Catalog} catalog */
export function drawSheets(root, { destinations, interests }) {
  const card = (/** @type {Destination} */ { name, region, points, text, scene }) =>
    h(
      ".sheets-card",
      h("header", h("h2", name), region),
      sceneShape({ name, motifs: scene }),
      h("p.sheets-text", text),
      h(
        "dl",
        interests.map((interest, at) => [h("dt", interest.name), h("dd", points[at])]),
      ),
    );
  render(root, cardPages(destinations, card));
}
