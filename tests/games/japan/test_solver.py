import random

import pytest

from tabi import TabiError
from tabi.games.japan.figures import COUNTED, ICONS
from tabi.games.japan.journey import Journey
from tabi.games.japan.scorer import score
from tabi.games.japan.solver import best_for_me
from tabi.games.japan.trip_file import read_trip
from tests.games.japan.positions import CARDS, card, pad, travel

KYOTO, YELLOW = card(city="kyoto"), card(city="either")


def test_a_yellow_card_takes_the_city_that_saves_a_train():
    assert pad([KYOTO, card()], [YELLOW, card()]).trains == 0


def test_a_yellow_card_changes_city_to_use_luxury_trains():
    assert pad([card(), YELLOW, card()], luxury_trains=2).trains == 4


def test_a_city_given_in_the_file_is_kept():
    assert pad([card(), {"card": "Konbini Breakfast", "city": "kyoto"}, card()]).trains == -2


def test_the_luxury_train_waits_until_after_a_highlight_that_forbids_calm():
    scored = pad(
        [card(), card(city="kyoto", requires="no calm", reward="9 points")], [card()], luxury_trains=1
    )
    assert (scored.days[0], scored.trains) == (9, 2)


def test_a_wild_is_spent_early_to_count_twice():
    monday = card("food food food", requires="4 food", reward="7 points")
    assert pad([monday], [card(reward="1 per food")], wilds=1).total == 7 + 4 + 4


def test_a_wild_waits_until_after_a_highlight_that_forbids_its_icon():
    week = [card(requires="no food", reward="5 points")], [card(requires="1 food", reward="6 points")]
    assert pad(*week, wilds=1).total == 11


def test_granted_wilds_cannot_help_the_highlight_that_grants_them():
    assert pad([card("food food", reward="3 per food, 2 wild")]).total == 6 + 4


def test_an_unwelcome_highlight_is_failed_on_purpose():
    assert pad([card(requires="no food", reward="1 points, 3 costly")], wilds=1).total == 0


def test_a_known_walk_takes_its_better_face_unless_the_file_says():
    assert pad([{"walk": "tokyo", "card": "Ueno Park"}]).total == 4
    assert pad([{"walk": "tokyo", "card": "Stay in a Capsule Hotel"}]).total == 3
    assert pad([{"walk": "tokyo", "card": "Ueno Park", "face": "down"}]).total == 3


def brute_force(journey, faces):
    if journey.question is None:
        return journey.scorepad().total
    totals = []
    for move in journey.moves():
        if move.kind != "face" or move.args[0] in faces[journey.at]:
            branch = journey.copy()
            branch.answer(move)
            totals.append(brute_force(branch, faces))
    return max(totals)


def odd_card(rng):
    things = [*COUNTED, "temple", "food", "temple", "food"]
    requires = [
        f"{rng.choice(['no', 1, 1, 2])} {thing}"
        for thing in sorted(set(rng.sample(things, rng.randint(0, 2))))
    ]
    sets = " + ".join(sorted(set(rng.sample(things, rng.randint(1, 2)))))
    reward = f"{rng.randint(0, 5)} points, {rng.randint(1, 3)} per ({sets}), 1 {rng.choice([*ICONS, 'wild'])}"
    icons = " ".join(rng.choices([*ICONS, "temple", "food"], k=rng.randint(0, 4)))
    figures = card(
        icons, rng.randint(0, 3), ", ".join(requires), reward, rng.choice(["tokyo", "kyoto", "either"])
    )
    return figures | ({"walk": rng.choice(["tokyo", "kyoto"])} if rng.random() < 0.25 else {})


def small_trip(rng):
    days = [[odd_card(rng) for _ in range(rng.randint(0, 2))] for _ in range(3)]
    tokens = {
        "luxury_trains": rng.randint(0, 2),
        "wilds": rng.randint(0, 2),
        "mood_bonuses": rng.randint(0, 2),
    }
    return read_trip({"days": days, **tokens}, CARDS)


def test_the_scorer_agrees_with_trying_every_choice():
    rng = random.Random(1)
    for _ in range(150):
        trip = small_trip(rng)
        journey = score(trip)
        assert journey.question is None
        assert journey.scorepad().total == brute_force(Journey(trip.stops, trip.tokens), trip.faces)


def test_best_for_me_is_best_from_any_point_if_hidden_walks_stay_down():
    rng = random.Random(2)
    for _ in range(150):
        trip = small_trip(rng)
        journey = Journey(trip.stops, trip.tokens)
        for _ in range(rng.randint(0, 5)):
            if journey.question:
                journey.answer(rng.choice(journey.moves()))
        if journey.question:
            revealed = journey.at if journey.question == "face" else None
            best = brute_force(journey, {at: (False, at == revealed) for at in trip.faces})
            for move in best_for_me(journey):
                assert move in journey.moves()
                journey.answer(move)
            assert (journey.question, journey.scorepad().total) == (None, best)


def test_a_trip_with_endless_choices_is_refused_and_told_how_to_narrow_it():
    greedy = card(
        city="either", reward="1 per temple, 1 per food, 1 per nature, 1 per shopping, 1 per unique"
    )
    with pytest.raises(TabiError, match="too many choices"):
        travel(*[[greedy] * 3] * 6, wilds=99, luxury_trains=9)
