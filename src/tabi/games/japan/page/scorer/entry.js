// The sheet that walks through a week, card by card.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { announce } from "/static/shared/notices.js";
import { textField } from "/static/shared/parts.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg } from "/static/shared/words.js";
import { blank, covers, hasHighlight, isEntered, rowOf } from "../editor/card.js";
import { cardList, LONGEST_NAME } from "../editor/edit.js";
import { Keypad } from "../editor/keypad.js";
import { allCards, learn, named } from "../editor/library.js";
import { dayName, figures } from "../figures.js";

/** @import { Entered } from "../editor/card.js" */
/** @import { Traveller } from "./traveller.js" */

const [MOST_OFFERED, MOST_FOUND] = [5, 24];

/**
 * @param {Traveller} traveller
 * @param {number} day
 * @param {number} place One past the day's last card adds a card.
 * @param {() => void} changed
 */
export function enterCards(traveller, day, place, changed) {
  const [{ days }, full] = [traveller, figures.cards_a_day];
  const title = () => msg("{day}, card {n}", { day: dayName(day), n: place + 1 });
  let [city, endsDay, isSearching] = [days.flat().at(-1)?.city ?? "tokyo", false, false];
  const redraw = () => {
    sheet.draw();
    changed();
  };
  const card = () =>
    (days[day][place] ??= {
      ...blank(city),
      walk: place === full && !days[day].some(({ walk }) => walk),
      proposed: true,
    });
  const takeUp = () => delete card().proposed;
  const keypad = new Keypad(() => {
    takeUp();
    isSearching = false;
    redraw();
  }, !traveller.agent);
  const oninput = () => {
    [card().name, isSearching] = [name.input.value, true];
    redraw();
  };
  // The field stays the same from card to card, so that a phone keeps its keyboard up.
  const name = textField("", { maxlength: LONGEST_NAME, autocorrect: "off", spellcheck: "false", oninput });
  name.input.value = card().name ?? "";

  const isLast = () =>
    place === days[day].length - 1 &&
    (place >= full - 1 || endsDay || (hasHighlight(card()) && !!days[day + 1]?.length && !card().name));

  function leave() {
    const left = days[day][place];
    if (!left || !isEntered(left)) days[day].splice(place, 1);
    else if (learn(left) && left.name?.trim())
      traveller.found = [...(traveller.found ?? []), rowOf(left)].slice(-MOST_FOUND);
    if (left && left.city !== "either") city = left.city;
  }

  /** @param {number} toDay @param {number} toPlace */
  function go(toDay, toPlace) {
    if (toDay === days.length) return sheet.close();
    leave();
    [day, place, endsDay, isSearching] = [toDay, Math.min(toPlace, days[toDay].length), false, false];
    keypad.show("points");
    name.input.value = card().name ?? "";
    redraw();
    sheet.body.scrollTo(0, 0);
    announce(title());
  }

  const onward = () => (isLast() ? go(day + 1, 0) : go(day, place + 1));

  /** @param {Entered} known */
  function pick(known) {
    const [now, last, typed] = [card(), isLast(), isSearching];
    Object.assign(now, { name: undefined }, structuredClone(known), now.walk && { city: now.city });
    takeUp();
    [name.input.value, isSearching, endsDay] = [now.name ?? "", false, last];
    if (now.walk || (last && !hasHighlight(now))) {
      keypad.show(now.walk ? "points" : "requirement");
      return redraw();
    }
    onward();
    if (typed && sheet.dialog.open) name.input.focus();
  }

  /** By the letters typed, or else by what has been tapped so far. A card is in a week only once. */
  function offers() {
    const now = card();
    const placed = days.flat().filter((other) => other !== now && other.name);
    const free = allCards().filter((known) => !placed.some((other) => covers(known, other)));
    const fits = (/** @type {Entered} */ known) =>
      (now.walk || known.city === now.city) &&
      known.points === now.points &&
      now.icons.every((each, at) => known.icons[at] === each);
    const found = isSearching ? named(free, now.name ?? "") : now.name ? [] : named(free.filter(fits), "");
    const list = cardList(found.slice(0, MOST_OFFERED), (card) => msg("Use {card}", { card }), pick);
    if (isSearching)
      return (
        now.name?.trim() &&
        (found.length ? list : h("p.soft", msg("This card is new. Finish its name, and enter it below.")))
      );
    return (
      found.length > 0 &&
      keypad.part === "icons" && [h("p.eyebrow", msg("Or choose a card that you entered before")), list]
    );
  }

  function content() {
    const [cards, now, last] = [days[day], card(), isLast()];
    const ready = now.walk || isEntered(now);
    const bottom = place === cards.length - 1;
    // A card with a name is kept, so it needs its highlight even where that does not score.
    const withHighlight = last || !!now.name?.trim();
    const following = keypad.following(
      now,
      withHighlight && !(now.name && hasHighlight(now) && keypad.part === "points"),
    );
    const button = (/** @type {any} */ words, /** @type {() => unknown} */ onclick, props = {}) =>
      h("button.button.small", { type: "button", "data-once": true, onclick, ...props }, words);
    const next = () => {
      takeUp();
      if (!following) return onward();
      keypad.show(following[0]);
      redraw();
    };
    const raise = () => {
      takeUp();
      cards.splice(place - 1, 0, ...cards.splice(place--, 1));
      redraw();
    };
    const remove = () => {
      cards[place] = blank(city);
      sheet.close();
    };
    const endDay = () => {
      endsDay = true;
      redraw();
    };
    const nextCard = last
      ? days[day + 1]
        ? msg("Next: {day}", { day: dayName(day + 1) })
        : msg("Done")
      : msg("Next card");
    name.input.placeholder = allCards().some((known) => known.name)
      ? msg("Type a few letters of its name")
      : msg("Its name, to find it next time (optional)");
    return h(
      ".editor",
      h("label.field", h("h3", title()), name.input),
      isSearching && offers(),
      keypad.draw(now, withHighlight),
      withHighlight &&
        !last &&
        !hasHighlight(now) &&
        h(
          "p.soft",
          msg("This card's highlight does not score today. Enter it so that the card is saved in full."),
        ),
      !isSearching && offers(),
      h(
        ".row",
        place > 0 && button(msg("Move up"), raise),
        button(msg("Remove"), remove),
        bottom && !last && button(msg("This is the day's last card"), endDay),
        bottom &&
          cards.length === full &&
          !traveller.agent &&
          button(msg("Add a fourth card"), () => go(day, full), { disabled: !isEntered(now) }),
      ),
      h(
        "footer",
        h(
          "button.button.primary",
          { type: "button", "aria-disabled": !ready, "data-once": true, onclick: () => ready && next() },
          following ? following[1] : nextCard,
          icon("right"),
        ),
      ),
    );
  }

  const onclose = () => {
    leave();
    changed();
  };
  const sheet = openSheet(msg("Enter the cards"), content, { class: "editor-sheet", onclose });
  if (!isEntered(card()) && allCards().some((known) => known.name)) name.input.focus();
  return sheet;
}
