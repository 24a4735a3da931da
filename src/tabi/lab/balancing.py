"""Moves the points of outlying cards, round by round, until games on fresh seeds find none."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from tabi.engine import Content, Game
from tabi.lab.judging import Verdict, judge
from tabi.lab.tally import Tally
from tabi.lab.versions import plain_rows

MOST_MENDS = 3
"""Rounds that may change points. One more checks the last of them."""


@dataclass
class Entry:
    """One row of the file, which may stand for several copies of a card."""

    rows: list[int]
    """Its places among the game's rows."""
    cells: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The cells that differ from the file's, before and after."""
    reason: Verdict | None = None
    """What first put it out of line."""
    tally: Tally = field(default_factory=Tally)
    """All that has been seen of it since its points last changed."""


class Balancing:
    """`entries` may be changed. The game's other cards, if it has any, are the deck that judges them."""

    def __init__(self, game: Game, option: Content, entries: Sequence[Entry]) -> None:
        assert game.study.cards is not None
        self.game, self.option, self.cards, self.entries = game, option, game.study.cards, entries
        self.names = self.cards.names(game)
        self.original = plain_rows(game, option)
        self.deck = set(self.names) - {self.names[at] for entry in entries for at in entry.rows}
        self.seen = Tally()
        self.check: dict[str, Verdict] = {}
        """The verdicts of the last round alone, whose games decided no change."""
        self.left: list[Verdict] = []
        """The cards that are out of line by all the games that were played with their present points."""

    def name(self, entry: Entry) -> str:
        return self.names[entry.rows[0]]

    def rounds(self, play: Callable[[Game, int], Tally]) -> Iterator[int]:
        """Gives the number of cards that each round moved. `play` takes a version and the round's number."""
        for number in range(MOST_MENDS + 1):
            tally = play(self.game, number)
            self.seen.merge(tally)
            fresh = [self._own(entry, tally) for entry in self.entries]
            for entry, own in zip(self.entries, fresh, strict=True):
                entry.tally.merge(own)
            self.check = {verdict.card: verdict for verdict in self._judge(fresh).values()}
            verdicts = self._judge([entry.tally for entry in self.entries])
            self.left = [verdict for verdict in verdicts.values() if verdict.excess]
            moved = self._mend(verdicts) if number < MOST_MENDS else 0
            yield moved
            if number and not moved:
                return

    def _own(self, entry: Entry, tally: Tally) -> Tally:
        """The sums of all its copies, under the name of the first."""
        own = Tally()
        for gauge in self.cards.gauges:
            for name in {self.names[at] for at in entry.rows}:
                own.merge(tally.renamed((gauge.measure, name), self.name(entry)))
        return own

    def _judge(self, tallies: Sequence[Tally]) -> dict[str, Verdict]:
        known = Tally()
        known.sums = {key: sums for key, sums in self.seen.sums.items() if key[1] in self.deck}
        for tally in tallies:
            known.merge(tally)
        names = [self.name(entry) for entry in self.entries]
        return {verdict.card: verdict for verdict in judge(self.game, known, names, self.deck)}

    def _mend(self, verdicts: dict[str, Verdict]) -> int:
        assert self.cards.shift is not None
        rows, now = (
            [dict(row) for row in self.game.rows[self.option.name]],
            plain_rows(self.game, self.option),
        )
        moved = 0
        for entry in self.entries:
            verdict, first = verdicts[self.name(entry)], entry.rows[0]
            cells = self.cards.shift(now[first], -verdict.excess) if verdict.excess else {}
            if any(points != now[first][column] for column, points in cells.items()):
                moved += 1
                was = self.original[first]
                entry.cells = {c: (was[c], points) for c, points in cells.items() if points != was[c]}
                entry.reason, entry.tally = entry.reason or verdict, Tally()
                for at in entry.rows:
                    rows[at] |= {column: str(points) for column, points in cells.items()}
        if moved:
            setup = self.game.setup()
            setup["content"][self.option.name] = rows
            self.game = self.game.from_setup(setup)
        return moved
