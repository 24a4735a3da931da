"""`tabi tournament`."""

import json
from math import ceil, comb
from typing import Annotated

import typer

from tabi.cli import _lab
from tabi.cli._options import AsJson, GameName, Options, set_up
from tabi.engine import game_class
from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError
from tabi.lab import ratings
from tabi.lab.job import Job


def command(
    game: GameName,
    bots: Annotated[str, typer.Option(help="Two or more bots, separated by commas.")],
    games: Annotated[int, typer.Option(min=1, help="The number of games that each two bots play.")] = 100,
    seed: _lab.Seed = 0,
    option: Options = None,
    workers: _lab.Workers = None,
    budget: _lab.Budget = 1.0,
    scheduler: _lab.Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Rate bots by having each one play every other.

    Each two bots play in every seating, and all of them play the same deals.
    """
    names, _ = _lab.entrants(game, bots, budget)
    if len(names) < 2 or len(set(names)) < len(names):
        raise TabiError("A tournament needs at least two bots, each named once.")
    rules = set_up(game, option_pairs(option), max(2, game_class(game).player_counts[0]))
    if rules.players < 2:
        raise TabiError("A tournament needs a game for at least two players.")
    lineups, lab = ratings.lineups(names, rules.players), _lab.Lab(workers, scheduler)
    deals = ceil(games * comb(len(names), 2) / len(lineups))
    (tally,) = lab.run(Job((rules,), names, deals * len(lineups), seed, budget, lineups=lineups)).tallies
    rated = ratings.rate(names, tally)
    if as_json:
        print(json.dumps({"games": tally.games, "bots": [each._asdict() for each in rated]}))
    else:
        print(f"{rules.title}: {tally.games:,} games for {rules.players} players; seed {seed}.\n")
        rows = (
            (name, f"{r:.0f}", f"{low:.0f} to {high:.0f}", f"{ms:.2f} ms")
            for name, r, (low, high), ms in rated
        )
        _lab.print_table(("Bot", "Rating", "95 % interval", "CPU time a move"), rows)
    lab.leave()
