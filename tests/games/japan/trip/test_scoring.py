import pytest

from tests.games.japan.positions import card, pad

KYOTO = card(city="kyoto")


def test_only_the_bottom_card_scores_its_highlight():
    assert pad([card(reward="9 points"), card(points=1, reward="4 points")]).days[0] == 5


def test_a_highlight_counts_its_own_card_and_earlier_days_but_not_later_ones():
    temple = card("temple")
    assert pad([temple], [card("temple", reward="1 per temple")], [temple]).days == (0, 2, 0, 0, 0, 0)


def test_every_part_of_a_requirement_must_hold():
    last = card(requires="1 food, 2 shopping", reward="7 points")
    assert pad([card("food shopping"), last]).days[0] == 0
    assert pad([card("food shopping shopping"), last]).days[0] == 7


def test_a_crossed_icon_forbids_that_icon_alone():
    last = card(requires="no costly", reward="6 points")
    assert pad([card("tiring"), last], [card("costly")]).days[0] == 6
    assert pad([card("costly thrifty"), last]).days[0] == 0


def test_granted_icons_count_later_but_not_for_the_highlight_that_grants_them():
    giver = card("food", reward="1 per food, 3 food")
    scored = pad([giver], [card(reward="1 per food")])
    assert (scored.days[:2], scored.experience) == ((1, 4), 4)


def test_an_unmet_highlight_grants_nothing():
    assert pad([card(requires="1 food", reward="4 nature, 3 calm, 4 wild")]).total == 0


@pytest.mark.parametrize(
    ("spaces", "points"), [(3, 0), (4, 4), (6, 4), (7, 8), (9, 8), (10, 12), (11, 12), (12, 15), (20, 15)]
)
def test_experience_steps(spaces, points):
    assert pad([card("food " * spaces)]).experience == points


def test_counting_goes_on_past_12_for_highlights():
    assert pad([card("food " * 14, reward="1 per food")]).days[0] == 14


@pytest.mark.parametrize(
    ("icons", "points"),
    [
        ("calm calm", 0),
        ("calm thrifty calm", 5),
        ("calm " * 6, 12),
        ("calm " * 9, 20),
        ("calm " * 12, 20),
        ("costly tiring costly", -3),
        ("tiring " * 6, -8),
        ("tiring " * 9, -15),
        ("calm calm costly calm", 0),
        ("calm calm calm costly", 5),
        ("calm " * 12 + "costly " * 3, 20 - 3),
        ("costly " * 12 + "calm " * 3, 5 - 15),
    ],
)
def test_mood(icons, points):
    assert pad([card(icons)]).mood == points


def test_a_mood_bonus_moves_the_mood_before_the_trip_and_is_no_icon():
    scored = pad([card("calm costly", reward="1 per calm")], mood_bonuses=2)
    assert (scored.mood, scored.days[0]) == (5, 1)


def test_the_trip_starts_anywhere_and_the_starting_train_is_free():
    assert pad([KYOTO, card()]).trains == 0


def test_a_change_of_city_overnight_needs_a_train_even_over_an_empty_day():
    assert pad([KYOTO], [card()], [], [KYOTO]).trains == -2


def test_a_luxury_train_is_two_points_in_the_train_row_and_one_calm():
    scored = pad([card("calm calm"), card(city="kyoto", reward="1 per calm")], luxury_trains=1)
    assert (scored.trains, scored.days[0], scored.mood) == (2, 3, 5)


def test_an_unused_luxury_train_is_worth_nothing():
    assert pad([card()], luxury_trains=2).total == 0


def test_every_kind_of_train_counts_but_not_tomorrows():
    scored = pad(
        [card(), KYOTO], [card(), card(city="kyoto", reward="1 per train")], [card()], luxury_trains=1
    )
    assert scored.days[1] == 3


def test_a_face_down_walk_is_a_point_a_calm_and_a_walk_and_two_more_as_a_highlight():
    walk = {"walk": "tokyo"}
    assert pad([walk, card(reward="10 per walk, 20 per calm")], [walk]).days[:2] == (31, 3)


def test_a_face_up_walk_counts_for_its_own_highlight_and_gives_no_calm():
    under = card(points=4, requires="1 walk, no calm", reward="6 points")
    assert pad([{**under, "walk": "tokyo", "face": "up"}]).days[0] == 10


def test_a_walk_is_in_the_city_of_its_back_even_if_its_card_is_yellow():
    walk = {**card(city="either", points=5), "walk": "kyoto", "face": "up"}
    assert pad([card(), walk, card()]).trains == -2


def test_city_days_are_whole_days_so_far_and_an_overnight_train_does_not_spoil_one():
    last = card(city="kyoto", reward="3 per kyoto_day, 10 per tokyo_day")
    week = [KYOTO, {"walk": "kyoto"}], [], [card(), KYOTO], [card()], [KYOTO, last], [KYOTO]
    assert pad(*week).days[4] == 3 * 2 + 10


def test_research_left_is_a_point_each_and_a_spare_wild_nothing():
    assert pad(research=3, wilds=2).total == 3


def test_a_wild_cannot_stand_for_mood_walks_or_trains():
    week = ([card(requires=f"1 {thing}", reward="9 points")] for thing in ("calm", "walk", "train"))
    assert pad(*week, wilds=3).total == 0
