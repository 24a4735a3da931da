"""Getting a seat back, and taking over a bot's."""

import pytest

from tabi import TabiError
from tabi.tables import actions, view
from tabi.tables.actions import consequences
from tabi.tables.events import Adopted
from tests.tables.tabletop import NOBODY_HERE, code_of, do, let_in, play, started, waiting


def test_asking_shows_nothing_until_another_player_agrees_and_then_everyone_is_told():
    asked = do(started(), actions.claim, "me.new", 1, None)
    assert asked.viewer("me.new") is None and actions.claim(asked, "me.new", 1, None) == []
    assert code_of(actions.agree_to_claim, asked, "me.new", asked.claims[0].id, *NOBODY_HERE) == "wrong_token"
    table = do(asked, actions.agree_to_claim, "Ana", asked.claims[0].id, *NOBODY_HERE)
    assert (table.find("me.new"), table.find("Ben"), table.claims) == (1, 1, ())
    for seat in (0, 1, None):
        assert view.show(table, seat)["notices"][-1]["say"] == "Ana lets Ben rejoin from another device."


def test_the_old_device_can_throw_the_newcomer_out_and_not_the_other_way_round():
    table = let_in(let_in(started(), "me.first", 1, "Ben"), "me.second", 1, "Ben")
    assert [view.show(table, 1, rank=rank).get("newcomer") for rank in range(3)] == [2, 2, None]
    assert actions.throw_out(table, "me.second") == []
    assert do(table, actions.throw_out, "me.first").seats[1].keys == ("Ben", "me.first")
    assert do(table, actions.throw_out, "Ben").seats[1].keys == ("Ben",)


def test_while_the_owner_is_connected_or_has_just_left_only_they_can_agree():
    table = do(started(), actions.claim, "me.new", 1, None)
    claim = table.claims[0].id
    assert code_of(actions.agree_to_claim, table, "Ana", claim, [0, 1], {}, 100) == "player_connected"
    assert code_of(actions.agree_to_claim, table, "Ana", claim, [0], {1: 86}, 100) == "just_left"
    assert do(table, actions.agree_to_claim, "Ana", claim, [0], {1: 85}, 100).find("me.new") == 1
    assert do(table, actions.agree_to_claim, "Ben", claim, [0, 1], {}, 100).find("me.new") == 1


def test_someone_let_in_by_another_player_can_move_but_do_nothing_that_is_for_good():
    table = do(let_in(started(), "me.new", 0, "Ben"), actions.claim, "me.third", 0, None)
    for action, *args in [
        (actions.resign,),
        (actions.vote, None, True, 0),
        (actions.agree_to_claim, table.claims[0].id, *NOBODY_HERE),
        (actions.throw_out,),
        (actions.adjust, None, False, None),
    ]:
        assert code_of(action, table, "me.new", *args) == "owner_only"
    assert view.show(table, 0, rank=1)["limited"] and "limited" not in view.show(table, 0)
    assert play(table, table.player("me.new")).numbers[0] == 1
    assert do(let_in(started(), "me.new", 0, "Ana"), actions.resign, "me.new").seats[0].resigned


def test_what_a_newcomer_said_goes_with_them():
    table = do(
        do(let_in(started(), "me.new", 1, "Ana"), actions.say, "me.new", "I quit"), actions.say, "Ben", "No"
    )
    assert view.chat(table, 0)[0] == {"seat": 1, "name": "Ben", "text": "I quit"}
    assert view.chat(do(table, actions.throw_out, "Ben"), 0) == [
        {"seat": 1, "name": "Ben", "text": "", "removed": True},
        {"seat": 1, "name": "Ben", "text": "No"},
    ]


def test_a_persons_token_cannot_be_used_to_adopt_a_seat():
    with pytest.raises(TabiError, match="a person's token"):
        actions.adopt(let_in(started(), "me.first", 1, "Ana"), "me.first", "me.other")


def test_a_seat_that_was_adopted_with_a_persons_token_is_regained_with_a_new_link():
    table = started(people=("Ana", "a seat's key")).after([Adopted(1, "me.Ben"), Adopted(1, "me.thief")])
    table = do(table, consequences.shut_out_others, "me.Ben")
    assert table.seats[1].keys == ("me.Ben", "a seat's key")
    assert consequences.shut_out_others(table, "me.Ben") == []


def test_a_second_window_in_a_bots_seat_does_not_outvote_a_rival():
    table = do(do(waiting(players=3), actions.add_bot, "Ana", "easy"), actions.start, "Ana")
    table = let_in(table, "me.window", 2, "Ana", "Zed")
    table = do(do(table, actions.vote, "Ana", None, True, 0), actions.vote, "me.window", None, True, 0)
    assert view.show(table, 1)["votes"] == [{"against": None, "for": [0, 2], "needed": 3}]
    assert do(table, actions.vote, "Ben", None, True, 0).ended == "voted"


def test_a_host_who_lost_their_browser_is_let_into_a_full_waiting_room_and_the_game_can_start():
    table = let_in(waiting(), "me.new", 0, "Ben")
    assert (table.find("me.new"), table.host, view.show(table, 0)["newcomer"]) == (0, 1, 1)
    assert code_of(actions.leave, table, "me.new", 0) == "owner_only"
    table = do(table, actions.start, "Ben")
    assert view.whole_log(table, 1)[0] == "Ben lets Ana rejoin from another device."


def test_a_request_follows_its_seat_when_the_seats_close_up_and_lapses_when_it_is_freed():
    table = do(
        do(waiting(players=3, people=("Ana", "Ben", "Chie")), actions.leave, "Ben", 1),
        actions.claim,
        "me.new",
        2,
        None,
    )
    table = do(table, actions.adjust, "Ana", actions.adjusted_setup(table, 2, {}), None, None)
    assert [claim.seat for claim in table.claims] == [1]
    assert do(table, actions.leave, "Chie", 1).claims == ()


def test_a_latecomer_takes_over_a_bot_whose_moves_are_marked():
    table = do(do(waiting(people=["Ana"]), actions.add_bot, "Ana", "easy"), actions.start, "Ana")
    assert code_of(actions.claim, table, "me.new", 0, None) == "nobody_to_ask"
    table = let_in(play(table, 1), "me.new", 1, "Ana", "Dewi")
    assert (table.names, table.seats[1].bot, table.stood_in, table.host) == (["Ana", "Dewi"], None, {1}, 0)
    assert view.whole_log(table, 0)[-1] == "Ana gives Momo's seat to Dewi."


def test_requests_can_be_refused_or_withdrawn_and_are_limited():
    table = started()
    for number in range(6):
        table = do(table, actions.claim, f"me.{number}", 1, None)
    assert code_of(actions.claim, table, "me.6", 1, None) == "too_many_claims"
    first, second = table.claims[:2]
    assert code_of(actions.drop_claim, table, "me.1", first.id) == "wrong_token"
    table = do(do(table, actions.drop_claim, "Ben", first.id), actions.drop_claim, "me.1", second.id)
    assert len(table.claims) == 4 and actions.agree_to_claim(table, "Ana", first.id, *NOBODY_HERE) == []
