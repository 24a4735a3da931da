"""What a client can do to a connection before its request has begun."""

import asyncio
import json
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest
import uvicorn
from starlette.responses import Response
from uvicorn.server import ServerState

from tabi.server.http import connection

START = b"GET /healthz HTTP/1.1\r\nHost: tabi\r\nPadding: "


def status_of(client, head_size):
    client.sendall(START.ljust(head_size - 4, b"x") + b"\r\n\r\n")
    answer = b""
    while not answer.endswith((b"}", b"KB.")):
        answer += client.recv(1000)
    return int(answer[9:12])


@pytest.mark.parametrize("sizes", [[32_769], [32_768, 100, 32_769], [30_000_000]])
def test_the_headers_of_each_request_are_at_most_32_kb(server, sizes):
    with socket.create_connection(("127.0.0.1", server.port), 30) as client:
        assert [status_of(client, size) for size in sizes] == [200] * (len(sizes) - 1) + [431]


def test_a_request_that_offers_http_2_keeps_its_body(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAAAAIAAAAB"}
    with closing(HTTPConnection("127.0.0.1", server.port)) as client:
        client.request("POST", "/api/tables", json.dumps({"game": "ferry", "name": "Ana"}), offer)
        assert json.load(client.getresponse())["seat"] == 0


@pytest.mark.parametrize(("sent", "answers"), [(b"", 0), (START, 0), (START + b"\r\n\r\n" + START, 1)])
def test_a_silent_connection_is_closed_but_not_one_that_awaits_its_answer(monkeypatch, sent, answers):
    async def slow(scope, receive, send):
        await asyncio.sleep(0.4)
        await Response("Done")(scope, receive, send)

    async def run():
        config = uvicorn.Config(connection.telling_connections(slow), log_config=None)
        given = {"config": config, "server_state": ServerState(), "app_state": {}}
        ours, theirs = socket.socketpair()
        ours.sendall(sent)
        await asyncio.get_running_loop().connect_accepted_socket(
            lambda: connection.Connection(**given), theirs
        )
        reader, writer = await asyncio.open_connection(sock=ours)
        with closing(writer):
            return await asyncio.wait_for(reader.read(), 4)

    monkeypatch.setattr(connection, "HEAD_SECONDS", 0.2)
    assert asyncio.run(run()).count(b"Done") == answers
