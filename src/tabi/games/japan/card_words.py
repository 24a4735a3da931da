"""What a highlight needs and gives, as messages."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from tabi.games.japan.card_syntax import runs
from tabi.games.japan.cards import Highlight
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
    return plural(number, "{n} point", "{n} points")


def needs(highlight: Highlight) -> str:
    return listing(some(*need) for need in highlight.requires) or msg("nothing")


def gifts(highlight: Highlight) -> str:
    return listing(some(*run) for run in runs(highlight.grants))


def gives(highlight: Highlight) -> str:
    parts = [points(highlight.points)] if highlight.points else []
    for each, things in highlight.per:
        parts.append(_per(each if parts else points(each), things))
    if highlight.grants:
        parts.append(gifts(highlight))
    return reduce(lambda a, b: msg("{a}, plus {b}", a=a, b=b), parts) if parts else msg("nothing")


def _per(worth: int | str, things: tuple[int, ...]) -> str:
    what = listing(NOUNS[thing].one for thing in things)
    if len(things) == 1:
        return msg("{worth} per {thing}", worth=worth, thing=what)
    if len(things) == 2:
        return msg("{worth} per pair of {things}", worth=worth, things=what)
    return msg("{worth} per set of {things}", worth=worth, things=what)


def progress(highlight: Highlight, counts: Counts) -> str:
    """Like "2 of 3 temples"."""
    parts: list[str] = []
    for (thing, least), have in zip(highlight.requires, highlight.held(counts), strict=True):
        if least:
            parts.append(msg("{have} of {things}", have=min(have, least), things=some(thing, least)))
        else:
            parts.append(msg("{things} too many", things=some(thing, have)) if have else some(thing, 0))
    return listing(parts) or msg("nothing needed")
