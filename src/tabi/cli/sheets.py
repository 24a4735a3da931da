"""`tabi sheets`."""

from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._options import GameName, Options, set_up, write
from tabi.engine import game_class
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError, quote
from tabi.printing.sheets import sheets


def command(
    game: GameName,
    file: Annotated[Path, typer.Argument(help="The .html file to write.")],
    option: Options = None,
) -> None:
    """Write a game's cards and board as a page to print, cut out and play at home."""
    if file.suffix.lower() not in (".html", ".htm"):
        raise TabiError(f"The name {quote(file.name)} must end in .html. Give your own cards with --option.")
    write(file, sheets(set_up(game, option_pairs(option), game_class(game).player_counts[0])).encode())
    print(f"Open {file} in a browser, and print it.")
