"""Tabi beside boardgame.io: four-seat tables, four sockets each, the server pinned to one core.

python -m bench.serving.load [--seconds 10] [--only PATTERN]

It needs Linux, two cores and npm. boardgame.io is installed into a scratch folder.
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.server.cluster import Cluster, free_port
from tests.server.harness import Server

HERE = Path(__file__).parent
PEER = ("boardgame.io@0.50.2", "node-persist@3.1.3", "ws@8.18.3")
ALL_GAMES = "japan,jalan,lockdown"
SERVER_CORE, CLIENT_CORE = 0, 1
ROOMY = (
    "--no-memory-reducer",
    "--initial-old-space-size=2048",
    "--min-semi-space-size=1024",
    "--max-semi-space-size=1024",
)
"""So that paced clients need not collect while they measure. Their pauses would pass for the server's."""


class Case(NamedTuple):
    name: str
    server: str
    games: str = ALL_GAMES
    tables: int = 50
    period: float = 0
    """Seconds between a table's moves. With 0, each moves as soon as all four seats have the last move."""
    pages: bool = False
    """Whether the clients also ask for all that a page does. Without, they are as bare as boardgame.io's."""


CASES = (
    Case("boardgame.io, memory", "memory"),
    Case("boardgame.io, files", "files"),
    Case("Tabi, SQLite, all games", "sqlite"),
    *(Case(f"Tabi, SQLite, {game}", "sqlite", game) for game in ALL_GAMES.split(",")),
    *(Case(f"Tabi, SQLite, {game}, pages", "sqlite", game, pages=True) for game in ALL_GAMES.split(",")),
    Case("boardgame.io, files, paced", "files", tables=1000, period=5),
    Case("Tabi, SQLite, paced", "sqlite", tables=1000, period=5),
)
ON_POSTGRES = (
    Case("Tabi, PostgreSQL, all games", "postgres"),
    Case("Tabi, PostgreSQL, paced", "postgres", tables=1000, period=5),
)


def node_environment(scratch: Path) -> dict[str, str]:
    if not (scratch / "node_modules" / "boardgame.io").exists():
        scratch.mkdir(parents=True, exist_ok=True)
        install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", str(scratch), *PEER]
        subprocess.run(install, check=True)
    return os.environ | {"NODE_PATH": str(scratch / "node_modules"), "NODE_ENV": "production"}


@contextmanager
def on_core(core: int) -> Iterator[None]:
    """Whatever is started inside stays on that core, with its threads and children."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {sorted(before)[core]})
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:4]) + sum(map(cpu_seconds, process.children()))


def megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6


def drive(case: Case, port: int, pids: list[int], seconds: float, env: dict[str, str]) -> dict[str, float]:
    """Run the clients against a server. `pids` are the server's process, and then its database's."""
    adapter = "peer" if case.server in ("memory", "files") else "tabi"
    plan = case._asdict() | {"adapter": adapter, "port": port, "seconds": seconds}
    node = ["node", "--expose-gc", *(ROOMY if case.period else ())]
    with on_core(CLIENT_CORE):
        clients = subprocess.Popen(
            [*node, HERE / "clients.cjs", json.dumps(plan)], stdout=subprocess.PIPE, env=env
        )
    processes = [psutil.Process(pid) for pid in pids]
    with clients:
        if not clients.stdout.readline():
            raise SystemExit(f"The clients of '{case.name}' failed.")
        started, before = time.monotonic(), [cpu_seconds(process) for process in processes]
        figures = json.loads(clients.stdout.readline())
        wall = time.monotonic() - started
        used = [cpu_seconds(process) - start for process, start in zip(processes, before, strict=True)]
        memory = megabytes(processes[0])
    moves = figures.pop("moves")
    return figures | {
        "moves/s": moves / wall,
        "CPU ms/move": 1000 * used[0] / moves,
        "DB ms/move": 1000 * sum(used[1:]) / moves,
        "CPU %": 100 * used[0] / wall,
        "MB": memory,
    }


def measure(case: Case, seconds: float, env: dict[str, str]) -> dict[str, float]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        db, pids = None, []
        if case.server == "postgres":
            cluster = stack.enter_context(Cluster())
            db = cluster.new_database()
            pids = [int((cluster.folder / "data" / "postmaster.pid").read_text().split()[0])]
        with on_core(SERVER_CORE):
            if case.server in ("sqlite", "postgres"):
                server = stack.enter_context(Server(folder, "--no-rate-limits", "--memory", "1000", db=db))
                port, pid = server.port, server.process.pid
            else:
                port = free_port()
                command = ["node", HERE / "peer.cjs", str(port), *[folder] * (case.server == "files")]
                peer = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, env=env))
                stack.callback(peer.kill)
                peer.stdout.readline()
                pid = peer.pid
        return drive(case, port, [pid, *pids], seconds, env)


COLUMNS = {
    "moves/s": 0,
    "CPU ms/move": 2,
    "DB ms/move": 2,
    "CPU %": 0,
    "p50 ms": 1,
    "p99 ms": 1,
    "MB": 0,
    "bytes": 0,
}


def arguments(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seconds", type=float, default=10, help="how long each case is measured")
    parser.add_argument("--scratch", type=Path, default=Path("build/peer"), help="where npm installs")
    return parser


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--only", default="", help="only the cases whose name matches this pattern")
    parser.add_argument("--postgres", action="store_true", help="add cases on a throwaway PostgreSQL")
    asked = parser.parse_args()
    env = node_environment(asked.scratch.absolute())
    print(f"{'':30}" + "".join(f"{name:>12}" for name in COLUMNS))
    for case in CASES + ON_POSTGRES * asked.postgres:
        if re.search(asked.only, case.name):
            figures = measure(case, asked.seconds, env)
            cells = (f"{figures[name]:12,.{places}f}" for name, places in COLUMNS.items())
            print(f"{case.name:30}{''.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
