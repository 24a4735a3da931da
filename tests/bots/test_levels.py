"""Who plays when a game lacks a level."""

import pytest

import tabi
from tabi.bots import GameBot, general
from tabi.engine import game_class


def speaker(words):
    return type("Speaker", (GameBot,), {"explain": lambda *_: words})


@pytest.mark.parametrize(
    ("levels", "plays"), [("expert master", "master"), ("greedy expert", "expert"), ("greedy", "general")]
)
def test_a_missing_master_is_the_games_own_expert_or_else_a_general_bot(levels, plays, monkeypatch):
    own = {level: speaker(level) for level in levels.split()}
    monkeypatch.setattr(game_class("jalan"), "own_bots", lambda *_: own)
    monkeypatch.setattr(general.Master, "explain", lambda *_: "general")
    state = tabi.load("jalan", first=0).start(1)
    assert tabi.bot("master").explain(state, 0, state.moves(0)[0]) == plays
