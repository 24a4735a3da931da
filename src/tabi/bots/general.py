"""Bots for a game that brings none: they try each move and play on at random."""

from tabi.bots.base import GameBot
from tabi.engine import Move, State


class Greedy(GameBot[State]):
    playouts = 60

    def choose(self, state: State, seat: int) -> Move:
        moves = state.moves(seat)
        wins = [0.0] * len(moves)
        for _ in range(max(1, round(self.playouts * self.budget / len(moves)))):
            world = state.sample(seat, self.rng.seed())
            for at, move in enumerate(moves):
                trial = world.copy()
                trial.play(seat, move)
                while trial.result is None:
                    mover = trial.to_act()[0]
                    trial.apply(mover, self.rng.choice(trial.moves(mover)))
                if seat in trial.result.winners:
                    wins[at] += 1 / len(trial.result.winners)
        return moves[wins.index(max(wins))]


class Expert(Greedy):
    playouts = 1000


class Master(Greedy):
    playouts = 2000


class Easy(Greedy):
    playouts = 1
