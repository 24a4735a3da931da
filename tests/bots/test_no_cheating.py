"""A bot's choice, and its reason, are the same when all that is hidden from it is dealt differently."""

import pytest

import tabi
from tabi.bots.base import Bot
from tabi.engine import Rng, game_names
from tabi.testing.probe import random_move

DECISIONS = 12


def decisions(name):
    """Positions with a real choice, spread over some random games."""
    game, rng = tabi.load(name), Rng(11)
    while True:
        state = game.start(rng.seed())
        while state.result is None:
            seat, move = random_move(state, rng)
            if len(state.moves(seat)) > 1 and not rng.below(12):
                yield state, seat
            state.play(seat, move)


def cheats(name, make):
    def opinion(state, seat):
        bot = make()
        move = bot.choose(state, seat)
        assert move in state.moves(seat)
        return move, bot.explain(state, seat, move)

    return any(
        opinion(state, seat) != opinion(state.sample(seat, seed), seat)
        for seed, (state, seat) in zip(range(DECISIONS), decisions(name), strict=False)
    )


@pytest.mark.parametrize("level", ["random", "easy", "greedy", "expert"])
@pytest.mark.parametrize("name", game_names())
def test_no_bot_cheats(name, level):
    assert not cheats(name, lambda: tabi.bot(level, seed=3, budget=0.1))


class Peeker(Bot):
    """Looks ahead in a copy, which holds the real cards and dice, where it should use a sample."""

    def choose(self, state, seat):
        def outcome(move):
            trial = state.copy()
            trial.play(seat, move)
            while trial.result is None:
                trial.play(*random_move(trial, self.rng))
            return trial.result.scores[seat]

        return max(state.moves(seat), key=outcome)


@pytest.mark.parametrize("name", game_names())
def test_a_bot_that_peeks_would_be_caught(name):
    assert cheats(name, Peeker)
