"""`tabi replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tabi.cli._screen import Screen, verdict
from tabi.engine import TAKE_BACK, Record
from tabi.errors import TabiError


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
            raise TabiError("This game is not finished, so it has no result. Leave out --json to read it.")
        print(json.dumps(state.result.to_json()))
        return
    names, screen = game.seat_names(played.names), Screen()
    screen.say(f"{game.title}: {', '.join(names)}. Seed {played.seed}, {len(played.moves)} moves.\n", "bold")
    screen.say("\n".join(state.log(seat, names) or _moves_in_words(played)) + "\n")
    screen.picture(state.draw(seat, names) + "\n")
    for line in verdict(state.result, names) if state.result else ["The game is not finished."]:
        screen.say(line, "bold")


def _moves_in_words(record: Record) -> list[str]:
    """For a game that keeps no log."""
    names, lines = record.game.seat_names(record.names), []
    for (seat, notation), state in zip(record.moves, record.steps(), strict=False):
        legal = {str(move): state.label(seat, move, names) for move in state.moves(seat)}
        lines.append(f"{names[seat]}: {TAKE_BACK if notation == TAKE_BACK else legal[notation]}")
    return lines
