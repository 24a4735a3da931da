"""Meetings, hospital, masks, amulets and dying, and taking a choice back."""

import pytest

import tabi
from tests.games.lockdown.positions import FORTUNE, HOSPITAL, TO_HOSPITAL, card, my_turn_again, play, table


def patient(**position):
    """Seat 0 has just been admitted, with a mood of 4, and is to roll again."""
    return my_turn_again(play(table(**{"at": [TO_HOSPITAL - 1, 3, 4], **position}), "roll: 1"))


def test_all_who_meet_gain_one_and_the_lowest_roll_goes_to_hospital_and_loses_it():
    state = play(table(mood=[3, 3, 3], at=[0, 3, 8]), "roll: 3 1 5 2")
    assert (state.mood, state.squares, state.in_hospital) == ([4, 3, 3], [3, HOSPITAL, 8], [0, 2, 0])


def test_the_loser_loses_nothing_if_the_cap_kept_them_from_gaining():
    assert play(table(mood=[6, 3, 3], at=[0, 3, 8]), "roll: 3 1 1 2").mood == [6, 4, 3]


def test_only_those_tied_for_lowest_roll_again():
    state = play(table(at=[0, 3, 3]), "roll: 3 1  2 5 2  6 6  6 4")
    assert state.in_hospital == [0, 0, 2]


def test_the_square_comes_before_the_meeting():
    assert play(table(card("self", -1), mood=[6, 5, 5], at=[0, 1, 8]), "roll: 1 6 1").mood[0] == 6


def test_there_is_no_meeting_if_the_square_sent_the_player_away():
    assert play(table(card("illness", risk=6), at=[0, 1, 1]), "roll: 1 1").mood == [5, 5, 5]


def test_patients_meet_nobody_but_visitors_do():
    state = table(at=[0, HOSPITAL, 8])
    state.in_hospital[1] = 2
    assert play(state, "roll: 6").mood == [5, 5, 5]
    assert play(table(at=[0, HOSPITAL, 8]), "roll: 6 4 3").mood == [6, 5, 5]


def test_lining_up_on_go_is_no_meeting():
    assert play(table(at=[0, 0, 0]), "roll: 3 1").mood == [5, 5, 5]


def test_a_patient_who_rolls_even_leaves_and_moves_that_many():
    state = play(patient(), "roll: 2 1")
    assert (state.squares[0], state.in_hospital[0], state.mood[0]) == (HOSPITAL + 2, 0, 4)


def test_a_second_odd_roll_costs_one_and_the_visitor_moves_normally_next_turn():
    state = play(patient(), "roll: 3")
    assert (state.squares[0], state.in_hospital[0], state.mood[0], state.to_act()) == (HOSPITAL, 1, 4, (1,))
    play(my_turn_again(state), "roll: 5")
    assert (state.squares[0], state.in_hospital[0], state.mood[0], state.to_act()) == (HOSPITAL, 0, 3, (1,))
    assert play(my_turn_again(state), "roll: 1 1").squares[0] == HOSPITAL + 1


def test_being_released_beside_a_visitor_is_no_meeting():
    state = my_turn_again(play(patient(at=[TO_HOSPITAL - 1, HOSPITAL, 4]), "roll: 1"))
    assert play(state, "roll: 1").mood == [3, 5, 5]


def test_patients_are_affected_by_cards_and_may_use_amulets():
    state = table(card("everyone", -1), at=[0, HOSPITAL, HOSPITAL], amulets=[2])
    state.in_hospital = [0, 2, 2]
    assert play(state, "roll: 1", "deflect 0").mood == [3, 4, 5]


def test_a_mask_keeps_its_holder_where_they_are_and_costs_no_mood():
    state = play(table(at=[TO_HOSPITAL - 1, 3, 4], masks=[2, 0, 0]), "roll: 1", "mask")
    assert (state.squares[0], state.in_hospital[0], state.mood[0], state.masks[0]) == (TO_HOSPITAL, 0, 5, 1)


def test_a_mask_need_not_be_spent():
    state = play(table(at=[TO_HOSPITAL - 1, 3, 4], masks=[1, 0, 0]), "roll: 1", "hospital")
    assert (state.squares[0], state.mood[0], state.masks[0]) == (HOSPITAL, 4, 1)


def test_a_mask_works_out_of_turn_in_a_meeting_and_keeps_the_point_gained():
    state = play(table(at=[0, 3, 8], masks=[0, 1, 0]), "roll: 3 1 5 2")
    assert state.to_act() == (1,)
    assert (play(state, "mask").mood, state.squares) == ([6, 6, 5], [3, 3, 8])


def test_a_player_who_masks_against_illness_still_meets_those_on_the_square():
    state = play(table(card("illness", risk=6), at=[0, 1, 8], masks=[1, 0, 0]), "roll: 1 1", "mask: 4 2")
    assert state.in_hospital == [0, 2, 0]


def test_an_amulet_passes_one_point_of_a_card_to_another_player():
    state = play(table(card("self", -2), amulets=[0]), "roll: 1")
    assert list(state.moves(0)) == ["deflect 1", "deflect 2", "accept"]
    assert (play(state, "deflect 2").mood, state.amulets) == ([4, 5, 4], ())


