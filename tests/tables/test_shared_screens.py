"""What a shared device and a television need of a table."""

import random

import pytest

import tabi
from tabi.errors import TabiError
from tabi.tables import actions, events, view
from tests.tables.tabletop import THREE, code_of, do, play, started


def moments(table, seed=1):
    chance = random.Random(seed)
    while table.status == "playing":
        seat = table.to_act()[0]
        table = play(table, seat, chance.choice(table.state.moves(seat)))
        yield table


def test_the_telling_only_goes_forward_and_any_player_takes_it_on():
    playing = started()
    assert code_of(actions.tell, playing, "Ana", 1) == "not_over"
    *_, table = moments(playing)
    assert "telling" not in view.show(table, None)
    table = do(do(table, actions.tell, "Ben", 1), actions.tell, "Ana", 2)
    assert actions.tell(table, "Ben", 2) == actions.tell(table, "Ben", 1) == []
    assert [view.show(table, seat)["telling"] for seat in (0, 1, None)] == [2, 2, 2]
    assert code_of(actions.tell, table, None, 3) == "no_token"
    for step in (-1, 201):
        with pytest.raises(TabiError, match="from 0 to 200"):
            actions.tell(table, "Ana", step)
    assert events.from_stored({"type": "tell", "step": 2}, None) == events.Told(2)


def test_a_mama_window_can_be_let_pass_in_the_same_way_with_a_mama_or_without():
    held = set()
    for table in moments(started("jalan", 3, THREE, length="long")):
        assert "lets_pass" not in view.show(table, None)
        for seat in table.to_act():
            shown = view.show(table, seat)
            assert shown.get("lets_pass") == ("pass" if shown["view"]["phase"] == "mama" else None)
            if "lets_pass" in shown:
                held.add(len(shown["moves"]) > 1)
    assert held == {True, False}


@pytest.mark.parametrize("game", ["japan", "jalan", "lockdown"])
def test_a_game_has_secrets_if_a_seat_ever_sees_more_than_a_spectator(game):
    def sees_more(state, seat):
        return state.view(seat) | {"seat": None} != state.view(None)

    tables = moments(started(game, 3, THREE))
    assert any(sees_more(table.state, 0) for table in tables) == tabi.load(game).has_secrets
