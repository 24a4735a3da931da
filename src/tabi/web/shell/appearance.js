// The choice of light or dark, for the menus.
import { segments } from "/static/shared/parts.js";
import { saved } from "/static/shared/storage.js";
import { setTheme } from "/static/shared/theme.js";
import { msg, msgAs } from "/static/shared/words.js";

/** @type {[string, string][]} */
const THEMES = [
  ["auto", msgAs("appearance", "Automatic")],
  ["light", msgAs("appearance", "Light")],
  ["dark", msgAs("appearance", "Dark")],
];

export const appearanceField = () => segments(msg("Appearance"), THEMES, saved.theme.get(), setTheme);
