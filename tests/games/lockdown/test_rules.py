"""Setup, moving, the squares, the cards and the endings."""

import pytest

import tabi
from tabi.testing import check_game
from tests.games.lockdown.positions import FORTUNE, HOSPITAL, LAST, TO_HOSPITAL, card, play, table


@pytest.mark.parametrize(
    "options", [{}, {"board": "monopoly", "start_mood": 1, "panic_at": 13, "players": 3}]
)
def test_it_passes_the_conformance_suite(options):
    assert check_game("lockdown", games=2, **options).total() == (2 if options else 10)


@pytest.mark.parametrize("players", [1, 7])
def test_it_is_for_two_to_six(players):
    with pytest.raises(tabi.TabiError, match="2 to 6 players"):
        tabi.load("lockdown", players)


def test_all_start_on_go_with_five_mood_and_one_threat_card_taken_from_a_pile():
    game = tabi.load("lockdown", 6)
    view = game.start(4).view(None)
    assert {(player["square"], player["mood"]) for player in view["players"]} == {(0, 5)}
    (missing,) = set(range(52)) - {*view["home"], *view["work"]}
    assert (view["threat"], game.scenarios[missing].kind) == (1, "threat")


def test_options_change_the_start():
    view = tabi.load("lockdown", start_mood=8, max_mood=9, start_threat=3).start().view(None)
    assert (view["players"][0]["mood"], view["threat"], len(view["home"] + view["work"])) == (8, 3, 49)


def test_the_host_names_the_first_player_or_else_the_seed_does():
    assert {tabi.load("lockdown", 4, first=2).start(seed).to_act() for seed in range(20)} == {(2,)}
    assert {tabi.load("lockdown", 4).start(seed).turn for seed in range(40)} == {0, 1, 2, 3}


def test_a_turn_without_a_choice_is_one_roll_and_play_goes_clockwise():
    state = table()
    assert list(state.moves(0)) == ["roll"]
    assert play(state, "roll: 4 1").squares[0] == 4
    assert state.to_act() == (1,)


def test_the_die_has_six_faces_and_the_piles_are_shuffled():
    states = [tabi.load("lockdown", first=0).start(seed) for seed in range(80)]
    for state in states:
        state.play(0, "roll")
    assert {state.squares[0] for state in states} == {1, 2, 3, 4, 5, 6}
    assert len({state.card for state in states}) > 15


def test_passing_go_gives_one_mood_and_removes_a_threat():
    state = play(table(mood=[3, 5, 5], at=[LAST, 7, 8], threat=3), "roll: 4 1")
    assert (state.mood[0], state.threat) == (4, 2)


def test_landing_on_go_gives_two_and_removes_a_threat():
    state = play(table(mood=[3, 5, 5], at=[LAST, 7, 8], threat=3), "roll: 1")
    assert (state.mood[0], state.threat) == (5, 2)


@pytest.mark.parametrize(("options", "mood"), [({}, 6), ({"max_mood": 9}, 7)])
def test_mood_is_capped(options, mood):
    assert play(table(at=[LAST, 7, 8], **options), "roll: 1").mood[0] == mood


@pytest.mark.parametrize(("roll", "mood"), [(1, 6), (2, 3)])
def test_home_and_work_squares_draw_from_their_own_piles(roll, mood):
    state = table(card("self", 1), card("self", -2, pile="work"))
    assert play(state, f"roll: {roll}").mood == [mood, 5, 5]


@pytest.mark.parametrize(("roll", "empty", "mood"), [(1, "home", 3), (2, "work", 6)])
def test_an_empty_pile_is_replaced_by_the_other(roll, empty, mood):
    state = table(card("self", 1), card("self", -2, pile="work"))
    getattr(state, empty).clear()
    assert play(state, f"roll: {roll}").mood[0] == mood


def test_a_purple_card_affects_everyone():
    assert play(table(card("everyone", -1), mood=[5, 3, 1]), "roll: 1").mood == [4, 2, 0]


def test_an_orange_card_goes_to_another_player_whom_the_drawer_names():
    state = play(table(card("other", -2)), "roll: 1")
    assert list(state.moves(0)) == ["name 1", "name 2"]
    with pytest.raises(tabi.IllegalMove, match="another player"):
        play(state, "name 0")
    assert play(state, "name 2").mood == [5, 5, 3]


def test_with_one_other_player_there_is_nobody_else_to_name():
    assert play(table(card("other", -1), players=2), "roll: 1").mood == [5, 4]


@pytest.mark.parametrize(("die", "square"), [(2, HOSPITAL), (3, 1)])
def test_a_green_card_sends_to_hospital_on_the_rolls_that_it_states(die, square):
    state = play(table(card("illness", risk=2)), f"roll: 1 {die}")
    assert (state.squares[0], bool(state.in_hospital[0]), state.mood[0]) == (square, square == HOSPITAL, 5)


