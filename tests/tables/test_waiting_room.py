"""Hosts who leave, names that clash, and seats that close up."""

import pytest

from tabi.tables import actions, view
from tabi.tables.seats import told_apart
from tests.tables.tabletop import THREE, code_of, do, started, waiting


def test_when_the_host_leaves_the_next_person_hosts_and_a_newcomer_to_that_seat_does_not():
    table = do(waiting(players=3, people=THREE), actions.leave, "Ana", 0)
    assert table.host == 1
    table = do(table, actions.join, "Dewi", "Dewi")
    assert (table.names, table.host) == (["Dewi", "Ben", "Chie"], 1)
    assert code_of(actions.start, table, "Dewi") == "host_only"
    assert do(table, actions.start, "Ben").status == "playing"


def test_a_table_is_cancelled_by_its_host_or_when_its_last_person_leaves():
    alone = do(waiting(people=["Ana"]), actions.add_bot, "Ana", "easy")
    assert code_of(actions.cancel, waiting(), "Ben") == "host_only"
    assert code_of(actions.cancel, started(), "Ana") == "already_started"
    for table in (do(alone, actions.leave, "Ana", 0), do(waiting(players=3), actions.cancel, "Ana")):
        shown = view.show(table, None)
        assert (shown["status"], shown["ended"], shown["result"]) == ("over", "cancelled", None)
        assert code_of(actions.join, table, "Eve", "Eve") == "game_over"
        assert code_of(view.final_record, table) == "not_over"


def test_the_others_can_start_once_the_host_has_been_away_for_fifteen_seconds():
    table = waiting()
    assert code_of(actions.take_host, table, "Ben", [0, 1], {}, 100) == "player_connected"
    assert code_of(actions.take_host, table, "Ben", [1], {0: 90}, 104) == "just_left"
    table = do(table, actions.take_host, "Ben", [1], {0: 90}, 105)
    assert do(table, actions.start, "Ben").names == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ana", "ana", "ＡＮＡ"], ["Ana", "ana 2", "ＡＮＡ 3"]),
        (["Ana", "Ana", "Ana 2"], ["Ana", "Ana 3", "Ana 2"]),
        (["x" * 40] * 2, ["x" * 40, "x" * 38 + " 2"]),
    ],
)
def test_two_of_one_name_are_told_apart(names, shown):
    assert told_apart(names) == shown


def test_they_are_told_apart_everywhere_until_one_takes_another_name():
    table = do(waiting("lockdown", people=["Ana"], first=1), actions.join, "Ana", "second")
    table = play_on = do(do(table, actions.start, "Ana"), actions.say, "second", "Hi")
    table = do(table, actions.move, 1, 0, "roll")
    assert [seat["name"] for seat in view.show(table, 0)["seats"]] == table.record().names == ["Ana", "Ana 2"]
    assert view.whole_log(table, 0)[0].startswith("Ana 2 rolls")
    assert view.chat(table, 0) == [{"seat": 1, "name": "Ana 2", "text": "Hi"}]
    assert view.chat(do(play_on, actions.rename, "second", "Anita"), 0)[0]["name"] == "Anita"


def test_chat_and_the_first_player_follow_the_person():
    table = waiting("lockdown", 4, THREE, first=2)
    for name in THREE:
        table = do(table, actions.say, name, f"I am {name}")
    table = do(table, actions.leave, "Ben", 1)
    table = do(table, actions.adjust, "Ana", actions.adjusted_setup(table, 2, {}), None, None)
    assert [(line["seat"], line["name"]) for line in view.chat(table, 0)] == [
        (0, "Ana"),
        (None, "Ben"),
        (1, "Chie"),
    ]
    assert table.setup.options["first"] == 1
    assert do(table, actions.leave, "Chie", 1).setup.options["first"] is None


def test_the_pace_and_the_clock_are_settled_before_the_start():
    table = do(waiting(), actions.adjust, "Ana", None, None, None, pace="slow", clock=3600)
    table = do(table, actions.adjust, "Ana", None, False, None)
    assert (table.pace, table.clock, table.hints) == ("slow", 3600, False)
    assert code_of(actions.adjust, started(), "Ana", None, None, None, clock=5) == "already_started"
