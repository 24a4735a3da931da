"""The boards and scenarios, ours and other people's."""

from collections import Counter

import pytest

import tabi
from tabi.games.lockdown.bots import instinct
from tests.games.lockdown.positions import card, squares


@pytest.mark.parametrize(("board", "size"), [("tokyo", 24), ("monopoly", 40)])
def test_the_corners_are_go_hospital_fortune_teller_and_go_to_hospital(board, size):
    ring = tabi.load("lockdown", board=board).catalog()["board"]
    side = size // 4
    assert len(ring) == size
    assert [(square["kind"], square["x"], square["y"]) for square in ring[::side]] == [
        ("go", 0, 0), ("hospital", side, 0), ("fortune", side, side), ("go_to_hospital", 0, side),
    ]  # fmt: skip


def test_the_scenarios_are_a_pack_with_red_for_work_black_for_home_and_faces_for_threats():
    deck = tabi.load("lockdown").scenarios
    assert len({each.card for each in deck}) == len({each.title for each in deck}) == len(deck) == 52
    for each in deck:
        rank, suit = each.card.split()
        assert each.pile == {"hearts": "work", "diamonds": "work", "spades": "home", "clubs": "home"}[suit]
        assert (each.kind == "threat") == (rank in "JQK")
    assert len({(each.pile, each.kind) for each in deck}) == 2 * 6


@pytest.mark.parametrize("players", range(2, 7))
def test_the_default_content_makes_a_balanced_game_between_greedy_players(players):
    game, endings, with_deaths = tabi.load("lockdown", players), Counter(), 0
    for seed in range(600):
        state = game.start(seed)
        while state.result is None:
            state.play(state.acting[0], instinct.choose(state, state.acting[0]))
        endings[state.result.ending] += 1
        with_deaths += min(state.mood) < 0
    assert 300 <= endings["lifted"] + endings["cards_out"] <= 570
    assert 0 < with_deaths < 300
    assert players != 4 or min(endings[ending] for ending in ("lifted", "cards_out", "panic")) >= 30


def faults(**options):
    with pytest.raises(tabi.ContentError) as caught:
        tabi.load("lockdown", **options)
    return [(fault.row, fault.column) for fault in caught.value.faults], str(caught.value)


def test_a_board_may_begin_anywhere_and_name_its_squares():
    board = squares("home work hospital shrine go shrine work home")
    board[5]["name"], board[6]["square"] = "My Shrine", "Fortune Teller"
    ring = tabi.load("lockdown", board=board).catalog()["board"]
    assert [square["name"] for square in ring[:3]] == ["GO", "My Shrine", "Fortune Teller"]


def test_all_faults_of_a_board_are_reported_at_once():
    places, words = faults(board=squares("shrin hospital hospital fortune"))
    assert places == [(1, "square"), (3, "square"), *[(None, None)] * 3]
    for part in (
        "Did you mean 'shrine'?",
        "8 to 60 squares",
        "no 'go' square",
        "no card would ever be drawn",
    ):
        assert part in words


def test_a_board_that_cannot_be_lapped_is_refused():
    tabi.load("lockdown", board=squares("go home hospital" + " go_to_hospital" * 5))
    places, words = faults(board=squares("go home hospital" + " go_to_hospital" * 7))
    assert places == [(4, "square")] and "could never end" in words


def test_all_faults_of_the_scenarios_are_reported_at_once():
    deck = [
        card("self"),
        card("threat", 1),
        card("illness"),
        card("mask", risk=2),
        card("evryone", 9, pile="play"),
    ]
    places, words = faults(scenarios=deck)
    assert places == [
        (1, "mood"),
        (2, "mood"),
        (3, "risk"),
        (4, "risk"),
        (5, "pile"),
        (5, "kind"),
        (5, "mood"),
    ]
    assert "Did you mean 'everyone'?" in words


def test_too_few_scenarios_or_only_threats_are_refused():
    assert "4 to 500 scenarios" in faults(scenarios=[card("mask")])[1]
    assert "Every card is a threat" in faults(scenarios=[card("threat")] * 9)[1]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"start_mood": 7}, "cannot be higher than max_mood"),
        ({"start_threat": 6}, "must be lower than panic_at"),
        ({"scenarios": [card("mask")] * 4}, "only 0 threat cards"),
    ],
)
def test_options_that_cannot_make_a_game_are_refused(options, words):
    with pytest.raises(tabi.TabiError, match=words):
        tabi.load("lockdown", **options)
