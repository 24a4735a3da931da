"""Play many tables against real servers while killing them, then check every acknowledged move.

python -m bench.serving.faults --kills 200 [--postgres]
"""

import argparse
import json
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
from websockets.sync.client import connect

from bench.serving.party import Party
from tests.server.cluster import Cluster
from tests.server.harness import QUICK, Server

GAMES = ("japan", "jalan", "lockdown")


@contextmanager
def failing_disk(server: Server):
    """No write to any file succeeds, as on a full disk. Linux only."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, before)


def _let_play(parties: list[Party], moves: int) -> None:
    """Wait for so many moves rather than a set time, so that a slow machine is killed in mid-play too."""

    def made() -> int:
        return sum(party.counts["moves_acknowledged"] for party in parties)

    enough, deadline = made() + moves, time.monotonic() + 3
    while made() < enough and time.monotonic() < deadline:
        time.sleep(0.01)
    time.sleep(random.uniform(0, 0.05))


def _wreck(servers: list[Server], cluster: Cluster | None, parties: list[Party], kills: int) -> Counter:
    done = Counter()
    for number in range(kills):
        server = random.choice(servers)
        with ExitStack() as sockets:
            for party in parties[:2]:
                if party.table:
                    url = f"ws://127.0.0.1:{server.port}/api/tables/{party.table}/live"
                    # It takes in one message and never asks for it, so it soon stops reading.
                    deaf = sockets.enter_context(connect(url, proxy=None, max_queue=1, close_timeout=0))
                    deaf.send('{"token": null}')
            _let_play(parties, random.randrange(100))
            if number % 10 == 1 and cluster:
                cluster.crash()
                time.sleep(random.uniform(0, 0.5))
                cluster.start()
                done["postgres_crashes"] += 1
                time.sleep(random.uniform(0.5, 1.5))
            elif number % 10 == 1 and sys.platform == "linux":
                with failing_disk(server):
                    time.sleep(random.uniform(0.2, 0.5))
                done["disk_failures"] += 1
                time.sleep(random.uniform(0, 0.3))
            server.kill()
        done["kills"] += 1
        server.start()
    return done


def run(folder: Path, kills: int, tables: int, cluster: Cluster | None = None) -> tuple[Counter, list[str]]:
    """What was done, and every fault found. With a cluster there are two servers, else one on SQLite."""
    db = cluster.new_database() if cluster else None
    with ExitStack() as stack:
        names = ("a", "b") if cluster else ("a",)
        servers = [stack.enter_context(Server(folder / name, *QUICK, db=db)) for name in names]
        calm = threading.Event()
        parties = [Party([server.url for server in servers], GAMES[at % 3], calm) for at in range(tables)]
        with ThreadPoolExecutor(tables) as threads:
            playing = [threads.submit(party.play_on) for party in parties]
            try:
                counts = _wreck(servers, cluster, parties, kills)
            finally:
                calm.set()
            for thread in playing:
                thread.result()
        for server in servers:  # So that the audit sees what is stored, not what is remembered.
            server.restart()
        for party in parties:
            party.audit()
    faults = [fault for party in parties for fault in party.faults]
    faults += [
        f"{server.folder.name} logged a traceback" for server in servers if '"traceback"' in server.log()
    ]
    return sum((party.counts for party in parties), counts), faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=12, help="how many are in play at once")
    parser.add_argument("--postgres", action="store_true", help="two servers on a throwaway PostgreSQL")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        cluster = stack.enter_context(Cluster()) if asked.postgres else None
        counts, faults = run(Path(folder), asked.kills, asked.tables, cluster)
    print(json.dumps(dict(counts) | {"faults": faults}, indent=2))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
