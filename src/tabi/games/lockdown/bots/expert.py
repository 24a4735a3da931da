"""The bot that tries each move in many imagined turns, and judges where they lead."""

from collections.abc import Sequence
from functools import cache

from tabi.engine import Move
from tabi.games.lockdown.bots import instinct
from tabi.games.lockdown.bots.greedy import Greedy
from tabi.games.lockdown.bots.outlook import Outlook
from tabi.games.lockdown.state import Position

_fitted_outlook = cache(Outlook)


class Expert(Greedy):
    worlds = 24
    """Imagined ends of the turn for each move, at budget 1."""

    def __init__(self, seed: int = 0, budget: float = 1.0) -> None:
        super().__init__(seed, budget)
        self.outlook = _fitted_outlook()

    def choose(self, state: Position, seat: int) -> Move:
        chances, _ = self.try_out(state, seat, state.moves(seat))
        return max(chances, key=chances.__getitem__)

    def try_out(self, state: Position, seat: int, moves: Sequence[Move]) -> tuple[dict[Move, float], int]:
        """Each move's chances of winning, summed over some imagined turns, and how many those were."""
        chances, tried = dict.fromkeys(moves, 0.0), 0
        for _ in range(max(1, round(self.worlds * self.budget))):
            world = state.sample(seat, self.rng.seed())
            dice_matter, tried = False, tried + 1
            for move in chances:
                trial = world.copy()
                trial.apply(seat, move)
                while trial.result is None and trial.turns == world.turns:
                    mover = trial.acting[0]
                    trial.apply(mover, instinct.choose(trial, mover))
                chances[move] += self.outlook.chance(trial, seat)
                dice_matter |= trial.rng.state != world.rng.state
            if not dice_matter:
                break
        return chances, tried
