"""The little language of a card's `icons`, `requires` and `reward` cells, read and written."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import TypeVar

from tabi.content import fold, whole_number
from tabi.errors import TabiError, quote, unknown
from tabi.games.japan.cards import Clause, Highlight, Need, Rate
from tabi.games.japan.figures import COUNTED, ICONS, WALK, WILD
from tabi.words import msg, sentences

T = TypeVar("T")
MAX_POINTS = 99
MAX_ICONS = 40
"""Of one cell. It keeps a whole week's count of anything inside its field of the packed counts."""
MAX_PARTS = 8
NOTHING = ("", "-", "–", "—", "none")
_NUMBER = r"(\d+(?:\.\d+)?)"
_SIGNED = r"(-?\d+(?:\.\d+)?)"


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
        raise TabiError(msg("This cell has more than {n} parts.", n=MAX_PARTS))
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


def _today(part: str) -> tuple[str, bool]:
    return part.removesuffix(" today"), part.endswith(" today")


def _counted(text: str, today: bool) -> int:
    thing = _thing(text)
    if today and thing > WALK:
        raise TabiError(
            msg(
                "'today' can only count icons that are printed on cards, and '{thing}' is not one of them.",
                thing=COUNTED[thing],
            )
        )
    return thing


def _need(part: str) -> Need:
    text, today = _today(part)
    if text.startswith("no "):
        return Need(_counted(text[3:], today), 0, True, today)
    if not (match := re.fullmatch(rf"(at most ?|at least ?)?{_NUMBER} ?(\D+)", text)):
        raise TabiError(
            msg("{part} is not a requirement. Write it like '3 temple' or 'no costly'.", part=quote(part))
        )
    at_most = text.startswith("at most")
    if float(match[2]) == 0 and not at_most:
        raise TabiError(
            msg("{part} is unclear. Write 'no {thing}', or leave it out.", part=quote(part), thing=match[3])
        )
    return Need(
        _counted(match[3], today), whole_number(match[2], int(not at_most), MAX_POINTS), at_most, today
    )


def _clause(part: str) -> Clause:
    return tuple(_each(part.split(" or ", MAX_PARTS), _need))


def _repeats(needs: Sequence[Need]) -> bool:
    return len({need._replace(number=0) for need in needs}) < len(needs)


def read_requires(text: str) -> tuple[Clause, ...]:
    clauses = _each(_parts(text), _clause)
    if sum(map(len, clauses)) > MAX_PARTS:
        raise TabiError(msg("This cell has more than {n} parts.", n=MAX_PARTS))
    alone = [clause[0] for clause in clauses if len(clause) == 1]
    plain = [need.thing for need in alone if need.is_plain]
    if len(set(plain)) < len(plain) or any(map(_repeats, (alone, *clauses))):
        raise TabiError(msg("This requirement asks for the same thing twice."))
    return tuple(clauses)


def _member(text: str, today: bool) -> tuple[int, int]:
    """`nature` or `2 nature`, as one part of a set."""
    if match := re.fullmatch(rf"{_NUMBER} ?(\D+)", text.strip()):
        return _counted(match[2], today), whole_number(match[1], 1, MAX_POINTS)
    return _counted(text, today), 1


def _rate(part: str, points: str, members: str, today: bool) -> Rate:
    parts = _each(members.split("+"), lambda member: _member(member, today))
    if len({thing for thing, _ in parts}) < len(parts):
        raise TabiError(msg("{part} names the same thing twice.", part=quote(part)))
    if not (each := whole_number(points, -MAX_POINTS, MAX_POINTS)):
        raise TabiError(msg("{part} gives nothing. Leave it out.", part=quote(part)))
    return Rate(each, tuple(parts), today)


def _reward(part: str) -> Highlight:
    text, today = _today(re.sub(r"^[-–—] ?", "-", part))
    if match := re.fullmatch(rf"{_SIGNED} ?(?:points? )?per\b ?(?:\((.+)\)|([^()]+))", text):
        return Highlight(rates=(_rate(part, match[1], match[2] or match[3], today),))
    if today or not (match := re.fullmatch(rf"{_SIGNED} ?(\D*)", text)):
        raise TabiError(
            msg(
                "{part} is not a reward. Write it like '7 points', '1 per food' or '2 calm'.",
                part=quote(part),
            )
        )
    if match[2] in ("", "point", "points", "pts"):
        return Highlight(points=whole_number(match[1], -MAX_POINTS, MAX_POINTS))
    gift = _word(match[2], (*ICONS, "wild", "points"), msg("something that a highlight can give"))
    return Highlight(grants=(gift if gift < len(ICONS) else WILD,) * whole_number(match[1], 1, MAX_ICONS))


def read_reward(text: str, clauses: tuple[Clause, ...] = ()) -> Highlight:
    parts = _each(_parts(text), _reward)
    grants = tuple(gift for part in parts for gift in part.grants)
    if len(grants) > MAX_ICONS:
        raise TabiError(msg("A highlight can give at most {n} icons and Wild tokens.", n=MAX_ICONS))
    rates = tuple(rate for part in parts for rate in part.rates)
    return Highlight(clauses, sum(part.points for part in parts), rates, grants)


def name_of(thing: int) -> str:
    return "wild" if thing == WILD else COUNTED[thing]


def runs(things: Iterable[int]) -> list[tuple[int, int]]:
    """(thing, how many in a row), in order."""
    return [(thing, len(list(run))) for thing, run in groupby(things)]


def write_need(need: Need) -> str:
    amount = f"at most {need.number}" if need.at_most else need.number
    return f"{amount if need.number else 'no'} {COUNTED[need.thing]}" + " today" * need.today


def write_requires(highlight: Highlight) -> str:
    return ", ".join(" or ".join(map(write_need, clause)) for clause in highlight.clauses)


def write_reward(highlight: Highlight) -> str:
    parts = [f"{highlight.points} points"] * bool(highlight.points)
    for each, members, today in highlight.rates:
        names = " + ".join(f"{number} " * (number > 1) + COUNTED[thing] for thing, number in members)
        parts.append(f"{each} per {f'({names})' if len(members) > 1 else names}" + " today" * today)
    return ", ".join(parts + [f"{number} {name_of(gift)}" for gift, number in runs(highlight.grants)])
