"""`python -m tabi.testing GAME`: exit status 0 if the game passes, 1 for a fault, 2 for bad input."""

import argparse
import sys
from collections.abc import Sequence
from typing import Any

from tabi.engine.option_pairs import option_pairs
from tabi.errors import TabiError
from tabi.testing import GameFault, check_game


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m tabi.testing",
        description="Play random games to check that a game implements Tabi's interface correctly.",
    )
    parser.add_argument("game", help="the name under which the game is registered")
    parser.add_argument("--players", type=int, help="check only this number of players (default: all)")
    parser.add_argument(
        "--games", type=int, default=20, help="the number of games for each number of players (default: 20)"
    )
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed (default: 0)")
    parser.add_argument(
        "--option", action="append", default=[], metavar="KEY=VALUE", help="set a game option"
    )
    given = parser.parse_args(arguments)
    try:
        options: dict[str, Any] = option_pairs(given.option)
        if options.keys() & {"players", "games", "seed", "stops"}:
            parser.error("--option takes one of the game's own options, as KEY=VALUE")
        endings = check_game(given.game, given.players, given.games, given.seed, **options)
    except TabiError as error:
        print(error, file=sys.stderr)
        return 2
    except GameFault as fault:
        cause = fault.__cause__
        if cause and not isinstance(cause, GameFault):  # A crash inside the game: its author needs the place.
            sys.excepthook(type(cause), cause, cause.__traceback__)
        print(fault, file=sys.stderr)
        return 1
    counts = ", ".join(f"{ending} {count}" for ending, count in endings.most_common())
    print(f"{given.game} passed every check in {endings.total()} games. Endings: {counts}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
