"""Being reached from far away: at a public address, or through a tunnel to a stand-in for cloudflared."""

import os
import re
import sys

import psutil
import pytest

from tabi import TabiError
from tabi.server import tunnel
from tests.server.harness import Server, ok, refused, tabi, until

LINK = "https://four-words-like-these.trycloudflare.com"
STAND_IN = f"""#!{sys.executable}
import os, sys, time
open(os.environ["RIG"] + "/tunnel", "w").write(" ".join([str(os.getpid()), *sys.argv[1:]]))
print("INF Terms of use: https://www.cloudflare.com/website-terms/", file=sys.stderr)
print("INF |  {LINK}  |", file=sys.stderr, flush=True)
print("INF Registered tunnel connection connIndex=0 protocol=http2", file=sys.stderr)
print("INF chatter\\n" * 20_000, file=sys.stderr, flush=True)
open(os.environ["RIG"] + "/drained", "w")
time.sleep(600)
"""
OFFLINE = """#!/bin/sh
echo 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host' >&2
exit 1
"""
posix = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")


def on_path(folder, script):
    """The stand-in is all that is on it, so that a real cloudflared is never found."""
    (folder / "cloudflared").write_text(script)
    (folder / "cloudflared").chmod(0o755)
    return {"PATH": str(folder)}


@posix
@pytest.mark.parametrize("end", ["stop", "kill"])
def test_a_shared_server_invites_by_its_tunnel_which_ends_with_it(tmp_path, end):
    with Server(tmp_path, "--share", "--tables-per-minute", "1", env=on_path(tmp_path, STAND_IN)) as server:
        printed = ""
        while "Ctrl-C" not in printed:
            printed += server.process.stdout.readline()
        assert f"can open {LINK}" in printed and "▀" in printed and "tabi service" in printed
        pid, *flags = (tmp_path / "tunnel").read_text().split()
        assert flags[-4:] == ["--protocol", "http2", "--url", server.url]
        until((tmp_path / "drained").exists)
        table = server.table()
        assert table.get(None, f"/invite?origin={server.url}")["link"] == f"{LINK}/t/{table.id}"

        def make(forwarded):
            body = {"game": "ferry", "name": "Ana"}
            return server.http.post("/api/tables", json=body, headers={"X-Forwarded-For": forwarded})

        ok(make("192.0.2.1"))
        ok(make("192.0.2.2"))
        refused(make("192.0.2.9, 192.0.2.1"), 429, "1 new table a minute")
        assert server.http.get("/metrics", headers={"X-Forwarded-For": "127.0.0.1"}).status_code == 404
        assert server.http.get("/metrics").status_code == 200
        getattr(server, end)()
        until(lambda: not psutil.pid_exists(int(pid)), "The tunnel is still open.")


@posix
def test_without_a_tunnel_it_says_why_and_does_not_serve(tmp_path):
    flags = ("serve", "--share", "--port", 0, "--db", tmp_path / "tabi.db")
    missing = tabi(*flags, PATH=os.devnull)
    assert missing.returncode and "brew install cloudflared" in missing.stderr
    offline = tabi(*flags, **on_path(tmp_path, OFFLINE))
    assert offline.returncode and "no such host" in offline.stderr and not offline.stdout


@posix
@pytest.mark.parametrize(
    ("said", "then", "error"),
    [
        (
            "12:00 ERR Unable to dial\n12:00 INF Retrying",
            "read x < $0.never",
            "did not connect.*Unable to dial",
        ),
        ("12:00 ERR Unable to dial\n12:00 INF Stopped", "exit 1", "could not open a tunnel.*Unable to dial"),
        ("INF Registered tunnel connection\nERR Lost it", "exit 1", "could not open a tunnel.*Lost it"),
    ],
)
def test_a_link_is_not_given_out_unless_its_tunnel_connects_and_lasts(
    tmp_path, monkeypatch, said, then, error
):
    os.mkfifo(tmp_path / "cloudflared.never")
    on_path(tmp_path, f"#!/bin/sh\necho 'INF | {LINK} |\n{said}'\n{then}\n")
    if "never" in then:
        monkeypatch.setattr(tunnel, "OPENING_SECONDS", 5)
    with (
        pytest.raises(TabiError, match=error),
        tunnel.tunnel(str(tmp_path / "cloudflared"), "http://127.0.0.1:1"),
    ):
        pass


@pytest.mark.parametrize("url", ["example.org", "https://example.org/a b", "https://example.org/../x?y"])
def test_a_public_address_must_be_one(tmp_path, url):
    assert "takes an address like" in tabi("serve", "--public-url", url, "--db", tmp_path / "db").stderr


def test_under_a_path_every_address_has_it_whether_or_not_the_proxy_strips_it(tmp_path):
    with Server(tmp_path, "--public-url", "https://example.org/play/tabi/") as server:
        table = server.table("japan")
        for path in (f"/t/{table.id}", f"/play/tabi/t/{table.id}", "/play/tabi/games/japan/scorer.html"):
            addresses = re.findall(r' (?:src|href)="([^"]+)"', server.http.get(path).text)
            assert len(addresses) > 3
            for address in addresses:
                assert address.startswith("/play/tabi/") and server.http.get(address).status_code == 200
        page = server.http.get("/play/tabi").text
        assert 'content="https://example.org/play/tabi/static/shell/preview.png"' in page
        invited = table.get(None, "/invite?origin=http://localhost")
        assert (invited["link"], invited["local"]) == (f"https://example.org/play/tabi/t/{table.id}", False)
        assert server.http.get("/play/tabinet/healthz").status_code == 404
