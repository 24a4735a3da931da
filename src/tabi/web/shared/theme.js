// Light or dark as this device chose. Importing this module applies it.
import { saved } from "./storage.js";
import "./taps.js"; // Every page imports this module, a tool that draws without dom.js too.

/** @param {string} name "auto", "light" or "dark". */
export function setTheme(name) {
  saved.theme.set(name);
  document.documentElement.dataset.theme = name;
}

document.documentElement.dataset.theme = saved.theme.get();
