import re

import pytest

from tabi.games.japan.trip.our_cards import DEEDS, THINGS
from tabi.games.japan.trip.view import describe_trip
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
