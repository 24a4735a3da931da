import random
import re
from collections import Counter

import pytest

import tabi
from tabi.games.japan.trip.our_cards import DEEDS, THINGS
from tabi.games.japan.trip.view import describe_closing, describe_trip
from tests.games.japan.positions import CARDS, card, travel


def first_sentence(entry):
    return describe_trip(travel([entry]))["events"][0]["say"]


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        ("Climb Mount Fuji", "to climb Mount Fuji."),
        ("A Tea Ceremony", "(with|was|for) a Tea Ceremony."),
        ("Ueno Park", "(with|was|for) Ueno Park."),
        (card() | {"name": "Go Go Curry"}, "(with|was|for) Go Go Curry."),
        (card() | {"name": "The Beatles Bar"}, "(with|was|for) The Beatles Bar."),
    ],
)
def test_our_cards_are_deeds_or_things_and_any_other_is_named_as_it_was_typed(entry, told):
    assert re.search(told, first_sentence(entry))


def test_every_card_that_the_story_knows_is_in_our_deck_or_once_was():
    assert {*DEEDS, *THINGS} - {(card.id, card.name) for card in CARDS} == {("K20", "Collect Temple Stamps")}


def repeated(lines):
    told = Counter(sentence for line in lines for sentence in re.split(r"(?<=\.) (?=[A-Z])", line["say"]))
    assert len(told) >= 18
    return [sentence for sentence, times in told.items() if times > 1]


@pytest.mark.parametrize(
    ("players", "options"), [(4, {}), (1, {"difficulty": "easy"}), (1, {"difficulty": "hard"})]
)
def test_no_sentence_comes_twice_in_a_trip(players, options):
    game = tabi.load("japan", players, **options)
    for seed in range(50):
        state, chance = game.start(seed), random.Random(seed)
        while not state.result:
            seat = state.to_act()[0]
            state.play(seat, chance.choice(state.moves(seat)))
        for trip, score in zip(state.view(None)["trips"], state.result.scores, strict=True):
            assert not repeated([*trip["events"], *trip["closing"]])
            assert trip["closing"][-1]["total"] == score


@pytest.mark.parametrize(
    "day",
    [
        [{"walk": "tokyo"}] * 4,
        [{"walk": "tokyo"}, {"walk": "kyoto"}] * 2,
        [card("calm", 5) | {"walk": "tokyo", "face": "up"}] * 4,
        [card("costly", reward="1 point, 1 calm")] * 3,
        [card(requires="9 food")] * 3,
        [card(requires="no food", reward="1 point")] * 3,
    ],
)
def test_nor_in_a_week_of_one_day_six_times_over(day):
    assert not repeated(describe_trip(travel(*[day] * 6))["events"])


def test_nor_when_every_wild_goes_to_one_experience():
    week = [[card()] * 3] * 5 + [[card(), card(), card(reward="9 per food")]]
    events = describe_trip(travel(*week, wilds=7))["events"]
    assert [event["icon"] for event in events if event["kind"] == "wild"] == ["food"] * 7
    assert not repeated(events)


def test_the_closing_rows_carry_the_total_on_to_the_score():
    monday = [card("food food calm calm", 3), card("food food", 2, city="kyoto")]
    closing = describe_closing(travel(monday, luxury_trains=1, research=2))
    assert [(row["name"], row["points"], row["total"], row["say"]) for row in closing] == [
        ("Trains", 2, 7, "One train was all we needed."),
        ("Mood", 5, 12, "We came home in high spirits."),
        ("Experience", 4, 16, "We collected enough to score with 4 food icons."),
        ("Research", 2, 18, "We had 2 Research tokens left over."),
    ]
