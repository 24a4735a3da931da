// The sheet that walks through a week, card by card.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { announce } from "/static/shared/notices.js";
import { openSheet } from "/static/shared/sheet.js";
import { msg } from "/static/shared/words.js";
import { dayName, figures } from "../figures.js";
import { cardFace } from "./card.js";
import { Keypad } from "./keypad.js";
import { blank, hasHighlight, isEntered, rememberCard } from "./traveller.js";

/** @import { Entered } from "./traveller.js" */

/**
 * @param {Entered[][]} days
 * @param {number} day
 * @param {number} place One past the day's last card adds a card.
 * @param {() => void} changed
 */
export function enterCards(days, day, place, changed) {
  const full = figures.cards_a_day;
  const title = () => msg("{day}, card {n}", { day: dayName(day), n: place + 1 });
  let [city, endsDay] = [days.flat().at(-1)?.city ?? "tokyo", false];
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
    redraw();
  });

  function leave() {
    const left = days[day][place];
    if (left && isEntered(left)) rememberCard(left);
    else days[day].splice(place, 1);
    if (left && left.city !== "either") city = left.city;
  }

  /** @param {number} toDay @param {number} toPlace */
  function go(toDay, toPlace) {
    if (toDay === days.length) return sheet.close();
    leave();
    [day, place, endsDay, keypad.part] = [toDay, Math.min(toPlace, days[toDay].length), false, "needs"];
    redraw();
    sheet.body.scrollTo(0, 0);
    announce(title());
  }

  function content() {
    const [cards, now] = [days[day], card()];
    const ready = now.walk || isEntered(now);
    const bottom = place === cards.length - 1;
    const last = bottom && (place >= full - 1 || endsDay || (hasHighlight(now) && !!days[day + 1]?.length));
    const button = (/** @type {any} */ words, /** @type {() => unknown} */ onclick, props = {}) =>
      h("button.button.small", { type: "button", "data-once": true, onclick, ...props }, words);
    const next = () => {
      takeUp();
      if (last) go(day + 1, 0);
      else go(day, place + 1);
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
    return h(
      ".scorer-entry",
      h(
        "header",
        h("h3", title()),
        h(
          ".japan-card",
          { "data-city": now.city },
          ready ? cardFace(now, last) : h("span.japan-edge", msg("Tap the card's points")),
        ),
      ),
      keypad.draw(now, last),
      h(
        ".row",
        place > 0 && button(msg("Move up"), raise),
        button(msg("Remove"), remove),
        bottom && !last && button(msg("This is the day's last card"), endDay),
        bottom &&
          cards.length === full &&
          button(msg("Add a fourth card"), () => go(day, full), { disabled: !isEntered(now) }),
      ),
      h(
        "footer",
        h(
          "button.button.primary",
          {
            type: "button",
            "aria-disabled": !ready,
            "data-once": true,
            onclick: () => ready && next(),
          },
          last
            ? days[day + 1]
              ? msg("Next: {day}", { day: dayName(day + 1) })
              : msg("Done")
            : msg("Next card"),
          icon("right"),
        ),
      ),
    );
  }

  const onclose = () => {
    leave();
    changed();
  };
  const sheet = openSheet(msg("Enter the cards"), content, { class: "scorer-sheet", onclose });
  return sheet;
}
