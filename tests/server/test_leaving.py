"""A player who goes: their socket, the time that they get to come back, and the bot that stands in."""

import asyncio
from types import SimpleNamespace

import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from tabi.api.needs import StoredTable
from tabi.api.open_table import OpenTable, Watcher
from tabi.server.http import live
from tabi.tables.view import ShownParts
from tabi.words import ENGLISH
from tests.server.harness import hear, ok, refused, until
from tests.tables.tabletop import started


def test_a_reload_or_a_restart_does_not_open_a_seat_to_others(own):
    table = own.table()
    with table.socket(1) as ben:
        hear(ben)
    until(lambda: not table.get(None, "/presence")["connected"])
    answer = table.call("PATCH", "/seats/1", 0, bot="normal")
    refused(answer, 409, "Ben has only just left")
    assert 1 <= int(answer.headers["Retry-After"]) <= 15
    own.restart()
    refused(table.call("PATCH", "/seats/1", 0, bot="normal"), 409, "Ben has only just left")
    own.skip(15)
    ok(table.call("PATCH", "/seats/1", 0, bot="normal"))


def test_each_handover_is_in_the_log_where_it_happened(own):
    table = own.table("lockdown", seed=1)
    before = table.play_until(lambda now: now["log"] and now["to_act"] == [0])
    told = {seat: table.get(seat, "/log") for seat in (0, 1, None)}
    for asker, bot in [(0, "easy"), (1, None), (1, "easy"), (0, None)]:
        after = ok(table.call("PATCH", "/seats/1", asker, bot=bot))
    assert (after["log"], after["stood_in"]) == (before["log"], [])
    table.finish()
    own.restart()
    for seat, earlier in told.items():
        assert table.get(seat, "/log")[: len(earlier) + 4] == [
            *earlier,
            "Ana lets a bot play for Ben.",
            "Ben takes over from the bot again.",
            "Ben lets a bot play for them.",
            "Ana stops the bot that was playing for Ben.",
        ]


def test_a_table_remembers_that_a_bot_moved_for_a_person(server):
    table = server.table(bots=["easy"])
    ok(table.call("PATCH", "/seats/1", 1, bot="easy"))
    until(lambda: table.get(1)["number"])
    ok(table.call("PATCH", "/seats/1", 1, bot=None))
    assert table.finish()["stood_in"] == [1]


def test_a_push_to_a_socket_that_lost_its_ping_ends_quietly():
    async def send_text(text):
        raise RuntimeError("Unexpected ASGI message 'websocket.send', after sending 'websocket.close'.")

    async def send():
        host = SimpleNamespace(tables=SimpleNamespace(time=SimpleNamespace(downtime=0)))
        call = SimpleNamespace(
            host=host,
            opened=OpenTable(StoredTable(started()), 0),
            key=None,
            parts=lambda _: ShownParts(*[b""] * 4),
        )
        call.language = ENGLISH
        await live._send(
            call, SimpleNamespace(send_text=send_text), Watcher(None, False), False, asyncio.Future()
        )

    with pytest.raises(WebSocketDisconnect):
        asyncio.run(send())


def test_no_refusal_is_sent_on_a_socket_that_the_server_has_closed(own):
    table = own.table()
    frames = [Frame(Opcode.TEXT, b'{"token": "wrong"}'), Frame(Opcode.TEXT, b"\xff")]
    with connect(f"ws://127.0.0.1:{own.port}/api/tables/{table.id}/live", proxy=None) as socket:
        # In one packet, so that the second has closed the socket before the first is answered.
        socket.socket.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
        with pytest.raises(ConnectionClosed):
            hear(socket)
    own.stop()
    assert "RuntimeError" not in own.log()
