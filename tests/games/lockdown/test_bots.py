from statistics import fmean

import pytest

import tabi
from bench.matches import match, variant
from tabi.bots.base import RandomBot
from tabi.engine import Rng
from tabi.games.lockdown.bots import Easy, Expert, Greedy, Master
from tabi.games.lockdown.bots.master import landed
from tabi.games.lockdown.moves import WALK
from tabi.testing.probe import random_move
from tests.games.lockdown.positions import FORTUNE, LAST, SHRINE, card, play, table

GAME = tabi.load("lockdown", 4)


def test_greedy_takes_32_percent_of_the_wins_from_three_random_bots():
    assert fmean(match(GAME, Greedy, RandomBot, range(800)).shares) >= 0.32


def test_the_levels_are_in_order():
    assert fmean(match(GAME, Easy, Greedy, range(500)).shares) < 0.23
    assert fmean(match(GAME, variant(Expert, 0.1), Greedy, range(400)).shares) > 0.25


@pytest.mark.parametrize("kind", [Greedy, Expert, Master])
@pytest.mark.parametrize(("change", "move"), [(-1, "name 2"), (1, "name 1")])
def test_the_last_card_goes_where_it_wins_the_game(kind, change, move):
    state = table(card("other", change), mood=[4, 2, 4])
    state.home, state.work = [0], []
    assert kind().choose(play(state, "roll: 1"), 0) == move


def test_greedy_takes_good_fortune_itself_and_never_kills_where_the_grief_would_be_fatal():
    assert Greedy().choose(play(table(mood=[3, 3, 3], at=[FORTUNE - 1, 3, 4]), "roll: 1 4"), 0) == "give 0"
    assert Greedy().choose(play(table(card("other", -1), mood=[0, 0, 1]), "roll: 1"), 0) == "name 2"


def test_a_hint_about_your_own_full_mood_speaks_to_you():
    state = play(table(mood=[6, 6, 3], at=[FORTUNE - 1, 3, 4]), "roll: 1 4")
    assert Expert().explain(state, 0, state.moves(0)[0]).startswith("Your mood is already at the maximum")
    assert Expert().explain(state, 0, state.moves(0)[1]).startswith("Their mood is already at the maximum")


def test_greedy_pools_when_panic_is_near_even_if_it_is_behind():
    assert Greedy().choose(table(mood=[1, 6, 6], amulets=[0, 1], threat=5), 0) == "pool"
    assert Greedy().choose(table(mood=[1, 6, 6], amulets=[0, 1], threat=2), 0) == "roll"


@pytest.mark.parametrize(
    "options", [{}, {"board": "monopoly", "max_mood": 12, "panic_at": 13}, {"start_mood": 0}]
)
def test_the_expert_chooses_and_explains_on_any_board(options):
    rng, bot = Rng(1), tabi.bot("expert", budget=0.05)
    for seed in range(10):
        state = tabi.load("lockdown", 2 + seed % 5, **options).start(seed)
        while state.result is None:
            seat, move = random_move(state, rng)
            assert bot.choose(state, seat) in state.moves(seat)
            assert bot.explain(state, seat, move).endswith(".")
            state.play(seat, move)


@pytest.mark.parametrize(("mood", "move"), [([5, 2, 2], "walk 4"), ([1, 5, 2], "walk 1")])
def test_the_master_lifts_the_lockdown_only_when_that_wins(mood, move):
    state = table(mood=mood, at=[LAST - 3, 3, 4], threat=0, edition="tabi")
    assert Master().choose(play(state, "roll: 1 4"), 0) == move


@pytest.mark.parametrize(
    ("die", "square", "mood", "threat"), [(1, LAST, 3, 2), (2, 0, 5, 1), (5, SHRINE, 4, 1)]
)
def test_the_master_knows_what_go_gives(die, square, mood, threat):
    state = table(mood=[3, 3, 3], at=[LAST - 1, 7, 8], threat=2, edition="tabi")
    trial = landed(state, 0, WALK[die])
    assert (trial.squares[0], trial.mood[0], trial.threat) == (square, mood, threat)
