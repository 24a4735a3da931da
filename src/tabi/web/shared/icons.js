// The shell's icons, drawn with one pen on a 24 by 24 grid. A game draws its own.
import { h } from "./dom.js";

const ring = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  left: "M14.5 6l-6 6 6 6",
  right: "M9.5 6l6 6-6 6",
  down: "M6 9.5l6 6 6-6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M9 6v12M15 6v12",
  home: "M4 11.5L12 4l8 7.5M6 10v10h4.5v-5h3v5H18V10",
  rules: "M12 7c-2-1.7-5-2-8.5-1.7v13C7 18 10 18.3 12 20c2-1.7 5-2 8.5-1.7v-13C17 5 14 5.3 12 7v13",
  log: "M6 3.5h13v17H6zM4 8h3.5M4 12h3.5M4 16h3.5M11 8.5h5M11 12h5",
  chat: "M4 6.5a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2V15a2 2 0 0 1-2 2h-7l-4 3.5V17H6a2 2 0 0 1-2-2z",
  smile: `${ring(12, 12, 9)}M9 9.5v1M15 9.5v1M8.5 14.5c1.7 2.3 5.3 2.3 7 0`,
  keyboard: "M3 6.5h18v11H3zM7 10v.1M10.3 10v.1M13.7 10v.1M17 10v.1M8 14h8",
  pen: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  send: "M20.5 3.5l-17 7 6.5 3.5 3.5 6.5zM20.5 3.5L10 14",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  again: "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M17.5 2.5V7H13",
  hint: "M9.5 17.5c0-3-3.5-3.8-3.5-8a6 6 0 0 1 12 0c0 4.2-3.5 5-3.5 8zM10 20.5h4",
  info: `${ring(12, 12, 9)}M12 11v5.5M12 7.7v.1`,
  person: `${ring(12, 8, 3.8)}M4.5 20c.7-3.7 3.6-5.5 7.5-5.5s6.8 1.8 7.5 5.5`,
  people: `${ring(9, 8.5, 3.3)}M2.5 19.5c.6-3.2 3-4.8 6.5-4.8s5.9 1.6 6.5 4.8M15.5 5.4a3.3 3.3 0 0 1 0 6.2M18 15c1.9.7 3.1 2.2 3.5 4.5`,
  bot: `M7 8h10a3 3 0 0 1 3 3v5.5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V11a3 3 0 0 1 3-3zM12 8V5.5${ring(12, 4.2, 1.1)}M9 12.5v1.2M15 12.5v1.2M10.5 16.5h3`,
  eye: `M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5S5 16.5 2.5 12z${ring(12, 12, 2.8)}`,
  copy: "M9 8.5h11v12H9zM15 8.5v-5H4v12h5",
  share: "M12 15V3.5M8 7.5l4-4 4 4M7 11H5v9.5h14V11h-2",
  phone: "M8.5 3h7a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 18h2",
  tv: "M3 5h18v12H3zM8 20.5h8M12 17v3.5",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 19.5h14",
  print: "M7 8V3.5h10V8M7 17H4V8h16v9h-3M7 13.5h10v7H7z",
  star: "M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6L3.4 9.8l6-.7z",
  sun: `${ring(12, 12, 4)}M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4`,
  compass: `${ring(12, 12, 9)}M15.8 8.2l-2.2 5.4-5.4 2.2 2.2-5.4z`,
  offline: "M7 18.5a4.5 4.5 0 0 1-.8-8.9M9.5 6.2A6 6 0 0 1 18 10.5a4 4 0 0 1 2.5 6.6M7 18.5h8M4 4l16.5 16.5",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * With a `label` it speaks for itself and explains itself on tap; without one it is decoration.
 * @param {IconName} name
 * @param {string} [label]
 */
export function icon(name, label) {
  const meaning = label ? { role: "img", "aria-label": label, explain: label } : { "aria-hidden": true };
  return h("svg.icon.line-icon", { viewBox: "0 0 24 24", ...meaning }, h("path", { d: PATHS[name] }));
}
