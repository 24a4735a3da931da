"""The four house rules of `edition="tabi"`, and that the beta is left as it was."""

import pytest

import tabi
from tabi.games.lockdown.study import LockdownStudy
from tabi.lab import measures
from tabi.lab.job import Job, play_batch
from tabi.testing import check_game
from tests.games.lockdown.positions import FORTUNE, HOME, LAST, NAMES, WORK, card, play, table


def second(*cards, mood=(3, 3, 3), **more):
    return table(*cards, edition="tabi", mood=mood, **more)


def labels(state):
    return [state.label(0, move, NAMES) for move in state.moves(0)]


def test_mood_starts_two_lower_and_the_threat_two_higher_but_never_in_panic():
    def start(**options):
        state = tabi.load("lockdown", 2, **options).start()
        return state.mood, state.threat, len(state.home + state.work)

    assert start() == ([5, 5], 1, 51)
    assert start(edition="tabi") == ([3, 3], 3, 49)
    assert start(edition="tabi", start_mood=1, panic_at=3) == ([0, 0], 2, 50)


def test_a_player_rolls_two_dice_and_walks_by_either():
    state = play(second(), "roll: 2 1")
    assert (state.moves(0), state.view(1)["reach"]) == (("walk 1", "walk 2"), [HOME, WORK])
    assert labels(state) == ["Move 1 to Home", "Move 2 to Work"]
    assert "A rolled 1 and 2." in state.draw()
    with pytest.raises(tabi.IllegalMove, match="one of the two dice"):
        state.play(0, "walk 3")
    assert not state.can_take_back(0) and state.routine_move(0) is None
    play(state, "walk 2")
    assert (state.squares[0], state.view(0)["dice"]) == (WORK, [])
    assert state.log(1, NAMES)[:2] == ["Aki rolls 1 and 2.", "Aki moves 2 to Work."]


def test_a_double_is_no_choice_and_is_walked_at_once():
    state = play(second(), "roll: 6 6")
    assert (state.squares[0], state.to_act(), state.routine_move(1)) == (6, (1,), "roll")


def test_a_walk_can_be_taken_back_only_if_it_showed_nothing():
    state = play(second(), "roll: 6 1", "walk 6")
    state.take_back(0)
    assert (state.squares[0], state.view(0)["dice"], state.moves(0)) == (0, [1, 6], ("walk 1", "walk 6"))
    assert not play(state, "walk 1").can_take_back(0)


def test_a_patient_still_rolls_one_die():
    state = second(at=[6, 7, 8])
    state.in_hospital[0] = 2
    assert labels(state) == ["Roll: an even number to leave"]
    assert play(state, "roll: 3").in_hospital[0] == 1


@pytest.mark.parametrize(
    ("mood", "move", "label", "after"),
    [
        (2, "mood", "Gain 2 mood", (5, 2)),
        (2, "threat", "Lower the threat to 1", (3, 1)),
        (-2, "mood", "Lose 2 mood", (1, 2)),
        (-2, "threat", "Raise the threat to 3", (3, 3)),
    ],
)
@pytest.mark.parametrize(("edition", "kind"), [("tabi", "self"), ("tabi", "either"), ("beta", "either")])
def test_an_either_or_card_changes_the_mood_or_the_threat(edition, kind, mood, move, label, after):
    state = table(card(kind, mood), edition=edition, mood=(3, 3, 3), threat=2)
    play(state, "roll: 1 1" if edition == "tabi" else "roll: 1")
    assert label in labels(state) and move in state.game.all_moves()
    play(state, move)
    assert (state.mood[0], state.threat) == after
    state.take_back(0)
    assert (state.mood[0], state.threat, state.phase) == (3, 2, "either")


def test_at_threat_0_good_news_is_simply_gained():
    state = play(second(card("self", 1), threat=0), "roll: 1 1")
    assert (state.mood[0], state.to_act()) == (4, (1,))


def test_raising_the_threat_can_start_the_panic_and_its_label_says_so():
    state = play(second(card("self", -1), threat=5, mood=(0, 3, 3)), "roll: 1 1")
    assert labels(state) == ["Lose 1 mood (you drop out)", "Raise the threat: everyone loses"]
    assert play(state, "threat").result.ending == "panic"


def test_an_amulet_deflects_the_loss_that_was_chosen():
    state = play(second(card("self", -1), amulets=[0]), "roll: 1 1", "mood", "deflect 2")
    assert state.mood == [3, 3, 2]


