import pytest

from tests.games.japan.positions import card, on_the_trip, play, table

PLAIN, TEMPLE = card(), card("temple")


@pytest.mark.parametrize(
    ("week", "moves"),
    [
        ([], ["place A mon 1"]),
        ([[PLAIN, PLAIN]], ["place A mon 2"]),
        ([], ["walk A kyoto", "place walk fri 1"]),
        ([[PLAIN] * 3] * 5, ["walk A kyoto"]),
        ([[TEMPLE, TEMPLE]], ["place A mon 1", "bonus research"]),
        ([[TEMPLE, TEMPLE]], ["place A mon 1", "bonus walk tokyo", "place walk mon 4"]),
    ],
)
def test_each_move_is_taken_back_with_what_it_brought_while_another_seat_moves(week, moves):
    state = table([TEMPLE, PLAIN], week)
    before, decks = state.view(0), [list(deck) for deck in state.decks]
    play(state, *moves)
    play(state, state.moves(1)[0], seat=1)
    theirs = state.view(1)
    for _ in moves:
        state.take_back(0)
    assert (state.view(0), state.view(1), state.decks) == (before, theirs, decks)
    assert not state.can_take_back(0)


def test_take_back_stops_at_research_but_frees_its_discards():
    state = play(
        table([PLAIN, PLAIN], tokens={"research": 1}), "place A mon 1", "research 1 tokyo", "discard B"
    )
    state.take_back(0)
    assert "B" in state.view(0)["you"]["hand"]
    assert not state.can_take_back(0)


def test_take_back_stops_at_the_pass():
    assert not play(table([PLAIN, PLAIN]), "place A mon 1", "pass").can_take_back(0)


def test_on_the_trip_take_back_stops_at_a_revealed_walk():
    state = play(on_the_trip([[card(city="either"), card(city="kyoto"), ("walk", PLAIN)]]), "city kyoto")
    assert state.can_take_back(0)
    assert not play(state, "train starting").can_take_back(0)
