"""The seven action cards."""

import pytest

import tabi
from tests.games.jalan.positions import cards, discussion, hand, let_pass, placed, play, rows

SPENT = "action_discards"


def test_coffee_may_target_its_owner_who_then_has_no_vote():
    state = placed(discussion("coffee", votes="1122"), "coffee none none none")
    second = state.options[1]
    assert state.label(0, state.moves(0)[0]) == "Go for coffee yourself"
    assert play(state, "target 0").plan == (second,)


def test_an_owner_at_coffee_plays_no_mama():
    state = play(placed(discussion("coffee mama", "ideas"), "coffee ideas none"), "target 0")
    assert state.phase == "ideas"


def test_in_revision_1_coffee_must_target_another_player():
    state = placed(discussion("coffee", revision=1), "coffee none none")
    assert list(state.moves(0)) == ["target 1", "target 2"]
    with pytest.raises(tabi.IllegalMove, match="must target another player"):
        play(state, "target 0")


def test_coffee_removes_a_vote():
    state = discussion("", "", "", "coffee", votes="1122")
    second = state.options[1]
    assert play(placed(state, "none none none coffee"), "target 1").plan == (second,)


def test_coffee_returns_a_face_down_card_and_its_victim_still_draws():
    state = discussion("coffee", "", "manly_voice")
    first = state.options[0]
    play(placed(state, "coffee none manly_voice"), "target 2")
    assert state.plan == (first,)
    assert "manly_voice" in hand(state, 2) and len(state.hands[2]) == 2


def test_the_victim_may_stop_the_coffee_but_no_card_after_it():
    state = play(placed(discussion("coffee", "ideas", "mama"), "coffee ideas none"), "target 2")
    assert list(state.moves(2)) == ["pass", "mama"]
    assert play(state, "pass").phase == "ideas"


def test_coffee_lasts_one_round():
    state = play(placed(discussion("coffee"), "coffee none none"), "target 2", "drop 1", "vote 1")
    assert state.to_act() == (2,)


def test_a_leader_sent_for_coffee_still_picks_and_breaks_ties():
    state = discussion("", "coffee", "ideas", "ideas", votes="11122")
    play(placed(state, "none coffee ideas ideas none"), "target 0")
    assert (state.phase, state.to_act()) == ("pick", (0,))
    let_pass(play(state, "pick 2"))
    play(state, state.moves(2)[0])
    assert (state.phase, state.to_act()) == ("decision", (0,))


@pytest.mark.parametrize(
    ("way", "hands"),
    [("clockwise", ["ideas", "coffee", "hype", ""]), ("anticlockwise", ["hype", "", "ideas", "coffee"])],
)
def test_brainstorm_moves_every_hand_one_seat(way, hands):
    state = placed(
        discussion("brainstorm coffee", "hype", "", "ideas", votes="1122"), "brainstorm none none none"
    )
    let_pass(play(state, f"rotate {way}"))
    assert [hand(state, seat) for seat in range(4)] == hands


def test_a_face_down_card_belongs_to_its_new_holder():
    state = discussion("brainstorm", "manly_voice")
    second = state.options[1]
    assert play(placed(state, "brainstorm manly_voice none"), "rotate clockwise").plan == (second,)


def test_a_face_down_card_that_reaches_the_coffee_victim_goes_into_their_hand():
    state = discussion("coffee", "brainstorm", "manly_voice", votes="11222")
    play(placed(state, "coffee brainstorm manly_voice none none"), "target 3", "rotate clockwise")
    assert (state.phase, hand(state, 3)) == ("decision", "manly_voice")


def test_the_hype_offers_two_of_three_new_destinations_and_discards_the_rest():
    state = discussion("", "hype")
    old = list(state.options)
    placed(state, "none hype none")
    dropped, *kept = state.view(1)["you"]["drawn"]
    state.play(1, "drop 1")
    assert state.view(2)["options"] == kept and not set(kept) & set(old)
    assert state.view(1)["discards"] == [*old, dropped]
    assert state.view(2)["discards"] == old


def test_after_the_hype_all_who_may_vote_do_so_again_from_the_leader_and_the_numbers_go_on():
    state = discussion("coffee", "", "hype", "ideas", votes="1122")
    play(placed(state, "coffee none hype ideas"), "target 1", "drop 1")
    assert [player["vote"] for player in state.view(None)["players"]] == [None] * 4
    for seat in (0, 2, 3):
        state.play(seat, "vote 1")
    assert state.phase == "ideas"