@pytest.mark.parametrize(
    ("at", "winners"), [([LAST, 8, 7], (1,)), ([LAST, 7, 8], (2,)), ([LAST, 8, 8], (1, 2))]
)
def test_a_tie_goes_to_whoever_is_furthest_round(at, winners):
    state = play(second(mood=(3, 5, 5), at=at, threat=0), "roll: 1 1")
    assert state.result == tabi.Result((5, 5, 5), winners, "lifted")
    assert "furthest along the board from GO" in state.log(None)[-2]


@pytest.mark.parametrize(
    ("position", "roll", "move", "why"),
    [
        ({"at": [10, 7, 8], "threat": 0, "mood": (5, 3, 3)}, "1 4", "walk 4", "It ends the game"),
        ({"at": [10, 7, 8], "threat": 0, "mood": (1, 5, 3)}, "1 4", "walk 1", "would end the game"),
        ({"at": [10, 7, 8]}, "1 2", "walk 1", "send you to hospital"),
        ({"at": [FORTUNE - 1, 3, 4]}, "1 3", "walk 1", "you choose who gains or loses mood"),
        ({"threat": 1}, "1 1", "threat", "You keep your mood"),
        ({"threat": 5}, "1 1", "mood", "At 6, nobody wins"),
    ],
)
def test_greedy_plays_the_new_choices_with_a_reason(position, roll, move, why):
    state, bot = play(second(card("self", -1), **position), f"roll: {roll}"), tabi.bot("greedy")
    state.rng = tabi.engine.Rng(0)
    assert bot.choose(state, 0) == move
    assert why in bot.explain(state, 0, bot.choose(state, 0))


def test_a_gift_that_nobody_has_room_for_is_no_real_choice():
    for mood, real in (((3, 6, 6), False), ((3, 6, 5), True)):
        assert LockdownStudy.has_choice(play(table(card("other", 1), mood=mood), "roll: 1"), 0) == real


def test_both_editions_have_the_same_moves_and_arrays():
    beta, ours = (tabi.load("lockdown", 4, edition=edition) for edition in ("beta", "tabi"))
    assert beta.all_moves() == ours.all_moves()
    assert (len(beta.all_moves()), beta.all_moves()[19]) == (27, "walk 1")
    for game in (beta, ours):
        parts = game.make_encoder().lay_out(game)
        assert [parts[name].shape for name in ("phase", "piles", "dice")] == [(9,), (2, 7), (6,)]


def test_it_passes_the_checks_for_every_game():
    assert check_game("lockdown", players=4, games=3, edition="tabi").total() == 3


def test_it_reaches_its_aims_at_four_players():
    game = tabi.load("lockdown", 4, edition="tabi")
    (tally,) = play_batch(Job((game,), ("greedy",), 400), 0, 400).tallies
    assert tally.estimate(measures.CHOSEN).low > 0.5
    assert tally.estimate(measures.SHARED).high < 0.1
    assert 0.7 < tally.estimate(measures.WON).mean < 0.9
    assert tally.estimate(measures.ENDING, "panic").low > 0.05
    (duel,) = play_batch(Job((game,), ("greedy", "random", "random", "random"), 300), 0, 300).tallies
    assert duel.estimate(measures.BOT_WINS, "greedy").mean / duel.estimate(measures.WON).mean > 0.45


def test_a_tie_behind_someone_who_resigned_goes_to_whoever_is_furthest_round():
    state = play(second(mood=(4, 5, 5), at=[LAST, 7, 8], threat=0), "roll: 1 1")
    assert state.result.winners == (0,)
    state.rank([0])
    assert state.result == tabi.Result((6, 5, 5), (2,), "lifted", (0,))
    assert state.log(0, NAMES)[-2:] == [
        "Ben and Chie are tied, so whoever is furthest along the board from GO wins.",
        "The lockdown is lifted! Chie wins with a mood of 5.",
    ]


def test_a_tie_with_someone_who_resigned_needs_no_breaking():
    state = play(second(mood=(1, 5, 5), at=[LAST, 7, 8], threat=0), "roll: 1 1")
    state.rank([2])
    assert state.result.winners == (1,)
    assert not any("tied" in line for line in state.log(None))


def test_a_resignation_gives_no_win_to_the_dead():
    state = second(mood=(3, -1, -1), at=[LAST, 7, 8], threat=0)
    state.living = (0,)
    play(state, "roll: 1 1").rank([0])
    assert state.result == tabi.Result((5, -1, -1), (), "lifted", (0,))


def test_a_resignation_gives_nobody_the_win_in_a_panic():
    state = play(second(card("self", -1), mood=(5, 3, 3), threat=5), "roll: 1 1", "threat")
    state.rank([0])
    assert state.result == tabi.Result((5, 3, 3), (), "panic", (0,))
