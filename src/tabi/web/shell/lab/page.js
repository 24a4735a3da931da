// The designers' page: bring a file of cards, have bots test them, and then download, print or play them.
import { h } from "/static/shared/dom.js";
import { ApiError } from "/static/shared/errors.js";
import { can, pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { loadWords } from "/static/shared/language.js";
import { download, segments, topBar } from "/static/shared/parts.js";
import { stored, whenChanged } from "/static/shared/store.js";
import { addStyles } from "/static/shared/styles.js";
import { transport } from "/static/shared/transport.js";
import { msg, plural } from "/static/shared/words.js";
import { setTitle, showPage } from "../app.js";
import { findGame } from "../games.js";
import { openWithContent } from "../new-table.js";
import { choiceLabel } from "../options.js";
import { ContentField } from "../upload.js";
import { cardList } from "./cards.js";
import { Design } from "./design.js";

/** @import { Child } from "/static/shared/dom.js" */
/** @import { Game } from "/static/shared/types.js" */

/** @param {Child} words @param {() => unknown} onclick */
const button = (words, onclick, props = {}) =>
  h("button.button", { type: "button", onclick, ...props }, words);

/** @param {Design} design */
function testing(design) {
  const { test } = design;
  if (design.testing)
    return [
      h(
        "label.field",
        msg("Round {round} of up to 4: {n} games played", { round: test?.round ?? 1, n: test?.games ?? 0 }),
        h("progress", { max: test?.most ?? 1, value: test?.games ?? 0 }),
      ),
      h(
        ".row",
        button(msg("Cancel"), () => design.cancel()),
      ),
    ];
  const start = () => design.runTest();
  if (!test?.cards)
    return [
      h(
        "p",
        msg(
          "Bots play games with your cards, and suggest changes to any that are too strong or too weak. It can take a few minutes.",
        ),
      ),
      h(".row", button(test ? msg("Continue the test") : msg("Test the cards"), start, { class: "primary" })),
    ];
  const proposed = [...test.cards.keys()].filter(
    (card) => Object.keys(test.cards?.[card].cells ?? {}).length,
  );
  const out = test.cards.filter(({ verdict }) => verdict.startsWith("too")).length;
  return [
    h(
      "p",
      { role: "status" },
      out
        ? plural(out, "{n} card is too strong or too weak.", "{n} cards are too strong or too weak.")
        : msg("No card was found to be too strong or too weak."),
    ),
    test.problems.length > 0 &&
      h(
        ".fault",
        h("strong", msg("Problems that Tabi cannot fix for you")),
        h(
          "ul",
          test.problems.map((problem) => h("li", problem)),
        ),
      ),
    h(
      ".row",
      proposed.length > design.accepted.length &&
        button(msg("Accept all changes"), () => design.accept(proposed), { class: "primary" }),
      button(msg("Test again"), start, { disabled: design.waiting > 0 }),
    ),
  ];
}

/** @param {Game} game @param {Design} design @param {string} addedTo */
function using(game, { shown, file, waiting }, addedTo) {
  if (!shown) return null;
  const [{ upload, csv }, props] = [shown, { disabled: waiting > 0 }];
  const save = () =>
    download(`${file.name.replace(/\.\w+$/, "")}-edited.csv`, new Blob([csv], { type: "text/csv" }));
  const print = () => open(pageAddress(`/print/${game.name}#upload=${upload}&own=${file.rows}`));
  const name = addedTo ? `${addedTo} + ${file.name}` : file.name;
  const play = (/** @type {boolean} */ alone) => () =>
    openWithContent(game, {
      game: game.name,
      option: `${game.cards}`,
      file: { ...file, name, upload },
      alone,
    });
  return h(
    ".row",
    button([icon("download"), msg("Download")], save, props),
    game.page.includes("print.js") && button([icon("print"), msg("Print")], print, props),
    button(msg("Play solo"), play(true), props),
    can("invite") && button(msg("Invite friends"), play(false), props),
  );
}

/** @param {import("/static/shared/api-types.js").Explained[]} columns */
const columnHelp = (columns) =>
  h(
    "details.shell-more",
    h("summary", msg("What the columns mean")),
    h(
      "dl.stack",
      { lang: "en" },
      columns.map(({ name, about, choices }) =>
        h(
          "div",
          h("dt", h("b", name)),
          h("dd", about),
          choices.length > 0 && h("dd.soft", choices.join(" · ")),
        ),
      ),
    ),
  );

/** @param {string} name */
export async function showLab(name) {
  const games = await transport.ask("games");
  const game = findGame(name, games);
  const option = game.options.find((each) => each.name === game.cards);
  if (!option)
    throw new ApiError(404, msg("{game} has no cards whose points Tabi can balance.", { game: game.title }));
  const title = msg("Design your own cards");
  setTitle(title, game.title);
  const [columns] = await Promise.all([
    transport.ask("columns", { game: name }),
    loadWords(name),
    addStyles("/static/shell/lab/lab.css"),
  ]);
  const { fronts } = game.page.includes("print.js")
    ? await import(`/games/${name}/print.js`)
    : { fronts: null };
  if (fronts) await addStyles(`/games/${name}/print.css`);
  /** @type {Parameters<typeof cardList>[2]} */
  const edit = async (row, done) => (await import(`/games/${name}/editor.js`)).editRow(row, done);
  // The cards are shown as they are printed.
  document.documentElement.dataset.theme = "light";

  const field = new ContentField(game, option);
  const page = stored({ design: /** @type {Design | null} */ (null) });
  whenChanged(
    () => [field.file],
    () => {
      page.design?.cancel();
      page.design = field.file && new Design(name, field.file);
      page.design?.open();
    },
  );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (file) field.upload(file, null);
  });

  const step = (/** @type {string} */ heading, /** @type {Child[]} */ ...parts) =>
    h("section.stack", h("h2", heading), parts);
  /** @type {[string, string][]} */
  const choices = games.filter(({ cards }) => cards).map((each) => [each.name, each.title]);
  await showPage(() => {
    const { design } = page;
    return [
      topBar(),
      h(
        "main.page.shell-lab",
        h("h1", title),
        segments(msg("Game"), choices, name, (other) => location.assign(pageAddress(`/lab/${other}`))),
        step(
          msg("1. Write your cards"),
          h(
            "p",
            msg(
              "Download the template, and change it in any spreadsheet program. Keep only your new rows to add them to Tabi's cards. Then choose the file, or drop it on this page.",
            ),
          ),
          field.drawFile(),
          columnHelp(columns),
        ),
        design?.fault && h("p.fault", { role: "alert" }, design.fault),
        design?.shown && [
          step(
            msg("2. Test them"),
            testing(design),
            cardList(
              design,
              fronts?.(design.shown.catalog) ?? [],
              game.page.includes("editor.js") ? edit : null,
            ),
          ),
          step(
            msg("3. Use them"),
            h("p", msg("These include the changes that you accepted. Download them to keep them.")),
            using(game, design, field.adding ? choiceLabel(option, field.preset) : ""),
          ),
        ],
      ),
    ];
  });
}
