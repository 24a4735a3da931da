"""What the commands that set a game up share."""

from pathlib import Path
from typing import Annotated

import typer

from tabi.content.writer import replace_file
from tabi.engine import Game, game_class
from tabi.errors import TabiError, quote

GameName = Annotated[str, typer.Argument(help="The game's name, such as japan, jalan or lockdown.")]
Options = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUE", help="Set a game option. Repeat the flag to set several."),
]
Kind = Annotated[
    str | None,
    typer.Option(help="The kind of file, if the game has several. Lockdown has board and scenarios."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the output as JSON.")]


def set_up(name: str, options: dict[str, str], players: int | None = None) -> Game:
    """`players=N` among the options wins over `players`."""
    rest = {key: value for key, value in options.items() if key != "players"}
    return game_class(name)(options.get("players", players), rest)


def check_writable(path: Path) -> None:
    """Before a long run, so that its result is not lost at the end."""
    existed = path.exists()
    try:
        path.open("ab").close()
    except OSError as error:
        raise TabiError(f"Cannot write {quote(str(path), 200)}: {error.strerror}.") from None
    if not existed:
        path.unlink()


def write(path: Path, data: bytes, append: bool = False) -> None:
    try:
        if not append and path.is_file() and not path.is_symlink():
            check_writable(path)
            replace_file(path, data)
        else:
            with path.open("ab" if append else "wb") as file:
                file.write(data)
    except OSError as error:
        raise TabiError(f"Cannot write {quote(str(path), 200)}: {error.strerror}.") from None
