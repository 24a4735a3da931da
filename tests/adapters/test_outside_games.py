"""A game from outside gets all that ours get, and one written against the first release still works."""

import subprocess
import sys
from pathlib import Path

import pytest
from pettingzoo.test import api_test, seed_test

import tabi
from tabi.adapters.pettingzoo import env
from tabi.bots import coach
from tabi.engine import Game
from tabi.testing import check_game

FIXTURES = Path(__file__).parents[1] / "fixtures"
HOOKS = "all_moves longest_game always_has_winner has_preview own_bots own_coach make_encoder locales study"


def test_the_example_shows_each_hook_and_keeps_the_protocol():
    assert set(HOOKS.split()) <= vars(type(tabi.load("ferry"))).keys() & vars(Game).keys()
    assert check_game("ferry", games=2).total() == 8


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("players", [1, 4])
def test_with_an_encoder_it_passes_pettingzoos_tests(players):
    api_test(env("ferry", players), num_cycles=100)
    seed_test(lambda: env("ferry", players))


@pytest.mark.parametrize("players", [1, 4])
def test_it_passes_openspiels_test_with_what_it_declares(players):
    pyspiel = pytest.importorskip("pyspiel")
    pytest.importorskip("tabi.adapters.openspiel")
    game = pyspiel.load_game("tabi_ferry", {"players": players, "crossings": 3})
    assert (game.max_game_length(), game.utility_sum()) == (3 * players, 1)
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)


def test_its_own_bot_coach_and_preview_are_used():
    game = tabi.load("ferry", 1, crossings=2)
    seed = next(seed for seed in range(999) if game.start(seed).view(0)["your_bags"] == [3, 6])
    state = game.start(seed)
    # Alone, the ferry holds 3 to 8 kg: 3 kg always fits, and 6 kg half of the time.
    assert state.preview(0) == {"send 3": 1, "send 6": 0.5}
    assert tabi.bot("normal").choose(state, 0) == "send 3"
    [lesson] = coach(tabi.Record(game, seed, [(0, "send 6"), (0, "send 3")]), 0)
    assert (lesson["when"], lesson["better"], lesson["cost"]) == ("Crossing 1", "Send the 3 kg bag", 1.5)


def released(tmp_path, code):
    """Run code with the first release's example installed as `old`, beside a game that does not load."""
    source = (FIXTURES / "outside_game_1.py").read_text().replace('name = "ferry"', 'name = "old"')
    (tmp_path / "old_game.py").write_text(source)
    (tmp_path / "old-1.dist-info").mkdir()
    (tmp_path / "old-1.dist-info" / "METADATA").write_text("Name: old\nVersion: 1\n")
    (tmp_path / "old-1.dist-info" / "entry_points.txt").write_text(
        "[tabi.games]\nold = old_game:Ferry\nbroken = nowhere:Game\n"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run


def test_a_released_game_with_plain_strings_still_passes_and_has_bots(tmp_path):
    code = """
import tabi, tabi.testing
tabi.testing.check_game("old", games=1)
state = tabi.load("old", 1).start(1)
state.play(0, tabi.bot("expert", budget=0.01).choose(state, 0))
print(state.log(0)[0][:22], state.recent_events(0), state.game.has_preview())
"""
    assert released(tmp_path, code).stdout == "The ferry has room for [] False\n"


def test_with_all_moves_alone_a_game_registers_with_openspiel(tmp_path):
    pytest.importorskip("pyspiel")
    code = """
import pyspiel, tabi.adapters.openspiel
game = pyspiel.load_game("tabi_old")
pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
assert not game.get_type().provides_observation_tensor
assert "your_bags" in game.deal(1).observation_string(0)
"""
    assert "'broken' is not registered" in released(tmp_path, code).stderr
