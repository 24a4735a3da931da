"""Setup, the four phases and the endgame."""

from collections import Counter

import pytest

import tabi
from tests.games.jalan.positions import (
    CULTURE_BUFF,
    DARE_DEVIL,
    FOODIE,
    NATURE_LOVER,
    WATERBUG,
    discussion,
    hand,
    let_pass,
    placed,
    play,
    quiet_round,
    rows,
    table,
)  # fmt: skip


@pytest.mark.parametrize("players", [2, 6])
def test_it_is_for_three_to_five(players):
    with pytest.raises(tabi.TabiError, match="3 to 5 players"):
        tabi.load("jalan", players)


def test_each_player_takes_three_of_42_action_cards_six_of_each_kind():
    state = tabi.load("jalan", 5).start(3)
    assert [len(held) for held in state.hands] == [3] * 5
    assert Counter(sum(state.hands, tuple(state.action_deck))) == dict.fromkeys(range(1, 8), 6)


def test_five_players_hold_all_ten_tiles_two_of_each_interest():
    state = tabi.load("jalan", 5).start(3)
    assert sorted(state.open_tiles + state.secret_tiles) == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]


def test_decks_and_tiles_are_shuffled_by_the_seed():
    starts = [tabi.load("jalan").start(seed) for seed in range(8)]
    for part in ("drawn", "hands", "open_tiles", "secret_tiles"):
        assert len({str(getattr(state, part)) for state in starts}) > 5


def test_the_host_names_the_first_leader_or_else_the_seed_does():
    assert {tabi.load("jalan", 4, first=2).start(seed).to_act() for seed in range(20)} == {(2,)}
    assert {tabi.load("jalan", 4).start(seed).leader for seed in range(40)} == {0, 1, 2, 3}


def test_the_leader_draws_three_destinations_and_offers_two():
    state = table()
    first, _, third = state.view(0)["you"]["drawn"]
    play(state, "drop 2")
    assert state.view(None)["options"] == [first, third]
    assert state.view(None)["deck"] == 22


def test_everyone_votes_in_the_open_clockwise_from_the_leader():
    state = play(quiet_round(table()), "drop 1")
    for seat in (1, 2, 0):
        assert state.to_act() == (seat,)
        assert list(state.moves(seat)) == ["vote 1", "vote 2"]
        play(state, "vote 2")
        assert state.view(None)["players"][seat]["vote"] == 1


def test_all_choose_at_once_one_numbered_card_or_none():
    state = discussion("coffee ideas ideas mama", "mama")
    assert state.to_act() == (0, 1, 2)
    assert list(state.moves(0)) == ["place none", "place coffee", "place ideas"]
    state.play(2, "place none")
    state.play(0, "place ideas")
    assert state.to_act() == (1,)
    with pytest.raises(tabi.IllegalMove, match="not your turn"):
        state.play(0, "place coffee")


def test_mama_is_never_placed_face_down():
    with pytest.raises(tabi.IllegalMove, match="never placed face down"):
        discussion("mama").play(0, "place mama")


def test_numbers_are_called_from_one_to_six():
    state = placed(
        discussion("ideas", "influence", "manly_voice", "coffee", votes="11222"),
        "ideas influence manly_voice coffee none",
    )
    play(state, "target 4", "target 0")
    assert [event.card for event in state.events if event.kind == "called"] == [1, 4, 5, 6]


def test_the_leader_picks_among_duplicates_and_the_others_return_to_hand():
    state = placed(discussion("", "manly_voice", "manly_voice"), "none manly_voice manly_voice")
    second = state.options[1]
    assert state.to_act() == (0,)
    assert list(state.moves(0)) == ["pick 1", "pick 2"]
    play(state, "pick 2")
    assert (hand(state, 1), hand(state, 2)) == ("manly_voice", "")
    assert let_pass(state).plan == (second,)


def test_duplicates_stay_in_hand_even_if_the_picked_card_is_cancelled():
    state = placed(
        discussion("mama", "manly_voice", "manly_voice", votes="122"), "none manly_voice manly_voice"
    )
    let_pass(play(state, "pick 2", "mama"))
    assert [event.kind for event in state.events].count("called") == 1
    assert "manly_voice" not in [event.kind for event in state.events]
    assert "manly_voice" in hand(state, 1) and "manly_voice" in hand(state, 2)


def test_most_votes_joins_the_plan_and_the_other_is_discarded():
    state = discussion(votes="122")
    first, second = state.options
    view = placed(state, "none none none").view(2)
    assert (view["plan"], view["discards"]) == ([second], [first])


def test_the_leader_breaks_a_tie_and_may_go_against_their_own_vote():
    state = placed(discussion(votes="1122"), "none none none none")
    second = state.options[1]
    assert state.to_act() == (0,)
    assert play(state, "decide 2").plan == (second,)


def test_everyone_draws_a_card_and_the_lead_moves_clockwise():
    state = quiet_round(table("ideas"))
    assert [len(held) for held in state.hands] == [2, 1, 1]
    assert (state.round, state.leader, state.phase) == (2, 1, "research")


