// The final scores, and the holiday's snapshots.
import { h } from "/static/shared/dom.js";
import { icon } from "/static/shared/icons.js";
import { resignedMark, seatColour, whoWins } from "/static/shared/parts.js";
import { msg } from "/static/shared/words.js";
import { nameOf, picture, tile } from "./stage.js";

/** @import { Stage } from "./stage.js" */

/** @param {Stage} stage @param {import("/static/shared/types.js").Result} result
 * @param {import("/static/shared/dom.js").Child} planButton */
export function finale(stage, result, planButton) {
  const { scores, winners, ending, resigned } = result;
  const { view, catalog, table } = stage;
  const title = ending === "everybody_wins" && !resigned ? msg("Everybody wins") : whoWins(table, winners);
  const place = catalog.destinations[view.plan[view.plan.length - 1]].name;
  const how = /** @type {Record<string, string>} */ ({
    most_satisfied: resigned
      ? msg("A player who resigned cannot win.")
      : msg("The player with the most Satisfaction Points wins."),
    tie_break: msg("First place was tied, so {place} was added to break the tie.", { place }),
    everybody_wins: msg("First place was still tied after adding {place}.", { place }),
  });
  const line = (/** @type {number} */ seat) => {
    const { open, secret } = view.players[seat];
    const part = (/** @type {number | null} */ at, /** @type {string} */ kind) =>
      h("span.jalan-part", tile(stage, at, kind), at !== null && view.totals[at]);
    return h(
      "li",
      {
        key: seat,
        "data-seat": seat,
        style: { "--seat": seatColour(seat) },
        class: { won: winners.includes(seat) },
      },
      h("bdi", nameOf(stage, seat)),
      winners.includes(seat) && icon("star", msg("Winner")),
      resignedMark(result, seat),
      part(open, msg("Public interest")),
      "+",
      part(secret, msg("Secret interest")),
      h("b", scores[seat]),
    );
  };
  const snaps = view.plan.map((id) =>
    h(
      "li",
      h(".jalan-scene", { "aria-hidden": true }, picture(catalog.destinations[id])),
      h("span", catalog.destinations[id].name),
    ),
  );
  return h(
    "section.jalan-finale",
    h("h2", title),
    h("p.soft", how[ending]),
    h("ol.jalan-ranking", view.ranking?.map(line)),
    h("ol.jalan-album", { class: { long: snaps.length > 6 } }, snaps),
    planButton,
  );
}
