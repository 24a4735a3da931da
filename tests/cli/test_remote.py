"""The requests of `tabi join`, against a stand-in on the loopback address."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tabi import TabiError
from tabi.cli import _remote

FINE = (200, {}, b'{"ok": true}')


@pytest.fixture
def stand_in():
    answers, requests = [], []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            requests.append(self.headers)
            status, headers, body = answers.pop(0)
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield (
            _remote.RemoteTable(f"http://127.0.0.1:{server.server_port}/t/abc#seat=secret", 60),
            answers,
            requests,
        )
        server.shutdown()


@pytest.mark.parametrize("failure", [(522, {}, b""), (530, {}, b""), (200, {"Content-Length": "99"}, b"{")])
def test_a_request_is_sent_again_with_the_same_key(stand_in, failure):
    remote, answers, requests = stand_in
    answers += [FINE, failure, FINE]
    assert [remote.ask("/moves", {}), remote.ask("/moves", {})] == [{"ok": True}] * 2
    first, failed, repeated = (headers["Idempotency-Key"] for headers in requests)
    assert first != failed == repeated


def test_a_redirect_is_not_followed(stand_in):
    remote, answers, requests = stand_in
    answers += [(307, {"Location": "/elsewhere"}, b""), FINE]
    with pytest.raises(TabiError, match="does not seem to be a Tabi server"):
        remote.ask("/moves", {})
    assert len(requests) == 1


def test_an_answer_has_a_limit(stand_in, monkeypatch):
    remote, answers, _ = stand_in
    monkeypatch.setattr(_remote, "LARGEST_ANSWER", 1 << 20)
    answers.append((200, {}, b"{}" + b" " * (1 << 20)))
    with pytest.raises(TabiError, match="sent more than 1 MB"):
        remote.ask("/moves", {})
