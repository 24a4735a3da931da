// Light or dark as this device chose. Importing this module applies it.
import { recall, remember } from "./storage.js";
import "./taps.js"; // Every page imports this module, a tool that draws without dom.js too.

export const theme = () => recall("theme", "auto");

/** @param {string} name "auto", "light" or "dark". */
export function setTheme(name) {
  remember("theme", name);
  document.documentElement.dataset.theme = name;
}

document.documentElement.dataset.theme = theme();