@pytest.mark.parametrize(("length", "leaders"), [("short", [0, 1, 2]), ("long", [0, 1, 2, 0, 1, 2])])
def test_the_game_ends_when_everyone_has_led_once_or_twice(length, leaders):
    state, led = table(length=length), []
    while state.result is None:
        led.append(state.leader)
        quiet_round(state)
    assert led == leaders


def test_the_short_game_is_the_default():
    assert tabi.load("jalan", 4).start().view(None)["rounds"] == 4


def test_an_empty_destination_deck_is_refilled_from_its_discards():
    state = quiet_round(quiet_round(table(destinations=rows(*[(1,)] * 6))))
    assert len(state.drawn) == 3
    assert sorted((*state.plan, *state.drawn, *state.deck)) == [0, 1, 2, 3, 4, 5]


def test_an_empty_action_deck_is_refilled_and_if_too_few_players_draw_what_there_is():
    state = table()
    state.action_deck, state.action_discards = [1], ((5, -1),)
    assert quiet_round(state).hands == [(1,), (5,), ()]


def finish(plan, rest, tiles):
    """The last round of three, which adds the last card of `plan`. The top of the deck is `rest`."""
    state = table(destinations=rows(*plan, (), (), rest))
    state.open_tiles, state.secret_tiles = zip(*tiles, strict=True)
    state.round, state.drawn, state.deck = 3, (2, 3, 4), [5]
    state.extend_plan(0)
    state.extend_plan(1)
    return quiet_round(state)


RULEBOOK_PLAN = [(3, 3, 0), (1, 3, 1), (1, 2, 0)]


def test_the_rulebook_example_scores_thirteen_and_the_most_satisfied_wins():
    state = finish(
        RULEBOOK_PLAN, (3, 3, 3), [(FOODIE, DARE_DEVIL), (DARE_DEVIL, WATERBUG), (CULTURE_BUFF, FOODIE)]
    )
    assert state.result == tabi.Result((6, 13, 1), (1,), "most_satisfied")


def test_two_tiles_of_one_interest_count_twice():
    state = finish(RULEBOOK_PLAN, (), [(WATERBUG, WATERBUG), (DARE_DEVIL, DARE_DEVIL), (FOODIE, FOODIE)])
    assert state.result.scores == (16, 10, 2)


def test_everybody_shows_both_tiles_at_the_end():
    state = finish(RULEBOOK_PLAN, (), [(FOODIE, WATERBUG), (FOODIE, DARE_DEVIL), (WATERBUG, NATURE_LOVER)])
    assert [player["secret"] for player in state.view(None)["players"]] == [
        WATERBUG,
        DARE_DEVIL,
        NATURE_LOVER,
    ]


TIED = [(DARE_DEVIL, CULTURE_BUFF), (DARE_DEVIL, CULTURE_BUFF), (FOODIE, NATURE_LOVER)]


def test_a_tie_adds_the_top_destination_and_everyone_is_recounted():
    state = finish(RULEBOOK_PLAN, (0, 0, 3, 0, 3), TIED)
    assert state.result == tabi.Result((5, 5, 7), (2,), "tie_break")


def test_if_still_tied_everybody_wins_even_the_last():
    state = finish(RULEBOOK_PLAN, (1,), TIED)
    assert state.result == tabi.Result((6, 6, 1), (0, 1, 2), "everybody_wins")


def test_a_tie_for_second_place_adds_nothing():
    state = finish(RULEBOOK_PLAN, (3,), [*TIED[:2], (WATERBUG, FOODIE)])
    assert state.result == tabi.Result((5, 5, 9), (2,), "most_satisfied")


def test_a_tie_with_someone_who_resigned_adds_nothing():
    state = finish(RULEBOOK_PLAN, (0, 0, 3, 0, 3), TIED)
    state.rank([0])
    assert state.result == tabi.Result((5, 5, 1), (1,), "most_satisfied", (0,))
    assert (len(state.plan), state.deck, state.view(None)["ranking"]) == (3, [5], [1, 2, 0])
    assert [event["kind"] for event in state.recent_events(None)[-2:]] == ["reveal", "end"]
    assert state.log(1)[-1] == "You win with 5 points."


def test_a_tie_behind_someone_who_resigned_is_a_tie_for_first_place():
    tiles = [(WATERBUG, WATERBUG), (DARE_DEVIL, CULTURE_BUFF), (DARE_DEVIL, NATURE_LOVER)]
    state = finish(RULEBOOK_PLAN, (0, 0, 0, 0, 3), tiles)
    state.rank([0])
    assert state.result == tabi.Result((16, 5, 8), (2,), "tie_break", (0,))
    assert state.log(0)[-1] == "Player 3 wins with 8 points."


def test_when_everybody_wins_someone_who_resigned_does_not():
    state = finish(RULEBOOK_PLAN, (1,), TIED)
    state.rank([2])
    assert state.result == tabi.Result((6, 6, 1), (0, 1), "everybody_wins", (2,))
    assert (len(state.plan), state.log(2)[-1]) == (4, "Still tied: everybody who did not resign wins!")
