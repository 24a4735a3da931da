"""Every request that makes something can be sent twice: at once, after a restart, or to another server."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tabi.server.storage import admin, open_database
from tests.server.cluster import Cluster
from tests.server.harness import QUICK, Server, Table, ok, refused
from tests.server.in_process import InProcess

NEW = {"game": "ferry", "players": 4, "name": "Ana"}


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def servers(request, tmp_path):
    if request.param == "sqlite":
        yield [request.getfixturevalue("own")]
        return
    with Cluster() as cluster:
        db = cluster.new_database()
        with Server(tmp_path / "a", *QUICK, db=db) as a, Server(tmp_path / "b", *QUICK, db=db) as b:
            yield [a, b]


def post(server, path, key, token=None, **body):
    headers = ({"Idempotency-Key": key} if key else {}) | (
        {"Authorization": f"Bearer {token}"} if token else {}
    )
    return server.http.post(f"/api/tables{path}", json=body, headers=headers)


def at_once(servers, *request, **body):
    with ThreadPoolExecutor(6) as threads:
        answers = list(
            threads.map(lambda at: ok(post(servers[at % len(servers)], *request, **body)), range(6))
        )
    assert all(answer == answers[0] for answer in answers)
    return answers[0]


def count_tables(server):
    with open_database(server.db, create=False) as database:
        return admin.count_tables(database)


def test_a_table_a_seat_a_bot_and_a_line_are_made_once(servers):
    keys = [str(uuid4()) for _ in range(4)]

    def send_all():
        made = at_once(servers, "", keys[0], **NEW)
        path, host = f"/{made['table']}", made["token"]
        ben = at_once(servers, f"{path}/seats", keys[1], name="Ben")
        bot = at_once(servers, f"{path}/seats", keys[2], host, bot="easy")
        return made, ben, bot, at_once(servers, f"{path}/chat", keys[3], host, text="Hello")

    made, ben, bot, shown = first = send_all()
    servers[0].restart()
    assert send_all() == first
    assert (shown["names"], shown["chat"], bot["seat"]) == (["Ana", "Ben", "Momo", ""], 1, 2)
    assert Table(servers[0], made["table"], [ben["token"]]).get(0)["seat"] == 1
    assert count_tables(servers[0]) == 1


def test_next_games_asked_for_at_once_make_one_table(servers):
    table = servers[0].table(options={"crossings": 1})
    table.finish()
    again = at_once(servers, f"/{table.id}/next", None, table.tokens[0])["next"]["table"]
    assert count_tables(servers[0]) == 2
    assert Table(servers[-1], again, table.tokens).get(0)["invited"] == ["Ben"]


def test_the_last_seat_is_found_again_though_the_game_has_begun(apart):
    table, key = apart.table(people=1, empty=1), str(uuid4())
    ben = ok(post(apart, f"/{table.id}/seats", key, name="Ben"))
    ok(table.call("POST", "/start", 0))
    assert ok(post(apart, f"/{table.id}/seats", key, name="Ben")) == ben
    kept = b"".join(path.read_bytes() for path in apart.folder.rglob("*") if path.is_file())
    assert key.encode() not in kept and ben["token"].encode() not in kept


def test_no_key_another_key_another_body_or_another_player_makes_another(host):
    table, key = host.table(), str(uuid4())
    lines = [
        (None, 0, "ha"),
        (None, 0, "ha"),
        (key, 0, "ha"),
        (str(uuid4()), 0, "ha"),
        (key, 0, "ho"),
        (key, 1, "ha"),
    ]
    for sent, seat, text in lines:
        shown = ok(post(host, f"/{table.id}/chat", sent, table.tokens[seat], text=text))
    assert shown["chat"] == 6
    refused(post(host, "", "1", **NEW), 422, "16 to 200")


def test_a_retry_does_not_count_as_a_new_table(tmp_path):
    with InProcess(tmp_path, "--tables-per-minute", "1") as server:
        key = str(uuid4())
        assert ok(post(server, "", key, **NEW)) == ok(post(server, "", key, **NEW))
