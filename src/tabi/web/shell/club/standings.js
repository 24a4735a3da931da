// A club's standings, head to head and best trips, a game at a time.
import { h } from "/static/shared/dom.js";
import { dropDown, toggle } from "/static/shared/parts.js";
import { fetched } from "/static/shared/requests.js";
import { stored } from "/static/shared/store.js";
import { transport } from "/static/shared/transport.js";
import { figure, msg, msgAs, plural } from "/static/shared/words.js";
import { dotted } from "../app.js";
import {
  dayOf,
  face,
  gameChoice,
  ledger,
  marks,
  nothingYet,
  part,
  pending,
  person,
  titleOf,
} from "./parts.js";
import { boundsOf, periodsSince } from "./periods.js";

/** @import { Standings } from "/static/shared/api-types.js" */
/** @import { Game } from "/static/shared/types.js" */
/** @import { Session } from "./session.js" */

export class StandingsTab {
  #chosen = stored(
    /** @type {{game?: string, member?: number, plain: boolean, period: string}} */ ({
      plain: false,
      period: "",
    }),
  );

  /** @param {Session} session @param {Game[]} games @param {() => boolean} isShown */
  constructor(session, games, isShown) {
    this.session = session;
    this.games = games;
    this.latest = fetched(
      () => isShown() && [this.#asked, session.edition],
      () => transport.ask("standings", { club: session.id, ...this.#asked }),
    );
  }

  /** The chosen member may have left. */
  get #asked() {
    const { member = 0, period, ...rest } = this.#chosen;
    return { ...rest, ...boundsOf(period), member: this.session.nameOf(member) ? member : undefined };
  }

  /** @param {Standings} shown */
  #ratings({ ratings }) {
    const rows = ratings.map((row) => ({
      key: row.member,
      mine: row.member === this.session.club.you,
      cells: [
        row.rank !== null && figure(row.rank),
        person(row, row.rank === null && h("small", msg("Needs three games for a rank"))),
        h("b", String(row.rating)),
        figure(row.played),
      ],
    }));
    const heads = [msg("Rank"), msg("Member"), msg("Rating"), msgAs("games", "Played")];
    const about = msg(
      "Everyone starts at 1500. Your rating rises for each player you finish ahead of, and more if they are strong.",
    );
    return (
      rows.length > 0 &&
      part(msg("Ratings"), ledger(msg("Ratings"), heads, rows), h("p.soft.shell-small", about))
    );
  }

  /** @param {Standings} shown */
  #table({ standings }) {
    const rows = standings.map((row) => ({
      key: row.member,
      mine: row.member === this.session.club.you,
      cells: [
        figure(row.rank),
        person(
          row,
          row.marked > 0 &&
            h(
              "small",
              plural(
                row.marked,
                "{n} with bots, hints or custom cards",
                "{n} with bots, hints or custom cards",
              ),
            ),
        ),
        h("b", figure(row.won)),
        figure(row.played),
        row.average !== null && figure(row.average),
      ],
    }));
    const heads = [
      msg("Rank"),
      msg("Member"),
      msgAs("games", "Won"),
      msgAs("games", "Played"),
      msg("Average"),
    ];
    return rows.length
      ? ledger(msg("Standings"), heads, rows)
      : nothingYet(msg("There are no games with two or more players to show yet."));
  }

  /** @param {Standings} shown */
  #headToHead({ head_to_head: rivals, member }) {
    /** @type {[number, string][]} */
    const members = this.session.club.members.map((each) => [each.member, each.name]);
    const rows = rivals.map((rival) => ({
      key: rival.member,
      cells: [
        face(rival),
        h("bdi", rival.name),
        h("b", figure(rival.ahead)),
        figure(rival.level),
        figure(rival.behind),
      ],
    }));
    const heads = [msg("Member"), msg("Opponent"), msg("Wins"), msgAs("in a game", "Draws"), msg("Losses")];
    const name = this.session.nameOf(member);
    return part(
      msg("Head to head"),
      dropDown(
        msg("Show results for"),
        members,
        this.#asked.member ?? member,
        (chosen) => (this.#chosen.member = chosen),
      ),
      rows.length
        ? ledger(msg("Head to head"), heads, rows)
        : nothingYet(msg("{name} has not played this game against another member yet.", { name })),
    );
  }

  /** @param {Standings} shown */
  #best({ best, game }) {
    const rows = best.map((trip, at) => {
      const company = trip.players > 1 ? plural(trip.players, "{n} player", "{n} players") : msg("Solo");
      return {
        key: at,
        mine: trip.member === this.session.club.you,
        cells: [
          figure(trip.rank),
          person(trip, h("small", dotted(dayOf(trip.finished), company)), marks(trip.marks)),
          h("b", figure(trip.score)),
        ],
      };
    });
    const heads = [msg("Rank"), msg("Member"), msg("Score")];
    const alone = this.games.some(({ name, players }) => name === game && players[0] === 1);
    const title = alone ? msg("Best trips") : msg("Best scores");
    return rows.length > 0 && part(title, ledger(title, heads, rows));
  }

  draw() {
    const [{ games }, shown] = [this, this.latest.value];
    if (!shown?.game) {
      return part(
        msg("Standings"),
        shown
          ? nothingYet(msg("Standings will appear after the club's first finished game."))
          : pending(this.latest),
      );
    }
    const helped = msg("These games are left out of the standings and the best scores.");
    return [
      gameChoice(games, shown.games, this.#asked.game ?? shown.game, (game) => (this.#chosen.game = game)),
      this.#ratings(shown),
      part(
        titleOf(games, shown.game),
        dropDown(
          msg("Period"),
          periodsSince(shown.began),
          this.#chosen.period,
          (period) => (this.#chosen.period = period),
        ),
        this.latest.fault && pending(this.latest),
        this.#table(shown),
        toggle(
          msg("Hide games with hints, bots, custom cards or retries"),
          helped,
          this.#asked.plain,
          (plain) => (this.#chosen.plain = plain),
        ),
      ),
      this.#headToHead(shown),
      this.#best(shown),
    ];
  }
}