def test_an_amulet_may_be_kept_and_is_offered_for_each_point():
    state = play(table(card("self", -2), amulets=[0]), "roll: 1", "accept", "accept")
    assert (state.mood, state.amulets, state.to_act()) == ([3, 5, 5], (0,), (1,))


def test_a_deflected_point_can_be_deflected_back():
    state = play(table(card("self", -1), amulets=[0, 1]), "roll: 1", "deflect 1", "deflect 0")
    assert (state.mood, state.amulets) == ([4, 5, 5], ())


def test_an_amulet_works_against_ones_own_fortune():
    assert play(table(at=[FORTUNE - 1, 3, 4], amulets=[0]), "roll: 1 1", "give 0", "deflect 1").mood == [
        5,
        4,
        5,
    ]


def test_a_gain_is_not_deflected():
    assert play(table(card("self", 1), amulets=[0]), "roll: 1").to_act() == (1,)


def test_losses_from_hospital_cannot_be_deflected():
    state = my_turn_again(play(patient(amulets=[0]), "roll: 1"))
    assert (play(state, "roll: 1").mood[0], state.amulets, state.phase) == (3, (0,), "roll")
    assert patient(amulets=[0]).mood[0] == 4


def test_the_loser_of_a_meeting_may_deflect_the_point_and_still_goes_to_hospital():
    state = play(table(at=[0, 3, 8], amulets=[0]), "roll: 3 1 1 2", "deflect 2")
    assert (state.mood, state.squares[0], state.to_act()) == ([6, 6, 4], HOSPITAL, (1,))


def test_the_loss_from_a_death_may_be_deflected():
    state = play(table(card("self", -1), mood=[0, 5, 5], amulets=[1]), "roll: 1", "deflect 2")
    assert state.mood == [-1, 5, 3]


def test_a_deflected_loss_from_a_death_can_kill_and_cost_another_point():
    state = table(card("self", -1), players=4, mood=[0, 5, 0, 5], amulets=[1])
    assert play(state, "roll: 1", "deflect 2").mood == [-1, 4, -1, 3]


def test_in_revision_1_neither_a_meeting_nor_a_death_can_be_deflected():
    assert play(table(at=[0, 3, 8], amulets=[0], revision=1), "roll: 3 1 1 2").mood == [5, 6, 5]
    assert play(table(card("self", -1), mood=[0, 5, 5], amulets=[1], revision=1), "roll: 1").mood == [
        -1,
        4,
        4,
    ]


@pytest.mark.parametrize(
    ("mood", "loss", "deflect", "accept"),
    [
        (
            0,
            (2, True, True),
            "Pass 1 to Player 2 and lose 1 (you drop out)",
            "Keep the amulet and lose 1 (you drop out)",
        ),
        (1, (2, True, False), "Pass 1 to Player 2 and lose 1", "Lose 1 of the 2, then choose again"),
        (2, (2, False, False), "Pass 1 to Player 2 and lose 1", "Lose 1 of the 2, then choose again"),
    ],
)
def test_a_holder_is_told_all_that_is_due_and_whether_the_amulet_saves_them(mood, loss, deflect, accept):
    state = play(table(card("self", -2), mood=[mood, 5, 5], amulets=[0]), "roll: 1")
    assert tuple(state.view(0)["loss"].values()) == loss
    assert [state.label(0, move) for move in state.moves(0)[::2]] == [deflect, accept]
    assert (0 not in play(state.copy(), "deflect 1").living) == loss[2]
    assert (0 not in play(state, *["accept"] * min(2, mood + 1)).living) == loss[1]


def test_the_points_of_a_fortune_are_due_together_in_whatever_order_they_were_given():
    state = play(table(at=[FORTUNE - 1, 3, 4], amulets=[1]), "roll: 1 3", "give 1", "give 2", "give 1")
    assert state.view(1)["loss"]["points"] == 2


def test_an_amulet_can_be_pooled_on_the_go_that_wins_it_before_the_meeting():
    state = play(table(at=[0, 3, 8], amulets=[2], threat=3), "roll: 3 5")
    assert (state.to_act(), list(state.moves(0))) == ((0,), ["pool", "decline"])
    play(state, "pool", "join: 6 1")
    assert (state.threat, state.amulets, state.in_hospital, state.to_act()) == (2, (), [0, 2, 0], (1,))


def test_a_new_amulet_that_is_not_pooled_ends_the_turn():
    state = play(table(amulets=[2], threat=3), "roll: 3 5", "decline")
    assert (state.threat, set(state.amulets), state.phase, state.to_act()) == (3, {0, 2}, "roll", (1,))


@pytest.mark.parametrize(
    "position",
    [{"amulets": []}, {"amulets": [2], "threat": 0}, {"amulets": [0, 2]}, {"amulets": [2], "revision": 1}],
)
def test_no_pool_follows_a_shrine_without_a_new_amulet_a_partner_and_a_threat(position):
    assert play(table(**position), "roll: 3 5").to_act() == (1,)


