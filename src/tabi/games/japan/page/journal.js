// A finished trip as a travel journal, on the page, on paper, or as a picture.
import { element, h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { download } from "/static/shared/parts.js";
import { pictureAddress } from "/static/shared/pictures.js";
import { msg, sentences } from "/static/shared/words.js";
import { picture } from "./card.js";
import { dayName, figures } from "./figures.js";
import { travelled } from "./week.js";
import { points } from "./words.js";

/** @import { Stage } from "./stage.js" */
/** @import { Card, Closing, FinishedTrip, Trip, TripEvent } from "./types.js" */
/** @import { Child } from "/static/shared/dom.js" */
/** @typedef {{placed: import("./week.js").Placed[], events: TripEvent[], total: number}} Page */
/** @typedef {{title: string, subtitle: string, pages: Page[], closing: Closing[]}} Journal */

/** One page for each day. @param {Stage} stage @param {Trip} trip @returns {Page[]} */
export const pagesOf = (stage, trip) =>
  travelled(stage, trip).map(({ placed }, day) => ({
    placed,
    total: trip.scorepad.days[day],
    events: trip.events.filter(({ stop }) => (trip.stops[stop]?.day ?? figures.days.length - 1) === day),
  }));

/** @param {Page} page */
function prose({ placed, events }) {
  const cards = placed.map(({ card }) => card);
  const told = (/** @type {TripEvent} */ { kind, say = "" }) => {
    const card = kind === "card" ? cards.shift() : undefined;
    return card?.text && card.id !== figures.walk.id
      ? msg("{name}: {text}", { name: card.name, text: say })
      : say;
  };
  return sentences(...events.map(told));
}

const PICTURE = {
  width: 1600,
  margin: 70,
  gap: 60,
  photo: 128,
  line: 31,
  paper: "#f6efe1",
  ink: "#2b2621",
  accent: "#b23a26",
};

/** Japanese breaks between any two letters, but not before a closing mark or a small kana, nor after an opening. */
const UNBROKEN =
  /[「『（]*(?:[\u3000-\u9fff]|[^\s\u3000-\u9fff]+\s*|\s)[、。」』）！？・ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]*/g;

/** @param {Card} card */
async function image(card) {
  // An SVG that is used as an image loads nothing else.
  const own = card.picture && element(h("img", { src: pictureAddress(card.picture) }));
  if (
    own instanceof HTMLImageElement &&
    (await own.decode().then(
      () => true,
      () => false,
    ))
  )
    return own;
  const svg = element(picture({ ...card, picture: undefined }));
  svg.setAttribute("width", "320");
  svg.setAttribute("height", "200");
  const made = new Image();
  made.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await made.decode();
  return made;
}

/** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} width */
function wrap(pen, text, width) {
  const lines = [""];
  for (const word of text.match(UNBROKEN) ?? []) {
    if (lines.at(-1) && pen.measureText(lines.at(-1) + word.trimEnd()).width > width) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines;
}

/** @param {Journal} journal */
async function savePicture({ title, subtitle, pages, closing }) {
  const { width, margin, gap, photo, line, paper, ink, accent } = PICTURE;
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const serif = getComputedStyle(document.documentElement).getPropertyValue("--serif");
  const column = (width - 2 * margin - gap) / 2;
  pen.font = `22px ${serif}`;
  const entries = [
    ...pages.map((page, day) => ({
      name: dayName(day),
      worth: page.total,
      text: prose(page),
      placed: page.placed,
    })),
    ...closing.map(({ name, points, say }) => ({ name, worth: points, text: say, placed: [] })),
  ];
  const texts = entries.map(({ text }) => wrap(pen, text, column));
  const textTop = (/** @type {number} */ entry) => (entries[entry].placed.length ? photo + 74 : 44);
  const height = (/** @type {number} */ entry) => textTop(entry) + 46 + line * texts[entry].length;
  const heights = Array.from({ length: entries.length / 2 }, (_, row) =>
    Math.max(height(2 * row), height(2 * row + 1)),
  );
  const top = (/** @type {number} */ row) => heights.slice(0, row).reduce((sum, height) => sum + height, 250);
  Object.assign(canvas, { width, height: top(heights.length) + 30 });
  /** @type {(text: string, x: number, y: number, font: string, colour?: string) => void} */
  const write = (text, x, y, font, colour = ink) => {
    Object.assign(pen, { font: `${font} ${serif}`, fillStyle: colour });
    pen.fillText(text, x, y, width - margin - x);
  };
  pen.fillStyle = paper;
  pen.fillRect(0, 0, width, canvas.height);
  write(title, margin, 120, "600 64px");
  write(subtitle, margin, 170, "28px", accent);
  for (const [entry, { name, worth, placed }] of entries.entries()) {
    const [x, y] = [margin + (entry % 2) * (column + gap), top(entry >> 1)];
    write(msg("{name} · {points}", { name, points: points(worth) }), x, y, "600 32px", accent);
    const step = Math.min(230, column / placed.length);
    for (const [at, photograph] of (await Promise.all(placed.map(({ card }) => image(card)))).entries()) {
      const [wide, tall] = [step - 26, (step - 26) / 1.6];
      pen.setTransform(
        new DOMMatrix().translate(x + at * step + step / 2, y + 28 + photo / 2).rotate(at % 2 ? 2 : -2),
      );
      Object.assign(pen, { fillStyle: "#fff", shadowColor: "#4a341455", shadowBlur: 8 });
      pen.fillRect(-wide / 2 - 6, -tall / 2 - 6, wide + 12, tall + 12);
      pen.shadowBlur = 0;
      pen.drawImage(photograph, -wide / 2, -tall / 2, wide, tall);
      pen.resetTransform();
    }
    for (const [at, text] of texts[entry].entries()) write(text, x, y + textTop(entry) + at * line, "22px");
  }
  canvas.toBlob((blob) => blob && download("japan-journal.png", blob));
}

/** @param {string} name @param {Page[]} pages @param {FinishedTrip} trip @param {Child} more Another button. */
export function journal(name, pages, { scorepad: { total }, closing }, more) {
  const [title, subtitle] = [
    msg("A week in Japan"),
    msg("{name} · {points}", { name, points: points(total) }),
  ];
  const page = (/** @type {Page} */ one, /** @type {number} */ day) =>
    h(
      "section",
      h("h3", dayName(day), h("small", points(one.total))),
      h(
        ".japan-photos",
        one.placed.map(({ card }) =>
          h(
            "figure",
            { role: "img", "aria-label": card.name, explain: card.text || card.name },
            picture(card),
          ),
        ),
      ),
      h("p", prose(one)),
    );
  const row = (/** @type {Closing} */ { name, points: worth, say }) =>
    h("section", h("h3", name, h("small", points(worth))), h("p", say));
  return [
    h(
      "article.panel.japan-journal",
      h("header", h("h2", title), h("p", subtitle)),
      pages.map(page),
      h("footer", closing.map(row)),
    ),
    h(
      ".row",
      h(
        "button.button",
        { type: "button", onclick: () => savePicture({ title, subtitle, pages, closing }) },
        icon("download"),
        msg("Save as a picture"),
      ),
      h("button.button", { type: "button", onclick: () => print() }, icon("print"), msg("Print")),
      more,
    ),
  ];
}
