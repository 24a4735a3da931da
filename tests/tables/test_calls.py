"""Who is called back, and until when."""

import random

from tabi.tables import actions
from tabi.tables import events as e
from tabi.tables.calls import Call, calls_for, wording
from tests.tables.tabletop import NOBODY_HERE, THREE, finished, play, started, waiting

ANA, BEN, CHIE = PEOPLE = ("me.Ana", "me.Ben", "me.Chie")


def called(table, *events):
    after = table.after(events)
    return after, list(calls_for(table, after, events))


def move(table, seat, **more):
    return called(table, e.Moved(seat, table.state.moves(seat)[0], **more))


def test_the_start_calls_whoever_is_to_move_if_they_are_a_person():
    assert called(waiting("japan", people=(ANA, BEN)), e.Started())[1] == [
        Call(ANA, "move"),
        Call(BEN, "move"),
    ]
    assert called(waiting("japan", people=("Ana", BEN)), e.Started())[1] == [Call(BEN, "move")]


def test_nobody_is_called_twice_for_one_wait_or_by_their_own_move_but_the_clocks_move_calls():
    table = started("japan", people=(ANA, BEN))
    after, calls = move(table, 0)
    assert after.waits_for() == [0, 1] and calls == []
    assert move(table, 0, how="clock")[1] == [Call(ANA, "move", 1)]
    assert (
        wording(after, Call(ANA, "move")) is None and wording(after, Call(BEN, "move")) == "It is your turn."
    )


def test_a_call_ends_when_a_bot_takes_over_or_the_game_ends():
    table = started("japan", people=(ANA, BEN))
    for event in (e.HandedOver(0, "easy", 0), e.Ended("voted")):
        assert wording(table.after([event]), Call(ANA, "move")) is None


def test_a_mama_window_calls_nobody_holder_or_not_and_every_other_wait_calls():
    windows = set()
    for seed in range(5):
        table, chance = started("jalan", 3, PEOPLE, seed), random.Random(seed)
        while table.status == "playing":
            seat, waited = table.to_act()[0], () if table.state.phase == "mama" else table.to_act()
            table, calls = called(table, e.Moved(seat, chance.choice(table.state.moves(seat))))
            if table.state.phase == "mama":
                windows.add(len(table.state.moves(table.to_act()[0])))
                assert calls == []
            else:
                assert [call.person for call in calls] == [
                    PEOPLE[at] for at in table.to_act() if at not in waited
                ]
    assert windows == {1, 2}


def test_a_slow_table_calls_nobody_for_a_move_that_the_server_makes():
    table, calls = called(waiting("lockdown", people=(ANA, BEN), pace="slow", first=0), e.Started())
    assert table.routine_move(0) and [call for call in calls if call.kind == "move"] == []


def test_a_slow_table_tells_those_who_waited_that_it_has_started_and_everyone_that_it_has_ended():
    table = waiting("lockdown", people=(ANA,), pace="slow", first=1)
    table, [begun] = called(table, e.SatDown(1, "Ben", BEN, None), e.Started())
    assert (begun.person, wording(table, begun)) == (ANA, "The game has started.")
    moves = [e.Moved(*move) for move in finished(table).moves]
    over, calls = called(table.after(moves[:-1]), moves[-1])
    assert [(call.person, wording(over, call)) for call in calls] == [
        (person, "The game is over. See how it ended.") for person in (ANA, BEN)
    ]
    voted, calls = called(table, e.Ended("voted"))
    assert [wording(voted, call) for call in calls] == ["The players voted to end the game."] * 2
    assert called(over, e.Told(1))[1] == called(started(people=(ANA, BEN)), e.Ended("voted"))[1] == []


def test_a_nudge_takes_the_place_of_the_move():
    table, [call] = called(started("japan", 3, (THREE[0], BEN, CHIE)), e.Nudged(1, 0, 0))
    assert (call.person, wording(table, call)) == (BEN, "Ana has nudged you. It is your turn.")
    assert wording(table, Call(BEN, "move")) is None and wording(play(table, 1), call) is None


def test_an_invitation_lasts_while_there_is_a_seat_for_them():
    invited = e.Invited([{"name": "Ben", "keys": ["a seat's key", BEN]}])
    table, [call] = called(waiting(people=("Ana",)), invited)
    assert (call.person, wording(table, call)) == (BEN, "Ana invites you to a live game.")
    for event in (e.SatDown(1, "Ben", BEN, None), e.SatDown(1, "Chie", CHIE, None), e.Ended("cancelled")):
        assert wording(table.after([event]), call) is None


def test_a_seats_owner_is_warned_of_a_claim_and_of_a_newcomer_who_is_not():
    table = started(people=(ANA, BEN))
    table, [asked] = called(table, *actions.claim(table, CHIE, 1, None))
    assert asked.person == BEN and "asking to use your seat" in wording(table, asked)
    table, [given] = called(table, *actions.agree_to_claim(table, ANA, table.claims[0].id, *NOBODY_HERE))
    assert given.person == BEN and "let into your seat" in wording(table, given)
    assert wording(table, asked) is None and given.topic != Call(BEN, "move").topic
    assert wording(table.after(actions.throw_out(table, BEN)), given) is None
