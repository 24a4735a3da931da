"""Parts of a table are kept from move to move. What is shown must be what is built afresh."""

import json

import pytest

from tabi.engine import TAKE_BACK, Rng
from tabi.tables import actions, view
from tabi.testing.probe import random_move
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


@pytest.mark.parametrize("pace", ["live", "slow"])
@pytest.mark.parametrize("game", ["japan", "jalan", "lockdown", "ferry"])
def test_each_reader_is_shown_the_table_as_it_is_built_afresh(game, pace):
    views, rng = view.Views(lambda data: json.dumps(data).encode()), Rng(2)
    for table in evening(game, pace):
        # A spectator is one whose socket is slow, and so skips versions.
        for seat in (0, 1) if rng.below(12) else (0, 1, None):
            shown = json.loads(views.show(table, seat).text())
            assert shown == view.show(table, seat)
            if table.state:
                frame = json.loads(json.dumps(view.frame(table.state, table.log, seat, table.names, None)))
                assert all(shown[name] == frame[name] for name in ("view", "log", "logged", "events"))
    assert shown["status"] == "over"
