// Each player's mood and belongings.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { byPlace, resignedMark, seatColour } from "/static/shared/parts.js";
import { msg, plural } from "/static/shared/words.js";
import { glyph, nameOf, piece, promised, signed, turnEvents } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @param {string} name @param {string} words @param {string | false} [count] */
const badge = (name, words, count) =>
  h(
    "span.lockdown-badge",
    { key: name, "data-badge": name, role: "img", "aria-label": words, explain: words },
    glyph(name),
    count,
  );

/** Not until the last move has been shown. @param {Stage} stage */
const resultShown = ({ view, table }) => (view.phase === "over" ? table.result : null);

/** @param {Stage} stage @param {number} seat */
function player(stage, seat) {
  const { view, catalog } = stage;
  const { mood, alive, square, hospital, amulet, masks } = view.players[seat];
  // After a take-back the events no longer add up to what stands, so nothing is claimed.
  const events = turnEvents(view);
  const change = (events.some(({ kind }) => kind === "took_back") ? [] : events).reduce(
    (sum, event) => sum + (event.kind === "mood" && event.seat === seat ? event.change : 0),
    0,
  );
  const result = resultShown(stage);
  const won = result?.winners.includes(seat);
  const coming = promised(view, seat);
  const heart = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("span", { class: { full: at < mood } }, glyph("heart"));
  const spirits = msg("Mood: {mood} of {most}. A player drops out if it falls below 0", {
    mood,
    most: catalog.max_mood,
  });
  return h(
    "li.lockdown-player",
    {
      key: seat,
      "data-seat": seat,
      style: { "--seat": seatColour(seat) },
      class: { acting: view.acting.includes(seat), gone: !alive, won, low: mood <= 1 },
    },
    alive ? piece(seat) : h("span.lockdown-piece", glyph("kami")),
    h(
      "p.lockdown-name",
      h("bdi", nameOf(stage, seat)),
      won && icon("star", msg("Winner")),
      alive && h("small", hospital ? msg("In hospital") : catalog.board[square].name),
    ),
    h(
      "p.lockdown-things",
      amulet &&
        badge(
          "amulet",
          msg(
            "Amulet: makes another player lose 1 mood instead, or combines with other amulets to lower the threat level",
          ),
        ),
      masks > 0 &&
        badge(
          "mask",
          plural(
            masks,
            "{n} mask: it keeps its owner out of hospital once",
            "{n} masks: each keeps its owner out of hospital once",
          ),
          masks > 1 && `${masks}`,
        ),
      hospital > 0 &&
        badge(
          "hospital",
          plural(
            hospital,
            "In hospital, with {n} try left to roll an even number",
            "In hospital, with {n} tries left to roll an even number",
          ),
        ),
    ),
    alive
      ? h(
          "p.lockdown-mood",
          { role: "img", "aria-label": spirits, explain: spirits },
          h("span.lockdown-hearts", Array.from({ length: catalog.max_mood }, heart)),
          h("b", mood),
        )
      : h("p.lockdown-mood.soft", msg("Out of the game")),
    resignedMark(result, seat),
    coming !== 0 &&
      h("span.lockdown-promised", signed(coming), h("span.visually-hidden", " ", msg("pending"))),
    change !== 0 &&
      h(
        "span.lockdown-change",
        { key: `by ${change}`, class: { loss: change < 0 }, explain: msg("The change of mood in this turn") },
        signed(change),
        h("span.visually-hidden", " ", msg("this turn")),
      ),
  );
}

/** @param {Stage} stage */
export const players = (stage) =>
  h(
    "ul.lockdown-players",
    { "aria-label": msg("Players") },
    byPlace(
      resultShown(stage),
      stage.table.names.map((_, seat) => player(stage, seat)),
    ),
  );
