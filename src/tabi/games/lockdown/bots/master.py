"""The bot that has learned its chance of winning from a position."""

from pathlib import Path

from tabi.bots import network
from tabi.engine import Move
from tabi.games.lockdown import moves
from tabi.games.lockdown.bots import instinct
from tabi.games.lockdown.bots.greedy import Greedy
from tabi.games.lockdown.bots.master_features import describe
from tabi.games.lockdown.figures import LANDING_ON_GO, PASSING_GO
from tabi.games.lockdown.state import Position

WEIGHTS_FILE = Path(__file__).with_name("master.weights")


class Master(Greedy):
    """It judges a walk as it lands, which no luck blurs, and any other move as the next roll finds it."""

    def choose(self, state: Position, seat: int) -> Move:
        return max(state.moves(seat), key=lambda move: self.chance_after(state, seat, move))

    def chance_after(self, state: Position, seat: int, move: Move) -> float:
        if state.phase == "walk" and (trial := landed(state, seat, move)):
            return self.network().chance(describe(trial, seat, landing=True))
        return self.chance(_until_a_roll(state, seat, move), seat)

    def chance(self, state: Position, seat: int) -> float:
        if state.result is not None:
            return (seat in state.result.winners) / max(1, len(state.result.winners))
        return self.network().chance(describe(state, seat)) if seat in state.living else 0.0

    def network(self) -> network.Network:
        return network.load(WEIGHTS_FILE)


def landed(state: Position, seat: int, walk: Move) -> Position | None:
    """The position after a walk and before its square takes effect. None if the walk lifts the lockdown."""
    trial, die = state.copy(), walk.args[0]
    trial.squares[seat] = square = state.reach(die)
    if square < die:
        if not state.threat:
            return None
        trial.threat -= 1
        gain = PASSING_GO if square else LANDING_ON_GO
        trial.mood[seat] = min(state.game.max_mood, state.mood[seat] + gain)
    return trial


def _until_a_roll(state: Position, seat: int, move: Move) -> Position:
    if move == moves.ROLL:
        return state
    trial = state.copy()
    trial.apply(seat, move)
    while trial.phase not in ("roll", "over"):
        mover = trial.acting[0]
        trial.apply(mover, instinct.choose(trial, mover))
    return trial
