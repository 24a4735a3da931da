"""A server keeps parts of a table from move to move. What it sends must be what is built afresh."""

import json

import pytest

from tabi.engine import TAKE_BACK, Rng
from tabi.server.serialise import to_json
from tabi.server.showing import Showing
from tabi.tables import actions, view
from tabi.testing.probe import random_move
from tabi.words import ENGLISH, language, msg
from tests.tables.tabletop import THREE, do, play, waiting


def evening(game, pace):
    """Each version of a table, with take-backs and new names on the way."""
    table, rng = waiting(game, 3, THREE, pace=pace), Rng(1)
    yield table
    yield (table := do(table, actions.start, "Ana"))
    while table.status == "playing":
        seat, move = random_move(table.state, rng)
        yield (table := play(table, seat, move))
        if table.state.can_take_back(seat) and not rng.below(6):
            yield (table := play(table, seat, TAKE_BACK))
        if table.version % 40 == 10 and table.status == "playing":
            yield (table := do(table, actions.rename, "Ben", f"Ben {table.version}"))


@pytest.mark.parametrize(("pace", "code"), [("live", "en"), ("slow", "ja")])
@pytest.mark.parametrize("game", ["japan", "jalan", "lockdown", "ferry"])
def test_each_reader_is_sent_the_table_as_it_is_built_afresh(game, pace, code):
    showing, rng = None, Rng(2)
    for table in evening(game, pace):
        showing = showing or Showing(table, 0)
        showing.advance(table, 0)
        tongue = language(code, table.setup.game.locales)
        # A spectator is one whose socket is slow, and so skips versions.
        for seat in (0, 1) if rng.below(12) else (0, 1, None):
            sent = json.loads(showing.show(seat, 0, tongue, 0).whole())
            assert sent == json.loads(json.dumps(tongue.say_all(view.show(table, seat))))
    assert sent["status"] == "over"


def test_a_table_that_has_gone_back_is_not_told_with_what_was_lost():
    first = do(waiting("lockdown", 3, THREE), actions.start, "Ana")
    lost = do(waiting("lockdown", 3, THREE, seed=2), actions.start, "Ana")
    first, lost = (play(table, table.to_act()[0]) for table in (first, lost))
    showing = Showing(lost, 0)
    showing.show(0, 0, ENGLISH, 0)
    showing.advance(first, 1)
    assert json.loads(showing.show(0, 0, ENGLISH, 0).whole())["log"] == view.show(first, 0)["log"]
    assert view.show(first, 0)["log"] != view.show(lost, 0)["log"]


def test_messages_are_said_wherever_they_stand_and_other_text_is_left():
    data, said = (
        [{"a": (msg("The game is over."), "The game is over.")}],
        language("id").say(msg("The game is over.")),
    )
    assert said != "The game is over."
    assert json.loads(to_json(data, language("id"))) == [{"a": [said, "The game is over."]}]
    assert json.loads(to_json({1: msg("The game is over.")}, language("id"))) == {"1": said}
