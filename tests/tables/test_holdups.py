"""Clocks, nudges, votes and resigning."""

import pytest

from tabi import TabiError
from tabi.engine import TAKE_BACK, Rng
from tabi.tables import actions, bot_turns, view
from tests.tables.tabletop import THREE, bots_to_move, code_of, do, play, started


def lockdown(**more):
    return started("lockdown", 3, THREE, seed=3403, first=0, **more)


def test_each_decision_has_its_own_clock_and_downtime_puts_it_back():
    table = lockdown(clock=30)
    assert view.show(table, None)["deadlines"] == [1030, None, None]
    assert view.show(play(table, 0, at=1012), 2, downtime=500)["deadlines"] == [None, 1542, None]
    assert view.show(lockdown(), 0)["deadlines"] == [None] * 3


@pytest.mark.parametrize("seconds", [4, 604_801])
def test_a_clock_is_from_five_seconds_to_a_week(seconds):
    with pytest.raises(TabiError, match="from 5 to 604,800 seconds"):
        lockdown(clock=seconds)


def test_a_clock_that_runs_out_has_a_bot_make_one_move_once_and_says_so():
    table = lockdown(clock=30)
    assert [bot_turns.moves_due(table, now) for now in (1029.9, 1030, None)] == [{}, {0: "clock"}, {}]
    turn = bot_turns.plan(table, 0, Rng(1), False, why="clock")
    after = do(table, turn.play, "roll", 1030, at=1030)
    assert turn.play(after, "roll", 2000) == turn.play(play(table, 0, at=1029), "roll", 2000) == []
    assert view.whole_log(after, 1)[0] == "Ana ran out of time, so a bot made their move."
    assert (after.seats[0].bot, after.stood_in) == (None, {0})


def test_taking_a_move_back_wins_no_time():
    table = play(started("japan", clock=60), 0, at=1010)
    assert table.deadlines() == {0: 1070, 1: 1060}
    table = play(play(table, 0, TAKE_BACK, at=1050), 0, at=1065)
    assert table.deadlines()[0] == 1070


def test_a_seat_that_comes_back_from_a_bot_has_the_time_that_it_had_left():
    table = do(lockdown(clock=30), actions.hand_over, "Ana", 0, "easy", [], {}, 0, at=1020)
    assert table.deadlines() == {}
    assert do(table, actions.hand_over, "Ana", 0, None, [], {}, 0, at=1100).deadlines() == {0: 1110}


def test_a_seat_has_a_fresh_clock_once_the_bot_has_made_its_decision():
    table = do(started("japan", clock=60), actions.hand_over, "Ana", 0, "easy", [], {}, 0, at=1050)
    table = do(play(table, 0, at=1051), actions.hand_over, "Ana", 0, None, [], {}, 0, at=1052)
    assert table.deadlines()[0] == 1112


def test_voting_and_taking_it_back_wins_no_time():
    table, now = started("jalan", 3, THREE, clock=10), 1000
    while 0 in table.to_act():
        table = play(table, 0, at=now)
    for _ in range(3):
        now += 7
        table = play(table, 0, TAKE_BACK, at=now)
        assert table.deadlines()[0] == 1010
        table = play(table, 0, at=now)
        assert 0 not in table.to_act()


def test_a_connected_player_who_ignores_a_nudge_can_be_voted_a_bot():
    table = lockdown()
    assert code_of(actions.nudge, table, "Ana", 1, 0) == "not_waiting"
    assert code_of(actions.vote, table, "Ben", 0, True, 0) == "nudge_first"
    table = do(table, actions.nudge, "Ben", 0, 100)
    assert code_of(actions.nudge, table, "Chie", 0, 129) == "just_nudged"
    assert code_of(actions.vote, table, "Ben", 0, True, 129) == "just_nudged"
    table = do(table, actions.vote, "Ben", 0, True, 130)
    assert view.show(table, 2)["votes"] == [{"against": 0, "for": [1], "needed": 2}]
    assert code_of(actions.vote, table, "Ana", 0, True, 131) == "no_vote"
    assert "votes" not in view.show(play(table, 0), 2)
    table = do(table, actions.vote, "Chie", 0, True, 131)
    assert bots_to_move(table) == {0: "normal"}
    assert view.whole_log(table, 0) == [
        "Ben nudges Ana.",
        "Ben votes for a bot to play for Ana.",
        "Chie votes for a bot to play for Ana.",
        "The players vote to let a bot play for Ana.",
    ]


