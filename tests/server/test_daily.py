"""Nobody sees a daily challenge before their own first try has ended."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.harness import Table, hear, ok, refused
from tests.server.people import Club, Person

HIDDEN = "your own first try"


def test_every_route_of_a_daily_table_is_refused_but_the_two_with_nothing_of_the_deal(server):
    table, ben = Person(server, "Ana").table(game="japan", daily=True), Person(server, "Ben")
    table.finish()
    body = {
        "name": "B",
        "text": "B",
        "reaction": "cheer",
        "bot": None,
        "seat": 0,
        "step": 0,
        "number": 0,
        "move": "m",
    }
    answers = {
        f"{method} {path}": ben.call(
            method,
            path.removeprefix("/api").format(table=table.id, seat=0, claim=1) + "?origin=http://x",
            **body,
        )
        for path, methods in ok(server.http.get("/openapi.json"))["paths"].items()
        for method in map(str.upper, methods)
        if path.startswith("/api/tables/{table}")
    }
    allowed = {route for route, answer in answers.items() if answer.json().get("code") != "daily_not_played"}
    assert len(answers) > 30
    assert allowed == {"GET /api/tables/{table}/catalog", "GET /api/tables/{table}/setup"}
    refused(table.call("GET", "/record", None), 403, HIDDEN)
    for token in (0, None):
        with (
            Table(server, table.id, [ben.token]).socket(token) as socket,
            pytest.raises(ConnectionClosed, match="4403"),
        ):
            hear(socket)


def test_it_opens_once_your_own_try_has_ended_and_so_does_practice_from_it(server):
    club = Club(server, "Ana", "Ben")
    ana, ben = club.people
    hers = ana.table(daily=True, club=club.id)
    assert [[each["table"] for each in one.get(club.path)["tables"]] for one in (ana, ben)] == [[hers.id], []]
    hers.finish()
    practice = ok(hers.call("POST", "/practice", 0, step=0))["table"]
    assert ana.get(f"/tables/{practice}")["seat"] == 0
    his = ben.table(daily=True)
    for path in (f"/tables/{hers.id}/record", f"/tables/{practice}"):
        refused(ben.call("GET", path), 403, HIDDEN)
    ok(his.call("POST", "/resign", 0))
    assert ben.get(f"/tables/{hers.id}/record") == hers.get(0, "/record") and ben.get(f"/tables/{practice}")


def test_a_second_table_cannot_be_played_ahead_of_the_first(server):
    ana = Person(server, "Ana")
    spare = ok(ana.call("POST", "/tables", game="ferry", name="Ana", players=1, daily=True))["table"]
    first = ana.table(daily=True)
    assert ana.table(daily=True).id == first.id
    refused(ana.call("POST", f"/tables/{spare}/start"), 403, HIDDEN)
    first.finish()
    ok(ana.call("POST", f"/tables/{spare}/start"))


def test_a_try_with_a_seats_token_becomes_the_first_try_of_whoever_adopts_it(server):
    club, table = Club(server, "Ana"), server.table(people=1, daily=True)
    [ana], score = club.people, table.finish()["result"]["scores"][0]
    ok(ana.call("POST", "/me/tables", table=table.id, token=table.tokens[0]))
    ana.table(daily=True).finish(1)
    assert [(each["table"], each["score"]) for each in ana.get(f"{club.path}/daily/ferry")["tries"]] == [
        (table.id, score)
    ]
