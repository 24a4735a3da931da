import pytest

import tabi
from tabi import IllegalMove
from tests.games.japan.positions import card, mine, offered, on_the_trip, play, play_round, table

PLAIN, KYOTO, YELLOW, TEMPLE = card(), card(city="kyoto"), card(city="either"), card("temple")
TWO = [PLAIN, PLAIN]


def test_the_round_tracker():
    state, seen = tabi.load("japan", players=3).start(1), []
    for _ in range(13):
        seen.append((mine(state, "to_play"), sum(state.view(0)["seats"][1]["stack"])))
        before = state.view(0)
        if before["round"] in (1, 2, 3, 4, 11):
            assert before["seats"][0]["hand"] == [1, 1]
        if before["round"] in (6, 8):
            assert before["seats"][0]["hand"] == [2, 2]
        play_round(state)
    assert [to_play for to_play, _ in seen] == [1, 1, 1, 1, 2, 2, 2, 2, 2, 1, 1, 1, 0]
    assert [stack for _, stack in seen] == [0, 1, 2, 3, 0, 2, 0, 2, 0, 0, 1, 0, 1]
    assert [len(day) for day in mine(state, "week")] == [3] * 6


def mine_hand(state, seat):
    return set(state.view(seat)["you"]["hand"])


@pytest.mark.parametrize(("round", "receiver"), [(1, 1), (7, 1), (8, 2), (12, 2)])
def test_cards_pass_left_until_round_7_and_then_right(round, receiver):
    state = table([PLAIN] * (2 if round in (7, 8) else 1), players=3, round=round)
    for seat in range(3):
        state.stacks[seat] = ()
    assert mine(state, "passing_to") == receiver
    play_round(state)
    assert 0 in state.stacks[receiver] + state.players[receiver].hand


def test_round_13_draws_before_the_stack_is_seen_and_discards_the_spare_card():
    state = tabi.load("japan", players=2).start(2)
    for _ in range(12):
        play_round(state)
    assert (offered(state), mine_hand(state, 0)) == (["draw tokyo", "draw kyoto"], set())
    stack = state.view(0)["seats"][0]["stack"]
    state.play(0, "draw kyoto")
    assert state.view(0)["seats"][0]["hand"] == [stack[0], stack[1] + 1]
    state.play(0, state.moves(0)[0])
    (spare,) = mine_hand(state, 0)
    play_round(state)
    assert spare in state.view(None)["discards"]


def test_every_week_has_the_same_six_conditions_in_a_seeded_order():
    game = tabi.load("japan")
    orders = {tuple(game.start(seed).view(None)["conditions"]) for seed in range(10)}
    assert len(orders) > 5
    assert {frozenset(order) for order in orders} == {
        frozenset(["temple", "food", "nature", "shopping", "unique", "happiness"])
    }


def test_a_card_goes_above_between_or_below_and_never_on_a_full_day():
    state = table(TWO, [[], [PLAIN], TWO, [PLAIN] * 3, [PLAIN] * 3, [PLAIN] * 3])
    slots = ["mon 1", "tue 1", "tue 2", "wed 1", "wed 2", "wed 3"]
    assert offered(state, "place A") == [f"place A {slot}" for slot in slots]
    assert mine(play(state, "place A wed 2"), "week")[2][1] == "A"


def test_the_round_ends_only_when_all_have_passed():
    state = play(table(TWO), "place A mon 1")
    assert (offered(state), state.to_act()) == (["pass"], (0, 1))
    assert (play(state, "pass").to_act(), state.view(0)["round"], offered(state)) == ((1,), 1, [])


def test_no_match_gives_no_bonus_and_one_gives_mood_without_a_question():
    assert not any(mine(play(table(TWO, [TWO]), "place A mon 1"), "tokens").values())
    state = play(table([TEMPLE, PLAIN], [TWO]), "place A mon 1")
    assert (mine(state, "tokens")["mood_bonuses"], offered(state)) == (1, ["pass"])


def test_a_bonus_waits_for_the_third_card():
    assert offered(play(table([TEMPLE, PLAIN], [[card("temple temple")]]), "place A mon 1")) == ["pass"]


