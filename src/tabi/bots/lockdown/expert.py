"""The bot that tries each move in many imagined turns, and judges where they lead."""

from functools import cache

from tabi.bots.lockdown import instinct
from tabi.bots.lockdown.greedy import Greedy
from tabi.bots.lockdown.outlook import Outlook
from tabi.engine import Move, State

_fitted_outlook = cache(Outlook)


class Expert(Greedy):
    worlds = 24
    """Imagined futures for each move, at budget 1."""
    rounds = 0.0
    """How far each is played beyond the present turn."""

    def __init__(self, seed: int = 0, budget: float = 1.0) -> None:
        super().__init__(seed, budget)
        self.outlook = _fitted_outlook()

    def choose(self, state: State, seat: int) -> Move:
        chances = dict.fromkeys(state.moves(seat), 0.0)
        for _ in range(max(1, round(self.worlds * self.budget))):
            world = self.imagine(state, seat)
            horizon = world.turns + round(self.rounds * len(world.living))
            for move in chances:
                trial = world.copy()
                trial.apply(seat, move)
                while trial.result is None and trial.turns <= horizon:
                    mover = trial.acting[0]
                    trial.apply(mover, instinct.choose(trial, mover))
                chances[move] += self.outlook.chance(trial, seat)
        return max(chances, key=chances.__getitem__)
