// The travellers: their tiles, points and cards.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { seatColour } from "/static/shared/parts.js";
import { msg, plural } from "/static/shared/words.js";
import { glyph, isChoosing, nameOf, tile } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @param {import("/static/shared/dom.js").Child} mark @param {string} words @param {string | number} [shown] */
const badge = (mark, words, shown) =>
  h("span.jalan-badge", { role: "img", "aria-label": words, explain: words, key: words }, mark, shown);

/** @param {Stage} stage */
export function players(stage) {
  const { view } = stage;
  const player = (
    /** @type {import("./types.js").Player} */ { open, secret, cards, points },
    /** @type {number} */ seat,
  ) => {
    const acting = view.acting.includes(seat);
    const explain =
      secret === null
        ? msg("Satisfaction Points from their public interest. Their secret interest will add more.")
        : msg("Satisfaction Points so far, from the public interest and then from the secret one.");
    return h(
      "li.jalan-player",
      {
        key: seat,
        "data-seat": seat,
        class: { acting, away: seat === view.away, you: seat === view.seat },
        style: { "--seat": seatColour(seat) },
      },
      h(
        "p.jalan-who",
        h("bdi.jalan-name", nameOf(stage, seat)),
        acting && seat !== view.seat && h("span.visually-hidden", " ", msg("is taking their turn."), " "),
        seat === view.leader &&
          badge(
            glyph("leader"),
            msg("Tour Leader: chooses the two destinations for the vote, and breaks ties"),
          ),
        seat === view.away &&
          badge(glyph("coffee"), msg("Getting coffee: cannot vote or play cards this round")),
      ),
      h(
        "p.jalan-held",
        { class: { idle: isChoosing(view) || (!view.called && view.phase !== "discussion") } },
        view.phase === "discussion" && view.acting.length > 0 && !acting
          ? badge(icon("check"), msg("Has chosen"))
          : badge(
              glyph("cards"),
              plural(cards, "{n} action card in hand", "{n} action cards in hand"),
              cards,
            ),
      ),
      h(
        ".jalan-tiles",
        tile(stage, open, msg("Public interest")),
        tile(stage, secret, msg("Secret interest")),
      ),
      h(
        "p.jalan-tally",
        { explain },
        h("b", view.totals[open]),
        h("small", `+${secret === null ? "?" : view.totals[secret]}`),
        h("span.visually-hidden", " ", plural(points, "point", "points")),
      ),
    );
  };
  return h("ul.jalan-players", { "aria-label": msg("Players") }, view.players.map(player));
}
