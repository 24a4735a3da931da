"""The players of one table after another, who write down each move that a server acknowledges."""

import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from typing import Any

from tabi import Record

PEOPLE, SEATS = 3, 4
STUCK_AFTER = 120
MAX_GAMES = 1000


class Fault(Exception):
    pass


@dataclass
class Ledger:
    table: str
    tokens: list[str]
    moves: list[list[str]] = field(default_factory=lambda: [[] for _ in range(PEOPLE)])
    version: int = 0
    result: Any = None


def compare(ledger: Ledger, record: dict[str, Any]) -> None:
    for seat, acknowledged in enumerate(ledger.moves):
        stored = [move for mover, move in record["moves"] if mover == seat]
        if stored != acknowledged:
            raise Fault(f"seat {seat} had {acknowledged} acknowledged, but the record has {stored}")
    result = Record.from_json(record).replay().result
    if result is None or result.to_json() != ledger.result:
        raise Fault(f"the players saw {ledger.result}, but the record gives {result}")


class Party:
    def __init__(self, urls: list[str], game: str, calm: threading.Event) -> None:
        self.urls, self.game, self.calm = urls, game, calm
        self.table: str | None = None
        self.finished: list[Ledger] = []
        self.counts: Counter[str] = Counter()
        self.faults: list[str] = []

    def _ask(self, method: str, path: str, token: str | None = None, body: Any = None) -> tuple[int, Any]:
        """Ask any server, again and again until one answers."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        deadline = time.monotonic() + STUCK_AFTER
        while time.monotonic() < deadline:
            connection = HTTPConnection(random.choice(self.urls).removeprefix("http://"), timeout=30)
            try:
                connection.request(method, f"/api/tables{path}", body and json.dumps(body), headers)
                response = connection.getresponse()
                answer = json.loads(response.read())
                if response.status != 503:
                    return response.status, answer
                self.counts["refused_for_storage"] += 1
            except ConnectionRefusedError:
                pass
            except (OSError, HTTPException):
                self.counts["answers_lost"] += 1
            finally:
                connection.close()
            time.sleep(0.1)
        raise Fault(f"no answer to {method} {path}")

    def _open(self) -> Ledger | None:
        """None if a lost answer took a seat's token with it."""
        _, made = self._ask("POST", "", body={"game": self.game, "players": SEATS, "name": "Host"})
        path, tokens = f"/{made['table']}", [made["token"]]
        for seat in range(1, SEATS):
            asker, body = (None, {"name": "Guest"}) if seat < PEOPLE else (tokens[0], {"bot": "easy"})
            status, seated = self._ask("POST", f"{path}/seats", asker, body)
            if status != 200 or seated["seat"] != seat:
                return None
            tokens.append(seated.get("token"))
        self._ask("POST", f"{path}/start", tokens[0])
        return Ledger(made["table"], tokens)

    def _look(self, ledger: Ledger, seat: int) -> dict[str, Any]:
        status, now = self._ask("GET", f"/{ledger.table}", ledger.tokens[seat])
        if status != 200:
            raise Fault(f"reading it gave {status}: {now}")
        if now["version"] < ledger.version:
            raise Fault(f"version {ledger.version} was shown, and later {now['version']}")
        if now["number"] != len(ledger.moves[seat]):
            raise Fault(f"seat {seat} had {len(ledger.moves[seat])} moves acknowledged, not {now['number']}")
        ledger.version = now["version"]
        return now

    def _move(self, ledger: Ledger, seat: int, now: dict[str, Any]) -> None:
        """One move in five races a copy of itself, or a rival from a second tab."""
        offered = [offer["move"] for offer in now["moves"]] + ["take back"] * now["take_back"]
        tries = random.choices(offered, k=2 if random.random() < 0.2 else 1)

        def send(move: str) -> tuple[int, Any]:
            body = {"number": now["number"], "move": move}
            return self._ask("POST", f"/{ledger.table}/moves", ledger.tokens[seat], body)

        with ThreadPoolExecutor(2) as tabs:
            answers = list((tabs.map if len(tries) > 1 else map)(send, tries))
        taken = {move for move, (status, _) in zip(tries, answers, strict=True) if status == 200}
        if len(taken) > 1 or any(status not in (200, 409) for status, _ in answers):
            raise Fault(f"{tries} under one number gave {[status for status, _ in answers]}")
        ledger.moves[seat] += taken
        ledger.version = max(ledger.version, *(answer.get("version", 0) for _, answer in answers))
        self.counts.update(moves_acknowledged=len(taken), races=len(tries) - 1)

    def _play(self, ledger: Ledger) -> None:
        seat, version, moved_at = 0, 0, time.monotonic()
        while (now := self._look(ledger, seat))["status"] != "over":
            # Servers may die before a bot has thought. A table that is stuck still is once they stay up.
            if now["version"] != version or not self.calm.is_set():
                version, moved_at = now["version"], time.monotonic()
            elif time.monotonic() - moved_at > STUCK_AFTER:
                raise Fault(f"stuck, waiting for seats {now['to_act']}")
            if now["moves"]:
                self._move(ledger, seat, now)
            elif people := [other for other in now["to_act"] if other < PEOPLE]:
                seat = random.choice(people)
            else:
                time.sleep(0.05)
        ledger.result = now["result"]

    def play_on(self) -> None:
        """Play one game after another, and finish the one in hand when the faults have stopped."""
        for _ in range(MAX_GAMES):
            try:
                if ledger := self._open():
                    self.table = ledger.table
                    self._play(ledger)
                    self.finished.append(ledger)
            except Fault as fault:
                self.faults.append(f"{self.game} {self.table}: {fault}")
                return
            if self.calm.is_set() and self.finished:
                return

    def audit(self) -> None:
        for ledger in self.finished:
            try:
                status, record = self._ask("GET", f"/{ledger.table}/record")
                if status != 200:
                    raise Fault(f"its record gave {status}: {record}")
                compare(ledger, record)
                self.counts[f"{self.game}_games"] += 1
            except Fault as fault:
                self.faults.append(f"{self.game} {ledger.table}: {fault}")
