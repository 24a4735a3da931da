"""Have the Tabi that is installed beside this Python serve every page file and play every game."""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

REPO = Path(__file__).parents[1]
GAMES = {"japan", "jalan", "lockdown", "ferry"}
fetch = build_opener(ProxyHandler({})).open


def play(url: str, game: dict) -> None:
    def call(path, token=None, body=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = None if body is None else json.dumps(body).encode()
        return json.load(fetch(Request(f"{url}/api/tables{path}", data, headers), timeout=60))

    made = call("", body={"game": game["name"], "players": 3, "name": "Ana"})
    path, token = f"/{made['table']}", made["token"]
    for bot in ("easy", "random"):
        call(f"{path}/seats", token, {"bot": bot})
    table, deadline = call(f"{path}/start", token, {}), time.monotonic() + 300
    while table["status"] != "over":
        assert time.monotonic() < deadline, f"{game['name']} did not end"
        if table["moves"]:
            table = call(
                f"{path}/moves", token, {"number": table["number"], "move": table["moves"][0]["move"]}
            )
        else:
            time.sleep(0.02)
            table = call(path, token)


def fetch_pages(url: str) -> int:
    command = ["git", "ls-files", "web", "games/*/page/*"]
    tracked = subprocess.check_output(command, cwd=REPO / "src/tabi", text=True).split()
    listing = [file for file in tracked if not file.endswith(".py")]
    for file in listing:
        fetch(f"{url}/{file.replace('web/', 'static/').replace('/page/', '/')}").read()
    assert b"main.js" in fetch(url).read()
    return len(listing)


def main() -> None:
    command = [
        Path(sys.executable).with_name("tabi"),
        "serve",
        "--port",
        "0",
        "--bot-pace",
        "0",
        "--no-rate-limits",
    ]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as server,
    ):
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            files, games = fetch_pages(url), json.load(fetch(f"{url}/api/games"))
            assert {game["name"] for game in games} == GAMES
            for game in games:
                play(url, game)
        finally:
            server.terminate()
            print(log := server.communicate()[1], end="", file=sys.stderr)
    assert '"level": "error"' not in log
    print(f"Installed from {sys.argv[1]}: {files} page files served, {len(games)} games played.")


if __name__ == "__main__":
    main()
