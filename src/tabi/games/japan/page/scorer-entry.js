// The sheet that walks through a week, card by card.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { announce } from "/static/shared/notices.js";
import { openSheet } from "/static/shared/sheet.js";
import { DAYS } from "./card.js";
import { cardFace, Pad } from "./scorer-pad.js";
import { blank, hasHighlight, isEntered, rememberCard } from "./scorer-trip.js";

/** @import { Entered } from "./scorer-trip.js" */

export const FULL_DAY = 3;

/**
 * @param {Entered[][]} days
 * @param {number} day
 * @param {number} place One past the day's last card adds a card.
 * @param {() => void} changed
 */
export function enterCards(days, day, place, changed) {
  let [city, endsDay] = [days.flat().at(-1)?.city ?? "tokyo", false];
  const redraw = () => {
    sheet.draw();
    changed();
  };
  const card = () =>
    (days[day][place] ??= {
      ...blank(city),
      walk: place === FULL_DAY && !days[day].some(({ walk }) => walk),
      proposed: true,
    });
  const takeUp = () => delete card().proposed;
  const pad = new Pad(() => {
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
    if (toDay === DAYS.length) return sheet.close();
    leave();
    [day, place, endsDay, pad.part] = [toDay, Math.min(toPlace, days[toDay].length), false, "needs"];
    redraw();
    sheet.body.scrollTo(0, 0);
    announce(`${DAYS[day]}, card ${place + 1}`);
  }

  function content() {
    const [cards, now] = [days[day], card()];
    const ready = now.walk || isEntered(now);
    const bottom = place === cards.length - 1;
    const last =
      bottom && (place >= FULL_DAY - 1 || endsDay || (hasHighlight(now) && !!days[day + 1]?.length));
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
        h("h3", `${DAYS[day]}, card ${place + 1}`),
        h(
          ".japan-card",
          { "data-city": now.city },
          ready ? cardFace(now, last) : h("span.japan-edge", "Tap its points"),
        ),
      ),
      pad.draw(now, last),
      h(
        ".row",
        place > 0 && button("Move up", raise),
        button("Remove", remove),
        bottom && !last && button("It ends the day", endDay),
        bottom &&
          cards.length === FULL_DAY &&
          button("Add a fourth card", () => go(day, FULL_DAY), { disabled: !isEntered(now) }),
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
          last ? (DAYS[day + 1] ? `Next: ${DAYS[day + 1]}` : "Done") : "Next card",
          icon("right"),
        ),
      ),
    );
  }

  const onclose = () => {
    leave();
    changed();
  };
  const sheet = openSheet("Enter the cards", content, { class: "scorer-sheet", onclose });
  return sheet;
}
