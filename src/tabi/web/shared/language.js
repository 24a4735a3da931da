// The language that this device chose, and its catalogs.
import { transport } from "./transport.js";
import { chosenLanguage, useTranslations } from "./words.js";

/**
 * Fetch Tabi's own words, and with `game` that game's too. English needs no catalog.
 * Import a module that makes messages only afterwards: `loadWords(game).then(() => import("./tool.js"))`.
 * A top-level `await` would not do, because Safari runs the modules that wait for one too early.
 * @param {string} [game]
 */
export async function loadWords(game) {
  if (chosenLanguage() === "en") return;
  useTranslations(await transport.ask("words", { game }));
}
