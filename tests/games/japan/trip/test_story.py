import random

import pytest

import tabi
from tabi.games.japan.trip.view import describe_closing, describe_trip
from tests.games.japan.positions import CARDS, card, travel


def told(*days, **tokens):
    return [event["say"] for event in describe_trip(travel(*days, **tokens))["events"]]


def test_a_card_is_told_in_its_own_words_or_else_by_its_name():
    ueno = next(each for each in CARDS if each.name == "Ueno Park")
    assert told(["Ueno Park", card() | {"name": "Go Go Curry"}])[:2] == [ueno.text, "Go Go Curry."]


def test_trains_walks_wild_tokens_and_highlights_say_what_they_did():
    monday = [
        {"walk": "kyoto"},
        card("food calm", requires="2 food", reward="9 points, 1 nature") | {"name": "A"},
    ]
    tuesday = [card("temple", requires="3 temple", reward="5 points") | {"name": "B"}]
    assert told(monday, tuesday, wilds=1, luxury_trains=1) == [
        "A quiet walk through Kyoto.",
        "To Tokyo by Luxury Train.",
        "A. Happiness rose to level 1.",
        "A Wild token added a food icon.",
        "Highlight of the Day, earned with 2 food icons.",
        "The highlight also gave 1 nature icon.",
        "B.",
        "The highlight was missed: 1 of 3 temple icons.",
    ]


@pytest.mark.parametrize(
    ("players", "options"), [(4, {}), (1, {"difficulty": "easy"}), (1, {"difficulty": "hard"})]
)
def test_every_event_has_words_and_the_last_total_is_the_score(players, options):
    game = tabi.load("japan", players, **options)
    for seed in range(20):
        state, chance = game.start(seed), random.Random(seed)
        while not state.result:
            seat = state.to_act()[0]
            state.play(seat, chance.choice(state.moves(seat)))
        for trip, score in zip(state.view(None)["trips"], state.result.scores, strict=True):
            assert all(line["say"] for line in (*trip["events"], *trip["closing"]))
            assert trip["closing"][-1]["total"] == score


def test_the_closing_rows_carry_the_total_on_to_the_score():
    monday = [card("food food calm calm", 3), card("food food", 2, city="kyoto")]
    closing = describe_closing(travel(monday, luxury_trains=1, research=2))
    assert [(row["name"], row["points"], row["total"], row["say"]) for row in closing] == [
        ("Trains", 2, 7, "The trip used 1 train."),
        ("Mood", 5, 12, "Happiness ended at level 1, and stress at level 0."),
        ("Experience", 4, 16, "These tracks scored: 4 food icons."),
        ("Research", 2, 18, "2 Research tokens were left over."),
    ]