def test_a_table_on_the_edge_of_panic_is_asked():
    state = tabi.load("lockdown", 4).start(91)
    for move in ["roll"] * 3 + ["name 0"] + ["roll"] * 11:
        if state.phase == "pool":
            break
        state.play(state.to_act()[0], move)
    assert (state.result, state.threat, list(state.legal)) == (None, 5, ["pool", "decline"])


def test_effects_on_everyone_go_clockwise_from_the_drawer():
    state = table(card("everyone", -1), at=[7, 0, 8], amulets=[0, 1, 2])
    state.begin_turn(1)
    play(state, "roll: 1")
    for seat in (1, 2, 0):
        assert (state.phase, state.to_act()) == ("deflect", (seat,))
        play(state, "accept")


@pytest.mark.parametrize(
    ("threat", "answers", "after", "holders"),
    [
        (4, ["join", "decline"], 3, (2,)),
        (4, ["decline", "join"], 3, (1,)),
        (4, ["join", "join"], 2, ()),
        (1, ["join", "join"], 0, ()),
        (4, ["decline", "decline"], 4, (0, 1, 2)),
    ],
)
def test_k_pooled_amulets_remove_one_threat_fewer_and_the_turn_goes_on(threat, answers, after, holders):
    state = play(table(players=4, amulets=[0, 1, 2], threat=threat), "pool", *answers)
    assert (state.threat, state.amulets, list(state.moves(0))) == (after, holders, ["roll"])


@pytest.mark.parametrize(
    ("amulets", "threat", "earlier", "words"),
    [
        ([1, 2], 2, [], "do not have an amulet"),
        ([0], 2, [], "Nobody else"),
        ([0, 1], 0, [], "already 0"),
        ([0, 1], 2, ["pool", "decline"], "only once"),
    ],
)
def test_pooling_needs_two_holders_and_a_threat_and_comes_once_a_turn(amulets, threat, earlier, words):
    with pytest.raises(tabi.IllegalMove, match=words):
        play(table(amulets=amulets, threat=threat), *earlier, "pool")


def test_a_mood_of_zero_is_alive():
    assert play(table(card("self", -1), mood=[1, 5, 5]), "roll: 1").living == (0, 1, 2)


def test_the_dead_leave_with_what_they_hold_and_take_no_turns():
    state = table(card("other", -1), mood=[5, 0, 5], amulets=[1], masks=[0, 2, 0])
    play(state, "roll: 1", "name 1", "accept")
    assert (state.mood, state.amulets, state.masks, state.to_act()) == ([4, -1, 4], (), [0, 0, 0], (2,))


def test_each_further_death_costs_another_point():
    state = play(table(card("self", -1), players=5, mood=[0, 0, 0, 2, 6]), "roll: 1")
    assert state.mood == [-1, -1, -1, -1, 2]


def test_the_dead_cannot_be_named_or_met():
    state = play(
        table(card("self", -1), card("other", 1), players=4, mood=[0, 5, 5, 5], at=[0, 0, 7, 8]), "roll: 1"
    )
    play(state, "roll: 1")
    with pytest.raises(tabi.IllegalMove, match="has dropped out"):
        play(state, "name 0")
    assert play(state, "name 2").mood == [-1, 4, 5, 4]


def survivor(*cards, square=0, **position):
    return play(
        table(card("self", -1), *cards, players=2, mood=[0, 5], at=[0, square], **position), "roll: 1"
    )


def test_a_sole_survivor_plays_on_and_a_card_that_needs_another_does_nothing():
    state = play(survivor(card("other", -2)), "roll: 1")
    assert (state.mood, state.result, state.to_act()) == ([-1, 4], None, (1,))


def test_a_sole_survivor_takes_a_whole_fortune_and_has_nobody_to_deflect_to():
    assert play(survivor(square=FORTUNE - 1, amulets=[1]), "roll: 1 3").mood == [-1, 1]


def test_when_nobody_is_alive_nobody_wins():
    state = play(table(card("self", -1), mood=[0, 0, 1]), "roll: 1")
    assert state.result == tabi.Result((-1, -1, -1), (), "all_dead")


def test_fortune_points_can_be_taken_back_one_by_one_but_not_the_roll():
    state = play(table(at=[FORTUNE - 1, 3, 4]), "roll: 1 3", "give 1", "give 1", "give 2")
    for given in ((1, 1), (1,), ()):
        state.take_back(0)
        assert (state.given, state.mood, state.to_act()) == (given, [5, 5, 5], (0,))
    assert not state.can_take_back(0)


def test_a_choice_stands_once_a_die_is_rolled_or_somebody_else_moves():
    assert not play(table(card("other", 1), at=[0, 1, 8]), "roll: 1", "name 1: 2 3").can_take_back(0)
    assert not play(table(card("other", 1)), "roll: 1", "name 1", "roll: 1 1 2 3").can_take_back(0)
    state = play(table(amulets=[0, 1]), "pool", "decline")
    state.take_back(1)
    assert not state.can_take_back(0)