def test_more_than_half_end_the_game_and_a_vote_counts_once():
    table = do(do(lockdown(clock=30), actions.vote, "Ana", None, True, 0), actions.vote, "Ana", None, True, 0)
    withdrawn = do(table, actions.vote, "Ana", None, False, 0)
    assert do(withdrawn, actions.vote, "Ben", None, True, 0).status == table.status == "playing"
    table = do(table, actions.vote, "Ben", None, True, 0)
    shown = view.show(table, 0)
    assert [shown[name] for name in ("status", "ended", "result", "moves", "to_act")] == [
        "over",
        "voted",
        None,
        [],
        [],
    ]
    assert code_of(actions.move, table, 0, 0, "roll") == "game_over" and not table.deadlines()
    assert do(started(), actions.vote, "Ana", None, True, 0).status == "playing"


def test_a_player_for_whom_a_bot_stands_in_still_counts_in_a_vote_to_end():
    table = do(started(), actions.hand_over, "Ana", 1, "easy", [0], {}, 100)
    table = do(table, actions.vote, "Ana", None, True, 0)
    assert view.show(table, 1)["votes"] == [{"against": None, "for": [0], "needed": 2}]
    assert do(table, actions.vote, "Ben", None, True, 0).ended == "voted"


def test_a_resignation_carries_a_vote_that_it_leaves_with_a_majority():
    table = started("lockdown", 4, (*THREE, "Dewi"), seed=3403, first=0)
    ending = do(do(table, actions.vote, "Ana", None, True, 0), actions.vote, "Ben", None, True, 0)
    assert ending.status == "playing" and do(ending, actions.resign, "Chie").ended == "voted"
    assert do(ending, actions.resign, "Ben").status == "playing"
    pressed = do(do(lockdown(), actions.nudge, "Ben", 0, 0), actions.vote, "Ben", 0, True, 30)
    assert bots_to_move(pressed) == {} and bots_to_move(do(pressed, actions.resign, "Chie")) == {0: "normal"}


def test_whoever_has_resigned_has_no_say_and_is_no_longer_the_host():
    table = do(do(lockdown(), actions.resign, "Ana"), actions.claim, "me.new", 1, None)
    for action, *args in [
        (actions.vote, None, True, 0),
        (actions.nudge, 1, 0),
        (actions.hand_over, 1, "easy", [], {}, 100),
        (actions.agree_to_claim, table.claims[0].id, [], {}, 100),
        (actions.drop_claim, table.claims[0].id),
        (actions.take_host, [], {}, 100),
        (actions.adjust, None, False, None),
    ]:
        assert code_of(action, table, "Ana", *args) == "resigned"
    assert table.host == 1


def test_resigning_is_for_good_and_the_last_person_gives_the_game_up():
    table = do(lockdown(), actions.resign, "Ana")
    assert bots_to_move(table) == {0: "normal"} and view.show(table, 0)["moves"] == []
    assert code_of(actions.move, table, 0, 0, "roll") == "resigned"
    assert code_of(actions.hand_over, table, "Ana", 0, None, [], {}, 0) == "resigned"
    assert do(do(table, actions.resign, "Ben"), actions.resign, "Chie").ended == "gave_up"
    assert do(started("japan", 1, ["Ana"]), actions.resign, "Ana").ended == "gave_up"


def test_being_away_costs_no_seat_at_a_slow_table():
    table = started(pace="slow")
    assert code_of(actions.hand_over, table, "Ana", 1, "easy", [0], {}, 0) == "nudge_first"
    assert (
        code_of(actions.vote, do(table, actions.nudge, "Ana", 1, 0), "Ana", 1, True, 43_199) == "just_nudged"
    )