def test_a_pink_card_is_a_mask_and_several_may_be_held():
    assert play(table(card("mask"), masks=[1, 0, 0]), "roll: 1").masks == [2, 0, 0]


def test_a_threat_card_raises_the_level():
    assert play(table(card("threat")), "roll: 1").threat == 2


@pytest.mark.parametrize(("die", "amulets"), [(4, ()), (5, (0,)), (6, (0,))])
def test_a_shrine_gives_an_amulet_on_five_or_six(die, amulets):
    assert play(table(), f"roll: 3 {die}").amulets == amulets


def test_nobody_holds_two_amulets():
    assert play(table(amulets=[0]), "roll: 3 6").amulets == (0,)


def test_landing_on_the_hospital_is_just_visiting():
    state = play(table(), "roll: 6")
    assert (state.squares[0], state.in_hospital[0], state.mood[0]) == (HOSPITAL, 0, 5)


def test_go_to_hospital_costs_one_mood_and_never_passes_go():
    state = play(table(at=[TO_HOSPITAL - 1, 7, 8]), "roll: 1")
    assert (state.squares[0], bool(state.in_hospital[0]), state.mood[0], state.threat) == (
        HOSPITAL,
        True,
        4,
        1,
    )


def fortune(die, **position):
    players = position.get("players", 3)
    return play(table(at=[FORTUNE - 1, 3, 4][:players], **position), f"roll: 1 {die}")


def test_an_odd_fortune_is_that_many_losses():
    assert play(fortune(3), "give 1", "give 2", "give 1").mood == [5, 3, 4]


def test_an_even_fortune_is_that_many_gains_and_the_player_may_take_some():
    assert play(fortune(4, mood=[1, 1, 1]), "give 0", "give 0", "give 2", "give 0").mood == [4, 1, 2]


def test_a_fortune_is_shared_among_at_least_two():
    state = play(fortune(3), "give 1", "give 1")
    assert list(state.moves(0)) == ["give 0", "give 2"]
    with pytest.raises(tabi.IllegalMove, match="at least two players"):
        play(state, "give 1")


def test_a_fortune_of_one_needs_only_one_player():
    assert play(fortune(1), "give 0").mood == [4, 5, 5]


def test_a_fortune_of_two_between_two_leaves_no_choice():
    assert fortune(2, players=2).mood == [6, 6]


def test_points_take_effect_only_once_all_are_assigned_and_then_one_at_a_time():
    state = play(fortune(3, mood=[5, 0, 5]), "give 1", "give 2")
    assert state.mood == [5, 0, 5]
    assert play(state, "give 1").mood == [4, -1, 3]


def test_level_zero_does_not_end_the_game_at_once():
    state = play(table(at=[LAST, 7, 8], threat=1), "roll: 1")
    assert (state.threat, state.result) == (0, None)


def test_the_next_to_reach_go_at_level_zero_collects_and_lifts_the_lockdown_before_their_square():
    state = play(table(card("self", -2), mood=[4, 4, 2], at=[LAST, 7, 8], threat=0), "roll: 2")
    assert state.result == tabi.Result((5, 4, 2), (0,), "lifted")


def test_ties_share_the_win():
    state = play(table(mood=[2, 4, 4], at=[LAST, 7, 8], threat=0), "roll: 1")
    assert state.result.winners == (0, 1, 2)


def test_the_game_ends_when_both_piles_are_empty_after_that_turn_is_finished():
    state = table(card("other", -2), mood=[2, 5, 3], at=[0, 7, 1])
    state.home, state.work = [0], []
    assert play(state, "roll: 1").result is None
    assert play(state, "name 1: 1 6").result == tabi.Result((2, 3, 4), (2,), "cards_out")


@pytest.mark.parametrize(
    ("threat", "options", "ends"), [(4, {}, False), (5, {}, True), (2, {"panic_at": 3}, True)]
)
def test_panic_ends_the_game_with_no_winner(threat, options, ends):
    state = play(table(card("threat"), threat=threat, **options), "roll: 1")
    assert state.result == (tabi.Result((5, 5, 5), (), "panic") if ends else None)


def test_every_seat_sees_the_same_and_no_pile_shows_an_order():
    state = tabi.load("lockdown").start(8)
    for _ in range(20):
        state.play(state.to_act()[0], state.moves(state.to_act()[0])[0])
    public = state.view(None)
    assert all(state.view(seat) == public | {"seat": seat} for seat in range(4))
    assert public["home"] + public["work"] == sorted(public["home"] + public["work"])
