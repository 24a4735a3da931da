"""The shell knows a transport's interface, and nothing of the server behind ours."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tabi.engine import game_names
from tabi.printing.sheets import WEB
from tests.server.harness import ok

STAND_IN = Path(__file__).with_name("stand_in.js")


def test_a_table_is_made_and_played_through_a_transport_with_no_server(desktop):
    asked = []
    desktop.on("request", lambda request: asked.append(request.url))
    desktop.on("websocket", lambda socket: asked.append(socket.url))
    desktop.route("**/joined/*.js", lambda route: route.fulfill(body=""))  # So files come one by one.
    desktop.route("**/static/shared/transport.js", lambda route: route.fulfill(path=STAND_IN))
    desktop.goto("/")
    for name in ("Play with bots", "Start", "Say 1", "Say 3", "Hint"):
        desktop.get_by_role("button", name=name, exact=name == "Start").click()
    expect(desktop.locator(".shell-note")).to_have_text("Say 5. It comes next.")
    desktop.get_by_role("button", name="Say 5").click()
    expect(desktop.get_by_role("heading", name="You win")).to_be_visible()
    desktop.get_by_role("button", name="Log").click()
    expect(desktop.get_by_role("dialog")).to_contain_text("The count begins.Ana says 1.Robot says 2.")
    desktop.goto("/")
    expect(desktop.get_by_role("link", name="With Robot")).to_be_visible()
    assert asked and not [url for url in asked if re.search(r"/api\b|/shared/http/", url)]


def test_a_games_tool_is_reached_through_the_transport(server, desktop):
    trip = json.loads((Path(__file__).parents[2] / "fixtures" / "trip-1.json").read_text())
    ask = """async (input) => {
        const { transport } = await import("/static/shared/transport.js");
        return transport.ask("tool", { game: "japan", name: "score", input });
    }"""
    desktop.goto("/")
    assert desktop.evaluate(ask, trip) == ok(server.http.post("/api/games/japan/tools/score", json=trip))


def files_that_match(pattern):
    files = (file for file in WEB.rglob("*") if file.suffix in (".js", ".css", ".html"))
    return {file.relative_to(WEB).as_posix() for file in files if re.search(pattern, file.read_text("utf-8"))}


def test_only_the_http_transport_knows_of_the_network():
    http = {"shared/transport.js", "shared/http/host.js", "shared/http/live-table.js"}
    static_site = {"shell/offline.js", "shared/local/host.js", "shared/local/worker.js"}
    assert files_that_match(r"WebSocket|\}/api\b") <= http
    assert files_that_match(r"(?<![\w#])fetch\(|WebSocket") == http | static_site


def test_the_shell_names_no_game():
    assert not files_that_match(rf"(?i)\b({'|'.join(game_names())})\b")
