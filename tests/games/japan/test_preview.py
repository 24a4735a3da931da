import pytest

import tabi
from tests.games.japan.positions import card, table

TEMPLE = card("temple")


def test_a_slot_shows_its_points_trains_and_bonus():
    week = [[TEMPLE, card("temple", reward="4 points")], [card(city="kyoto")]]
    slots = table([card("temple", 3, city="kyoto"), card()], week).preview(0)["slots"]
    between, below = slots["place A mon 2"], slots["place A mon 3"]
    assert (between["points"], between["trains"], between["matches"]) == (3 - 2 - 2, 2, 3)
    assert {part: n for part, n in between["parts"].items() if n} == {"card": 3, "trains": -4}
    assert (below["points"], below["trains"], below["bonus"]) == (3 - 4, 0, "a Luxury Train or an Extra Walk")


def test_a_highlight_says_how_near_it_is():
    week = [[TEMPLE], [], [card("temple", requires="3 temple", reward="5 points")], [TEMPLE]]
    assert (
        table([card(), card()], week).preview(0)["days"][2]["highlight"]["say"]
        == "2 of 3 temple icons by Wednesday"
    )


def test_the_sums_never_look_under_a_walk():
    def sums(under):
        return table([TEMPLE, card()], [[("walk", under)]]).preview(0)

    assert sums(card()) == sums(card("temple temple temple", 7, reward="9 points"))


def test_without_sums_there_are_none():
    assert table([card(), card()]).preview(0, sums=False) is None


def test_a_slot_counts_the_mood_step_that_one_match_gives_unasked():
    state = table([card("temple", 3), card()], [[card(), card()]], tokens={"mood_bonuses": 2})
    assert state.preview(0)["slots"]["place A mon 1"]["points"] == 3 + 5


def test_a_wild_is_not_among_the_icons_that_a_no_has_too_many_of():
    week = [[card(requires="no calm", reward="9 points", city="kyoto")]]
    slot = table([card(), card()], week, tokens={"luxury_trains": 1}).preview(0)["slots"]["place A mon 1"]
    assert slot["highlight"] == {"met": True, "points": 9, "have": [0], "say": "no calm icons by Monday"}


@pytest.mark.parametrize(("players", "bot", "seed"), [(1, "greedy", 5), (2, "random", 1), (2, "expert", 2)])
def test_every_slot_of_a_whole_game_does_what_it_says(players, bot, seed):
    state, player = tabi.load("japan", players).start(seed), tabi.bot(bot, budget=0.1)
    checked = 0
    while state.view(0)["phase"] == "planning":
        seat = state.to_act()[0]
        now = state.preview(seat)
        assert now["scorepad"]["total"] == state.score_so_far(seat)
        for move, slot in now["slots"].items() if seat == 0 else ():
            trial = state.sample(seat, 0)
            trial.play(seat, move)
            then = trial.preview(seat, sums=True)
            day = then["days"][["mon", "tue", "wed", "thu", "fri", "sat"].index(move.split()[2])]
            assert slot["points"] == then["scorepad"]["total"] - now["scorepad"]["total"]
            assert slot["points"] == sum(slot["parts"].values())
            assert slot["trains"] == sum(map(bool, then["trains"])) - sum(map(bool, now["trains"]))
            assert day.items() <= slot.items()
            checked += 1
        state.play(seat, player.choose(state, seat))
    assert checked > 100
