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
    Noun(
        msg_as("one of them", "temple icon"),
        msg("temple icons"),
        lambda n: plural(n, "{n} temple icon", "{n} temple icons"),
    ),
    Noun(msg("food icon"), msg("food icons"), lambda n: plural(n, "{n} food icon", "{n} food icons")),
    Noun(msg("nature icon"), msg("nature icons"), lambda n: plural(n, "{n} nature icon", "{n} nature icons")),
    Noun(
        msg("shopping icon"),
        msg("shopping icons"),
        lambda n: plural(n, "{n} shopping icon", "{n} shopping icons"),
    ),
    Noun(
        msg("unique icon"),
        msg("unique icons"),
        lambda n: plural(n, "{n} unique icon", "{n} unique icons"),
    ),
    Noun(
        msg("costly icon"),
        msg("costly icons"),
        lambda n: plural(n, "{n} costly icon", "{n} costly icons"),
    ),
    Noun(
        msg("tiring icon"),
        msg("tiring icons"),
        lambda n: plural(n, "{n} tiring icon", "{n} tiring icons"),
    ),
    Noun(
        msg("thrifty icon"),
        msg("thrifty icons"),
        lambda n: plural(n, "{n} thrifty icon", "{n} thrifty icons"),
    ),
    Noun(msg("calm icon"), msg("calm icons"), lambda n: plural(n, "{n} calm icon", "{n} calm icons")),
    Noun(msg_as("one of them", "walk"), msg("walks"), lambda n: plural(n, "{n} walk", "{n} walks")),
    Noun(msg_as("one of them", "train"), msg("trains"), lambda n: plural(n, "{n} train", "{n} trains")),
    Noun(
        msg("full day in Tokyo"),
        msg("full days in Tokyo"),
        lambda n: plural(n, "{n} full day in Tokyo", "{n} full days in Tokyo"),
    ),
    Noun(
        msg("full day in Kyoto"),
        msg("full days in Kyoto"),
        lambda n: plural(n, "{n} full day in Kyoto", "{n} full days in Kyoto"),
    ),
    Noun(
        msg_as("one of them", "Wild token"),
        msg("Wild tokens"),
        lambda n: plural(n, "{n} Wild token", "{n} Wild tokens"),
    ),
)
"""For each of `COUNTED`, and then a wild."""


def some(thing: int, number: int) -> str:
    return NOUNS[thing].counted(number) if number else msg("no {things}", things=NOUNS[thing].many)


def points(number: int) -> str:
    if number < 0:
        return plural(-number, "−{n} point", "−{n} points")
    return plural(number, "{n} point", "{n} points")


def that_day(words: str, today: bool) -> str:
    return msg_as("counted on one day's cards", "{things} on that day", things=words) if today else words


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

    return _all_of(clauses, so_far) or msg("no requirement")
