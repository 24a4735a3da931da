"""What a highlight needs and gives, as messages."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import chain
from typing import NamedTuple

from tabi.games.japan.card_syntax import runs
from tabi.games.japan.cards import Clause, Highlight, Need, Rate
from tabi.games.japan.tracks import Counts
from tabi.words import listing, msg, msg_as, plural


class Noun(NamedTuple):
    one: str
    many: str
    counted: Callable[[int], str]


NOUNS = (
    Noun(msg_as("one of them", "temple"), msg("temples"), lambda n: plural(n, "{n} temple", "{n} temples")),
    Noun(msg("food stop"), msg("food stops"), lambda n: plural(n, "{n} food stop", "{n} food stops")),
    Noun(msg("nature spot"), msg("nature spots"), lambda n: plural(n, "{n} nature spot", "{n} nature spots")),
    Noun(
        msg("shopping stop"),
        msg("shopping stops"),
        lambda n: plural(n, "{n} shopping stop", "{n} shopping stops"),
    ),
    Noun(
        msg("unique moment"),
        msg("unique moments"),
        lambda n: plural(n, "{n} unique moment", "{n} unique moments"),
    ),
    Noun(
        msg("costly treat"),
        msg("costly treats"),
        lambda n: plural(n, "{n} costly treat", "{n} costly treats"),
    ),
    Noun(
        msg("tiring outing"),
        msg("tiring outings"),
        lambda n: plural(n, "{n} tiring outing", "{n} tiring outings"),
    ),
    Noun(
        msg("thrifty find"),
        msg("thrifty finds"),
        lambda n: plural(n, "{n} thrifty find", "{n} thrifty finds"),
    ),
    Noun(msg("calm moment"), msg("calm moments"), lambda n: plural(n, "{n} calm moment", "{n} calm moments")),
    Noun(msg_as("one of them", "walk"), msg("walks"), lambda n: plural(n, "{n} walk", "{n} walks")),
    Noun(msg_as("one of them", "train"), msg("trains"), lambda n: plural(n, "{n} train", "{n} trains")),
    Noun(
        msg("day all in Tokyo"),
        msg("days all in Tokyo"),
        lambda n: plural(n, "{n} day all in Tokyo", "{n} days all in Tokyo"),
    ),
    Noun(
        msg("day all in Kyoto"),
        msg("days all in Kyoto"),
        lambda n: plural(n, "{n} day all in Kyoto", "{n} days all in Kyoto"),
    ),
    Noun(msg_as("one of them", "wild"), msg("wilds"), lambda n: plural(n, "{n} wild", "{n} wilds")),
)
"""For each of `COUNTED`, and then a wild."""


def some(thing: int, number: int) -> str:
    return NOUNS[thing].counted(number) if number else msg("no {things}", things=NOUNS[thing].many)


def points(number: int) -> str:
    if number < 0:
        return plural(-number, "−{n} point", "−{n} points")
    return plural(number, "{n} point", "{n} points")


def that_day(words: str, today: bool) -> str:
    return msg_as("counted on one day's cards", "{things} that day", things=words) if today else words


def any_of(parts: Iterable[str]) -> str:
    return reduce(lambda a, b: msg("{a} or {b}", a=a, b=b), parts)


def _all_of(clauses: Sequence[Clause], say: Callable[[Need], str]) -> str:
    """Beside other needs, a choice comes last, and "either" shows where it starts."""
    clauses = sorted(clauses, key=lambda clause: len(clause) > 1)
    choices = [any_of(map(say, clause)) for clause in clauses]
    return listing(
        msg("either {choices}", choices=words) if len(clause) > 1 and len(clauses) > 1 else words
        for clause, words in zip(clauses, choices, strict=True)
    )


def _need(need: Need) -> str:
    things = some(need.thing, need.number)
    return that_day(
        msg("at most {things}", things=things) if need.at_most and need.number else things, need.today
    )


def needs(highlight: Highlight) -> str:
    return _all_of(highlight.clauses, _need) or msg("nothing")


def gifts(highlight: Highlight) -> str:
    return listing(some(*run) for run in runs(highlight.grants))


def gives(highlight: Highlight) -> str:
    said: str = points(highlight.points) if highlight.points else ""
    for rate in highlight.rates:
        if not said:
            said = _per(points(rate.points), rate)
        elif rate.points < 0:
            said = msg("{a}, minus {b}", a=said, b=_per(_more_points(-rate.points), rate))
        else:
            said = msg("{a}, plus {b}", a=said, b=_per(_more_points(rate.points), rate))
    if highlight.grants:
        said = msg("{a}, plus {b}", a=said, b=gifts(highlight)) if said else gifts(highlight)
    return said or msg("nothing")


def _more_points(number: int) -> str:
    return msg_as("points, after some have been named", "{n}", n=number)


def _per(worth: str, rate: Rate) -> str:
    singly = all(number == 1 for _, number in rate.parts)
    names = listing(NOUNS[thing].one if singly else some(thing, number) for thing, number in rate.parts)
    what = that_day(names, rate.today)
    if len(rate.parts) == 1:
        if singly:
            return msg("{worth} per {thing}", worth=worth, thing=what)
        return msg("{worth} for every {things}", worth=worth, things=what)
    if len(rate.parts) == 2 and singly:
        return msg("{worth} per pair of {things}", worth=worth, things=what)
    return msg("{worth} per set of {things}", worth=worth, things=what)


def progress(highlight: Highlight, counts: Counts) -> str:
    """Like "2 of 3 temples"."""
    return _progress(highlight.clauses, tuple(highlight.held(counts)))


@lru_cache(maxsize=1024)
def _progress(clauses: tuple[Clause, ...], held: tuple[int, ...]) -> str:
    counted = dict(zip(chain.from_iterable(clauses), held, strict=True))

    def so_far(need: Need) -> str:
        thing, number, at_most, today = need
        have = counted[need]
        if not at_most:
            return that_day(
                msg("{have} of {things}", have=min(have, number), things=some(thing, number)), today
            )
        if have <= number:
            return _need(need)
        return that_day(msg("{things} too many", things=some(thing, have - number)), today)

    return _all_of(clauses, so_far) or msg("nothing needed")
