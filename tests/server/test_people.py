"""A person's token, their list of tables, and the next game."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.harness import Table, hear, new_person, ok, refused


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
    refused(server.me("GET", "/tables", "me.short"), 401, "private link")


def test_a_seat_from_before_is_adopted_and_its_token_still_holds_it(server):
    table, ana = server.table(), new_person()
    for _ in range(2):
        assert ok(server.me("POST", "/tables", ana, table=table.id, token=table.tokens[1]))["seat"] == 1
    refused(server.me("POST", "/tables", new_person(), table=table.id, token="guess"), 401, "holds no seat")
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
    refused(table.call("GET", "", 0), 401, "has been replaced")
    assert (listed(own, second), listed(own, third)) == ([], [table.id])
    assert Table(own, table.id, [third]).get(0)["seat"] == 0


def test_again_opens_one_waiting_room_which_each_person_accepts(server):
    ana, ben = new_person(), new_person()
    old = server.table(bots=["easy"], tokens=[ana, ben], pace="slow", options={"crossings": 1})
    refused(old.call("POST", "/next", 0, game="ferry"), 409, "when the game is over")
    old.finish()
    proposed = ok(old.call("POST", "/next", 0, game="lockdown"))["next"]
    assert ok(old.call("POST", "/next", 1, game="ferry"))["next"] == proposed and old.get()["rematch"] is None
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
    assert "invited" not in new.get()
    ok(new.call("POST", "/cancel", 0))
    assert ok(old.call("POST", "/next", 1, game="ferry"))["next"]["table"] != new.id


def test_a_seats_own_token_is_carried_to_the_next_game(server):
    old = server.table(options={"crossings": 1})
    old.finish()
    new = Table(server, ok(old.call("POST", "/next", 1, game=None))["next"]["table"], old.tokens)
    assert ok(new.call("POST", "/seats", 1, name="Ben"))["seat"] == 0
    assert ok(new.call("POST", "/seats", 0, name="Ana"))["token"] == old.tokens[0]
    assert ok(new.call("POST", "/start", 1))["names"] == ["Ben", "Ana"]
