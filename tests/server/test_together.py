"""The waiting room, chat, presence, advice, and what comes after a game."""

import json

import tabi
from tests.server.harness import Table, hear, ok, refused


def test_the_host_can_shrink_the_table_and_those_seated_close_up(host):
    table = host.table(people=3, empty=1, options={"captain": 2, "crossings": 3})
    ok(table.call("DELETE", "/seats/1", 1))
    refused(table.call("GET", "", 1), 401, "does not belong to a seat")
    refused(table.call("PATCH", "", 2, players=2), 403, "Only the host")
    refused(table.call("PATCH", "", 0, players=1), 409, "Remove a player first")
    small = ok(table.call("PATCH", "", 0, players=2))
    assert (small["names"], small["options"]) == (["Ana", "Chie"], {"crossings": 3, "captain": 1})
    assert table.get(2)["seat"] == 1
    assert ok(table.call("PATCH", "", 0, options={"captain": 0}))["options"]["captain"] == 0
    ok(table.call("POST", "/start", 0))
    refused(table.call("PATCH", "", 0, options={"captain": 1}), 409, "already started")
    refused(table.call("DELETE", "/seats/1", 0), 409, "already started")


def test_only_the_host_frees_another_seat(host):
    table = host.table(people=3, start=False)
    refused(table.call("DELETE", "/seats/2", 1), 403, "Only the host")
    refused(table.call("DELETE", "/seats/-1", 0), 404, "Nobody is in seat")
    assert ok(table.call("DELETE", "/seats/2", 0))["seats"][2] is None


def test_names_and_chat_come_back_as_typed(host):
    name, line = "山田　<b>👩‍👩‍👧</b>", "'; DROP TABLE tabi_events; --  ありがとう"
    table = host.table(people=[name, "Ben"])
    ok(table.call("POST", "/chat", 1, text="first"))
    assert ok(table.call("POST", "/chat", 0, text=line))["chat"] == 2
    assert table.get(None, "/chat?after=1") == [{"seat": 0, "name": name, "text": line}]
    refused(table.call("POST", "/chat", None, text="hello"), 401, "token")
    refused(table.call("POST", "/chat", 0, text="あ" * 501), 422, "500 characters")
    ok(table.call("POST", "/chat", 0, text="😀" * 500))


def test_presence_is_told_to_those_who_ask_and_changes_no_version(server):
    table = server.table()
    before = table.get(0)
    with table.socket(0, presence=True) as ana:
        assert hear(ana, lambda message: "connected" in message) == {"connected": [0], "watching": 0}
        with table.socket(1), table.socket(None):
            hear(ana, lambda message: message == {"connected": [0, 1], "watching": 1})
        hear(ana, lambda message: message == {"connected": [0], "watching": 0})
        table.get(1, "/presence")
        assert hear(ana) == {"connected": [0, 1], "watching": 0}
    assert table.get(0) == before


def test_a_connected_players_seat_is_not_taken_from_them(server):
    table = server.table()
    with table.socket(1) as ben:
        hear(ben)
        refused(table.call("PATCH", "/seats/1", 0, bot="normal"), 403, "Ben is online")


def test_a_hint_is_a_legal_move_with_a_reason_until_the_host_says_no(host):
    table = host.table("japan", people=2)
    hint = table.get(1, "/hint")
    assert {"move": hint["move"], "label": hint["label"]} in table.get(1)["moves"]
    assert hint["reason"].endswith(".") and table.get(1, "/hint") == hint
    ok(table.call("PATCH", "", 0, hints=False))
    refused(table.call("GET", "/hint", 1), 403, "turned hints off")


def test_sums_are_the_games_own_until_the_host_says_no(host):
    table = host.table("japan", people=2, seed=5)
    expected = json.loads(json.dumps(tabi.load("japan", players=2).start(5).preview(1)))
    assert expected and table.get(1, "/preview") == {"number": 0, "preview": expected}
    ok(table.call("PATCH", "", 0, sums=False))
    assert table.get(1, "/preview")["preview"] is None


def test_everyone_who_asks_for_the_next_game_gets_the_same_new_game(host):
    table = host.table(bots=["easy"], options={"crossings": 2}, hints=False)
    refused(table.call("POST", "/next", 0, game=None), 409, "when this one is over")
    end = table.finish()
    again = Table(host, ok(table.call("POST", "/next", 1, game=None))["next"]["table"], table.tokens)
    assert ok(table.call("POST", "/next", 0, game=None))["next"]["table"] == again.id != table.id
    ok(again.call("POST", "/seats", 0, name="Ana"))
    fresh = ok(again.call("POST", "/start", 1))
    assert (fresh["status"], fresh["seat"], fresh["number"]) == ("playing", 1, 0)
    assert all(fresh[key] == end[key] for key in ("seats", "options", "hints"))
    again.finish()
    assert again.get(None, "/record")["seed"] != table.get(None, "/record")["seed"]


def test_the_deal_of_the_day_is_shared_on_a_server_and_nowhere_else(server, own):
    def deal(where):
        now = where.table("japan", people=1, daily=True).get(0)
        return now["daily"], now["view"]

    deals = [deal(server), deal(server), deal(server)]
    assert deals[1] in (deals[0], deals[2])  # Midnight can fall between one pair, but not both.
    assert deal(own)[1] != deals[2][1]
    body = {"game": "japan", "players": 2, "name": "Ana", "daily": True}
    refused(server.http.post("/api/tables", json=body), 422, "for one player")


def test_a_replay_shows_each_step_as_the_seat_saw_it(host):
    table = host.table(options={"crossings": 2})
    seen = [table.get(1)["view"]]
    for seat in (0, 1, 1, 0):
        table.play(seat)
        seen.append(table.get(1)["view"])
    record = table.get(None, "/record")
    film = ok(host.http.post("/api/replays?seat=1", json=record))
    assert [frame["view"] for frame in film["frames"]] == seen and film["names"] == ["Ana", "Ben"]
    refused(host.http.post("/api/replays?seat=2", json=record), 422, "no seat 2")
    refused(host.http.post("/api/replays", json={"format": 1}), 422, "The game file")
    record["moves"][2][1] = "send 9"
    refused(host.http.post("/api/replays", json=record), 422, "Move 3 of the record")


def test_the_coach_speaks_only_after_the_game(host):
    table = host.table("japan", people=1, seed=3)
    refused(table.call("GET", "/review", 0), 409, "when the game is over")
    table.finish()
    lessons = table.get(0, "/review")["lessons"]
    assert lessons and all(
        {"step", "when", "played", "better", "cost"} <= lesson.keys() for lesson in lessons
    )

    again = ok(table.call("POST", "/practice", 0, step=lessons[0]["step"]))
    assert again == ok(table.call("POST", "/practice", 0, step=lessons[0]["step"]))
    shown = Table(host, again["table"], [again["token"]]).get(0)
    assert shown["practice"] and lessons[0]["better_move"] in [offer["move"] for offer in shown["moves"]]
    refused(table.call("POST", "/practice", None, step=0), 401, "token")
    refused(table.call("POST", "/practice", 0, step=-1), 422, "your own moves")


def test_a_games_tool_answers_or_says_what_is_wrong(host):
    trip = {"days": [[{"city": "tokyo", "points": 2, "icons": "food"}]]}
    assert ok(host.http.post("/api/games/japan/tools/score", json=trip)) == tabi.load("japan").tool(
        "score", trip
    )
    refused(host.http.post("/api/games/ferry/tools/score", json=trip), 422, "no tool")
    refused(host.http.post("/api/games/chess/tools/score", json=trip), 404, "not a game")
