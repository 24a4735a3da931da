"""Which of a game's kinds of content file is meant."""

from typing import Annotated

import typer

from tabi.content import ContentError, Upload, fold, read_sheet
from tabi.engine import Content, game_class
from tabi.errors import TabiError, unknown

Kind = Annotated[str | None, typer.Option(help="Which file, for a game with several: board or scenarios.")]


def kinds_of(game: str, named: str | None) -> list[Content]:
    cls = game_class(game)
    kinds = {option.name: option for option in cls.accepts if isinstance(option, Content)}
    if not kinds:
        raise TabiError(f"{cls.title} has no content file.")
    if named is not None and fold(named) not in kinds:
        raise TabiError(unknown(named, f"a kind of file of {cls.title}", kinds))
    return list(kinds.values()) if named is None else [kinds[fold(named)]]


def kind_of_file(kinds: list[Content], file: Upload) -> Content:
    """The kind whose header the file has, or comes nearest to having."""

    def distance(kind: Content) -> float:
        try:
            read_sheet(file, kind.layout)
        except ContentError as error:
            missing = sum(fault.column is not None for fault in error.faults)
            return missing / len(kind.layout.required) if missing else 2
        return 0

    return min(kinds, key=distance) if len(kinds) > 1 else kinds[0]
