"""Measure Japan's challenges and the Hard bot's sources of points: `python -m bench.challenges [GAMES]`.

Each bot plays GAMES solo games at each level of the travel agent, without aiming at any challenge. The ladder
is in the order of how often the three bots together do each. It writes `games/japan/data/progress.json`.
"""

import json
import sys
from statistics import fmean

import tabi
from tabi.engine import Achieved
from tabi.games.japan.figures import DIFFICULTIES
from tabi.games.japan.progress import CHALLENGES, MEASURED, SOURCE_NAMES

BOTS = ("easy", "normal", "hard")


def play(bot: str, agent: str, seed: int) -> Achieved:
    state, player = tabi.load("japan", 1, difficulty=agent).start(seed), tabi.bot(bot, seed)
    while state.result is None:
        state.apply(0, player.choose(state, 0))
    return state.game.progress.achieved(state, 0)


def percent(games: dict[tuple[str, int], Achieved], challenge: str) -> int:
    """A win against an agent is counted among the games at its level."""
    counted = [game for (agent, _), game in games.items() if challenge == f"{agent}_agent"] or games.values()
    return round(100 * fmean(challenge in game.challenges for game in counted))


def main(count: int = 40) -> None:
    deals = [(agent, at * count + n) for at, agent in enumerate(DIFFICULTIES) for n in range(count)]
    games = {bot: {deal: play(bot, *deal) for deal in deals} for bot in BOTS}
    rates = {name: {bot: percent(games[bot], name) for bot in BOTS} for name in CHALLENGES}
    measured = {
        "games": len(deals),
        "challenges": dict(sorted(rates.items(), key=lambda pair: -sum(pair[1].values()))),
        "hard_bot": {
            name: round(fmean(g.sources[name] for g in games["hard"].values()), 1) for name in SOURCE_NAMES
        },
    }
    MEASURED.write_text(json.dumps(measured, indent=2) + "\n", encoding="utf-8")
    for name, rate in measured["challenges"].items():
        print(f"| {CHALLENGES[name][0]} | " + " | ".join(f"{each} %" for each in rate.values()) + " |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
