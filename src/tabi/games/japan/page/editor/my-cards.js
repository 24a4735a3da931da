// The list of one's own cards: correcting, sharing, importing and exporting them.
import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { fileButton, readFile, SPREADSHEETS } from "/static/shared/file-input.js";
import { can } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { download, toggle } from "/static/shared/parts.js";
import { complain, oneAtATime } from "/static/shared/requests.js";
import { openSheet } from "/static/shared/sheet.js";
import { stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { msg, plural, sentences } from "/static/shared/words.js";
import { covers, hasHighlight, rowOf } from "./card.js";
import { cardList, editCard } from "./edit.js";
import { change, describe, keyOf, library, named, ownCards, sync } from "./library.js";

/** @import { Entered } from "./card.js" */

const DECK = { game: "japan", option: "deck" };
const ROWS_AT_ONCE = 25;
const search = stored({ typed: "" });

export const namedCards = () => named(ownCards(), "").filter(({ name }) => name);

/** Those that have names, as a deck file. Each has an id, so that namesakes stay apart. */
export async function deckFile() {
  const rows = namedCards().map((card, at) => ({ id: `M${at + 1}`, ...rowOf(card) }));
  const pieces = [];
  for (let at = 0; at < Math.max(1, rows.length); at += ROWS_AT_ONCE) {
    const { csv } = await transport.ask("writeRows", { ...DECK, rows: rows.slice(at, at + ROWS_AT_ONCE) });
    pieces.push(at ? csv.slice(csv.indexOf("\n") + 1) : csv);
  }
  return new File(pieces, "my-cards.csv", { type: "text/csv" });
}

/** @param {File} picked */
async function addFile(picked) {
  try {
    const { rows, notes } = await transport.ask("readRows", {
      ...DECK,
      file: await readFile(picked),
      name: picked.name,
    });
    const [cards, before] = [(await describe(rows)).map(({ card }) => card), ownCards().length];
    change((known) => cards.some((card) => covers(card, known)), cards);
    toast(
      sentences(plural(ownCards().length - before, "{n} card was added.", "{n} cards were added."), ...notes),
    );
  } catch (error) {
    const lines = sentence(error).split("\n");
    openSheet(msg("{file} was not loaded", { file: picked.name }), () => lines.map((line) => h("p", line)));
  }
}

async function openSharing() {
  const { clubs } = await transport.ask("myClubs");
  /** @param {typeof clubs[0]} club */
  const choice = ({ club, name }) =>
    toggle(name, "", library.sharedWith.includes(club), (shared) => {
      library.sharedWith = [
        ...library.sharedWith.filter((other) => other !== club),
        ...(shared ? [club] : []),
      ];
      transport.ask("shareCards", { club, game: "japan", shared }).catch(complain).then(sync);
    });
  const about = clubs.length
    ? msg("The club's members can pick your cards when they score a game. They cannot change them.")
    : msg("You are not in any club on this device. Start one on the home page, or open a club's link.");
  openSheet(msg("Share with a club"), () => h(".stack", h("p", about), clubs.map(choice)));
}

/** @param {Entered | null} before */
function edit(before) {
  const isOld = (/** @type {Entered} */ card) => !!before && keyOf(rowOf(card)) === keyOf(rowOf(before));
  editCard(before, (card) => change(isOld, card ? [card] : []));
}

/** @param {import("/static/shared/dom.js").Child} use What can be done with the cards. */
export function myCards(use) {
  const cards = ownCards();
  const unfinished = cards.filter((card) => !card.name || !hasHighlight(card)).length;
  const button = (
    /** @type {import("/static/shared/dom.js").Child} */ words,
    /** @type {() => Promise<unknown>} */ act,
  ) => h("button.button", { type: "button", onclick: () => oneAtATime(act) }, words);
  const save = async () => download("my-cards.csv", await deckFile());
  const oninput = (/** @type {any} */ event) => (search.typed = event.target.value);
  return h(
    ".stack",
    h(
      "p",
      cards.length
        ? plural(cards.length, "You have {n} card.", "You have {n} cards.")
        : msg(
            "Each card that you name while scoring is saved here. After that, you can pick it by typing a few letters.",
          ),
      unfinished > 0 && [
        " ",
        plural(unfinished, "{n} has no name or no highlight yet.", "{n} have no name or no highlight yet."),
      ],
    ),
    library.fault && h("p.fault", { role: "alert" }, library.fault),
    use,
    h(
      ".row",
      button([icon("plus"), msg("New card")], async () => edit(null)),
      fileButton(msg("Import a deck file"), SPREADSHEETS, addFile),
      cards.length > 0 && button([icon("download"), msg("Download as a deck file")], save),
      cards.length > 0 && can("clubs") && button([icon("people"), msg("Share with a club")], openSharing),
    ),
    !cards.length &&
      h(
        "p.soft",
        msg("A deck file is a spreadsheet of cards, such as one that a friend downloaded from this page."),
      ),
    cards.length > 0 &&
      h(
        "label.field",
        msg("Find a card"),
        h("input.input", { type: "search", value: search.typed, oninput }),
      ),
    cardList(named(cards, search.typed), (card) => msg("Change {card}", { card }), edit),
  );
}
