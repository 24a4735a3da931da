"""At each kind of decision, a bot's choice and reason are the same however the hidden things lie."""

from collections import defaultdict
from functools import cache

import pytest

import tabi
from tabi.bots import Bot, GameBot
from tabi.engine import Rng, game_class, game_names
from tabi.testing.probe import generators, random_move

EACH_KIND = 3
KINDS = {
    "japan": "agent bonus city discard draw face give pass place research train walk wild",
    "jalan": "decide discard drop mama pick place rotate target vote",
    "lockdown": "accept decline deflect give hospital join mask name pool roll",
    "ferry": "send",
}
"""The first word of every move that is ever a choice."""


@cache
def decisions(name):
    """A few positions from random games for each kind of decision, which is the set of moves' first words."""
    rng, found, counts = Rng(11), defaultdict(list), game_class(name).player_counts
    for number in range(120):
        state = tabi.load(name, counts[number % len(counts)]).start(rng.seed())
        met = set()
        while state.result is None:
            seat, move = random_move(state, rng)
            kind = frozenset(each.split()[0] for each in state.moves(seat))
            if len(state.moves(seat)) > 1 and kind not in met and len(found[kind]) < EACH_KIND:
                met.add(kind)
                found[kind].append((state.copy(), seat))
            state.play(seat, move)
    return found


def caught(name, make, twins=1):
    """The kinds of decision at which the bot's opinion depends on what its seat cannot see."""

    def opinion(state, seat):
        bot = make()
        move = bot.choose(state, seat)
        assert move in state.moves(seat)
        return move, bot.explain(state, seat, move)

    return {
        kind
        for kind, positions in decisions(name).items()
        for state, seat in positions
        if len({opinion(each, seat) for each in (state, *(state.sample(seat, n) for n in range(twins)))}) > 1
    }


@pytest.mark.parametrize("name", KINDS)
def test_every_kind_of_decision_is_tried(name):
    assert set(KINDS[name].split()) <= set().union(*decisions(name))


@pytest.mark.parametrize("level", ["random", "easy", "greedy", "expert", "master"])
@pytest.mark.parametrize("name", game_names())
def test_no_bot_cheats(name, level):
    assert not caught(name, lambda: tabi.bot(level, seed=3, budget=0.05))


@pytest.mark.parametrize("level", ["easy", "greedy", "expert", "master"])
@pytest.mark.parametrize("name", game_names())
def test_a_games_bot_is_handed_a_sample_with_chance_of_its_own(name, level, monkeypatch):
    handed = []

    class Spy(GameBot):
        def choose(self, state, seat):
            handed.append(state)
            return state.moves(seat)[0]

        def explain(self, state, seat, move):
            return handed.append(state)

    monkeypatch.setattr(game_class(name), "own_bots", lambda *_: {level: Spy})
    for (state, seat), *_ in decisions(name).values():
        bot = tabi.bot(level)
        bot.explain(state, seat, bot.choose(state, seat))
        for world in (handed.pop(), handed.pop()):
            assert world.view(seat) == state.view(seat)
            assert next(generators(world)).state != next(generators(state)).state


def test_japans_expert_would_be_caught_with_the_real_deck(monkeypatch):
    class RealDeck(Bot):
        def choose(self, state, seat):
            with monkeypatch.context() as patch:
                patch.setattr(type(state), "sample", lambda state, seat, seed: state.copy())
                return tabi.bot("expert", seed=3, budget=0.05).choose(state, seat)

    assert {"research", "draw"} <= set().union(*caught("japan", RealDeck))


class Peeker(Bot):
    """Looks ahead in a copy, which holds the real cards and dice, where it should use a sample."""

    def choose(self, state, seat):
        def outcome(move):
            trial = state.copy()
            trial.play(seat, move)
            while trial.result is None:
                trial.play(*random_move(trial, self.rng))
            return trial.result.scores[seat]

        return max(state.moves(seat)[:6], key=outcome)


@pytest.mark.parametrize("name", game_names())
def test_a_bot_that_peeks_would_be_caught(name):
    assert caught(name, Peeker, twins=3)
