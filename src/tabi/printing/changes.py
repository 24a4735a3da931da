"""Which cards must be printed to turn the kit of one version of a game into that of another."""

from collections import Counter
from typing import NamedTuple

from tabi.content.sheet import BLURB, PICTURE_ID, TITLE
from tabi.engine import Content, Game

Face = tuple[tuple[str, str], ...]


class Changes(NamedTuple):
    to_print: dict[str, list[int]]
    """For each content option, the places of the rows that are new or changed."""
    to_remove: list[str]
    """The names of the old cards that are gone or changed."""


def _faces(game: Game, option: Content) -> list[Face]:
    """All that shows on each card. A theme's own words may be on any of them; an id is on none."""
    rows = game.rows[option.name]
    plain = option.understood(game.content[option.name]) if option.understood else rows
    own = [word.key for word in option.layout.theme if word not in (TITLE, BLURB)]
    words = {key: game.theme.get(key, "") for key in own}
    faces = (
        {
            column: str(card.get(column, ""))
            for column in option.layout.columns
            if column not in ("id", "picture")
        }
        | {PICTURE_ID: row.get(PICTURE_ID, "")}
        | words
        for card, row in zip(plain, rows, strict=True)
    )
    return [tuple(face.items()) for face in faces]


def changes(old: Game, new: Game) -> Changes:
    found = Changes({}, [])
    for option in new.accepts:
        if not isinstance(option, Content):
            continue
        before, after = _faces(old, option), _faces(new, option)
        if not option.joins:  # A board is one thing, whose order matters.
            found.to_print[option.name] = [] if before == after else list(range(len(after)))
            continue
        owned, found.to_print[option.name] = Counter(before), []
        for at, face in enumerate(after):
            if owned[face]:
                owned[face] -= 1
            else:
                found.to_print[option.name].append(at)
        named_by = (option.layout.identity or option.layout.required[:1])[-1]
        found.to_remove.extend(dict(face)[named_by] for face in owned.elements())
    return found
