"""Changes the numbers of outlying cards, round by round, until games on fresh seeds find none."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil

from tabi.engine import Content, Game, Json
from tabi.errors import TabiError, unknown
from tabi.lab import stopping
from tabi.lab.judging import Verdict, judge, judge_deck
from tabi.lab.tally import Tally
from tabi.lab.versions import plain_rows
from tabi.words import msg

MOST_MENDS = 3
"""Rounds that may change cards. One more checks the last of them."""
RUNS = MOST_MENDS + 2
"""The rounds, and last the games without the designer's cards."""
Play = Callable[[Game, int, Tally, int], None]
"""Takes a version, the run's number, and its tally, to which it adds games until it has that many."""


@dataclass
class Entry:
    """One row of the file, which may stand for several copies of a card."""

    rows: list[int]
    """Its places among the game's rows."""
    locked: bool = False
    cells: dict[str, tuple[int | str, int | str]] = field(default_factory=dict)
    """The cells that differ from the file's, before and after."""
    tally: Tally = field(default_factory=Tally)
    """All that has been seen of it since it last changed."""
    first: Verdict | None = None
    """Of the card as the file has it."""
    verdict: Verdict | None = None
    """Of the card with `cells`."""
    earlier: "Entry | None" = None
    """How it was before a change that no round has tested yet."""
    undone: bool = False


def card_option(game: type[Game]) -> Content:
    if (cards := game.study.cards) is None or cards.shift is None:
        raise TabiError(msg("{game} has no cards whose points Tabi can balance.", game=game.title))
    return next(each for each in game.accepts if isinstance(each, Content) and each.name == cards.option)


def copies(game: Game, option: Content, own: int) -> list[list[int]]:
    """The places of the last `own` rows, with the copies of a card together."""
    rows = game.rows[option.name]
    places = range(len(rows))[-own:]
    return [[*run] for _, run in groupby(places, lambda at: [*map(rows[at].get, option.layout.columns)])]


def with_rows(game: Game, option: Content, rows: Sequence[Mapping[str, str]]) -> Game:
    setup = game.setup()
    setup["content"][option.name] = list(rows)
    return game.from_setup(setup)


