"""What a worker keeps between jobs."""

import weakref

import pytest

from tabi import Record, load
from tabi.server import positions
from tabi.server.positions import Position
from tabi.tables.setup import Setup

SETUP = Setup(load("lockdown", 3)).packed


@pytest.fixture(autouse=True)
def played(monkeypatch):
    """Counts the moves that are made, in a worker that has just started."""
    positions._known.clear()
    made, state = [], type(load("lockdown").start())
    play = state.play
    monkeypatch.setattr(state, "play", lambda *move: (made.append(move), play(*move)))
    return made


def moves_of(seed, count, which=0):
    state, moves = load("lockdown", 3).start(seed), []
    for _ in range(count):
        seat = state.to_act()[0]
        moves.append((seat, str(state.moves(seat)[which])))
        state.apply(seat, state.moves(seat)[which])
    return moves


def replay(seed, moves, setup=SETUP):
    return Position("table", setup, seed, moves, ["A", "B", "C"], []).give_to(lambda record: record.replay())


def test_only_the_new_moves_are_played_and_a_job_cannot_spoil_the_next(played):
    moves = moves_of(1, 30)
    state = replay(1, moves[:28])
    state.apply(seat := state.to_act()[0], state.moves(seat)[-1])
    view = replay(1, moves).view(0)
    assert len(played) == 30
    assert view == Record(load("lockdown", 3), 1, moves).replay().view(0)


def test_a_table_that_has_gone_back_or_another_way_is_played_from_its_start():
    first, other = moves_of(1, 40), moves_of(1, 40, which=-1)
    assert first != other
    for seed, moves in [(1, first), (1, other), (1, other[:5]), (1, []), (2, [])]:
        assert replay(seed, moves).view(0) == Record(load("lockdown", 3), seed, moves).replay().view(0)


def test_a_large_game_gives_way_to_the_next_and_is_kept_nowhere_else():
    deck = [row | {"id": ""} for row in load("japan").rows["deck"]] * 15
    first, second = (Setup(load("japan", players, deck=deck)) for players in (2, 3))
    game = weakref.ref(replay(1, [], first.packed).game)
    replay(1, [])
    assert first.is_large and game() is not None
    replay(1, [], second.packed)
    assert game() is None and SETUP in positions._known
