"""`tabi score`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from tabi.content import Upload, read_json


def command(
    trip: Annotated[Path, typer.Argument(help="The trip file (JSON).")],
    deck: Annotated[
        Path | None, typer.Option(help="The deck file in which to look up the trip's cards.")
    ] = None,
    agent: Annotated[
        Literal["easy", "normal", "hard"] | None,
        typer.Option(case_sensitive=False, help="Score the week as the solo travel agent's, at this level."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only the scorepad, as JSON.")] = False,
) -> None:
    """Score a finished trip in Let's Go! To Japan.

    Where the trip file leaves a choice open, Tabi makes the choice that scores the most.
    """
    from tabi.games.japan.deck import DECK
    from tabi.games.japan.scorer import account_text, read_trip, score
    from tabi.games.japan.trip.view import describe_scorepad

    file = Upload.open(trip)
    _, cards = DECK.read(deck or DECK.default)
    week = read_trip(read_json(file), cards, file.name)
    week.agent = agent or week.agent
    journey = score(week)
    print(json.dumps(describe_scorepad(journey)) if as_json else "\n".join(account_text(week, journey)))
