"""The plan for the rest of a trip, and the changes that a player makes to it."""

import random

import pytest

import tabi
from tabi.errors import TabiError
from tests.games.japan.positions import card, on_the_trip, play

KYOTO, YELLOW = card(city="kyoto"), card(city="either")


def plan(state, changes=""):
    return state.preview_with(0, True, changes)["plan"]


def change(state, changes, key, label):
    choice = next(each for each in plan(state, changes)["choices"] if each["key"] == key)
    return next(option["changes"] for option in choice["options"] if option["label"] == label)


def chosen(planned):
    return {each["key"]: each["options"][each["chosen"]]["label"] for each in planned["choices"]}


def test_a_changed_city_brings_its_trains():
    state = on_the_trip([[card(), YELLOW, card()]])
    assert (chosen(plan(state)), plan(state)["scorepad"]["total"]) == ({"city 1": "Tokyo"}, 0)
    changed = plan(state, change(state, "", "city 1", "Kyoto"))
    assert chosen(changed) == {"city 1": "Kyoto", "train 1": "Starting Train", "train 2": "Regular Train"}
    assert (changed["scorepad"]["total"], changed["go"]) == (-2, ["city kyoto", "train starting"])


def test_the_only_luxury_train_goes_where_it_was_last_asked_for():
    state = on_the_trip([[card(), KYOTO, card()], [KYOTO]], tokens={"luxury_trains": 1})
    changes = ""
    for at in (1, 3, 2):
        changes = change(state, changes, f"train {at}", "Luxury Train")
        trains = chosen(plan(state, changes))
        assert [key for key, train in trains.items() if train == "Luxury Train"] == [f"train {at}"]
        assert plan(state, changes)["scorepad"]["trains"] == 2 + 0 - 2


def test_a_wild_token_can_be_given_another_icon_or_another_day():
    week = [[card("food", requires="2 food", reward="7 points")], [card()]]
    state = on_the_trip(week, tokens={"wilds": 1})
    assert (chosen(plan(state)), plan(state)["scorepad"]["total"]) == (
        {"wild 0": "Food", "when 0": "Monday"},
        7,
    )
    later = plan(state, change(state, "", "when 0", "Tuesday"))
    assert (later["go"], later["scorepad"]["total"]) == (["keep wilds", "wild food"], 0)
    assert plan(state, change(state, "", "wild 0", "Nature"))["go"] == ["wild nature"]


def test_a_plan_stops_at_a_walk_and_never_looks_under_it():
    def with_walk(under):
        return on_the_trip([[card(), KYOTO], [("walk", under | {"city": "kyoto"})]])

    poor, rich = with_walk(card()), with_walk(card("food", 7))
    assert poor.preview(0) == rich.preview(0)
    assert (plan(rich)["go"], plan(rich)["hidden_walks"]) == (["train starting"], 1)
    assert plan(play(rich, "train starting"))["faces"] == {"face down": 1 + 2, "face up": 7}


@pytest.mark.parametrize("changes", ["city", "city x tokyo", "train 1 boat", "swim 1 food"])
def test_a_change_that_cannot_be_read_is_refused(changes):
    with pytest.raises(TabiError, match="not a change to a trip"):
        plan(on_the_trip([[card(), YELLOW]]), changes)


def test_a_change_that_no_longer_applies_is_left_out():
    state = on_the_trip([[card(), YELLOW]])
    assert plan(state, "city 0 kyoto,city -1 kyoto,train 99 luxury,wild 9 food")["go"] == ["city tokyo"]


@pytest.mark.parametrize("seed", range(12))
def test_after_any_changes_the_trip_scores_what_its_plan_promised(seed):
    state, chance, bot = tabi.load("japan", 2).start(seed), random.Random(seed), tabi.bot("easy", seed=seed)
    while not state.journeys:
        state.play(seat := state.to_act()[0], bot.choose(state, seat))
    changes, promised = "", state.score_so_far(0)
    while 0 in state.to_act():
        for _ in range(2 * (state.asked(0) != "face")):
            if choices := plan(state, changes)["choices"]:
                choice = chance.choice(choices)
                option = chance.choice(choice["options"])
                changes = option["changes"]
                if choice["key"].startswith(("city", "train")):
                    assert chosen(plan(state, changes))[choice["key"]] == option["label"]
        now = plan(state, changes)
        moves = now["go"] or [chance.choice(sorted(now["faces"]))]
        promised = now["faces"].get(moves[0], now["scorepad"]["total"])
        play(state, *moves)
    assert state.score_so_far(0) == promised
