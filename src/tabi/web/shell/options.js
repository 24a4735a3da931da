// Fields for a game's options, and for the player's name.
import { h } from "/static/shared/dom.js";
import { dropDown, inWords, segments, textField, toggle } from "/static/shared/parts.js";
import { saved } from "/static/shared/storage.js";
import { msg, msgAs } from "/static/shared/words.js";

/** @import { OptionEntry as Option } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */

const FEW = 5;
/** @type {[string, string][]} */
export const LEVELS = [
  ["easy", msgAs("a bot's level", "Easy")],
  ["normal", msgAs("a bot's level", "Normal")],
  ["hard", msgAs("a bot's level", "Hard")],
  ["master", msgAs("a bot's level", "Master")],
];

/** @param {Option} option @param {number} players */
export const applies = (option, players) =>
  !option.turn_based && (option.solo ? players === 1 : !option.seat || players > 1);

/** What the game says of a preset, if anything. @param {Option} option @param {string} preset */
export function caution({ cautions = {} }, preset) {
  return Object.hasOwn(cautions, preset) && h("p.shell-caution", { role: "note" }, cautions[preset]);
}

/** What a form calls a choice or a preset. @param {Option} option @param {string} name */
export const choiceLabel = ({ labels }, name) => (Object.hasOwn(labels, name) ? labels[name] : inWords(name));

export const nameField = () =>
  textField(msg("Your name"), {
    value: saved.name.get(),
    placeholder: msg("Traveller"),
    autocomplete: "nickname",
    enterkeyhint: "go",
    maxlength: null,
  });

/** @param {Game} game @param {{hints: boolean, sums: boolean}} now @param {(change: object) => void} set */
export const helpSwitches = (game, now, set) => [
  toggle(msg("Hints"), msg("Any player can ask what a bot would do."), now.hints, (hints) => set({ hints })),
  game.sums &&
    toggle(
      msg("Show score previews"),
      msg("Players see how many points a move is worth before they make it."),
      now.sums,
      (sums) => set({ sums }),
    ),
];

/**
 * A field for any option but a file.
 * @param {Option} option
 * @param {any} value
 * @param {(value: any, typedIn?: HTMLInputElement) => void} set
 * @param {string[]} [names] For an option that names a seat.
 */
export function optionField(option, value, set, names = []) {
  const { label, low = 0, high = 0 } = option;
  if (option.kind === "flag") return toggle(label, "", !!value, set);
  /** @type {[any, string][]} */
  const unset =
    option.default === null ? [[null, option.seat ? msg("Choose at random") : msg("Default")]] : [];
  if (option.seat) {
    const seats = names.map(
      (name, seat) =>
        /** @type {[any, string]} */ ([seat, name || msg("Seat {number}", { number: seat + 1 })]),
    );
    return dropDown(label, [...unset, ...seats], value, set);
  }
  if (option.kind === "choice") {
    const words = (option.choices ?? []).map(
      (word) => /** @type {[any, string]} */ ([word, choiceLabel(option, word)]),
    );
    const field = (words.length > FEW ? dropDown : segments)(label, [...unset, ...words], value, set);
    const { descriptions = {} } = option;
    const about = Object.hasOwn(descriptions, value) ? descriptions[value] : option.about;
    return h(".shell-content", { key: option.name }, field, about && h("p.shell-small", about));
  }
  const onchange = (/** @type {any} */ { target }) =>
    set(target.value === "" ? null : Number(target.value), target);
  // A default value rather than a bound one, so that a redraw never wipes what is being typed.
  const props = {
    type: "number",
    min: low,
    max: high,
    defaultValue: value ?? "",
    placeholder: msg("Default"),
    onchange,
  };
  return h(
    "label.field",
    { key: label },
    h("span", msg("{label} ({low} to {high})", { label, low, high })),
    h("input.input", props),
  );
}
