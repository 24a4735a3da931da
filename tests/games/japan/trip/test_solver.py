import random

import pytest

from tabi import TabiError
from tabi.games.japan.figures import COUNTED, ICONS
from tabi.games.japan.scorer.trip_file import read_trip
from tabi.games.japan.trip.journey import Journey
from tabi.games.japan.trip.solver import best_answers, best_for_me
from tests.games.japan.positions import CARDS, card, pad, travel

KYOTO, YELLOW = card(city="kyoto"), card(city="either")


def best(trip, revision):
    answers = best_answers(Journey(trip.stops, trip.tokens, revision), trip.faces)
    return Journey(trip.stops, trip.tokens, revision, answers)


def test_a_yellow_card_takes_the_city_that_saves_a_train():
    assert pad([KYOTO, card()], [YELLOW, card()]).trains == 0


def test_a_yellow_card_changes_city_to_use_luxury_trains():
    assert pad([card(), YELLOW, card()], luxury_trains=2).trains == 4


def test_a_city_given_in_the_file_is_kept():
    assert pad([card(), {"card": "Konbini Breakfast", "city": "kyoto"}, card()]).trains == -2


def test_a_luxury_trains_calm_does_not_break_no_calm():
    scored = pad([card(), card(city="kyoto", requires="no calm", reward="9 points")], luxury_trains=1)
    assert (scored.days[0], scored.trains) == (9, 2)


def test_a_wild_spent_on_temple_does_not_break_no_temple():
    week = [card(requires="1 temple", reward="6 points")], [card(requires="no temple", reward="9 points")]
    assert pad(*week, wilds=1).days[:2] == (6, 9)


@pytest.mark.parametrize("monday", [card("calm"), card(reward="1 calm"), {"walk": "tokyo"}])
def test_a_card_its_highlight_or_its_back_breaks_no_calm(monday):
    assert pad([monday], [card(requires="no calm", reward="9 points")]).days[1] == 0


def test_wilds_feed_the_reward_of_a_highlight_that_forbids_their_icon():
    assert pad([card(requires="no food", reward="3 per food, 1 temple")], wilds=2).total == 6


def test_a_wild_is_spent_early_to_count_twice():
    monday = card("food food food", requires="4 food", reward="7 points")
    assert pad([monday], [card(reward="1 per food")], wilds=1).total == 7 + 4 + 4


def test_a_wild_is_kept_for_the_highlight_that_needs_it():
    week = [card(requires="no food", reward="5 points")], [card(requires="1 food", reward="6 points")]
    assert pad(*week, wilds=1).total == 11


def test_granted_wilds_cannot_help_the_highlight_that_grants_them():
    assert pad([card("food food", reward="3 per food, 2 wild")]).total == 6 + 4


@pytest.mark.parametrize(("revision", "total"), [(1, 0), (2, 1 - 3)])
def test_only_in_revision_1_can_a_wild_fail_an_unwelcome_highlight(revision, total):
    trip = read_trip({"days": [[card(requires="no food", reward="1 points, 3 costly")]], "wilds": 1}, CARDS)
    assert best(trip, revision).scorepad().total == total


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


@pytest.mark.parametrize("revision", [1, 2])
def test_the_scorer_agrees_with_trying_every_choice(revision):
    rng = random.Random(1)
    for _ in range(150):
        trip = small_trip(rng)
        journey = best(trip, revision)
        assert journey.question is None
        assert journey.scorepad().total == brute_force(Journey(trip.stops, trip.tokens, revision), trip.faces)


def check_best_for_me(trip, answers, rng):
    """After so many random answers. Returns whether a question was left to check it on."""
    journey = Journey(trip.stops, trip.tokens, 2)
    for _ in range(answers):
        if journey.question:
            journey.answer(rng.choice(journey.moves()))
    if not journey.question:
        return False
    revealed = journey.at if journey.question == "face" else None
    most = brute_force(journey, {at: (False, at == revealed) for at in trip.faces})
    for move in best_for_me(journey):
        assert move in journey.moves()
        journey.answer(move)
    assert (journey.question, journey.scorepad().total) == (None, most)
    return True


def test_best_for_me_is_best_from_any_point_if_hidden_walks_stay_down():
    rng = random.Random(2)
    assert sum(check_best_for_me(small_trip(rng), rng.randint(0, 5), rng) for _ in range(150)) > 30


def test_a_trip_with_endless_choices_is_refused_and_told_how_to_narrow_it():
    greedy = card(
        city="either", reward="1 per temple, 1 per food, 1 per nature, 1 per shopping, 1 per unique"
    )
    with pytest.raises(TabiError, match="too many choices"):
        travel(*[[greedy] * 3] * 6, wilds=99, luxury_trains=9)
