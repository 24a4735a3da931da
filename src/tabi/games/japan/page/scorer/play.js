// Starting an online game with one's own cards.
import { h } from "/static/shared/dom.js";
import { can, pageAddress } from "/static/shared/files.js";
import { oneAtATime } from "/static/shared/requests.js";
import { openSheet } from "/static/shared/sheet.js";
import { saved } from "/static/shared/storage.js";
import { transport } from "/static/shared/transport.js";
import { msg, plural } from "/static/shared/words.js";
import { deckFile, namedCards } from "../editor/my-cards.js";
import { figures } from "../figures.js";

/** The home page opens its form for a new table. @param {boolean} alone */
async function play(alone) {
  const [deck, name] = [{ game: "japan", option: "deck" }, msg("My cards")];
  const file = await deckFile();
  const { upload, rows } = await transport.ask("upload", { ...deck, file, name: file.name });
  saved.brought.set({ ...deck, file: { name, upload, rows }, alone });
  location.assign(pageAddress("/"));
}

export function playButton() {
  const missing = figures.fewest_cards - namedCards().length;
  if (missing > 0)
    return h(
      "p.soft",
      plural(
        missing,
        "With {n} more named card, you can play online with your own cards.",
        "With {n} more named cards, you can play online with your own cards.",
      ),
    );
  const choice = (/** @type {string} */ words, /** @type {boolean} */ alone) =>
    h("button.button", { type: "button", onclick: () => oneAtATime(() => play(alone)) }, words);
  const title = msg("Play with my cards");
  const onclick = () =>
    can("invite")
      ? openSheet(title, () =>
          h(".stack", choice(msg("Play solo"), true), choice(msg("Invite friends"), false)),
        )
      : oneAtATime(() => play(true));
  return h("button.button.primary", { type: "button", onclick }, title);
}
