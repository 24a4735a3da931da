// The club's board for the deal of the day.

import { h } from "/static/shared/dom.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { fetched } from "/static/shared/requests.js";
import { Stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { figure, locale, msg } from "/static/shared/words.js";
import { playDaily } from "../new-table.js";
import { gameChoice, ledger, marks, part, pending, person, titleOf } from "./parts.js";

/** @import { DailyBoard, ShownTry as Try } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */
/** @import { Session } from "./session.js" */

const DAY_MS = 24 * 60 * 60 * 1000;
/** A try that was begun outside the club changes nothing else in it, so the board is asked for so often. */
const EVERY_BEATS = 3;

export class Daily extends Stored {
  /** None is today. @type {string | undefined} */
  day = undefined;

  /** @param {Session} session @param {Game[]} games @param {() => boolean} isShown */
  constructor(session, games, isShown) {
    super();
    this.session = session;
    this.games = games.filter(({ players }) => players[0] === 1);
    this.game = (this.games.find(({ page }) => page.includes("cover.svg")) ?? this.games[0])?.name;
    this.board = fetched(
      () =>
        isShown() &&
        !!this.game && [this.game, this.day, session.edition, Math.floor(session.beat / EVERY_BEATS)],
      () => transport.ask("dailyBoard", { club: session.id, game: this.game, day: this.day }),
    );
  }

  /** @param {DailyBoard} board */
  #days({ day, today }) {
    const step = (/** @type {number} */ by) => () => {
      const next = new Date(Date.parse(this.day ?? today) + by * DAY_MS).toISOString().slice(0, 10);
      this.day = next < today ? next : undefined;
    };
    const date = new Date(day).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
    const later = { "aria-label": msg("Next day"), "aria-disabled": day === today, onclick: step(1) };
    return h(
      ".shell-club-days",
      h("button.button.quiet", { "aria-label": msg("Previous day"), onclick: step(-1) }, icon("left")),
      h("span", { role: "status" }, day === today ? msg("Today") : date),
      h("button.button.quiet", later, icon("right")),
    );
  }

  /** @param {Try} each @param {number | null} par */
  #row(each, par) {
    const { rank, score } = each;
    const unfinished = score === null && h("small", each.given_up ? msg("Gave up") : msg("Not finished"));
    const signed = new Intl.NumberFormat(locale(), { signDisplay: "exceptZero", useGrouping: false });
    return {
      key: each.member,
      mine: each.member === this.session.club.you,
      cells: [
        rank && figure(rank),
        person(each, unfinished, marks(each.marks.filter((mark) => mark !== "daily"))),
        score !== null && h("b", figure(score)),
        score !== null && par !== null && signed.format(score - par),
      ],
    };
  }

  /** @param {DailyBoard} board */
  #board(board) {
    const [{ par, tries }, { session }] = [board, this];
    const [isToday, mine] = [board.day === board.today, tries.find(({ table }) => table)];
    const stamp = h(
      "p.shell-club-par",
      { explain: msg("The Hard bot played the same cards, and this is its score.") },
      msg("Hard bot"),
      h("b", par === null ? "…" : figure(par)),
    );
    const heads = [msg("Rank"), msg("Member"), msg("Score"), msg("vs. bot")];
    const rows = tries.map((each) => this.#row(each, par));
    return h(
      ".panel.shell-club-part",
      h(
        ".shell-club-heading",
        h("div", h("h3", titleOf(this.games, board.game)), this.#days(board)),
        (isToday || par !== null) && stamp,
      ),
      rows.length
        ? ledger(msg("First attempts"), heads, rows)
        : h(
            "p.soft",
            isToday
              ? msg("Everyone gets the same cards, and only your first attempt counts.")
              : msg("Nobody played this day's challenge."),
          ),
      isToday &&
        !mine &&
        h(
          "button.button",
          {
            "data-once": true,
            onclick: () => playDaily(this.game, session.nameOf(session.club.you), session.id),
          },
          icon("sun"),
          msg("Play today's challenge"),
        ),
      mine?.score === null &&
        !mine.given_up &&
        h("a.button", { href: pageAddress(`/t/${mine.table}`) }, msg("Continue your game")),
    );
  }

  draw() {
    const [{ game }, board] = [this, this.board.value];
    if (!game) return null;
    const names = this.games.map(({ name }) => name);
    return part(
      msg("Daily challenge"),
      gameChoice(this.games, names, game, (name) => (this.game = name)),
      board ? this.#board(board) : pending(this.board),
    );
  }
}
