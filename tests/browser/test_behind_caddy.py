"""Tabi under a path, behind a real Caddy that is configured from the server reference."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tabi.hosting.changes import is_taken
from tests.browser.helpers import PHONE
from tests.server.cluster import free_port
from tests.server.harness import Server, until

pytestmark = pytest.mark.other_browsers
GUIDE = (Path(__file__).parents[2] / "docs" / "server.md").read_text(encoding="utf-8")


@pytest.fixture
def public(tmp_path):
    """For `localhost`, Caddy signs its own certificate, and asks nobody for one."""
    port = free_port()
    host = f"localhost:{port}"
    flags = re.search(r"tabi serve (--public-url .*)", GUIDE)[1].replace("example.org", host).split()
    with Server(tmp_path, *flags, "--bot-pace", "0") as server:
        site = re.search(r"```caddy\n(.*?)```", GUIDE, re.DOTALL)[1]
        site = site.replace("example.org", host).replace(":8000", f":{server.port}")
        quiet = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
        (tmp_path / "Caddyfile").write_text(f"{{\n{quiet}\n}}\n{site}")
        home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
        with subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=os.environ | home) as caddy:
            try:
                until(
                    lambda: is_taken(port) and any(tmp_path.rglob("localhost.json")), "Caddy did not start."
                )
                yield f"https://{host}/tabi"
            finally:
                caddy.kill()


def test_friends_play_under_a_path_and_nothing_is_asked_for_outside_it(public, new_page):
    host, guest = (new_page(PHONE, ignore_https_errors=True) for _ in range(2))
    asked, sockets = [], []
    for page in (host, guest):
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda opened: opened.on("framereceived", lambda _: sockets.append(opened.url)))
    host.goto(public)
    host.locator("#ferry").get_by_role("button", name="Invite friends").click()
    host.get_by_label("Your name").fill("Ana")
    host.get_by_role("button", name="Create table").click()
    expect(host.get_by_alt_text("QR code of the link")).to_be_visible()
    link = host.get_by_label("Invite link").input_value()
    assert re.fullmatch(rf"{public}/t/\w+", link)
    guest.goto(link)
    guest.get_by_label("Your name").fill("Ben")
    guest.get_by_role("button", name="Take a seat").click()
    expect(host.get_by_text("Ben").first).to_be_visible()
    host.get_by_role("button", name="Add an easy bot").click()
    host.get_by_role("button", name="Start").click()
    for page in (host, guest):
        expect(page.get_by_role("button", name="Send").first).to_be_visible()
    assert sockets and all(url.startswith(public.replace("https", "wss")) for url in sockets)

    host.goto(f"{public}/")
    host.get_by_role("button", name="Start a club").click()
    host.get_by_role("button", name="Create club").click()
    expect(host).to_have_url(re.compile(rf"{public}/club/\w+"))
    expect(host.get_by_role("heading", name="Our club")).to_be_visible()
    host.get_by_role("link", name="Tabi: home").click()
    host.locator("#japan").get_by_role("link", name="How to play").click()
    expect(host.locator(".shell-picture").first).to_be_visible()
    host.get_by_role("link", name="Tabi: home").click()
    host.locator("#japan").get_by_role("link", name="Score").click()
    expect(host.locator(".scorer button").first).to_be_visible()
    host.goto(f"{public}/learn/jalan")
    expect(host.get_by_role("button", name="Next")).to_be_visible()
    manifest = host.evaluate("document.querySelector('[rel=manifest]').href")
    assert (manifest, host.request.get(manifest).json()["scope"]) == (f"{public}/manifest.json", "./")
    assert host.request.get(f"{public}/metrics").status == 404
    assert not [url for url in asked if url.startswith("http") and not url.startswith(public)]
