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
    """It plays each move on to the next roll. A walk is also judged as it lands, which no luck blurs."""

    worlds = 8
    """Imagined ends of the turn for each move, at budget 1."""
    trust = 16
    """How many of those the judgement of a landing counts as."""

    def choose(self, state: Position, seat: int) -> Move:
        chances = dict.fromkeys(state.moves(seat), 0.0)
        worlds = round(self.worlds * self.budget)
        if state.phase == "walk":
            chances = {move: self.trust * self.on_landing(state, seat, move) for move in chances}
        for _ in range(worlds if state.phase == "walk" else max(1, worlds)):
            world = state.sample(seat, self.rng.seed())
            trials = {move: _until_a_roll(world, seat, move) for move in chances}
            for move, trial in trials.items():
                chances[move] += self.chance(trial, seat)
            if all(trial.rng.state == world.rng.state for trial in trials.values()):
                break
        return max(chances, key=chances.__getitem__)

    def on_landing(self, state: Position, seat: int, walk: Move) -> float:
        if (trial := landed(state, seat, walk)) is None:
            return self.chance(_until_a_roll(state, seat, walk), seat)
        return self.network().chance(describe(trial, seat, landing=True))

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
