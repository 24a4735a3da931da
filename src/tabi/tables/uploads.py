"""A content file that somebody brings to a table."""

from typing import NamedTuple

from tabi.content import Upload
from tabi.engine import Game
from tabi.engine.checking import alone_or_added, examine
from tabi.tables.setup import content_options


class ReadContent(NamedTuple):
    rows: list[dict[str, str]]
    """To be pinned: those of the preset too, if the file was added to one."""
    own_rows: int
    added_to: str | None
    notes: list[str]
    pictures: dict[str, bytes]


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
    return ReadContent(found.sheet.plain(), found.own_rows, found.added_to, found.notes, found.sheet.pictures)
