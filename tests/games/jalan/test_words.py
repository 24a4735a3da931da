"""The log, the labels and the picture."""

import tabi
from tabi.engine import Rng
from tabi.testing.probe import random_move
from tabi.words.cells import width
from tests.games.jalan.positions import NAMES, discussion, placed, play, rows, table


def test_the_log_tells_a_round_to_its_reader():
    state = table("coffee", "mama", destinations=rows(*[(1,)] * 9))
    state.drawn, state.deck, state.action_deck = (0, 1, 2), [3, 4, 5], [6, 6, 6]
    play(placed(play(state, "drop 3", "vote 1", "vote 2", "vote 2"), "coffee none none"), "target 1", "mama")
    assert state.log(0, NAMES) == [
        "Round 1 of 3. You are the Tour Leader.",
        "You secretly remove Place 2.",
        "You propose Place 0 or Place 1.",
        "You vote for Place 0.",
        "Budi votes for Place 1.",
        "Citra votes for Place 1.",
        "You place a card face down.",
        "Card number 1: you reveal Coffee.",
        "You play Coffee on Budi.",
        "Mama says no! Budi tries to block your Coffee.",
        "Coffee is blocked, and goes back to your hand.",
        "Place 1 is added to the plan, by 2 votes to 1.",
        "You draw Ideas.",
        "Round 2 of 3. Budi is the Tour Leader.",
    ]
    assert not [line for line in state.log(None, NAMES) if "Place 2" in line or "Ideas" in line]


def test_labels_name_the_people_concerned():
    state = placed(discussion("brainstorm"), "brainstorm none none")
    assert [state.label(0, move, NAMES) for move in state.moves(0)] == [
        "Pass clockwise: your cards go to Budi",
        "Pass anticlockwise: your cards go to Citra",
    ]


def test_the_picture_fits_80_columns_whatever_the_names():
    deck = [row | {"name": f"{'島' * 36} {at}"} for at, row in enumerate(rows(*[(3, 3, 3, 3, 3)] * 13))]
    state, rng = tabi.load("jalan", 5, length="long", destinations=deck).start(1), Rng(1)
    while state.result is None:
        state.play(*random_move(state, rng))
        assert max(map(width, state.draw(rng.below(5), ["さくら" * 13] * 5).splitlines())) <= 80
