"""The routes that programs are written against, called exactly as documented."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tabi import Record
from tabi.engine import TAKE_BACK
from tests.server.harness import Table, hear, ok, refused
from tests.server.in_process import InABrowser

GAMES = ("japan", "jalan", "lockdown", "ferry")


def test_the_plain_calls_make_seat_and_start_a_table(host):
    made = ok(host.http.post("/api/tables", json={"game": "ferry", "players": 3, "name": "Ana"}))
    assert made.keys() == {"table", "seat", "token"} and made["seat"] == 0
    table = Table(host, made["table"], [made["token"]])
    waiting = table.get(0)
    expected = {"status": "waiting", "seat": 0, "number": 0, "view": None, "moves": [], "result": None}
    assert expected.items() <= waiting.items()
    ben = ok(table.call("POST", "/seats", None, name="Ben"))
    assert ben["seat"] == 1 and ben["token"] != made["token"]
    assert ok(table.call("POST", "/seats", 0, bot="greedy")) == {"table": table.id, "seat": 2}
    started = ok(table.call("POST", "/start", 0))
    assert started["status"] == "playing" and started["version"] > waiting["version"]
    assert started["moves"][0].keys() == {"move", "label"}


@pytest.mark.parametrize("game", GAMES)
def test_listed_moves_finish_a_game_whose_record_replays(host, game):
    table = host.table(game, people=2, bots=["random", "easy"])
    refused(table.call("GET", "/record", 0), 409, "download the game when it is over")
    end = table.finish()
    state = Record.from_json(table.get(None, "/record")).replay()
    assert state.result.to_json() == end["result"]
    assert state.view(0) == end["view"] and state.view(None) == table.get()["view"]
    assert table.get(1, "/log") == state.log(1, end["names"])
    assert table.get(None, "/catalog") == state.game.catalog()


def test_the_same_number_and_move_is_a_retry_even_after_the_end(host):
    table = host.table(people=1, options={"crossings": 2})
    first = table.get(0)["moves"][0]["move"]
    once = table.play(0, first)
    assert ok(table.call("POST", "/moves", 0, number=0, move=first)) == once
    end = table.play(0)
    assert end["status"] == "over"
    assert ok(table.call("POST", "/moves", 0, number=0, move=first)) == end


def test_of_many_tabs_moving_at_once_exactly_one_move_stands(host):
    table = host.table(seed=1)
    moves = [offer["move"] for offer in table.get(0)["moves"]] * 3
    assert len(set(moves)) > 1
    with ThreadPoolExecutor(len(moves)) as tabs:
        answers = list(tabs.map(lambda move: table.call("POST", "/moves", 0, number=0, move=move), moves))
    taken = {move for move, answer in zip(moves, answers, strict=True) if answer.status_code == 200}
    assert taken == {f"send {table.get(0)['view']['on_the_quay']}"}
    assert sorted(answer.status_code for answer in answers) == [200] * 3 + [409] * (len(moves) - 3)
    assert table.get(0)["number"] == 1


def test_a_take_back_counts_as_a_move_and_is_never_listed(host):
    table = host.table()
    before = table.get(0)
    sent = table.play(0)
    assert (before["take_back"], sent["take_back"], sent["moves"]) == (False, True, [])
    back = table.play(0, TAKE_BACK)
    assert (back["number"], back["view"], back["moves"]) == (2, before["view"], before["moves"])


def test_refusals_have_their_status_and_a_sentence_and_change_nothing(host):
    table, other = host.table(), host.table()
    table.play(1)
    table.tokens.append(other.tokens[0])
    before = [table.get(seat) for seat in (0, 1, None)]
    legal = before[0]["moves"][0]["move"]
    missing = "not saved in this browser" if isinstance(host, InABrowser) else "table does not exist"
    for response, status, words in [
        (table.call("POST", "/moves", None, number=0, move=legal), 401, "needs a seat's token"),
        (table.call("POST", "/moves", 2, number=0, move=legal), 401, "not belong to a seat at this table"),
        (table.call("GET", "", 2), 401, "does not belong to a seat at this table"),
        (table.call("POST", "/moves", 0, number=0, move="send 9"), 409, "not a legal move"),
        (table.call("POST", "/moves", 0, number=0, move=TAKE_BACK), 409, "no move to undo"),
        (table.call("POST", "/moves", 0, number=3, move=legal), 409, "next move is number 0"),
        (table.call("POST", "/moves", 1, number=0, move="send 9"), 409, "already made"),
        (table.call("POST", "/moves", 1, number=1, move=legal, seat=0), 409, "not your turn"),
        (table.call("POST", "/moves", 0, number=-1, move=legal), 422, "'number'"),
        (table.call("POST", "/moves", 0, number=False, move=legal), 422, "'number'"),
        (table.call("POST", "/moves", 0, number=0), 422, "'move' is missing"),
        (table.call("POST", "/moves", 0), 422, "must be a JSON object"),
        (host.http.post(f"/api/tables/{table.id}/moves", content="{"), 400, "not JSON"),
        (table.call("POST", "/seats", None, name="Chie"), 409, "full"),
        (table.call("POST", "/seats", 1, bot="easy"), 403, "Only the host"),
        (table.call("POST", "/seats", None, nom="Chie"), 422, "Send a 'name'"),
        (table.call("POST", "/start", 1), 403, "Only the host"),
        (host.http.get("/api/tables/aaaaaaaaaaaaaaaa"), 404, missing),
        (host.http.get("/api/tables/%00'"), 404, missing),
        (host.http.post("/api/tables/x/moves", json={"number": 0, "move": legal}), 404, missing),
    ]:
        refused(response, status, words)
    assert [table.get(seat) for seat in (0, 1, None)] == before


def test_a_game_needs_every_seat_and_moves_need_a_game(host):
    table = host.table(people=1, empty=2)
    refused(table.call("POST", "/start", 0), 409, "2 seats are still empty")
    refused(table.call("POST", "/moves", 0, number=0, move="send 1"), 409, "not started")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"game": "japn"}, "Did you mean 'japan'?"),
        ({"players": 9}, "1 to 4 players"),
        ({"name": " \u200b"}, "A name cannot be empty"),
        ({"name": "x" * 41}, "40 characters"),
        ({"options": {"crosings": 2}}, "Did you mean 'crossings'?"),
        ({"options": {"seed": 2}}, "not an option"),
        ({"options": {"crossings": [1]}}, "Each option must be"),
    ],
)
def test_a_bad_new_table_is_explained(host, change, words):
    body = {"game": "ferry", "players": 2, "name": "Ana"} | change
    refused(host.http.post("/api/tables", json=body), 422, words)


def test_json_is_read_whatever_its_content_type(host):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert ok(host.http.post("/api/tables", content='{"game":"ferry","name":"A"}', headers=form))["token"]


def test_the_socket_sends_the_table_at_once_and_after_each_change(server):
    table = server.table()
    with table.socket(1) as ben, table.socket(None) as spectator:
        assert (hear(ben), hear(spectator)) == (table.get(1), table.get())
        for seat in (0, 1, 0):
            table.play(seat)
            assert (hear(ben), hear(spectator)) == (table.get(1), table.get())


@pytest.mark.parametrize(
    ("table_id", "hello", "code"),
    [(None, {"token": "wrong"}, 4401), (None, {"token": 7}, 4400), ("nowhere", {}, 4404)],
)
def test_a_socket_that_is_refused_is_told_why(server, table_id, hello, code):
    table = Table(server, table_id or server.table().id, [])
    with table.socket(None, **hello) as socket, pytest.raises(ConnectionClosed) as closed:
        hear(socket)
    assert closed.value.rcvd.code == code and closed.value.rcvd.reason.endswith(".")


def test_the_example_in_the_docs_plays_a_game(server, capsys):
    page = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    exec(page.split("```python")[1].split("```")[0].replace("http://127.0.0.1:8000", server.url), {})
    assert "winners" in capsys.readouterr().out
