"""The log, the labels and the picture."""

import pytest

import tabi
from tabi.words.cells import width
from tests.games.lockdown.positions import LAST, NAMES, card, play, squares, table


def test_the_log_tells_a_turn_to_its_reader():
    state = table(card("other", -1), mood=[3, 5, 0], at=[LAST, 7, 8], amulets=[1])
    assert play(state, "roll: 2", "name 1", "deflect 2").log(1, NAMES) == [
        "Aki rolls 2 and lands on Home.",
        "Aki gains 1 mood at GO, and now has 4.",
        "The threat level falls to 0. The next player to reach GO lifts the lockdown.",
        "Aki draws “A card”. Choose another player, who loses 1 mood.",
        "Aki chooses you.",
        "You use an amulet to pass the loss to Chie.",
        "Chie loses 1 mood, and now has -1.",
        "Chie drops out of the game.",
        "Aki loses 1 mood because a player dropped out, and now has 3.",
        "You lose 1 mood because a player dropped out, and now have 4.",
    ]


def test_a_label_warns_of_death():
    state = play(table(card("self", -1), mood=[0, 5, 5], amulets=[0]), "roll: 1")
    labels = [state.label(0, move, NAMES) for move in state.moves(0)]
    assert labels == [
        "Pass the loss to Ben",
        "Pass the loss to Chie",
        "Keep the amulet and lose 1 (you drop out)",
    ]


def test_the_picture_shows_pieces_on_their_squares():
    lines = table(at=[1, 1, 2]).draw(None, NAMES).splitlines()
    assert [cell.strip() for cell in lines[2].split("│")[1:4]] == ["GO >", "Home", "Work"]
    assert [cell.strip() for cell in lines[3].split("│")[1:4]] == ["", "(AB)", "(C)"]


@pytest.mark.parametrize("size", [8, 9, 11, 24, 37, 40, 60])
def test_any_ring_is_drawn_whole_within_80_columns(size):
    board = squares("go hospital" + " home" * (size - 2))
    state = tabi.load("lockdown", 6, first=0, board=board, max_mood=12, panic_at=13).start(1)
    state.play(0, "roll")
    picture = state.draw(0, ["さくら" * 13] * 6)
    assert max(map(width, picture.splitlines())) <= 80
    assert sum(cell.strip() in ("Home", "Ho") for cell in picture.split("│")) == size - 2
