"""A real server process on the loopback address, and tables on it, for tests."""

import json
import os
import random
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

NAMES = ("Ana", "Ben", "Chie", "Dewi", "Eli", "Fumi")
QUICK = ("--no-rate-limits", "--bot-pace", "0.02")
PATIENCE = 60


def until(condition: Callable[[], Any], what: str = "") -> Any:
    """Wait for something that is bound to happen. The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting. {what}"
        time.sleep(0.03)
    return found


class Server:
    """`stop` or `kill`, then `start`, brings it back on the same port with the same database."""

    def __init__(self, folder: Path, *flags: str, db: str | None = None, env: dict[str, str] | None = None):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.flags, self.env = folder, flags, env or {}
        self.db = db or str(folder / "tabi.db")
        self.port = 0
        self.program = Path(__file__).with_name("rigged.py")
        self.process: subprocess.Popen[str] | None = None

    def start(self) -> "Server":
        command = [sys.executable, str(self.program), "serve", *self.flags]
        env = {name: value for name, value in os.environ.items() if not name.startswith("TABI_")}
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--db", self.db, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=env | self.env | {"RIG": str(self.folder)},
            )
        ready = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert ready, self.log()
        self.url, self.port = ready[0], int(ready[1])
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        return self

    def _end(self, how: str) -> int | None:
        if self.process is None:
            return None
        process, self.process = self.process, None
        self.http.close()
        getattr(process, how)()
        process.communicate(timeout=PATIENCE)
        return process.returncode

    def stop(self) -> int | None:
        return self._end("terminate")

    def kill(self) -> None:
        self._end("kill")

    def restart(self) -> None:
        """As after a crash."""
        self.kill()
        self.start()

    def __enter__(self) -> "Server":
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def metric(self, name: str) -> float:
        found = re.search(rf"^{re.escape(name)} (\S+)$", self.http.get("/metrics").text, re.MULTILINE)
        return float(found[1]) if found else 0

    def seed(self, seed: int | None) -> None:
        """Give the next tables this seed, and so the same deal and the same bots' choices."""
        if seed is None:
            (self.folder / "seed").unlink(missing_ok=True)
        else:
            (self.folder / "seed").write_text(str(seed))

    def table(
        self,
        game: str = "ferry",
        people: int | Sequence[str] = 2,
        bots: Sequence[str] = (),
        empty: int = 0,
        seed: int | None = None,
        start: bool = True,
        tokens: Sequence[str] = (),
        **more: Any,
    ) -> "Table":
        """People take the first seats, then bots. `more` goes in the request, and `tokens` are their own."""
        names = NAMES[:people] if isinstance(people, int) else people
        self.seed(seed)
        body = {"game": game, "players": len(names) + len(bots) + empty, "name": names[0], **more}
        made = ok(self.http.post("/api/tables", json=body, headers=_bearer(tokens[0] if tokens else None)))
        self.seed(None)
        table = Table(self, made["table"], [made["token"]])
        for at, name in enumerate(names[1:], 1):
            joining = Table(self, table.id, list(tokens)).call(
                "POST", "/seats", at if tokens else None, name=name
            )
            table.tokens.append(ok(joining)["token"])
        for bot in bots:
            ok(table.call("POST", "/seats", 0, bot=bot))
        if start and not empty:
            ok(table.call("POST", "/start", 0))
        return table

    def me(self, method: str, path: str, person: str, /, **body: Any) -> httpx.Response:
        return self.http.request(method, f"/api/me{path}", headers=_bearer(person), json=body or None)


def new_person() -> str:
    return f"me.{secrets.token_urlsafe(24)}"


def _bearer(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


def ok(response: httpx.Response) -> Any:
    assert response.status_code == 200, response.text
    return response.json()


@dataclass
class Table:
    server: Server
    id: str
    tokens: list[str]

    @property
    def url(self) -> str:
        return f"{self.server.url}/t/{self.id}"

    def link(self, seat: int | None) -> str:
        """The address that opens the table in a seat, or as a spectator."""
        return self.url if seat is None else f"{self.url}#seat={self.tokens[seat]}"

    def on(self, server: Server) -> "Table":
        return Table(server, self.id, self.tokens)

    def call(self, method: str, path: str, seat: int | None, /, **body: Any) -> httpx.Response:
        headers = _bearer(None if seat is None else self.tokens[seat])
        url = f"/api/tables/{self.id}{path}"
        return self.server.http.request(method, url, headers=headers, json=body or None)

    def get(self, seat: int | None = None, path: str = "") -> Any:
        return ok(self.call("GET", path, seat))

    def play(self, seat: int, move: str | None = None) -> dict[str, Any]:
        """Make a move, by default the first one offered."""
        now = self.get(seat)
        move = move or now["moves"][0]["move"]
        return ok(self.call("POST", "/moves", seat, number=now["number"], move=move))

    def play_until(self, done: Callable[[dict[str, Any]], Any], seed: int = 0) -> dict[str, Any]:
        """Make random moves for the people, until `done` holds for the table as seat 0 sees it."""
        chance, deadline = random.Random(seed), time.monotonic() + 5 * PATIENCE
        while not done(now := self.get(0)):
            assert now["status"] == "playing" and time.monotonic() < deadline, now
            seat = next((seat for seat in now["to_act"] if not now["seats"][seat]["bot"]), None)
            if seat is None:
                time.sleep(0.01)
            elif moves := (now := self.get(seat) if seat else now)["moves"]:
                ok(self.call("POST", "/moves", seat, number=now["number"], move=chance.choice(moves)["move"]))
        return now

    def finish(self, seed: int = 0) -> dict[str, Any]:
        return self.play_until(lambda now: now["status"] == "over", seed)

    @contextmanager
    def socket(
        self, seat: int | None = None, connection: dict[str, Any] | None = None, **hello: Any
    ) -> Iterator[ClientConnection]:
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/live"
        with connect(url, **({"proxy": None, "max_queue": None} | (connection or {}))) as socket:
            socket.send(json.dumps({"token": None if seat is None else self.tokens[seat]} | hello))
            yield socket


def hear(socket: ClientConnection, wanted: Callable[[Any], Any] = lambda message: True) -> Any:
    """The next message that is `wanted`."""
    while not wanted(message := json.loads(socket.recv(PATIENCE))):
        pass
    return message


def refused(response: httpx.Response, status: int, words: str) -> None:
    assert (response.status_code, words in response.json()["detail"]) == (status, True), response.text


def tabi(*args: object, **env: str) -> subprocess.CompletedProcess[str]:
    """Run a command to its end."""
    command = [sys.executable, "-m", "tabi", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, env=os.environ | env)
