"""`tabi sheets`."""

from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._language import LanguageOption, chosen_language
from tabi.cli._options import GameName, Options, set_up, write
from tabi.engine import game_class
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError, quote
from tabi.printing.changes import changes
from tabi.printing.sheets import sheets, versions

MOST_NAMED = 30


def command(
    game: GameName,
    file: Annotated[Path, typer.Argument(help="The .html file to write.")],
    option: Options = None,
    changed: Annotated[
        bool,
        typer.Option("--changed", help="Print only the cards that are new or changed, with their backs."),
    ] = False,
    before: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE",
            help="With --changed: the version that you printed last. [default: Tabi's own cards]",
        ),
    ] = None,
    bleed: Annotated[
        bool, typer.Option("--bleed", help="Print four cards to a page, with a 3 mm bleed and crop marks.")
    ] = False,
    lang: LanguageOption = None,
) -> None:
    """Make a printable copy of a game, or of its new cards.

    It writes a web page that you can print, cut out and play at home.
    """
    if file.suffix.lower() not in (".html", ".htm"):
        raise TabiError(
            f"The name {quote(file.name)} must end in .html. To print your own cards, name their file "
            "with --option."
        )
    new, old = versions(game, option_pairs(option), changed)
    if before:
        old = set_up(game, option_pairs(before), game_class(game).player_counts[0])
    write(file, sheets(new, chosen_language(lang, new.locales), old, bleed).encode())
    if old:
        to_print, to_remove = changes(old, new)
        print(f"New or changed cards: {sum(map(len, to_print.values()))}.")
        if to_remove:
            more = f"; and {len(to_remove) - MOST_NAMED} more" * (len(to_remove) > MOST_NAMED)
            print(f"Remove these cards from your printed copy: {'; '.join(to_remove[:MOST_NAMED])}{more}.")
    print(f"Open {file} in a browser, and print it.")
