"""The little language of a card's `icons`, `requires` and `reward` cells, read and written."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import TypeVar

from tabi.content import fold, whole_number
from tabi.errors import TabiError, quote, unknown
from tabi.games.japan.cards import Highlight
from tabi.games.japan.figures import COUNTED, ICONS, WILD
from tabi.words import msg, sentences

T = TypeVar("T")
MAX_POINTS = 99
MAX_ICONS = 40
"""Of one cell. It keeps a whole week's count of anything inside its field of the packed counts."""
MAX_PARTS = 8
NOTHING = ("", "-", "–", "—", "none")
_NUMBER = r"(\d+(?:\.\d+)?)"


def _each(parts: Iterable[str], read: Callable[[str], T]) -> list[T]:
    """Read all the parts of a cell, so that one error names every fault in it."""
    values, faults = [], []
    for part in parts:
        try:
            values.append(read(part))
        except TabiError as error:
            faults.append(error.message)
    if faults:
        raise TabiError(sentences(*list(dict.fromkeys(faults))[:MAX_PARTS]))
    return values


def _parts(text: str) -> list[str]:
    parts = [part.strip() for part in re.split(r"[,;、]| and ", fold(text))]
    if len(parts := [part for part in parts if part not in NOTHING]) > MAX_PARTS:
        raise TabiError(msg("This has more than {n} parts.", n=MAX_PARTS))
    return parts


def _word(text: str, words: Sequence[str], what: str) -> int:
    word = re.sub(r"[ -]+", "_", text.strip())
    for form in (word, word.removesuffix("s")):
        if form in words:
            return words.index(form)
    raise TabiError(unknown(text.strip(), what, words))


def _thing(text: str) -> int:
    return _word(text, COUNTED, msg("something that a highlight can count"))


def read_icons(text: str) -> tuple[int, ...]:
    words = [word for word in re.split(r"[\s,;+、]+", fold(text)) if word not in NOTHING]
    if len(words) > MAX_ICONS:
        raise TabiError(msg("A card has at most {n} icons.", n=MAX_ICONS))
    return tuple(_each(words, lambda word: _word(word, ICONS, msg("an icon"))))


def _requirement(part: str) -> tuple[int, int]:
    if part.startswith("no "):
        return _thing(part[3:]), 0
    if not (match := re.fullmatch(rf"{_NUMBER} ?(\D+)", part)):
        raise TabiError(
            msg("{part} is not a requirement. Write it like '3 temple' or 'no costly'.", part=quote(part))
        )
    if float(match[1]) == 0:
        raise TabiError(
            msg("{part} is unclear. Write 'no {thing}', or leave it out.", part=quote(part), thing=match[2])
        )
    return _thing(match[2]), whole_number(match[1], 1, MAX_POINTS)


def read_requires(text: str) -> tuple[tuple[int, int], ...]:
    requires = _each(_parts(text), _requirement)
    if len({thing for thing, _ in requires}) < len(requires):
        raise TabiError(msg("This asks for the same thing twice."))
    return tuple(requires)


def _reward(part: str) -> Highlight:
    if match := re.fullmatch(rf"{_NUMBER} ?(?:points? )?per\b ?(?:\((.+)\)|([^()]+))", part):
        things = _each((match[2] or match[3]).split("+"), _thing)
        if len(set(things)) < len(things):
            raise TabiError(msg("{part} names the same thing twice.", part=quote(part)))
        return Highlight(per=((whole_number(match[1], 1, MAX_POINTS), tuple(things)),))
    if not (match := re.fullmatch(rf"{_NUMBER} ?(\D*)", part)):
        raise TabiError(
            msg(
                "{part} is not a reward. Write it like '7 points', '1 per food' or '2 calm'.",
                part=quote(part),
            )
        )
    if match[2] in ("", "point", "points", "pts"):
        return Highlight(points=whole_number(match[1], 0, MAX_POINTS))
    gift = _word(match[2], (*ICONS, "wild", "points"), msg("something that a highlight can give"))
    return Highlight(grants=(gift if gift < len(ICONS) else WILD,) * whole_number(match[1], 1, MAX_ICONS))


def read_reward(text: str, requires: tuple[tuple[int, int], ...] = ()) -> Highlight:
    parts = _each(_parts(text), _reward)
    grants = tuple(gift for part in parts for gift in part.grants)
    if len(grants) > MAX_ICONS:
        raise TabiError(msg("A highlight gives at most {n} icons and wilds.", n=MAX_ICONS))
    per = tuple(term for part in parts for term in part.per)
    return Highlight(requires, sum(part.points for part in parts), per, grants)


def name_of(thing: int) -> str:
    return "wild" if thing == WILD else COUNTED[thing]


def runs(things: Iterable[int]) -> list[tuple[int, int]]:
    """(thing, how many in a row), in order."""
    return [(thing, len(list(run))) for thing, run in groupby(things)]


def write_requires(highlight: Highlight) -> str:
    return ", ".join(f"{least or 'no'} {COUNTED[thing]}" for thing, least in highlight.requires)


def write_reward(highlight: Highlight) -> str:
    parts = [f"{highlight.points} points"] * bool(highlight.points)
    for each, things in highlight.per:
        names = " + ".join(COUNTED[thing] for thing in things)
        parts.append(f"{each} per {f'({names})' if len(things) > 1 else names}")
    return ", ".join(parts + [f"{number} {name_of(gift)}" for gift, number in runs(highlight.grants)])
