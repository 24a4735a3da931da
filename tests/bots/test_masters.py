"""Each master, on a small budget, at every size of table and with content that it was not trained on."""

import subprocess
import sys
from pathlib import Path

import pytest

import tabi
from bench.decks import redealt
from bench.matches import match, variant
from tabi.bots.base import RandomBot
from tabi.engine import Rng
from tabi.testing.probe import random_move

EXAMPLES = Path(__file__).parents[2] / "examples"
TABLES = [
    ("japan", 1, {"difficulty": "hard"}),
    ("japan", 3, {"deck": ["tabi", EXAMPLES / "after-dark.csv"]}),
    ("japan", 4, {}),
    ("jalan", 3, {"length": "long"}),
    ("jalan", 5, {"destinations": EXAMPLES / "peru.csv"}),
    *[("lockdown", players, {"edition": edition}) for players in (2, 6) for edition in ("beta", "tabi")],
    ("lockdown", 3, {"edition": "tabi", "board": "monopoly", "max_mood": 12, "panic_at": 13}),
    ("lockdown", 5, {"start_mood": 0, "start_threat": 0}),
]


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_the_master_moves_and_explains_in_the_positions_of_a_careless_game(name, players, options):
    state, rng = tabi.load(name, players, **options).start(1), Rng(1)
    bot = tabi.bot("master", budget=0.02)
    while state.result is None:
        seat, move = random_move(state, rng)
        if seat == 0:
            assert (own := bot.choose(state, seat)) in state.moves(seat)
            assert bot.explain(state, seat, own).endswith(".")
        state.play(seat, move)


def test_japans_master_scores_well_with_a_deck_that_it_never_met():
    game = redealt(0)
    assert any(not card.highlight.is_plain for card in game.cards)
    played = match(game, variant(game.own_bots()["master"], 0.2), RandomBot, range(2))
    assert min(played.challenger.scores) >= 140


def test_a_master_needs_no_numpy():
    script = """
import sys, tabi
sys.modules["numpy"] = None
for name in ("japan", "jalan", "lockdown"):
    state = tabi.load(name, 3).start(1)
    while len(state.moves(seat := state.to_act()[0])) == 1:
        state.play(seat, state.moves(seat)[0])
    state.play(seat, tabi.bot("master", budget=0.02).choose(state, seat))
"""
    subprocess.run([sys.executable, "-c", script], check=True)
