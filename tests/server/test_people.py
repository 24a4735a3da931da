"""A person's token, their list of tables, and the next game."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.harness import Table, hear, new_person, ok, refused
from tests.server.people import Club, Person


def listed(server, token):
    return [each["table"] for each in ok(server.me("GET", "/tables", token))["tables"]]


def test_one_token_holds_a_seat_at_each_table_and_only_watches_elsewhere(server):
    ana, ben = new_person(), new_person()
    tables = [server.table(tokens=[ana, ben]), server.table("lockdown", tokens=[ben, ana])]
    assert tables[0].tokens == [ana, ben]
    assert [table.get(table.tokens.index(ana))["seat"] for table in tables] == [0, 1]
    end = tables[0].finish()
    going, over = ok(server.me("GET", "/tables", ana))["tables"]
    assert (going["table"], over["table"], over["result"]) == (tables[1].id, tables[0].id, end["result"])
    assert Table(server, tables[0].id, [new_person()]).get(0)["seat"] is None
    refused(server.me("GET", "/tables", server.table().tokens[0]), 401, "a person's token")
    refused(server.me("GET", "/tables", "me.short"), 401, "sign-in link")


def test_a_seat_from_before_is_adopted_and_its_token_still_holds_it(server):
    table, ana = server.table(), new_person()
    for _ in range(2):
        assert ok(server.me("POST", "/tables", ana, table=table.id, token=table.tokens[1]))["seat"] == 1
    refused(
        server.me("POST", "/tables", new_person(), table=table.id, token="guess"),
        401,
        "does not belong to a seat",
    )
    assert listed(server, ana) == [table.id] and table.get(1)["seat"] == 1
    ok(server.me("DELETE", f"/tables/{table.id}", ana))
    ok(table.call("POST", "/chat", 0, text="Hi"))
    assert listed(server, ana) == [] and Table(server, table.id, [ana]).get(0)["seat"] == 1


def test_a_long_list_comes_a_page_at_a_time(server):
    ana = new_person()
    made = {server.table(people=1, tokens=[ana], start=False).id for _ in range(31)}
    first = ok(server.me("GET", "/tables", ana))
    second = ok(server.me("GET", f"/tables?skip={first['next']}", ana))
    assert {each["table"] for page in (first, second) for each in page["tables"]} == made
    assert (len(first["tables"]), second["next"]) == (30, None)


def test_a_replaced_token_holds_nothing_and_its_sockets_close(own):
    first, second, third = (new_person() for _ in range(3))
    table = own.table(tokens=[first, new_person()])
    with table.socket(0) as socket:
        hear(socket)
        ok(own.me("PUT", "/token", first, token=second))
        with pytest.raises(ConnectionClosed, match="4401"):
            hear(socket)
    refused(own.me("PUT", "/token", second, token=table.tokens[1]), 422, "already in use")
    ok(own.me("PUT", "/token", second, token=third))
    own.restart()
    for spent in (first, second):
        refused(own.me("GET", "/tables", spent), 401, "has been replaced")
        refused(own.me("PUT", "/token", third, token=spent), 422, "already in use")
    assert listed(own, third) == [table.id]
    assert Table(own, table.id, [third]).get(0)["seat"] == 0


def test_a_link_carries_a_name(server):
    ana = new_person()
    link = ok(server.me("GET", "/link?origin=https://tabi.example&name=A%26B%20%E8%8A%B1", ana))["link"]
    assert link == f"https://tabi.example/#me={ana}&name=A%26B%20%E8%8A%B1"


def test_replacing_a_link_shuts_out_whoever_used_it_to_get_in(server):
    club = Club(server, "Ana", "Ben", "Thief")
    ana, ben, thief = club.people
    table, other = ana.table(ben), Person(server, "Other")
    refused(thief.call("POST", "/me/tables", table=table.id, token=ben.token), 422, "a person's token")
    claim = ok(thief.call("POST", f"/tables/{table.id}/claims", seat=1))["claims"][0]["id"]
    ok(ben.call("POST", f"/tables/{table.id}/claims/{claim}"))
    ok(ben.call("DELETE", f"/me/tables/{table.id}"))
    for each in (thief, ben):
        ok(each.call("POST", f"{club.path}/members/2/merge", now=3))
    ok(other.call("POST", "/me/merge", token=ben.token))
    assert [each.get(f"/tables/{table.id}")["seat"] for each in (thief, other)] == [1, 1]
    assert thief.get(club.path)["you"] == 2
    renewed = Person(server, "Ben")
    ok(ben.call("PUT", "/me/token", token=renewed.token))
    refused(other.call("GET", f"/tables/{table.id}"), 401, "has been replaced")
    assert [each.get(f"/tables/{table.id}")["seat"] for each in (thief, renewed)] == [None, 1]
    assert [each.get(club.path)["you"] for each in (thief, renewed)] == [3, 2]


def test_two_people_are_combined_with_all_their_seats_unless_they_are_playing_each_other(server):
    old, new, ben = (Person(server, name) for name in ("Old", "New", "Ben"))
    between, shown, hidden = old.table(new), ben.table(old), ben.table(old)
    ok(old.call("DELETE", f"/me/tables/{hidden.id}"))
    refused(new.call("POST", "/me/merge", token=old.token), 409, "playing each other")
    between.finish()
    with shown.socket(1) as socket:
        hear(socket)
        for _ in range(2):
            ok(new.call("POST", "/me/merge", token=old.token))
        with pytest.raises(ConnectionClosed, match="4503"):
            hear(socket, lambda message: False)
    for each in (old, new):
        assert listed(server, each.token) == [shown.id, between.id]
        assert [each.get(f"/tables/{table.id}")["seat"] for table in (shown, hidden)] == [1, 1]


def test_the_list_says_when_a_game_finished_however_it_changes_afterwards(own):
    ana = Person(own, "Ana")
    table = ana.table(options={"crossings": 1})
    assert ana.get("/me/tables")["tables"][0]["finished"] is None
    table.finish()
    with closing(sqlite3.connect(own.db)) as database, database:
        database.execute("UPDATE tabi_tables SET finished = finished - 86400")
    ok(table.call("POST", "/chat", 0, text="Again?"))
    [line] = ana.get("/me/tables")["tables"]
    assert 86400 <= line["updated"] - line["finished"] < 2 * 86400


def test_again_opens_one_waiting_room_which_each_person_accepts(server):
    ana, ben = new_person(), new_person()
    old = server.table(bots=["easy"], tokens=[ana, ben], pace="slow", options={"crossings": 2})
    refused(old.call("POST", "/next", 0, game="ferry"), 409, "when this one is over")
    old.finish()
    proposed = ok(old.call("POST", "/next", 0, game="lockdown"))["next"]
    assert ok(old.call("POST", "/next", 1, game="ferry"))["next"] == proposed
    new = Table(server, proposed["table"], [ana, ben])
    shown = new.get(1)
    assert [shown[name] for name in ("game", "status", "pace", "seat")] == [
        "lockdown",
        "waiting",
        "slow",
        None,
    ]
    assert (shown["names"], shown["invited"], listed(server, ben)[0]) == (
        ["Ana", "", "Momo"],
        ["Ben"],
        new.id,
    )
    refused(new.call("POST", "/start", 0), 409, "still empty")
    assert ok(new.call("POST", "/seats", 1, name="Ben")) == {"table": new.id, "seat": 1, "token": ben}
    assert "invited" not in new.get() and new.get()["status"] == "playing"
    for seat in (0, 1):
        ok(new.call("POST", "/votes", seat, agree=True))
    assert ok(old.call("POST", "/next", 1, game="ferry"))["next"]["table"] != new.id


def test_a_seats_own_token_is_carried_to_the_next_game(server):
    old = server.table(options={"crossings": 1})
    old.finish()
    new = Table(server, ok(old.call("POST", "/next", 1, game=None))["next"]["table"], old.tokens)
    assert ok(new.call("POST", "/seats", 1, name="Ben"))["seat"] == 1
    assert ok(new.call("POST", "/seats", 0, name="Ana"))["token"] == old.tokens[0]
    assert ok(new.call("POST", "/start", 1))["names"] == ["Ana", "Ben"]


def test_a_turn_based_table_starts_when_it_is_full_and_lets_its_players_run_ahead(server):
    table = server.table("japan", people=1, empty=2)
    assert not table.get()["options"]["run_ahead"]
    assert ok(table.call("PATCH", "", 0, pace="slow"))["options"]["run_ahead"]
    ok(table.call("POST", "/seats", 0, bot="easy"))
    assert table.get()["status"] == "waiting"
    table.tokens += [None, ok(table.call("POST", "/seats", None, name="Ben"))["token"]]
    while table.get(0)["moves"]:
        table.play(0)
    assert [table.get(seat)["view"]["round"] for seat in (0, 2, None)] == [4, 1, 1]
    assert table.get(2)["view"]["seats"][0]["week"] == [[]] * 6
    table.finish()
    again = Table(server, ok(table.call("POST", "/next", 0, game="japan"))["next"]["table"], table.tokens)
    assert again.get()["options"]["run_ahead"]
    assert not ok(again.call("PATCH", "", 0, pace="live"))["options"]["run_ahead"]
    assert server.table("japan", people=2, start=False).get()["status"] == "waiting"
