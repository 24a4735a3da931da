"""Whoever resigned ranks last, and the best of the others wins."""

import json
import pickle
from pathlib import Path

import pytest

import tabi
from tabi import Record, Result, TabiError
from tabi.engine.ranking import places
from tabi.testing.probe import GameFault, play_on, portrait
from tabi.testing.protocol import check_ranking
from tests.cli import commands
from tests.fixtures.outside_game_1 import Ferry

JALAN = Path(__file__).parents[1] / "fixtures" / "jalan-record-1.json"
"""Its scores are 21, 26, 24, 27 and 24."""


@pytest.mark.parametrize(
    ("scores", "winners", "resigned", "placed"),
    [
        ([5, 9, 5, 1], [1], [], [2, 1, 2, 4]),
        ([5, 5, 3], [1], [], [2, 1, 3]),
        ([6, 6, 1], [0, 1, 2], [], [1, 1, 1]),
        ([9, -1, 7, 2], [3], [0, 2], [3, 2, 3, 1]),
        ([9, 4], [0], [0], [2, 1]),
        ([3, 4], [], [], [2, 1]),
    ],
)
def test_winners_come_first_then_scores_and_all_who_resigned_share_last_place(
    scores, winners, resigned, placed
):
    assert places(scores, winners, resigned) == placed


@pytest.mark.parametrize(
    ("scores", "winners", "resigned", "after"),
    [
        pytest.param((9, 4, 6), (0,), [0], (2,), id="the next highest"),
        pytest.param((9, 6, 6), (0,), [0], (1, 2), id="a tie is shared"),
        pytest.param((9, 4, 6), (0, 1), [0], (1,), id="a winner stays one"),
        pytest.param((9, 4, 6), (2,), [1], (2,), id="a loser resigns"),
        pytest.param((1, 4, 6), (0,), [0], (1,), id="the lowest score wins"),
        pytest.param((9, 4, 6), (), [0], (), id="nobody had won"),
        pytest.param((9, 4, 6, 7), (0,), [0], (), id="the rules' own opponent is next"),
        pytest.param((9, 4, 6), (0,), [0, 1, 2], (), id="everybody resigned"),
    ],
)
def test_an_outside_game_is_ranked_with_no_change_to_it(scores, winners, resigned, after):
    state = Ferry(3).start(0)
    play_on(state, 0)
    state.result = Result(scores, winners, "sailed")
    state.rank(resigned)
    assert state.result == state.copy().result == Result(scores, after, "sailed", tuple(resigned))


@pytest.mark.parametrize("name", ["japan", "jalan", "lockdown"])
def test_ranking_twice_or_copying_changes_nothing_more(name):
    for seed in range(12):
        state = tabi.load(name, 3).start(seed)
        play_on(state, seed)
        state.rank([seed % 3])
        once = portrait(state)
        assert seed % 3 not in state.result.winners and state.result.order[-1] == seed % 3
        assert portrait(state.copy()) == portrait(pickle.loads(pickle.dumps(state))) == once
        state.rank([seed % 3])
        assert portrait(state) == once


def test_only_seats_of_a_finished_game_can_be_ranked():
    with pytest.raises(TabiError, match="not finished"):
        tabi.load("jalan").start(0).rank([0])
    with pytest.raises(TabiError, match="There is no seat 5"):
        Record.load(JALAN).replay().rank([5])


def test_a_record_says_who_resigned_only_if_somebody_did():
    record = Record.load(JALAN)
    assert "resigned" not in record.to_json()
    assert record.replay().result.to_json().keys() == {"scores", "winners", "ending"}
    record.resigned = [3]
    *earlier, last = (state.result for state in Record.from_json(record.to_json()).steps())
    assert not any(earlier)
    assert last.to_json() == {
        "scores": [21, 26, 24, 27, 24],
        "winners": [1],
        "ending": "most_satisfied",
        "resigned": [3],
        "places": [4, 1, 2, 5, 2],
    }


@pytest.mark.parametrize("resigned", [None, 3, "3", [5], [-1], [True], ["3"], [[3]], [3, 3], [0.5]])
def test_a_record_with_a_wrong_list_of_those_who_resigned_is_refused(resigned):
    with pytest.raises(TabiError, match="'resigned' must be a list of seats"):
        Record.from_json(json.loads(JALAN.read_text()) | {"resigned": resigned})


def test_the_coachs_chart_ends_with_the_ranked_result():
    record = Record.load(JALAN)
    record.resigned = [3]
    assert record.game.own_coach().review(record, 1)["prospects"][-1]["value"] == 100


def test_the_terminal_lists_whoever_resigned_last(tmp_path):
    record = Record.load(JALAN)
    record.names, record.resigned = ["Ayu", "Budi", "Citra", "Dewi", "Eko"], [3]
    record.save(tmp_path / "game.json")
    told = [line.strip() for line in commands.tabi("replay", tmp_path / "game.json").splitlines()]
    assert "Budi wins with 26 points." in told
    assert told[-6:] == [
        *("26  Budi", "24  Citra", "24  Eko", "21  Ayu", "27  Dewi (resigned)"),
        "Winner: Budi (most satisfied).",
    ]


def test_the_checker_finds_a_game_that_lets_someone_who_resigned_win(monkeypatch):
    state = Ferry(3).start(0)
    play_on(state, 0)
    check_ranking(state)
    monkeypatch.setattr(type(state), "decide_among", lambda self, seats: self.result)
    with pytest.raises(GameFault, match="still a winner"):
        check_ranking(state)
