"""`tabi replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._screen import Screen, final_scores
from tabi.engine import TAKE_BACK, Record
from tabi.errors import TabiError
from tabi.words import commas, msg, plural


def command(
    record: Annotated[Path, typer.Argument(help="The record (JSON).")],
    seat: Annotated[int | None, typer.Option(help="Tell it as this seat saw it. Seats count from 0.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result alone, as JSON.")] = False,
) -> None:
    """Play a record again, and tell what happened."""
    played = Record.load(record)
    game, state = played.game, played.replay()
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
    screen.say_lines([*(state.log(seat, names) or _moves_in_words(played) or [""]), ""])
    screen.picture(state.draw(seat, names) + "\n")
    ending = final_scores(state.result, names) if state.result else [msg("The game is not finished.")]
    screen.say_lines(ending, "bold")


def _moves_in_words(record: Record) -> list[str]:
    """For a game that keeps no log."""
    names = record.game.seat_names(record.names)
    lines: list[str] = []
    for (seat, notation), state in zip(record.moves, record.steps(), strict=False):
        legal = {str(move): state.label(seat, move, names) for move in state.moves(seat)}
        label = msg("undo") if notation == TAKE_BACK else legal[notation]
        lines.append(msg("{name}: {move}", name=names[seat], move=label))
    return lines
