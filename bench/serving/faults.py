"""Play many tables against real servers while killing them, then check all that they acknowledged.

python -m bench.serving.faults --kills 200 [--postgres]
"""

import argparse
import json
import random
import sqlite3
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from bench.serving.ledger import Fault, Json
from bench.serving.party import Party, World
from bench.serving.party_kinds import KINDS
from bench.serving.warm import WarmServer
from tests.server.cluster import Cluster
from tests.server.harness import QUICK, Server
from tests.server.push_service import PushService

GAMES = ("japan", "jalan", "lockdown")


@contextmanager
def failing_disk(server: Server | WarmServer):
    """No write to any file succeeds, as on a full disk. Linux only."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, before)


def _rows(db: str, sql: str) -> list[tuple]:
    """Straight from the database, so that no server has a say."""
    with closing(psycopg.connect(db, autocommit=True) if "://" in db else sqlite3.connect(db)) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else []


class Replicated:
    """A primary and its synchronous standby, with which a failover may lose nothing."""

    def __init__(self, stack: ExitStack) -> None:
        self.primary = stack.enter_context(Cluster())
        on_primary = self.primary.new_database()
        _rows(on_primary, "ALTER SYSTEM SET synchronous_standby_names = '*'")
        self.standby = stack.enter_context(Cluster(self.primary))
        _rows(on_primary, "SELECT pg_reload_conf()")
        hosts = on_primary.replace("@", f"@127.0.0.1:{self.standby.port},")
        self.url = f"{hosts}?target_session_attrs=read-write"

    def crash(self) -> None:
        self.primary.crash()
        self.primary.start()

    def fail_over(self) -> None:
        self.primary.crash()
        self.standby.promote()
        self.primary, self.standby = self.standby, self.primary
        self.standby.follow(self.primary)


def _let_play(parties: list[Party], moves: int) -> None:
    """Wait for so many moves rather than a set time, so that a slow machine is killed in mid-play too."""

    def made() -> int:
        return sum(party.counts["moves_acknowledged"] for party in parties)

    enough, deadline = made() + moves, time.monotonic() + 3
    while made() < enough and time.monotonic() < deadline:
        time.sleep(0.01)
    time.sleep(random.uniform(0, 0.02))


def _wreck(servers: list[WarmServer], pair: Replicated | None, parties: list[Party], kills: int) -> Counter:
    done = Counter()
    for number in range(kills):
        server = random.choice(servers)
        with ExitStack() as sockets:
            if table := random.choice(parties).table:
                # It takes in one message and never asks for it, so it soon stops reading.
                url = f"ws://{server.address}/api/tables/{table}/live"
                deaf = connect(url, proxy=None, max_queue=1, open_timeout=60, close_timeout=0)
                with suppress(ConnectionClosed):  # A busy machine may miss the hastened time for a hello.
                    sockets.enter_context(deaf).send('{"token": null}')
            _let_play(parties, random.randrange(1, 12))
            if number % 10 == 0:
                time.sleep(1)  # A longer life, in which the pushes that outlived a server are sent.
            elif number % 20 == 1 and pair:
                pair.fail_over()
                done["failovers"] += 1
                _let_play(parties, 10)
            elif number % 20 == 3 and pair:
                pair.crash()
                done["postgres_crashes"] += 1
                _let_play(parties, 10)
            elif number % 10 == 1 and sys.platform == "linux":
                with failing_disk(server):
                    time.sleep(random.uniform(0.1, 0.3))
                done["disk_failures"] += 1
                _let_play(parties, random.randrange(5))
            server.kill()
        done["kills"] += 1
        server.start()
        if done["kills"] % 50 == 0:
            print(
                done["kills"], "kills", *(each for party in parties for each in party.faults), file=sys.stderr
            )
    return done


def _audit(db: str, parties: list[Party]) -> list[str]:
    stored: dict[str, list[Json]] = {}
    for table, data in _rows(db, "SELECT table_id, data FROM tabi_events ORDER BY table_id, version"):
        stored.setdefault(table, []).append(json.loads(data))
    for party in parties:
        party.audit(stored)
    faults = [fault for party in parties for fault in party.faults]
    known = {party.table for party in parties} | {each.table for party in parties for each in party.finished}
    faults += [f"nobody was told of the table {table}" for table in stored.keys() - known]
    try:
        parties[0].wait(lambda: not _rows(db, "SELECT 1 FROM tabi_pushes"), "the queue of pushes to empty")
    except Fault as fault:
        faults.append(str(fault))
    return faults


def run(folder: Path, kills: int, tables: int, postgres: bool = False) -> tuple[Counter, list[str]]:
    """What was done, and every fault found. On PostgreSQL there are two servers, else one on SQLite."""
    with ExitStack() as stack:
        pair = Replicated(stack) if postgres else None
        db, pushes = pair.url if pair else str(folder / "tabi.db"), stack.enter_context(PushService())
        flags, epoch = (*QUICK, "--db", db, "--push-hosts", pushes.origin), time.time()
        logs = [folder / f"{name}.log" for name in ("ab" if pair else "a")]
        servers = [stack.enter_context(WarmServer(log, epoch, *flags)) for log in logs]
        world = World([server.address for server in servers], pushes, threading.Event())
        parties = [KINDS[at % len(KINDS)](world, GAMES[at % len(GAMES)]) for at in range(tables)]
        with ThreadPoolExecutor(tables) as threads:
            playing = [threads.submit(party.play_on) for party in parties]
            try:
                counts = _wreck(servers, pair, parties, kills)
            finally:
                world.calm.set()
            for thread in playing:
                thread.result()
        for server in servers:  # So that the audit sees what is stored, not what is remembered.
            server.kill()
            server.start()
        faults = _audit(db, parties)
    for log in logs:
        lines = log.read_text(encoding="utf-8").splitlines()
        faults += [line for line in lines if '"traceback"' in line or "a bot failed" in line][:3]
    return sum((party.counts for party in parties), counts), faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=15, help="how many are in play at once")
    parser.add_argument("--postgres", action="store_true", help="two servers, a primary and a standby")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        counts, faults = run(Path(folder), asked.kills, asked.tables, asked.postgres)
    print(json.dumps(dict(sorted(counts.items())) | {"faults": faults}, indent=2))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