class Balancing:
    """The last `own` rows may be changed. The game's other cards, if it has any, judge them.

    `tallies` are those of the runs so far, from which it can be taken up again.
    """

    def __init__(
        self,
        game: Game,
        own: int,
        games: int | None = None,
        locked: Collection[str] = (),
        tallies: Sequence[Tally] = (),
    ) -> None:
        self.option = card_option(type(game))
        assert game.study.cards is not None
        self.game, self.given, self.cards = game, game, game.study.cards
        self.names, self.original = self.cards.names(game), plain_rows(game, self.option)
        self.entries = [Entry(rows) for rows in copies(game, self.option, own)]
        self.deck = set(self.names) - {self.names[at] for entry in self.entries for at in entry.rows}
        self.looks = stopping.looks(games or ceil(self.cards.hands / game.players), games is None)
        self.tallies = [*tallies, *(Tally() for _ in range(RUNS - len(tallies)))]
        self.seen, self.last = Tally(), Tally()
        for name in locked:
            self._lock(name)

    def _lock(self, name: str) -> None:
        def known_as(entry: Entry) -> set[str]:
            cells = (self.original[entry.rows[0]].get(column, "") for column in self.option.layout.identity)
            return {str(each).casefold() for each in (self.name(entry), *cells)}

        if not (found := [entry for entry in self.entries if name.strip().casefold() in known_as(entry)]):
            raise TabiError(unknown(name, "a card in that file", map(self.name, self.entries)))
        for entry in found:
            entry.locked = True

    def name(self, entry: Entry) -> str:
        return self.names[entry.rows[0]]

    def rounds(self, play: Play) -> Iterator[int]:
        """Gives the number of cards that each round changed."""
        if any(check.subject is not None for check in self.cards.checks):
            play(self._without_them(), RUNS - 1, self.tallies[-1], self.looks[-1])
        for number in range(MOST_MENDS + 1):
            self._round(play, number)
            undone = self._undo_the_worse()
            moved = self._mend() if number < MOST_MENDS else 0
            if moved or undone:
                self._rebuild()
            yield moved
            if not moved and not undone:
                return

    def _without_them(self) -> Game:
        """The deck that they were added to, or else Tabi's own."""
        rows = self.given.rows[self.option.name][: self.entries[0].rows[0]]
        try:
            return with_rows(self.given, self.option, rows)
        except TabiError:
            return with_rows(self.given, self.option, self.option.load(self.option.default).rows)

    def _round(self, play: Play, number: int) -> None:
        self.last = tally = self.tallies[number]

        def is_clear() -> bool:
            return all(verdict.clear for verdict in self._judge(tally)) and self._judge_deck()[1]

        stopping.until_clear(
            self.looks, lambda: tally.games, lambda games: play(self.game, number, tally, games), is_clear
        )
        for entry, verdict in zip(self.entries, self._judge(tally), strict=True):
            entry.verdict, entry.first = verdict, entry.first if entry.cells else verdict
            entry.tally.merge(self._own(entry, tally))
        self.seen.merge(tally)

    def _own(self, entry: Entry, tally: Tally) -> Tally:
        """The sums of all its copies, under the name of the first."""
        own = Tally()
        for gauge in self.cards.gauges:
            for name in {self.names[at] for at in entry.rows}:
                own.merge(tally.renamed((gauge.measure, name), self.name(entry)))
        return own

    def _judge(self, fresh: Tally) -> list[Verdict]:
        """By the fresh games, and by all earlier ones in which a card was as it is now."""
        known = Tally()
        for tally in (self.seen, fresh):
            known.merge(tally.only(lambda key: key[1] in self.deck))
        for entry in self.entries:
            known.merge(entry.tally)
            known.merge(self._own(entry, fresh))
        names = [self.name(entry) for entry in self.entries]
        found = {each.card: each for each in judge(self.game, known, names, self.deck, len(self.looks))}
        return [found[name] for name in names]

    def _judge_deck(self) -> tuple[list[str], bool]:
        return judge_deck(self.game, self.last, self.tallies[-1], len(self.looks))

    def _undo_the_worse(self) -> int:
        """A change is kept only if it brought the card nearer to the limits."""
        undone = 0
        for entry in self.entries:
            was, entry.earlier = entry.earlier, None
            if was and was.verdict and entry.verdict and entry.verdict.beyond > was.verdict.beyond:
                entry.cells, entry.tally, entry.verdict, entry.undone = (
                    was.cells,
                    was.tally,
                    was.verdict,
                    True,
                )
                undone += 1
        return undone

    def _now(self, entry: Entry) -> Json:
        return {**self.original[entry.rows[0]], **{column: new for column, (_, new) in entry.cells.items()}}

    def _mend(self) -> int:
        assert self.cards.shift is not None
        sound = [self._now(entry) for entry in self.entries if entry.verdict and not entry.verdict.excess]
        others = list(self.original[: self.entries[0].rows[0]]) or sound
        moved = 0
        for entry in self.entries:
            if others and entry.verdict and entry.verdict.excess and not (entry.locked or entry.undone):
                now, was = self._now(entry), self.original[entry.rows[0]]
                if (new := now | dict(self.cards.shift(now, -entry.verdict.excess, others))) != now:
                    moved += 1
                    entry.earlier = Entry(
                        entry.rows, cells=entry.cells, tally=entry.tally, verdict=entry.verdict
                    )
                    entry.cells = {
                        column: (was[column], new[column]) for column in new if new[column] != was[column]
                    }
                    entry.tally = Tally()
        return moved

    def _rebuild(self) -> None:
        rows = [dict(row) for row in self.given.rows[self.option.name]]
        for entry in self.entries:
            for at in entry.rows:
                rows[at] |= {column: str(new) for column, (_, new) in entry.cells.items()}
        self.game = with_rows(self.given, self.option, rows)

    def problems(self) -> list[str]:
        """What is wrong with the deck as a whole, and then the cards that are still out of line, and why."""
        said, _ = self._judge_deck()
        for entry in self.entries:
            if (verdict := entry.verdict) and verdict.excess:
                card = self.name(entry)
                if entry.locked:
                    why = msg("It is locked, so it was not changed.")
                elif entry.undone:
                    why = msg("Changing its numbers made it worse, so that change was undone.")
                else:
                    why = msg(
                        "Numbers within the range of the other cards cannot fix it. Change what the card "
                        "does, or how many copies there are."
                    )
                if verdict.excess > 0:
                    said.append(msg("{card} is still too strong. {why}", card=card, why=why))
                else:
                    said.append(msg("{card} is still too weak. {why}", card=card, why=why))
        return said
