"""Getting a seat back, and taking over a bot's."""

from tabi.tables import actions, view
from tabi.tables.table import Table
from tests.tables.tabletop import code_of, do, play, started, waiting


def let_in(table, key, seat, by, name=None):
    table = do(table, actions.claim, key, seat, name)
    return do(table, actions.agree_to_claim, by, table.claims[-1].id)


def test_asking_shows_nothing_until_another_player_agrees_and_then_everyone_is_told():
    asked = do(started(), actions.claim, "me.new", 1, None)
    assert asked.viewer("me.new") is None and actions.claim(asked, "me.new", 1, None) == []
    assert code_of(actions.agree_to_claim, asked, "me.new", asked.claims[0].id) == "wrong_token"
    table = do(asked, actions.agree_to_claim, "Ana", asked.claims[0].id)
    assert (table.find("me.new"), table.find("Ben"), table.claims) == (1, 1, ())
    for seat in (0, 1, None):
        assert view.show(table, seat)["notices"][-1]["say"] == "Ana lets Ben back in, on another device."


def test_the_old_device_can_throw_the_newcomer_out_and_not_the_other_way_round():
    table = let_in(let_in(started(), "me.first", 1, "Ana"), "me.second", 1, "Ana")
    assert [view.show(table, 1, rank=rank).get("newcomer") for rank in range(3)] == [2, 2, None]
    assert actions.throw_out(table, "me.second") == []
    assert do(table, actions.throw_out, "me.first").seats[1].keys == ("Ben", "me.first")
    assert do(table, actions.throw_out, "Ben").seats[1].keys == ("Ben",)


def test_a_newcomer_cannot_get_out_of_reach_by_adopting_the_seat_or_by_a_rematch():
    table = do(let_in(started(), "me.first", 1, "Ana"), actions.adopt, "me.first", "me.other")
    again = Table.build("next", actions.open_rematch(table, 2))
    for each in (table, again):
        assert each.find("me.other") == 1 and do(each, actions.throw_out, "Ben").seats[1].keys == ("Ben",)


def test_a_bot_goes_on_finishing_for_a_resigned_seat_that_a_newcomer_adopts():
    resigned = do(let_in(started(), "me.first", 1, "Ana"), actions.resign, "me.first")
    table = do(resigned, actions.adopt, "me.first", "me.other")
    assert (table.find("me.other"), table.seats[1].resigned, table.seats[1].bot) == (1, True, "normal")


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
    assert len(table.claims) == 4 and actions.agree_to_claim(table, "Ana", first.id) == []
