"""`tabi replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._screen import Screen, final_scores
from tabi.engine import Record
from tabi.engine.game_log import logged_steps
from tabi.errors import TabiError
from tabi.words import commas, msg, plural


def command(
    record: Annotated[Path, typer.Argument(help="The game's record: a saved or downloaded JSON file.")],
    seat: Annotated[
        int | None, typer.Option(help="Show only what the player in this seat saw. The first seat is 0.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only the result, as JSON.")] = False,
) -> None:
    """Replay a saved or downloaded game, and print its moves."""
    played = Record.load(record)
    game = played.game
    *_, (state, log) = logged_steps(played)
    game.check_seat(seat)
    if as_json:
        if state.result is None:
            raise TabiError(
                msg("This game is not finished, so it has no result. Leave out --json to read it.")
            )
        print(json.dumps(state.result.to_json()))
        return
    names, screen = game.seat_names(played.names), Screen()
    heading = plural(
        len(played.moves),
        "{title}: {players}. Seed {seed}, {n} move.",
        "{title}: {players}. Seed {seed}, {n} moves.",
        title=game.title,
        players=commas(names),
        seed=played.seed,
    )
    screen.say_lines([heading, ""], "bold")
    # Whoever has the file has every move, so labels are left out only to show what one seat knew.
    every_label = log.moves_of(names, range(game.players)) if seat is None else []
    screen.say_lines([*(every_label or log.lines(state, seat, names) or [""]), ""])
    screen.picture(state.draw(seat, names) + "\n")
    ending = final_scores(state.result, names) if state.result else [msg("The game is not finished.")]
    screen.say_lines(ending, "bold")
