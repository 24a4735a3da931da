"""The benchmarks count what they say they count. Nothing here asserts a speed."""

from importlib import import_module
from random import Random

import pytest

from bench import speed
from bench.engines import PettingZoo, Tabi
from tests.adapters.tables import GAMES


@pytest.fixture
def ismcts():
    pytest.importorskip("pyspiel")
    return import_module("bench.ismcts")


@pytest.mark.parametrize("name", GAMES)
def test_a_decision_is_one_move_of_a_game_for_four_that_is_played_to_its_score(name):
    class Counting(Random):
        choices = 0

        def choice(self, moves):
            self.choices += 1
            return super().choice(moves)

    rng = Counting(0)
    state, decisions = Tabi(name).play(rng)
    assert (len(state.result.scores), decisions) == (4, rng.choices)
    state, decisions = Tabi(name).play(rng, limit=10)
    assert (state.result, decisions) == (None, 10)


@pytest.mark.parametrize("name", GAMES)
def test_a_mid_game_copy_takes_under_10_kb(name):
    assert 500 < speed.Trial(Tabi(name), seed=0).copy_bytes() < 10_000


def test_an_environments_step_is_one_move_with_its_observation():
    bench, seen = PettingZoo("japan"), []
    encoding = bench.table.unwrapped._encoding
    observe = encoding.observe
    encoding.observe = lambda state, seat: seen.append(state.result) or observe(state, seat)
    _, steps = bench.play(Random(0))
    assert bench.table.game_state.result and steps == seen.count(None) > 4 * 18


def test_the_speed_table_sets_each_engine_against_catanatron(capsys, monkeypatch):
    pytest.importorskip("pyspiel")
    monkeypatch.setattr(speed, "MID_GAME_STATES", 2)
    jalan, hearts, _, catanatron = rows = speed.measure(["jalan", "hearts", "env:jalan"], seconds=0.003)
    for figure in ("decisions", "copies"):
        ratio = jalan[f"{figure}_a_second"] / catanatron[f"{figure}_a_second"]
        assert jalan[f"{figure}_ratio"]["overall"] == pytest.approx(ratio)
    assert hearts["copy_bytes"] is None
    speed.show(rows)
    assert "openspiel hearts (C++)" in capsys.readouterr().out


def test_the_two_sides_of_a_duel_change_seats(monkeypatch, ismcts):
    seats, choose = [], ismcts.Searcher.choose

    def quickly(searcher, state, simulations):
        seats[-1].add(state.current_player())
        return choose(searcher, state, ismcts.FEWEST_SIMULATIONS)

    monkeypatch.setattr(ismcts.Searcher, "choose", quickly)
    duel = ismcts.Duel("jalan", players=4, budget=0.01, seed=0)
    for _ in range(2):
        seats.append(set())
        duel.play()
    assert seats == [{1, 3}, {0, 2}]
    assert "in the 2 of 2 games" in str(duel)
