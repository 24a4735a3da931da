"""`tabi puzzle`."""

import json
from typing import Annotated

import typer

from tabi.cli._options import AsJson, GameName, Options, set_up
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError
from tabi.words import spoken


def command(
    game: GameName,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same puzzle.")] = 0,
    grade: Annotated[str, typer.Option(help="easy, medium or hard.")] = "medium",
    solution: Annotated[bool, typer.Option("--solution", help="Print the solution too.")] = False,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Make a puzzle whose best answer is proven. Let's Go! To Japan has them."""
    rules = set_up(game, option_pairs(option))
    if not rules.progress.puzzles:
        raise TabiError(f"{rules.title} has no puzzles.")
    found = rules.tool("puzzle_file", {"seed": seed, "grade": grade})
    question, answer = found.pop("question"), found.pop("answer")
    lines = [*question, "", *answer] if solution else question
    print(json.dumps(found, ensure_ascii=False) if as_json else "\n".join(map(spoken, lines)))
