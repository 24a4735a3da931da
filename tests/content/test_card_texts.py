import csv
from pathlib import Path

import pytest

import tabi
from tabi.games.japan.scorer.trip_file import read_trip

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_trip_may_call_every_card_by_the_name_that_it_was_released_with():
    deck = tabi.load("japan").content["deck"]
    with (FIXTURES / "japan-deck-1.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            assert read_trip({"days": [[row["name"]]]}, deck).stops[0].card.id == row["id"]


@pytest.mark.parametrize(
    ("game", "kind", "card", "says", "never"),
    [
        ("japan", "deck", "Climb Mount Fuji", "mountain hut", "through the night"),
        ("japan", "deck", "Kabukiza Theatre", "house name", "stage name"),
        ("japan", "deck", "Maruyama Park", "two weeks", "All spring"),
        ("japan", "deck", "K20", "Seals", "Stamps"),
        ("jalan", "destinations", "Borobudur", "stupas", "bells"),
        ("jalan", "destinations", "Banda Neira", "history", "jam"),
        ("lockdown", "scenarios", "Earthquake Kit", "mask", "2011"),
        ("lockdown", "scenarios", "K clubs", "Rainbow Bridge", "Tower"),
    ],
)
def test_a_card_tells_the_truth_about_its_place(game, kind, card, says, never):
    (words,) = (" ".join(row.values()) for row in tabi.load(game).rows[kind] if card in row.values())
    assert says in words and never not in words
