"""Each player's chance of winning, judged from a position at the start of a turn.

It is the chance that somebody wins, a logistic model, times a softmax over the living players.
bench/tune_lockdown.py fits the weights to self-play.
"""

import json
from math import exp
from operator import mul
from pathlib import Path

from tabi.games.lockdown.state import Position

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
MEAN_ROLL = 3.5
Features = list[float]


def features(state: Position) -> tuple[Features, list[Features]]:
    """Those of panic, and those of each living player in seat order."""
    game, living = state.game, state.living
    size, count = len(game.kinds), len(living)
    cards = len(state.home) + len(state.work)
    threats = len(game.threats.intersection(state.home + state.work))
    draws_a_round = count * (game.kinds.count("home") + game.kinds.count("work")) / size
    order = state.living_from(state.turn)
    to_go = {
        seat: (size - state.squares[seat]) / MEAN_ROLL + at / count + 0.4 * state.in_hospital[seat]
        for at, seat in enumerate(order)
    }
    laps, place = divmod(state.threat, count)
    to_lift = sorted(to_go.values())[place] + laps * size / MEAN_ROLL
    to_last_card = cards / draws_a_round
    rounds = min(to_lift * (1 + 2 * threats / cards), to_last_card)
    soon = 1 / (1 + rounds)
    best = max(state.mood)
    players = []
    for seat in living:
        mood = state.mood[seat] / game.max_mood
        near_go = 1 / (1 + to_go[seat])
        plain = [
            mood,
            mood * mood,
            state.mood[seat] == best,
            1 / (1 + state.mood[seat]),
            seat in state.amulets,
            min(state.masks[seat], 1),
            state.in_hospital[seat] == 1,
            state.in_hospital[seat] == 2,
            near_go,
            near_go * mood,
            to_go[seat] <= rounds,
            state.squares[seat] / size,
        ]
        players.append(plain + [feature * soon for feature in plain])
    room = game.panic_at - state.threat
    expected = threats / cards * draws_a_round * min(to_go.values())
    panic = [
        1,
        room,
        1 / room,
        threats / 12,
        expected,
        expected / room,
        soon,
        count,
        1 / count,
        best / game.max_mood,
    ]
    return [*panic, threats < room, len(state.amulets) > 1, sum(to_go.values()) / count / room], players


class Outlook:
    def __init__(self, path: Path = WEIGHTS_FILE) -> None:
        weights = json.loads(path.read_text(encoding="utf-8"))
        self.panic, self.player = weights["panic"], weights["player"]

    def chance(self, state: Position, seat: int) -> float:
        if state.result is not None:
            return (seat in state.result.winners) / max(1, len(state.result.winners))
        if seat not in state.living:
            return 0.0
        panic, players = features(state)
        odds = [exp(sum(map(mul, self.player, player))) for player in players]
        somebody_wins = 1 / (1 + exp(min(30, sum(map(mul, self.panic, panic)))))
        return somebody_wins * odds[state.living.index(seat)] / sum(odds)
