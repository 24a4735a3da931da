"""A content file that somebody brings to a table."""

from contextlib import suppress
from typing import NamedTuple

from tabi.content import ContentError, Fault, Upload
from tabi.engine import Choice, Game, Json, Number
from tabi.engine.checking import Checked, alone_or_added, examine
from tabi.engine.options import Loaded
from tabi.errors import TabiError
from tabi.tables.setup import content_options


class ReadContent(NamedTuple):
    rows: list[dict[str, str]]
    """To be pinned: those of the preset too, if the file was added to one."""
    own_rows: int
    added_to: str | None
    notes: list[str]
    pictures: dict[str, bytes]


def _plays_with_another_setting(game: type[Game], name: str, found: Checked) -> bool:
    """Whether changing one other option makes a game of it, as a lower starting threat may."""
    sheet = found.sheet
    loaded = Loaded(sheet.plain(), found.parsed, sheet.theme, sheet.pictures)
    settings: list[Json] = []
    for other in game.accepts:
        if isinstance(other, Choice):
            settings += [{other.name: choice} for choice in other.choices]
        elif isinstance(other, Number):
            settings += [{other.name: other.low}, {other.name: other.high}]
    for setting in settings:
        with suppress(TabiError):
            game(game.player_counts[0], {name: loaded, **setting})
            return True
    return False


def read_content(
    game: type[Game], name: str, file: Upload, add_to: str | None = None, if_needed: bool = False
) -> ReadContent:
    option = content_options(game)[name]
    sheet = option.sheet(file)
    found = (
        alone_or_added(game, option, sheet, add_to)
        if add_to and if_needed
        else examine(game, option, sheet, add_to)
    )
    notes = found.notes
    if not found.players:
        if not _plays_with_another_setting(game, name, found):
            raise ContentError(sheet.name, [Fault(found.limits[0])], sheet.notes)
        notes = [*notes, found.limits[0]]
    return ReadContent(found.sheet.plain(), found.own_rows, found.added_to, notes, found.sheet.pictures)