def test_two_matches_offer_research_a_wild_or_the_lesser_bonus():
    state = play(table(TWO, [[card("temple temple"), card("food")]]), "place A mon 3")
    assert offered(state) == ["bonus mood", "bonus research", "bonus wild"]


@pytest.mark.parametrize(
    ("bonus", "token", "number"),
    [
        ("mood", "mood_bonuses", 1),
        ("research", "research", 2),
        ("wild", "wilds", 1),
        ("train", "luxury_trains", 1),
    ],
)
def test_four_matches_give_one_bonus_of_any_kind(bonus, token, number):
    state = play(table([card("temple temple"), PLAIN], [[TEMPLE, TEMPLE]]), "place A mon 3", f"bonus {bonus}")
    assert {kind: n for kind, n in mine(state, "tokens").items() if n} == {token: number}
    assert not offered(state, "bonus")


def test_thrifty_calm_and_a_walks_back_all_match_the_happiness_day():
    week = [[], [], [], [], [], [card("thrifty"), ("walk", PLAIN)]]
    assert "bonus train" in offered(play(table([card("calm"), PLAIN], week), "place A sat 1"))


def test_the_card_under_a_walk_matches_nothing():
    assert offered(play(table(TWO, [[("walk", TEMPLE), ("walk", TEMPLE)]]), "place A mon 1")) == ["pass"]


def test_a_walk_discards_a_card_and_gives_a_research_token():
    state = play(table(TWO), "walk A kyoto", "place walk tue 1")
    assert mine(state, "week")[1] == [{"walk": "kyoto"}]
    assert (mine(state, "tokens")["research"], state.view(0)["discards"], mine_hand(state, 0)) == (
        1,
        ["A"],
        {"B"},
    )


def test_extra_walk_is_a_fourth_card_anywhere_on_its_day_and_gives_no_research_token():
    state = play(table([TEMPLE, PLAIN], [[TEMPLE, TEMPLE]]), "place A mon 3", "bonus walk tokyo")
    assert offered(state) == [f"place walk mon {place}" for place in (1, 2, 3, 4)]
    play(state, "place walk mon 2")
    assert (mine(state, "week")[0][1], len(mine(state, "week")[0])) == ({"walk": "tokyo"}, 4)
    assert offered(state) == ["pass"]


def test_a_walk_with_one_slot_open_is_placed_without_a_question():
    state = play(table(TWO, [[PLAIN] * 3] * 5), "walk A tokyo")
    assert mine(state, "week")[5] == [{"walk": "tokyo"}]


def test_research_draws_three_as_named_and_discards_any_three():
    state = play(table([KYOTO, KYOTO], tokens={"research": 2}), "research 2 tokyo")
    assert state.view(0)["seats"][0]["hand"] == [2, 3]
    assert len(offered(state, "discard")) == len(offered(state)) == 5
    play(state, "discard A", "discard B")
    assert mine(state, "to_discard") == 1
    state.play(0, state.moves(0)[0])
    assert (len(mine_hand(state, 0)), mine(state, "tokens")["research"]) == (2, 1)
    assert len(offered(state, "research")) == 4


def test_a_token_earned_by_the_last_card_can_be_spent_before_passing():
    state = play(table(TWO), "walk A tokyo", "place walk mon 1", "research 0 tokyo", "discard B")
    for _ in range(2):
        state.play(0, state.moves(0)[0])
    assert offered(state) == ["pass"]


def test_an_empty_deck_is_refilled_from_the_discards_with_its_back():
    state = table(TWO, tokens={"research": 1})
    state.piles, state.decks = (
        [tuple(state.decks[0][:3]), tuple(state.decks[1][:2])],
        [[], state.decks[1][2:]],
    )
    waiting = set(state.piles[0])
    play(state, "research 3 tokyo")
    assert set(state.players[0].hand) == waiting | {0, 1}
    assert [len(pile) for pile in state.piles] == [0, 2]


