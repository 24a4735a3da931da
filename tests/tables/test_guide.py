"""The guided games, as scripts."""

import pytest

from tabi.engine import Ask, Guide, Play, Tell, game_class
from tabi.errors import IllegalMove
from tabi.tables.guide import guided_game
from tabi.tables.refusals import Refusal

GAMES = ["japan", "jalan", "lockdown"]
WORDS_A_MINUTE = 200


@pytest.mark.parametrize("name", GAMES)
def test_each_guide_plays_to_the_end_in_few_words(name):
    frames = guided_game(game_class(name))["frames"]
    stops = [frame for frame in frames if frame["say"]]
    assert frames[-1]["result"]["winners"] == [0] and sum(bool(stop["move"]) for stop in stops) >= 5
    assert sum(len(stop["say"].split()) for stop in stops) <= 2 * WORDS_A_MINUTE
    for stop in stops:
        assert (stop["move"] in [offer["move"] for offer in stop["moves"]]) == bool(stop["move"])


def with_guide(*steps):
    class Guided(game_class("lockdown")):
        @classmethod
        def guide(cls):
            # The first roll is a 3, to Work, and the card makes another player lose 1.
            return Guide(3, 34, steps, "Bye.", {"first": 0}) if steps else None

    return Guided


def test_a_script_gives_a_frame_at_each_stop_and_after_each_move():
    frames = guided_game(with_guide(Tell("Hello."), Ask("roll", "Roll."), Play("0 name 2")))["frames"]
    assert [(frame["say"], frame["move"], len(frame["moves"])) for frame in frames] == [
        ("Hello.", None, 0),
        ("Roll.", "roll", 1),
        (None, None, 0),
        (None, None, 0),
        ("Bye.", None, 0),
    ]
    assert [player["mood"] for player in frames[-1]["view"]["players"]] == [5, 5, 4]


def test_a_script_that_no_longer_fits_the_game_is_refused():
    with pytest.raises(IllegalMove):
        guided_game(with_guide(Ask("mask", "Wear it.")))
    with pytest.raises(Refusal, match="has no guided game"):
        guided_game(with_guide())
