"""The next game for the same people."""

import tabi
from tabi.engine import game_class
from tabi.tables import actions, view
from tabi.tables import events as e
from tabi.tables.actions import consequences
from tabi.tables.setup import Setup
from tabi.tables.table import Table
from tests.tables.tabletop import THREE, code_of, do, finished, let_in, started, waiting


def next_table(table, key, game=None, barred=()):
    setup = actions.next_setup(table, game_class(game or table.setup.game.name))
    return Table.build("next", actions.open_next(table, key, setup, 2, barred))


def test_everyone_keeps_their_seat_and_the_first_player_stays_whoever_proposes_it():
    table = next_table(finished(started("lockdown", 3, THREE, first=1)), "Chie")
    assert (table.names, table.host) == (["", "", "Chie"], 2)
    assert view.show(table, None)["reserved"] == [{"seat": 0, "name": "Ana"}, {"seat": 1, "name": "Ben"}]
    table = do(do(table, actions.join, "Ben", "Ben"), actions.join, "Ana", "Ana")
    assert (table.names, table.setup.options["first"]) == (list(THREE), 1)


def test_a_reserved_seat_is_nobody_elses_until_the_host_frees_it():
    table = next_table(finished(started()), "Ana")
    assert code_of(actions.join, table, "Zed", "Zed") == "seat_reserved"
    assert do(do(table, actions.leave, "Ana", 1), actions.join, "Zed", "Zed").names == ["Ana", "Zed"]
    gone = do(do(table, actions.join, "Ben", "Ben"), actions.leave, "Ben", 1)
    assert do(gone, actions.join, "Zed", "Zed").names == ["Ana", "Zed"]


def test_bots_and_strangers_take_the_added_seat_and_an_invitation_ends_with_the_last_seat():
    table = next_table(finished(started()), "Ben")
    table = do(table, actions.adjust, "Ben", actions.adjusted_setup(table, 3, {}), None, None)
    assert do(table, actions.join, "Zed", "Zed").names == ["", "Ben", "Zed"]
    table = do(table, actions.add_bot, "Ben", "easy")
    assert table.names == ["", "Ben", "Momo"] and view.is_listed(table, "Ana")
    assert not view.is_listed(do(table, actions.add_bot, "Ben", "easy"), "Ana")


def test_the_owner_takes_their_reserved_seat_back_from_a_newcomer_of_the_last_game():
    table = next_table(finished(let_in(started(), "me.new", 1, "Ana")), "Ana")
    taken = do(table, actions.join, "Ben", "me.new")
    back = do(taken, actions.join, "Ben", "Ben")
    assert (taken.find("me.new"), back.find("Ben"), back.find("me.new")) == (1, 1, None)
    assert code_of(actions.join, back, "Ben", "me.new") == "table_full"
    shut_out = do(table, consequences.shut_out_others, "Ben")
    assert code_of(actions.join, shut_out, "Ben", "me.new") == "seat_reserved"


def test_at_a_smaller_table_the_last_bot_goes_and_the_others_keep_their_order():
    table = waiting("lockdown", 6, ["Ana"])
    for _ in range(4):
        table = do(table, actions.add_bot, "Ana", "easy")
    table = finished(do(do(table, actions.join, "Ben", "Ben"), actions.start, "Ana"))
    assert next_table(table, "Ben", "japan").names == ["", "Momo", "Yuzu", "Ben"]


def test_someone_who_was_removed_from_the_club_is_not_invited():
    table = next_table(finished(started()), "Ana", barred={"Ben"})
    assert (table.invitation("Ben"), table.reserved) == (None, {})


def test_the_next_game_follows_todays_rules_with_the_same_options():
    old = Setup(type(tabi.load("lockdown"))(2, {"first": 1}, revision=1))
    table = Table.build("t", actions.open_table(old, 1, "Ana", "Ana")).after(
        [e.SatDown(1, "Ben", "Ben", None)]
    )
    game = next_table(finished(do(table, actions.start, "Ana")), "Ana").setup.game
    assert (old.game.revision, game.revision, game.options) == (1, 2, old.game.options)
