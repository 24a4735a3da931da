"""The masters' table in docs/figures.md: `python -m bench.masters [ROW ...]`.

Seeds start at 0, and the masters were tuned and trained on seeds from a million. A row prints its standing as
it goes. `--set` tries other settings: to choose between them, add `--seed 1000000`.
"""

import argparse
from ast import literal_eval
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import tabi
from bench.decks import redealt
from bench.matches import Match, variant

GAMES_A_DECK = 20
REPORTS = 10
load, new_deck = cache(tabi.load), cache(redealt)


class Row(NamedTuple):
    game: Callable[[int], tabi.Game]
    """The game for a seed."""
    rival: str
    games: int


ROWS = {
    "japan": Row(lambda seed: load("japan", 2), "expert", 120),
    "new-decks": Row(lambda seed: new_deck(seed // GAMES_A_DECK), "expert", 120),
    "jalan": Row(lambda seed: load("jalan", 4), "expert", 210),
    "lockdown": Row(lambda seed: load("lockdown", 4, edition="tabi"), "greedy", 2000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; all by default")
    parser.add_argument("--games", type=int, help="for each row, in place of the table's number")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--bot", choices=["master", "expert"], default="master", help="the one to measure")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="a setting of that bot"
    )
    given = parser.parse_args()
    if strangers := [name for name in given.rows if name not in ROWS]:
        parser.error(f"'{strangers[0]}' is not a row. Choose from: {', '.join(ROWS)}.")
    settings = {name: literal_eval(value) for name, _, value in (each.partition("=") for each in given.set)}
    for name in given.rows or ROWS:
        row, match = ROWS[name], Match()
        games, bots = given.games or row.games, row.game(given.seed).own_bots()
        if strangers := [setting for setting in settings if not hasattr(bots[given.bot], setting)]:
            parser.error(f"In '{name}', the {given.bot} has no setting '{strangers[0]}'.")
        challenger = variant(bots[given.bot], **settings)
        for seed in range(given.seed, given.seed + games):
            match.play(row.game(seed), challenger, bots[row.rival], seed)
            if len(match.shares) > 1 and (match.games == games or not match.games % max(1, games // REPORTS)):
                print(
                    f"{name}: {match}\n  {given.bot}: {match.challenger}\n  {row.rival}: {match.rivals}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
