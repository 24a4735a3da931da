// Every result of a club, the latest first; adding one from the box; and taking them away as a file.
import { openBoxResult } from "/static/shared/box-result.js";
import { h } from "/static/shared/dom.js";
import { openForm } from "/static/shared/form-sheet.js";
import { icon } from "/static/shared/icons.js";
import { download } from "/static/shared/parts.js";
import { complain, fetched } from "/static/shared/requests.js";
import { Stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { figure, msg } from "/static/shared/words.js";
import { dayOf, marks, nothingYet, part, pending, titleOf } from "./parts.js";

/** @import { ClubResult, ResultPage } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */
/** @import { Session } from "./session.js" */

/** These are about a whole game, and are shown once. */
const SHARED = ["box", "custom", "bots", "daily", "repeat"];

/** @param {Session} session @param {boolean} everyone */
export function fileButton({ id, club }, everyone) {
  const onclick = () =>
    transport
      .ask("resultsFile", { club: id, everyone })
      .then(
        (file) =>
          download(
            `${club.name}${everyone ? "" : `-${club.members.find(({ member }) => member === club.you)?.name}`}.csv`,
            file,
          ),
        complain,
      );
  const words = everyone ? msg("Download all results (CSV)") : msg("Download your results (CSV)");
  return h("button.button.small", { type: "button", "data-once": true, onclick }, icon("download"), words);
}

export class ResultsTab extends Stored {
  /** Where each page that was turned to begins. */
  skips = [0];

  /** @param {Session} session @param {Game[]} games @param {() => boolean} isShown */
  constructor(session, games, isShown) {
    super();
    this.session = session;
    this.games = games;
    this.latest = fetched(
      () => isShown() && [this.skips, session.edition],
      () => transport.ask("results", { club: session.id, skip: this.skips.at(-1) ?? 0 }),
    );
  }

  /** @param {ClubResult} result */
  #strike({ result }) {
    const words = h("p", msg("This game will no longer count in the standings. You can add it again later."));
    openForm(
      msg("Delete this game?"),
      () => words,
      msg("Delete game"),
      async () => {
        await transport.ask("strikeResult", { club: this.session.id, result });
        await this.session.refresh();
      },
    );
  }

  /** @param {ClubResult} result */
  #entry(result) {
    const players = result.players.toSorted((a, b) => a.place - b.place);
    const line = (/** @type {typeof players[0]} */ player) =>
      h(
        "li",
        { class: { won: player.won } },
        h("span", player.won && icon("star", msg("Winner"))),
        h(
          "span",
          h("bdi", player.name),
          player.member === null && h("small", player.bot ? msg("Bot") : msg("Guest")),
          marks(player.marks.filter((mark) => !SHARED.includes(mark))),
        ),
        h("b", figure(player.score)),
      );
    const shared = SHARED.filter((mark) => players.some((player) => player.marks.includes(mark)));
    const strike = h("button.button.small.quiet", { onclick: () => this.#strike(result) }, msg("Delete"));
    return h(
      "li.panel.shell-club-result",
      { key: result.result },
      h(".shell-club-heading", h("h3", titleOf(this.games, result.game)), h("small", dayOf(result.finished))),
      h("ul", players.map(line)),
      shared.length > 0 && h(".shell-club-heading", h("span", marks(shared)), result.may_strike && strike),
    );
  }

  /** @param {ResultPage} page */
  #page({ results, next }) {
    const turn = (/** @type {string} */ words, /** @type {number[]} */ skips) => {
      const onclick = () => {
        this.skips = skips;
        scrollTo(0, 0);
      };
      return h("button.button", { key: words, "data-once": true, onclick }, words);
    };
    return [
      results.length
        ? h(
            "ul.shell-club-results",
            results.map((result) => this.#entry(result)),
          )
        : nothingYet(msg("The club's finished games will be listed here.")),
      h(
        ".row",
        this.skips.length > 1 && turn(msg("Newer results"), this.skips.slice(0, -1)),
        next !== null && turn(msg("Older results"), [...this.skips.filter((skip) => skip < next), next]),
      ),
    ];
  }

  draw() {
    const [{ session }, page] = [this, this.latest.value];
    const add = () => openBoxResult(session.club, this.games, () => session.refresh());
    return part(
      msg("Results"),
      h(
        ".row",
        h("button.button.small", { onclick: add }, icon("plus"), msg("Add an in-person game")),
        fileButton(session, false),
        session.club.results > 0 && fileButton(session, true),
      ),
      page ? this.#page(page) : pending(this.latest),
    );
  }
}
