// The sheet in which one card is made or corrected, and a list of cards to pick from.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg } from "/static/shared/words.js";
import { askTool } from "../tool-page.js";
import { blank, rowOf } from "./card.js";
import { cardFace, cardWords } from "./face.js";
import { Keypad } from "./keypad.js";

/** @import { Entered } from "./card.js" */

export const LONGEST_NAME = 80;

/** @param {Entered[]} cards @param {(card: string) => string} label @param {(card: Entered) => void} pick */
export const cardList = (cards, label, pick) =>
  h(
    "ul.editor-list",
    cards.map((card) =>
      h(
        "li",
        h(
          "button.japan-card.only-looks",
          {
            type: "button",
            "data-city": card.city,
            "data-once": true,
            "aria-label": label(cardWords(card, true)),
            onclick: () => pick(card),
          },
          cardFace(card, true),
        ),
      ),
    ),
  );

/** @param {Entered | null} before Null for a new card. @param {(card: Entered | null) => void} done Null removes it. */
export function editCard(before, done, mayRemove = !!before) {
  const card = structuredClone(before ?? blank("tokyo"));
  const keypad = new Keypad(() => sheet.draw(), false);
  let fault = "";

  /** @param {Entered | null} result */
  function close(result) {
    sheet.close();
    done(result);
  }

  async function save() {
    try {
      if (!card.name?.trim() || card.points === null)
        throw new Error(msg("A card needs its name and its points."));
      const [read] = (await askTool("cards", { rows: [rowOf(card)] })).cards;
      if (!read)
        throw new Error(
          msg(
            "Tabi cannot score this highlight. Check that it asks for nothing twice, and that “That day only” is on a card's icon.",
          ),
        );
      if (sheet.dialog.open) close(card);
    } catch (error) {
      fault = sentence(error);
      sheet.draw();
    }
  }

  function content() {
    const next = !before && keypad.following(card, true);
    const onward = () => {
      if (next) keypad.show(next[0]);
      else save();
      sheet.draw();
    };
    const oninput = (/** @type {any} */ event) => (card.name = event.target.value);
    return h(
      ".editor",
      h(
        "label.field",
        msg("Name"),
        h("input.input", { value: card.name ?? "", maxlength: LONGEST_NAME, autocomplete: "off", oninput }),
      ),
      keypad.draw(card, true),
      mayRemove &&
        h(
          ".row",
          h("button.button.small", { type: "button", onclick: () => close(null) }, msg("Remove this card")),
        ),
      h(
        "footer",
        fault && h("p.fault", { role: "alert" }, fault),
        h(
          "button.button.primary",
          { type: "button", "data-once": true, onclick: onward },
          next ? next[1] : msg("Save the card"),
        ),
      ),
    );
  }

  const sheet = openSheet(before ? msg("Change a card") : msg("New card"), content, {
    class: "editor-sheet",
  });
}
