// An option that is a file: one of the game's presets, or the player's own spreadsheet.
import { h } from "/static/shared/dom.js";
import { ApiError, sentence } from "/static/shared/errors.js";
import { fileButton, readFile, SPREADSHEETS } from "/static/shared/file-input.js";
import { icon } from "/static/shared/icons.js";
import { loadWords } from "/static/shared/language.js";
import { download, segments } from "/static/shared/parts.js";
import { oneAtATime } from "/static/shared/requests.js";
import { Stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg, plural } from "/static/shared/words.js";
import { caution, choiceLabel } from "./options.js";

/** @import { OptionEntry as Option } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */

const OWN = "";

export class ContentField extends Stored {
  /** @type {{name: string, upload: string, rows: number} | null} */
  file = null;
  /** @type {string[]} */
  faults = [];
  /** What was guessed or left out in reading the file. @type {string[]} */
  notes = [];
  checking = false;
  /** The last one chosen, to be read again if the player wants it added or not added. @type {File | null} */
  picked = null;
  /** Whether it is added to `preset`. Until the player says, it is if it makes no game alone. @type {boolean | null} */
  adding = null;
  #asked = 0;

  /** @param {Game} game @param {Option} option */
  constructor(game, option) {
    super();
    this.game = game;
    this.option = option;
    this.choice = this.preset = option.default;
  }

  /** The option's value for the server. Never the preset in place of a file that was refused. */
  value() {
    if (this.choice !== OWN) return this.choice;
    if (this.file) return { upload: this.file.upload };
    throw new Error(
      msg("{option}: choose a file with no errors, or use one of Tabi's own.", {
        option: this.option.label,
      }),
    );
  }

  /** @param {File} file @param {boolean | null} adding */
  async upload(file, adding) {
    [this.file, this.faults, this.notes, this.checking] = [null, [], [], true];
    [this.picked, this.adding] = [file, adding];
    const asked = ++this.#asked;
    try {
      const how = this.option.joins && adding !== false && { add_to: this.preset, if_needed: !adding };
      const data = { game: this.game.name, option: this.option.name, file: await readFile(file), ...how };
      const {
        upload,
        rows,
        notes,
        added_to: added,
      } = await transport.ask("upload", { ...data, name: data.file.name });
      if (asked !== this.#asked) return;
      [this.file, this.notes, this.adding] = [{ name: file.name, upload, rows }, notes, !!added];
    } catch (error) {
      if (asked !== this.#asked) return;
      this.faults = error instanceof ApiError && error.faults.length ? error.faults : [sentence(error)];
      this.notes = error instanceof ApiError ? error.notes : [];
    }
    this.checking = false;
    this.#reveal();
  }

  /** It grows at the foot of a sheet, where what is new would lie under the Start button. */
  #reveal() {
    const field = `.shell-content[data-option="${CSS.escape(this.option.name)}"]`;
    requestAnimationFrame(() => document.querySelector(field)?.scrollIntoView({ block: "center" }));
  }

  #addOrReplace() {
    const [picked, preset] = [this.picked, choiceLabel(this.option, this.preset)];
    if (!picked || !this.option.joins || this.adding === null) return null;
    /** @type {[boolean, string][]} */
    const ways = [
      [true, msg("Add to “{preset}”", { preset })],
      [false, msg("Replace “{preset}”", { preset })],
    ];
    const label = msg("What to do with {file}", { file: picked.name });
    return segments(label, ways, this.adding, (adding) => this.upload(picked, adding));
  }

  /** Begin with a file that has been uploaded already. @param {NonNullable<ContentField["file"]>} file */
  use(file) {
    [this.choice, this.file] = [OWN, file];
  }

  #helpers() {
    const [game, option] = [this.game.name, this.option.name];
    async function template() {
      const { csv } = await transport.ask("writeRows", { game, option });
      download(`${game}-${option}.csv`, new Blob([csv], { type: "text/csv" }));
    }
    const edit = async () => {
      await loadWords(game);
      const { openEditor } = await import(`/games/${game}/editor.js`);
      await openEditor((/** @type {File} */ file) => this.upload(file, null));
    };
    const button = (/** @type {string} */ words, /** @type {() => Promise<unknown>} */ act) =>
      h("button.button.small", { type: "button", onclick: () => oneAtATime(act) }, words);
    return h(
      ".row",
      button(msg("Download a template"), template),
      this.game.page.includes("editor.js") && button(msg("Use the card editor"), edit),
    );
  }

  draw() {
    const { option } = this;
    const presets = (option.presets ?? []).map(
      (name) => /** @type {[string, string]} */ ([name, choiceLabel(option, name)]),
    );
    const choose = (/** @type {string} */ choice) => {
      this.choice = choice;
      if (choice !== OWN && !this.picked) this.preset = choice;
      this.#reveal();
    };
    return h(
      ".shell-content",
      { key: option.name, "data-option": option.name },
      segments(option.label, [...presets, [OWN, msg("Upload my own file")]], this.choice, choose),
      caution(option, this.choice),
      this.choice === OWN && this.drawFile(),
    );
  }

  drawFile() {
    const { file, faults, notes } = this;
    const status = this.checking
      ? msg("Checking…")
      : file && [
          icon("check"),
          " ",
          plural(file.rows, "{file}: {n} row", "{file}: {n} rows", { file: file.name }),
        ];
    const list = h(
      "ul",
      { tabindex: 0, "aria-label": msg("Errors") },
      faults.map((fault) => h("li", fault)),
    );
    return [
      fileButton(msg("Choose a CSV, xlsx or zip file"), SPREADSHEETS, (picked) => this.upload(picked, null)),
      this.#helpers(),
      h("p.shell-small", { role: "status" }, status),
      this.#addOrReplace(),
      notes.length > 0 &&
        h(
          "ul.shell-small",
          { "aria-label": msg("Notes") },
          notes.map((note) => h("li", note)),
        ),
      faults.length > 0 &&
        h(
          ".fault",
          { role: "alert" },
          h("strong", plural(faults.length, "{n} error to fix", "{n} errors to fix")),
          list,
        ),
    ];
  }
}
