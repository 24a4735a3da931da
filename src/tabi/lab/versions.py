"""How two versions of a game differ on paper, and how the cards that are new in one fare."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabi.engine import Content, Game, Json
from tabi.lab.findings import SHOWN, Change
from tabi.lab.judging import Verdict, judge
from tabi.lab.tally import Tally

MOST_NAMED = 20
LONGEST_CELL = 40


class Edit(NamedTuple):
    option: str
    name: str
    """A row's, or for an option that is not content, the option's; or a word of the theme."""
    cells: dict[str, tuple[object, object]]
    """For a change, each cell before and after."""

    def says(self) -> str:
        cells = ", ".join(
            f"{column} from {_brief(old)} to {_brief(new)}".strip()
            for column, (old, new) in self.cells.items()
        )
        return f"{self.name} ({cells})" if cells else self.name


class Differences(NamedTuple):
    added: list[Edit]
    removed: list[Edit]
    changed: list[Edit]

    def touch(self, option: str) -> bool:
        return any(edit.option == option for edits in self for edit in edits)

    def says(self) -> Iterator[str]:
        for word, edits in zip(self._fields, self, strict=True):
            named = "; ".join(edit.says() for edit in edits[:MOST_NAMED])
            more = f"; and {len(edits) - MOST_NAMED} more" * (len(edits) > MOST_NAMED)
            yield f"{word.title()} {len(edits)}: {named}{more}." if edits else f"{word.title()}: nothing."


def _brief(cell: object) -> str:
    text = "nothing" if cell in (None, "") else str(cell)
    return text if len(text) <= LONGEST_CELL else f"{text[: LONGEST_CELL - 1]}…"


def differences(old: Game, new: Game) -> Differences:
    found = Differences([], [], [])
    for option in old.accepts:
        name = option.name
        if isinstance(option, Content):
            _compare_rows(option, old, new, found)
        elif old.options[name] != new.options[name]:
            found.changed.append(Edit(name, name, {"": (old.options[name], new.options[name])}))
    for word in dict.fromkeys([*old.theme, *new.theme]):
        if (was := old.theme.get(word)) != (now := new.theme.get(word)):
            found.changed.append(Edit("theme", word, {"": (was, now)}))
    return found


def plain_rows(game: Game, option: Content) -> Sequence[Json]:
    """As the game understood them, so that another spelling is no change."""
    return option.understood(game.content[option.name]) if option.understood else game.rows[option.name]


class _Row(NamedTuple):
    label: str
    """Its name, with whatever tells it from its namesakes."""
    written: Json
    understood: Json

    @property
    def name(self) -> str:
        names = (cell for cell in self.written.values() if self.label.startswith(f"{cell} ("))
        return self.label if self.label in self.written.values() else max(names, key=len, default=self.label)


def _compare_rows(option: Content, old: Game, new: Game, found: Differences) -> None:
    def cells(was: _Row, now: _Row) -> dict[str, tuple[object, object]]:
        # What neither file spells out, such as an id, may shift with the rows round it.
        columns = (c for c in option.layout.columns if c in was.written or c in now.written)
        pairs = {column: (was.understood.get(column), now.understood.get(column)) for column in columns}
        return (
            {} if was.written == now.written else {c: pair for c, pair in pairs.items() if pair[0] != pair[1]}
        )

    before, after = _rows(old, option), _rows(new, option)
    unmatched: dict[str, list[_Row]] = {}
    for row in before:
        unmatched.setdefault(row.name, []).append(row)
    # Among namesakes, those that are unchanged pair off first, and then each takes the one most like it.
    matches: dict[str, _Row] = {}
    for exactly in (True, False):
        for row in after:
            if row.label not in matches and (namesakes := unmatched.get(row.name)):
                _, at = min((len(cells(each, row)), at) for at, each in enumerate(namesakes))
                if not (exactly and cells(namesakes[at], row)):
                    matches[row.label] = namesakes.pop(at)
    kept = {row.label for row in matches.values()}
    found.removed.extend(Edit(option.name, row.label, {}) for row in before if row.label not in kept)
    for row in after:
        if row.label not in matches:
            found.added.append(Edit(option.name, row.label, {}))
        elif changes := cells(matches[row.label], row):
            found.changed.append(Edit(option.name, row.label, changes))


def _rows(game: Game, option: Content) -> list[_Row]:
    rows, cards = game.rows[option.name], game.study.cards
    if cards and cards.option == option.name:
        names = list(cards.names(game))
    else:
        column = (option.layout.identity or option.layout.columns)[0]
        names = [row.get(column, "") for row in rows]
        if len(set(names)) < len(names):
            names = [f"{option.name} row {at}" for at in range(1, len(rows) + 1)]
    plain, seen, named = plain_rows(game, option), Counter[str](), []
    for name, row, understood in zip(names, rows, plain if len(plain) == len(rows) else rows, strict=True):
        seen[name] += 1
        named.append(_Row(name + f" (copy {seen[name]})" * (seen[name] > 1), row, {**row, **understood}))
    return named


def judge_edits(
    new: Game, edits: Differences, tally: Tally, looks: int = 1
) -> tuple[list[Verdict], list[Verdict]]:
    """The added cards and the changed ones, against those that stayed. The furthest out come first."""
    if (cards := new.study.cards) is None:
        return [], []
    names = cards.names(new)
    added, changed = (
        [edit.name for edit in each if edit.option == cards.option and edit.name in names]
        for each in (edits.added, edits.changed)
    )
    deck = set(names) - {*added, *changed}
    verdicts = sorted(
        judge(new, tally, added + changed, deck, looks), key=lambda verdict: -abs(verdict.excess)
    )
    return [v for v in verdicts if v.card in added], [v for v in verdicts if v.card in changed]


def conclusions(changes: list[Change], verdicts: list[Verdict]) -> list[str]:
    """The cards that are out of line, then each change beyond chance, headline figures first."""
    said = []
    for word in ("too strong", "too weak"):
        if cards := [verdict.card for verdict in verdicts if verdict.word == word]:
            said.append(f"{word.capitalize()} for this deck: {'; '.join(cards)}.")
    sure = sorted(
        (change for change in changes if change.sure), key=lambda change: change.measure not in SHOWN
    )
    return said + [change.says() for change in sure]