def test_a_deck_with_no_discards_cannot_be_chosen_and_a_forced_draw_takes_from_the_other():
    state = table([KYOTO, KYOTO], tokens={"research": 1})
    state.decks[0] = []
    assert offered(state, "walk A") + offered(state, "research") == ["walk A kyoto", "research 0 tokyo"]
    with pytest.raises(IllegalMove, match="The Tokyo deck is empty"):
        state.play(0, "walk A tokyo")
    play_round(state)
    assert state.view(0)["seats"][0]["hand"] == [0, 2]


def test_the_trip_asks_for_cities_then_trains_then_walks_and_wilds():
    week = [[PLAIN, YELLOW], [("walk", card(points=5))], [KYOTO]]
    state = on_the_trip(week, tokens={"luxury_trains": 1, "wilds": 1})
    assert offered(state) == ["city tokyo", "city kyoto"]
    assert offered(play(state, "city kyoto")) == ["train starting", "train luxury", "train regular"]
    assert offered(play(state, "train luxury")) == ["train starting", "train regular"]
    assert len(offered(play(state, "train starting"), "wild")) == 5
    assert offered(play(state, "keep wilds")) == ["face down", "face up"]
    play(state, "face up", "keep wilds", "keep wilds", "wild food")
    assert state.result.scores[0] == 5 + 2 + 0 - 2


def test_a_walk_is_revealed_only_when_it_is_reached():
    state = on_the_trip([[("walk", TEMPLE), ("walk", TEMPLE)]])
    assert [bool(stop["card"]) for stop in mine(state, "trip")["stops"]] == [True, False]


def test_best_for_me_does_not_look_at_a_hidden_walk():
    def best(under):
        week = [[card(reward="1 per food")], [("walk", under)]]
        return on_the_trip(week, tokens={"wilds": 1}).preview(0, sums=False)["best"]

    assert best(PLAIN) == best(card(requires="1 temple", reward="50 points")) == ["wild food", "face down"]


def test_a_tie_is_shared_unless_experience_breaks_it():
    assert on_the_trip([[TEMPLE]]).result.winners == (0, 1)
    assert on_the_trip([[TEMPLE]], tiebreak=True).result.winners == (0,)
    assert on_the_trip([[PLAIN]], tiebreak=True).result.winners == (0, 1)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("place A tue 1", "Tuesday already has three cards."),
        ("place A mon 2", "On Monday, the position can be at most 1."),
        ("place T01 mon 1", "'T01' is not in your hand."),
        ("pass", "You still have a card to play."),
        ("research 1 tokyo", "You have no Research token."),
        ("place walk mon 1", "To go for a walk, first discard a card."),
        ("plase A mon 1", "Did you mean 'place A mon 1'?"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(move, reason):
    with pytest.raises(IllegalMove) as refusal:
        table(TWO, [[], [PLAIN] * 3]).play(0, move)
    assert str(refusal.value).endswith(reason)


def test_the_best_trip_of_those_who_did_not_resign_wins():
    state = on_the_trip([[card(points=5)]])
    state.rank([0])
    assert state.result == tabi.Result((5, 0), (1,), "trip", (0,))
    assert [trip["won"] for trip in state.view(0)["trips"]] == [False, True]
    assert state.log(0, ["Aki", "Ben"])[-2:] == [
        "Ben finished the trip with 0 points.",
        "Ben had the best trip.",
    ]
    state.rank([1])
    assert state.log(0)[-1] == "Nobody wins."


def test_experience_breaks_a_tie_between_those_who_did_not_resign():
    state = on_the_trip([[TEMPLE]], players=3, tiebreak=True)
    loser_resigns, winner_resigns = state.copy(), state.copy()
    loser_resigns.rank([1])
    winner_resigns.rank([0])
    assert (loser_resigns.result.winners, winner_resigns.result.winners) == ((0,), (1, 2))


def test_the_travel_agent_beats_a_player_who_resigned():
    state = on_the_trip([[card(points=5)]], players=1, agent=[[card(points=3)]])
    state.rank([0])
    assert (state.result.winners, [trip["won"] for trip in state.view(0)["trips"]]) == ((), [False, True])
