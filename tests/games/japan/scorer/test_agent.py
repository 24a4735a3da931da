"""Scoring the travel agent's week, and breaking ties."""

import json

import pytest

import tabi
from tabi.errors import TabiError
from tests.games.japan.positions import card, pad
from tests.server import harness

WEEK = [[card("food food", 2), card(city="kyoto"), card("", 1, "9 temple", "7 points", "kyoto")]]


@pytest.mark.parametrize(
    ("level", "total"), [("easy", 3 + 4), ("normal", 3 + 7 + 4), ("HARD", 3 + 7 + 4 + 2)]
)
def test_the_command_scores_each_level(tmp_path, level, total):
    """Two foods and a start of two score 4. Only the hard agent takes a train, which gives it 2."""
    (file := tmp_path / "agent.json").write_text(json.dumps({"days": WEEK}))
    assert json.loads(harness.tabi("score", file, "--agent", level, "--json").stdout)["total"] == total


def test_a_tie_for_its_wild_goes_against_it():
    """Temple and food are both on 6, and Tuesday brings a food. The wild could reach 7 on either."""
    week = [[card("temple temple temple temple food food food food", reward="1 wild")], [card("food")]]
    assert pad(*week, agent="normal").experience == 4 + 8


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_scores_as_in_a_game(level):
    state, bot = tabi.load("japan", 1, difficulty=level).start(3), tabi.bot("greedy")
    while state.result is None:
        state.play(0, bot.choose(state, 0))
    scored = state.game.tool("score", {"days": state.view(0)["agent"]["week"], "agent": level})
    assert scored["scorepad"]["total"] == state.result.scores[1]
    assert all(row["points"] == sum(points or 0 for _, points in row["lines"]) for row in scored["rows"])


@pytest.mark.parametrize("more", [{"wilds": 1}, {"days": [[{"walk": "tokyo"}]]}])
def test_it_has_no_walks_or_tokens(more):
    with pytest.raises(TabiError, match="no walks and no tokens"):
        tabi.load("japan").tool("score", {"days": WEEK, "agent": "easy"} | more)


@pytest.mark.parametrize(("spaces", "winners"), [(None, [0, 2]), ([20, 40, 21], [2]), ([20, 40, 20], [0, 2])])
def test_a_tie_is_broken_only_among_those_who_tied(spaces, winners):
    assert tabi.load("japan").tool("winners", {"totals": [9, 8, 9], "spaces": spaces}) == {"winners": winners}
