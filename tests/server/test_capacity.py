"""A server stays within its limits by refusing newcomers, while games in progress play on."""

import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tabi import load
from tabi.api import jobs
from tabi.api.open_tables import Capacity
from tabi.server.capacity import Places, Room
from tabi.server.storage import open_database
from tabi.server.storage.setup_cache import SetupCache
from tabi.tables.setup import Setup
from tests.content.files import as_csv
from tests.server.harness import QUICK, hear, ok, refused, until
from tests.server.in_process import InProcess

NEW, UPLOAD = {"game": "ferry", "name": "Ana"}, "/api/games/japan/uploads/deck"


def deck(count):
    cards = load("japan").rows["deck"]
    return [cards[at % len(cards)] | {"id": f"c{at}"} for at in range(count)]


@pytest.fixture
def stack():
    with ExitStack() as held:
        yield held


@pytest.fixture
def limited(tmp_path, stack):
    room = Room.within(512)._replace
    return lambda **limits: stack.enter_context(InProcess(tmp_path, *QUICK, room=room(**limits)))


def followed(table, stack, seat=0):
    hear(stack.enter_context(table.socket(seat)))
    return table


def test_more_memory_admits_more():
    usual, large = Room.within(512), Room.within(896)
    assert (usual.in_memory.tables, usual.sockets.most) == (600, 1400)
    assert (large.in_memory.tables, large.sockets.most) == (1800, 4200)


def test_a_new_table_takes_the_place_of_the_longest_idle_which_comes_back_when_asked_for(limited, stack):
    server = limited(in_memory=Capacity(tables=3.5))
    tables = [followed(server.table(), stack), *(server.table() for _ in range(3))]
    ids = [table.id for table in tables]
    assert list(server.service.tables.open) == [ids[0], *ids[2:]]
    assert tables[1].get()["status"] == "playing"
    assert list(server.service.tables.open) == [ids[0], ids[3], ids[1]]


def test_at_the_limit_of_tables_new_ones_are_refused_and_stored_ones_play_on(limited, stack):
    server = limited(in_memory=Capacity(tables=10))
    stored, last = server.table(), server.table()
    for _ in range(9):
        followed(server.table(), stack)
    refused(server.http.post("/api/tables", json=NEW), 429, "busy")
    assert followed(stored, stack).play(0)["number"] == 1
    refused(last.call("GET", "", 0), 429, "busy")


def test_the_last_sockets_are_kept_for_players(limited, stack):
    table = limited(sockets=Places(10)).table()
    for seat in [None] * 9 + ["refused", 0, "refused"]:
        if seat == "refused":
            with pytest.raises(ConnectionClosed, match="4429"), table.socket() as spectator:
                hear(spectator)
            until(
                lambda: (
                    table.server.service.room.sockets.taken
                    == len(table.server.service.tables.open[table.id].watchers)
                )
            )
        else:
            followed(table, stack, seat)


def test_at_the_limit_of_history_chat_is_refused_and_moves_are_not(limited, stack):
    table = followed(limited(in_memory=Capacity(history=3000)).table(), stack)
    statuses = [table.call("POST", "/chat", 0, text="x" * 500).status_code for _ in range(8)]
    assert statuses[:4] == [200] * 4 and statuses[-1] == 429 and table.play(0)["number"] == 1


def test_a_deck_that_does_not_fit_is_refused_and_one_that_is_shared_counts_once(limited, stack):
    server = limited(in_memory=Capacity(content=1.5 * len(Setup(load("japan", 2)).packed)))
    for _ in range(3):
        followed(server.table("japan"), stack)
    options = {"deck": ok(server.http.post(UPLOAD, content=as_csv(deck(140))))}
    refused(server.http.post("/api/tables", json=NEW | {"game": "japan", "options": options}), 429, "busy")


def test_tables_of_any_size_share_a_deck_that_was_read_once(tmp_path):
    with open_database(str(tmp_path / "tabi.db")) as database:
        setups = SetupCache(database)
        two = setups.share(lambda: Setup(load("japan", 2, deck=deck(140))))
        assert setups.restore(two.stored | {"players": 3}).game.cards is two.game.cards


def send(server, stack, request):
    client = stack.enter_context(socket.socket())
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.connect(("127.0.0.1", server.port))
    client.sendall(request.encode())
    return client


@pytest.mark.parametrize(("kind", "path"), [("bodies", "/api/tables"), ("files", "/api/replays")])
def test_a_request_that_has_come_in_part_holds_a_place_which_a_move_does_not_need(limited, stack, kind, path):
    server = limited(**{kind: (places := Places(1))})
    half = f"POST {path} HTTP/1.1\r\nHost: tabi\r\nContent-Length: 2\r\n\r\n{{"
    first = send(server, stack, half)
    until(lambda: places.taken)
    assert send(server, stack, half).recv(12) == b"HTTP/1.1 429"
    assert server.table().play(0)["number"] == 1
    first.close()
    until(lambda: not places.taken)


def test_a_long_answer_holds_a_place_until_its_client_has_it(limited, stack, monkeypatch):
    server = limited(long_answers=(places := Places(1)))
    table, lines = server.table(), [{"text": "x" * 1_000_000}] * 20
    monkeypatch.setattr("tabi.tables.view.chat", lambda table, after: lines[after:])
    slow = send(server, stack, f"GET /api/tables/{table.id}/chat HTTP/1.1\r\nHost: tabi\r\n\r\n")
    until(lambda: places.taken)
    refused(table.call("GET", "/chat", None), 429, "busy")
    assert table.get(None, "/chat?after=20") == []
    slow.close()
    until(lambda: not places.taken)
    assert table.get(None, "/chat") == lines


def test_a_files_cells_have_a_limit_of_their_own(host, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_STORED_BYTES", 1000)
    refused(host.http.post(UPLOAD, content=as_csv(deck(128))), 422, "limit for a file's cells")
