"""The worked examples of the rulebook."""

from tabi.games.japan.trip.scoring import Scorepad
from tests.games.japan.positions import card, pad, travel

HARUTOS_MONDAY = ["Take a Drumming Class", "Ueno Park"]
HARUTOS_TUESDAY = ["Stay at a Ryokan", "Stay in a Capsule Hotel", "Onsen"]


def test_machikos_monday_scores_13():
    assert pad(["Kinkakuji Temple", "Kiyomizudera Temple", "Otagi Nenbutsuji Temple"]).days[0] == 13


def test_harutos_tuesday_scores_12_and_moves_both_trackers():
    scored = pad(HARUTOS_MONDAY, HARUTOS_TUESDAY)
    assert scored.days[1] == 12
    assert scored.mood == 5 - 3


def test_harutos_four_crossings_cost_6():
    assert pad(HARUTOS_MONDAY, HARUTOS_TUESDAY).trains == -6


def test_machikos_experience_is_0_4_8_8_12():
    spaces = {"shopping": 3, "nature": 5, "unique": 7, "food": 9, "temple": 11}
    assert pad(*([card(f"{icon} " * n)] for icon, n in spaces.items())).experience == 0 + 4 + 8 + 8 + 12


def test_three_temples_and_two_natures_are_two_complete_sets():
    last = card("temple nature", reward="2 per (temple + nature)")
    assert travel([card("temple temple"), card("nature"), last]).days[0] == 4


def test_the_example_scorepad_adds_up():
    assert Scorepad((13, 11, 15, 19, 18, 21), 12, 24, 2, 0).total == 135
    assert Scorepad((24, 12, 13, 18, 17, 18), 2, 20, -8, 1).total == 117
