"""What keeps a server safe on the open internet."""

import io
import json
import re
import socket
import zipfile
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tabi import load
from tabi.engine import TAKE_BACK
from tabi.server.rates import Bucket, address
from tabi.tables.refusals import Refusal
from tests.content.files import as_csv
from tests.server.harness import Server, hear, ok, refused
from tests.server.in_process import InProcess

NEW = {"game": "ferry", "players": 2, "name": "Ana"}
UPLOAD = "/api/games/japan/uploads/deck?name=deck.csv"


def test_a_body_is_at_most_64_kb_however_it_is_sent(server):
    body = json.dumps(NEW).encode().ljust(64 * 1024)
    ok(server.http.post("/api/tables", content=body))
    refused(server.http.post("/api/tables", content=body + b" "), 413, "64 KB")
    refused(server.http.post("/api/tables", content=iter([body, b" "])), 413, "64 KB")


@pytest.mark.parametrize(("depth", "status"), [(20, 200), (21, 422), (30_000, 422)])
def test_a_body_is_at_most_20_deep(server, depth, status):
    nest = "[" * (depth - 1) + "]" * (depth - 1)
    response = server.http.post("/api/tables", content=f'{json.dumps(NEW)[:-1]}, "extra": {nest}}}')
    assert response.status_code == status and (status == 200 or "20 levels" in response.text)


def test_a_socket_message_is_at_most_64_kb(server):
    with (
        server.table().socket(None, padding="x" * 64 * 1024) as live,
        pytest.raises(ConnectionClosed) as closed,
    ):
        hear(live)
    assert closed.value.rcvd.code == 1009


def test_files_are_held_to_their_limits(server):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(21 << 20))
    rows = load("japan").rows["deck"]
    refused(server.http.post(UPLOAD, content=bytes((2 << 20) + 1)), 413, "2 MB")
    refused(server.http.post("/api/replays", content=bytes((2 << 20) + 1)), 413, "2 MB")
    refused(server.http.post(UPLOAD, content=zipped.getvalue()), 422, "20 MB once unzipped")
    refused(server.http.post(UPLOAD, content=as_csv([rows[0]] * 5001)), 422, "5,000 rows")
    record = server.table(people=1, options={"crossings": 1})
    record.finish()
    endless = record.get(None, "/record") | {"moves": [[0, "send 1"], [0, TAKE_BACK]] * 5001}
    refused(server.http.post("/api/replays", json=endless), 422, "10,000 moves")


def test_an_upload_is_answered_with_all_of_its_faults(server):
    rows = [dict(row) for row in load("japan").rows["deck"]]
    rows[0]["city"], rows[4]["points"] = "kyotto", "many"
    response = server.http.post(UPLOAD, content=as_csv(rows))
    refused(response, 422, "Did you mean 'kyoto'?")
    assert [fault.split(":")[0] for fault in response.json()["faults"]] == [
        "deck.csv, row 2, city",
        "deck.csv, row 6, points",
    ]


def test_no_option_or_bot_name_reaches_a_file_or_a_module(server, tmp_path):
    rows = load("japan").rows["deck"]
    deck = tmp_path / "deck.csv"
    deck.write_bytes(as_csv(rows))
    assert load("japan", deck=str(deck)).rows["deck"] == rows  # So in Python, this path works.
    new = NEW | {"game": "japan", "options": {"deck": str(deck)}}
    refused(server.http.post("/api/tables", json=new), 422, "takes an upload or a preset")
    table = server.table("japan", people=1, empty=1)
    refused(table.call("PATCH", "", 0, options={"deck": str(deck)}), 422, "deck of a table cannot be changed")
    refused(table.call("POST", "/seats", 0, bot="tabi.bots.base:RandomBot"), 422, "is not a bot")
    record = load("japan").setup() | {"format": 1, "seed": 1, "moves": [], "content": {"deck": str(deck)}}
    refused(server.http.post("/api/replays", json=record), 422, "has no deck")
    assert server.http.get("/static/shared/%2e%2e/%2e%2e/errors.py").status_code == 404


def test_tokens_are_in_no_log_and_no_stored_file(apart):
    table = apart.table()
    with table.socket(1) as live:
        hear(live)
        table.play(1)
        table.call("POST", "/moves", 1, number=9, move="x")
    kept = b"".join(path.read_bytes() for path in apart.folder.rglob("*") if path.is_file())
    assert table.id.encode() in kept and not any(token.encode() in kept for token in table.tokens)
    assert Path(apart.db).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("path", ["/", "/t/abc", "/replay", "/static/shell/icon.svg", "/nowhere"])
def test_pages_carry_a_strict_content_security_policy(server, path):
    policy = server.http.get(path, headers={"Accept": "text/html"}).headers["content-security-policy"]
    assert "default-src 'none'" in policy and not re.search(r"unsafe|\*|http", policy)


def test_a_rate_allows_its_count_at_once_and_then_fills_evenly():
    rate = Bucket(60, 60, "The limit is 60 new tables a minute.")
    for _ in range(60):
        rate.spend("a", 1000)
    rate.spend("b", 1000)
    rate.spend("a", 1001)
    rate.forget(1001.5)
    with pytest.raises(Refusal, match="60 new tables a minute"):
        rate.spend("a", 1001.5)


def test_one_ipv6_network_is_one_address():
    one, same, other, old = (
        address({"client": (host, 1)})
        for host in ("2001:db8::1", "2001:db8::2", "2001:db8:1::1", "::ffff:192.0.2.1")
    )
    assert one == same != other and old == "192.0.2.1"


def new_table(server, forwarded):
    return server.http.post("/api/tables", json=NEW, headers={"X-Forwarded-For": forwarded})


def test_the_host_sets_the_rates_and_a_forwarded_address_is_not_believed(tmp_path):
    with Server(tmp_path, env={"TABI_TABLES_PER_MINUTE": "1", "TABI_SOCKETS": "1"}) as server:
        table = server.table()
        refused(new_table(server, "192.0.2.1"), 429, "1 new table a minute")
        with table.socket(0) as first:
            hear(first)
            with pytest.raises(ConnectionClosed, match="is 1 socket"), table.socket(1) as second:
                hear(second)


def test_a_named_proxy_is_believed_about_the_last_hop_alone(tmp_path):
    with Server(tmp_path, "--tables-per-minute", "1", "--proxy", "127.0.0.1") as server:
        ok(new_table(server, "192.0.2.1"))
        ok(new_table(server, "192.0.2.2"))
        refused(new_table(server, "192.0.2.3, 192.0.2.1"), 429, "a minute")


def test_api_requests_are_limited_and_static_files_are_not(tmp_path):
    with InProcess(tmp_path, "--requests-per-second", "1") as server:
        answers = [server.http.get("/api/games") for _ in range(30)]
        refused(
            next(answer for answer in answers if answer.status_code != 200), 429, "1 API request a second"
        )
        assert {server.http.get("/static/shared/dom.js").status_code for _ in range(30)} == {200}


def test_a_client_that_never_reads_holds_up_nobody_and_queues_nothing(server):
    table, changes = server.table("japan", people=4), 1500
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf.connect(("127.0.0.1", server.port))
    with table.socket(0, connection={"sock": deaf, "max_queue": 1}) as stalled, table.socket(1) as ben:
        for _ in range(changes):
            last = ok(table.call("POST", "/chat", 2, text="Hello?"))["version"]
        hear(ben, lambda message: message["version"] == last)
        heard = []
        hear(stalled, lambda message: heard.append(message) or message["version"] == last)
    assert len(heard) < changes / 2
