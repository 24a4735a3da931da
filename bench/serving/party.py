"""The players of one table after another, who write down all that a server acknowledges."""

import json
import random
import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from typing import Any, ClassVar

from bench.serving import ledger as checks
from bench.serving.ledger import PEOPLE, SEATS, Fault, Json, Ledger
from tests.server.harness import NAMES, new_person
from tests.server.push_service import PushService

STUCK_AFTER = 120


@dataclass
class World:
    addresses: list[str]
    push_service: PushService
    calm: threading.Event
    """Set when the faults have stopped."""


class Party:
    settings: ClassVar[Json] = {}
    takes_back = True

    def __init__(self, world: World, game: str) -> None:
        self.world, self.game = world, game
        self.people = [new_person() for _ in range(PEOPLE)]
        self.table: str | None = None
        self.finished: list[Ledger] = []
        self.counts: Counter[str] = Counter()
        self.faults: list[str] = []

    def gather(self) -> None:
        """Before the first game."""

    def new_table(self) -> Json:
        return {"game": self.game, "players": SEATS, "name": NAMES[0]} | self.settings

    def take_turn(self, ledger: Ledger, seat: int, now: Json) -> None:
        """One move in five races a copy of itself, or a rival from a second tab."""
        offered = [offer["move"] for offer in now["moves"]]
        offered += ["take back"] * (self.takes_back and now["take_back"])
        tries = random.choices(offered, k=2 if random.random() < 0.2 else 1)

        def send(move: str) -> tuple[int, Any]:
            body = {"number": now["number"], "move": move}
            return self.ask("POST", f"/tables/{ledger.table}/moves", ledger.tokens[seat], body)

        with ThreadPoolExecutor(2) as tabs:
            answers = list((tabs.map if len(tries) > 1 else map)(send, tries))
        taken = {move for move, (status, _) in zip(tries, answers, strict=True) if status == 200}
        if len(taken) > 1 or any(status not in (200, 409) for status, _ in answers):
            raise Fault(f"{tries} under one number gave {[status for status, _ in answers]}")
        ledger.moves[seat].update((now["number"], move) for move in taken)
        ledger.version = max(ledger.version, *(answer.get("version", 0) for _, answer in answers))
        self.counts.update(moves_acknowledged=len(taken), races=len(tries) - 1)

    def check_the_rest(self) -> None:
        """What belongs to no one table."""

    def ask(self, method: str, path: str, token: str | None = None, body: Any = None) -> tuple[int, Any]:
        """Ask any server, again and again until one answers."""
        headers = {"Idempotency-Key": secrets.token_hex(16)}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        deadline = time.monotonic() + STUCK_AFTER
        while time.monotonic() < deadline:
            connection = HTTPConnection(random.choice(self.world.addresses), timeout=30)
            try:
                connection.request(method, f"/api{path}", body and json.dumps(body), headers)
                response = connection.getresponse()
                answer = response.read().decode("utf-8-sig")
                if response.status != 503:
                    is_json = "json" in response.headers["Content-Type"]
                    return response.status, json.loads(answer) if is_json else answer
                self.counts["refused_for_storage"] += 1
            except ConnectionRefusedError:
                pass
            except (OSError, HTTPException):
                self.counts["answers_lost"] += 1
            finally:
                connection.close()
            time.sleep(0.1)
        raise Fault(f"no answer to {method} {path}")

    def must(self, method: str, path: str, token: str | None = None, body: Any = None) -> Any:
        status, answer = self.ask(method, path, token, body)
        if status != 200:
            raise Fault(f"{method} {path} gave {status}: {answer}")
        return answer

    def wait(self, done: Callable[[], Any], what: str) -> None:
        """Servers may die before they get to it. What is stuck still is once they stay up."""
        since = time.monotonic()
        while not done():
            if not self.world.calm.is_set():
                since = time.monotonic()
            elif time.monotonic() - since > STUCK_AFTER:
                raise Fault(f"stuck, waiting for {what}")
            time.sleep(0.1)

    def look(self, ledger: Ledger, seat: int) -> Json:
        now = self.must("GET", f"/tables/{ledger.table}", ledger.tokens[seat])
        if now["seat"] != seat:
            raise Fault(f"the token of seat {seat} holds seat {now['seat']}")
        if now["version"] < ledger.version:
            raise Fault(f"version {ledger.version} was shown, and later {now['version']}")
        made = max(ledger.moves[seat], default=-1) + 1
        if now["number"] < made:  # It is more when the server has moved for them.
            raise Fault(f"seat {seat} had {made} moves acknowledged, not {now['number']}")
        ledger.version = now["version"]
        return now

    def _open(self) -> Ledger:
        host = self.people[0]
        self.table = self.must("POST", "/tables", host, self.new_table())["table"]
        for seat in range(1, SEATS):
            asker, body = (
                (self.people[seat], {"name": NAMES[seat]}) if seat < PEOPLE else (host, {"bot": "easy"})
            )
            if (given := self.must("POST", f"/tables/{self.table}/seats", asker, body)["seat"]) != seat:
                raise Fault(f"seat {seat} was next, and {given} was given")
        self.must("POST", f"/tables/{self.table}/start", host)
        return Ledger(self.table, list(self.people), done=Counter(seat=SEATS, start=1))

    def _play(self, ledger: Ledger) -> None:
        seat, idle = 0, set()
        while (now := self.look(ledger, seat))["status"] != "over":
            idle = set() if now["moves"] else idle | {(seat, now["version"])}
            others = [at for at in now["to_act"] if at < PEOPLE and (at, now["version"]) not in idle]
            if now["moves"]:
                self.take_turn(ledger, seat, now)
            elif others:
                seat = random.choice(others)
            else:
                self.wait(
                    lambda seat=seat, seen=now["version"]: self.look(ledger, seat)["version"] != seen,
                    f"seats {now['to_act']}",
                )
        ledger.result = now["result"]

    def _note(self, table: str | None, fault: Fault) -> None:
        self.faults.append(f"{type(self).__name__}, {self.game}, {table}: {fault}")

    def play_on(self) -> None:
        """Play one game after another, and finish the one in hand when the faults have stopped."""
        try:
            self.gather()
            while not (self.world.calm.is_set() and self.finished):
                self._play(ledger := self._open())
                self.finished.append(ledger)
        except Fault as fault:
            self._note(self.table, fault)

    def audit(self, stored: dict[str, list[Json]]) -> None:
        for ledger in self.finished:
            try:
                events = stored.get(ledger.table, [])
                checks.check_moves(ledger, events)
                checks.check_requests(ledger, events)
                checks.check_clocks(events)
                checks.check_record(ledger, events, self.must("GET", f"/tables/{ledger.table}/record"))
                self.counts[f"{self.game}_games"] += 1
                self.counts.update(f"{event['how']}_moves" for event in events if event.get("how"))
            except Fault as fault:
                self._note(ledger.table, fault)
        try:
            if not self.faults:
                self.check_the_rest()
        except Fault as fault:
            self._note(None, fault)
