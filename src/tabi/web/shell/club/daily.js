// The club's board for the deal of the day.

import { h } from "/static/shared/dom.js";
import { sentence } from "/static/shared/errors.js";
import { pageAddress } from "/static/shared/files.js";
import { icon } from "/static/shared/icons.js";
import { toast } from "/static/shared/notices.js";
import { transport } from "/static/shared/transport.js";
import { figure, locale, msg } from "/static/shared/words.js";
import { makeTable } from "../new-table.js";
import { gameChoice, ledger, marks, part, pending, person, titleOf } from "./parts.js";
import { Latest } from "./session.js";

/** @import { DailyBoard, Try } from "/static/shared/club-types.js" */
/** @import { Game } from "/static/shared/types.js" */
/** @import { Session } from "./session.js" */

const DAY_MS = 24 * 60 * 60 * 1000;
/** A try that was begun outside the club changes nothing else in it, so the board is asked for so often. */
const EVERY_BEATS = 3;

export class Daily {
  /** None is today. @type {string | undefined} */
  #day;
  #dealing = false;

  /** @param {Session} session @param {Game[]} games */
  constructor(session, games) {
    this.session = session;
    this.games = games.filter(({ players }) => players[0] === 1);
    this.game = (this.games.find(({ page }) => page.includes("cover.svg")) ?? this.games[0])?.name;
    /** @type {Latest<DailyBoard>} */
    this.board = new Latest(session);
  }

  async #play() {
    if (this.#dealing) return;
    this.#dealing = true;
    const { id: club, club: now } = this.session;
    const body = { game: this.game, name: this.session.nameOf(now.you), players: 1, daily: true, club };
    await makeTable(body, "easy").catch((error) => {
      this.#dealing = false;
      toast(sentence(error));
    });
  }

  /** @param {DailyBoard} board */
  #days({ day, today }) {
    const step = (/** @type {number} */ by) => () => {
      const next = new Date(Date.parse(this.#day ?? today) + by * DAY_MS).toISOString().slice(0, 10);
      this.#day = next < today ? next : undefined;
      this.session.draw();
    };
    const date = new Date(day).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
    const later = { "aria-label": msg("The day after"), "aria-disabled": day === today, onclick: step(1) };
    return h(
      ".shell-club-days",
      h("button.button.quiet", { "aria-label": msg("The day before"), onclick: step(-1) }, icon("left")),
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
    const { par, tries } = board;
    const [isToday, mine] = [board.day === board.today, tries.find(({ table }) => table)];
    const stamp = h(
      "p.shell-club-par",
      { explain: msg("Par is the hard bot's score on this deal.") },
      msg("Par"),
      h("b", par === null ? "…" : figure(par)),
    );
    const heads = [msg("Place"), msg("Member"), msg("Score"), msg("To par")];
    const rows = tries.map((each) => this.#row(each, par));
    return h(
      ".panel.shell-club-part",
      h(
        ".shell-club-heading",
        h("div", h("h3", titleOf(this.games, board.game)), this.#days(board)),
        (isToday || par !== null) && stamp,
      ),
      rows.length
        ? ledger(msg("First tries"), heads, rows)
        : h(
            "p.soft",
            isToday
              ? msg("Everyone gets the same cards, and only a first try counts.")
              : msg("Nobody tried this deal."),
          ),
      isToday &&
        !mine &&
        h(
          "button.button",
          { "data-once": true, onclick: () => this.#play() },
          icon("sun"),
          msg("Play today's deal"),
        ),
      mine?.score === null &&
        !mine.given_up &&
        h("a.button", { href: pageAddress(`/t/${mine.table}`) }, msg("Finish your try")),
    );
  }

  draw() {
    const { session, game } = this;
    if (!game) return null;
    const ask = () => transport.ask("dailyBoard", { club: session.id, game, day: this.#day });
    const board = this.board.get(
      [game, this.#day, session.edition, Math.floor(session.beat / EVERY_BEATS)],
      ask,
    );
    const names = this.games.map(({ name }) => name);
    const choose = (/** @type {string} */ name) => {
      this.game = name;
      session.draw();
    };
    return part(
      msg("Deal of the day"),
      gameChoice(this.games, names, game, choose),
      board ? this.#board(board) : pending(this.board),
    );
  }
}