def test_the_hype_draws_what_there_is():
    state = discussion("hype", destinations=rows(*[(1,)] * 6))
    state.extend_plan(state.deck.pop(0))
    state.extend_plan(state.deck.pop(0))
    left = {*state.deck, state.discards[0][0]}
    assert set(placed(state, "hype none none").options) == left
    assert state.phase == "vote"


def test_influence_swaps_secret_tiles_and_only_the_two_know_both():
    state = discussion("influence")
    state.open_tiles, state.secret_tiles = (0, 1, 2), (3, 4, 0)
    play(placed(state, "influence none none"), "target 1")
    secrets = [[player["secret"] for player in state.view(seat)["players"]] for seat in range(3)]
    assert secrets == [[4, 3, None], [4, 3, None], [None, None, 0]]
    assert state.open_tiles == (0, 1, 2)


def test_a_known_tile_stays_known_when_it_moves_on():
    state = discussion("influence", "influence")
    state.open_tiles, state.secret_tiles = (0, 1, 2), (3, 4, 0)
    let_pass(play(placed(state, "influence none none"), "target 1"))
    placed(play(state, "drop 1", "vote 1", "vote 1", "vote 1"), "none influence none")
    let_pass(play(state, "target 2"))
    assert [player["secret"] for player in state.view(0)["players"]] == [4, None, 3]


def test_manly_voice_beats_the_votes():
    state = discussion("", "", "manly_voice")
    second = state.options[1]
    assert placed(state, "none none manly_voice").plan == (second,)


def test_manly_voice_follows_the_new_vote_after_the_hype():
    state = play(placed(discussion("hype", "manly_voice"), "hype manly_voice none"), "drop 1")
    second = state.options[1]
    assert play(state, "vote 1", "vote 2", "vote 1").plan == (second,)


def test_ideas_draws_three_keeps_two_and_discards_one_face_down_with_no_hand_limit():
    state = discussion("hype " * 6 + "ideas", votes="1122")
    state.action_deck = list(cards("coffee influence mama"))
    placed(state, "ideas none none none")
    assert list(state.moves(0)) == ["discard coffee", "discard influence", "discard mama"]
    play(state, "discard coffee")
    assert hand(state, 0) == "hype " * 6 + "influence mama"
    assert (state.view(0)[SPENT], state.view(1)[SPENT]) == ([1, 6], [6])


def test_ideas_keeps_all_of_too_few():
    state = discussion("ideas", votes="1122")
    state.action_deck = list(cards("coffee mama"))
    assert hand(placed(state, "ideas none none none"), 0) == "coffee mama"


def chain(*hands):
    """Seat 1 plays Manly Voice into a tied vote, so that the round stops if it is cancelled."""
    return placed(discussion(*hands, votes="1122"), "none manly_voice none none")


def test_mama_returns_the_card_to_hand_and_is_discarded():
    state = play(chain("", "manly_voice", "mama"), "mama")
    assert (state.phase, hand(state, 1), hand(state, 2)) == ("decision", "manly_voice", "")
    assert state.view(None)[SPENT] == [7]


def test_a_mama_stops_a_mama_which_returns_to_hand_and_is_not_asked_again():
    state = play(chain("", "manly_voice mama", "mama"), "mama", "mama")
    assert state.round == 2 and state.events[-2].how == "voice"
    assert "mama" in hand(state, 2) and len(state.hands[2]) == 2
    assert state.view(None)[SPENT] == [7, 5]


def test_three_mamas_resolve_last_in_first_out():
    state = play(chain("mama", "manly_voice", "mama", "mama"), "mama", "mama", "mama")
    assert [hand(state, seat) for seat in range(4)] == ["", "manly_voice", "", "mama"]
    assert (state.phase, state.view(None)[SPENT]) == ("decision", [7, 7])


def test_nobody_answers_their_own_card():
    assert chain("", "manly_voice mama").round == 2


def test_all_who_hold_any_card_are_asked_clockwise_from_the_top_card():
    state = chain("ideas", "manly_voice hype", "", "mama")
    assert state.to_act() == (3,)
    play(state, "mama")
    for seat in (0, 1):
        assert state.to_act() == (seat,) and state.pause(seat)
        assert list(state.moves(seat)) == ["pass"]
        play(state, "pass")
    assert state.phase == "decision" and not state.pause(0)


def test_the_aim_comes_before_the_mama_window_and_the_effect_after_it():
    state = play(placed(discussion("coffee", "mama"), "coffee none none"), "target 2")
    view = state.view(1)
    assert (view["phase"], view["aim"], view["away"]) == ("mama", 2, None)
