"""Whether start-up and a move cost the same with 10,000 stored games as with 100,000.

python -m bench.serving.scale

The stored games are copies of real finished ones. It needs about 2 GB of scratch disk.
"""

import secrets
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from bench.serving.load import SERVER_CORE, Case, arguments, cpu_seconds, drive, node_environment, on_core
from tabi.server.storage import admin, open_database
from tabi.server.storage.schema import COLUMNS, MIGRATIONS
from tabi.tables.ids import id_from
from tests.server.harness import Server

SIZES = (10_000, 100_000)
AT_ONCE = 2000
STARTS = 7
KEYS = {"tabi_tables": "id", "tabi_pins": "table_id", "tabi_events": "table_id"}


def _copying(table: str, key: str) -> str:
    others = ", ".join(column for column in COLUMNS[len(MIGRATIONS)][table] if column != key)
    return f"INSERT INTO {table} ({key}, {others}) SELECT ?, {others} FROM {table} WHERE {key} = ?"


def grow(path: str, originals: list[str], size: int) -> list[str]:
    with open_database(path) as database:
        tables = sorted(id_from(secrets.token_bytes(16)) for _ in range(size - admin.count_tables(database)))
        for start in range(0, len(tables), AT_ONCE):
            with database.transaction():
                for at, table in enumerate(tables[start : start + AT_ONCE]):
                    for name, key in KEYS.items():
                        database.run(_copying(name, key), [table, originals[at % len(originals)]])
    return tables


def main() -> None:
    asked = arguments(__doc__).parse_args()
    env = node_environment(asked.scratch.absolute())
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), "--no-rate-limits", "--backups", "0")
        with server:
            originals = [server.table(game, people=4, seed=1) for game in ("japan", "jalan", "lockdown")]
            for table in originals:
                table.finish()
        print("  games       MB  start-up s  start-up CPU s  load CPU ms  CPU ms/move   moves/s")
        for size in SIZES:
            stored = grow(server.db, [table.id for table in originals], size)
            megabytes, starts = Path(server.db).stat().st_size / 1e6, []
            for _ in range(STARTS):
                server.stop()
                began = time.monotonic()
                with on_core(SERVER_CORE):
                    server.start()
                process = psutil.Process(server.process.pid)
                starts.append((time.monotonic() - began, cpu_seconds(process)))
            start_up, start_up_cpu = map(median, zip(*starts, strict=True))
            try:
                sample = stored[:: len(stored) // 200]
                for table in sample:
                    server.http.get(f"/api/tables/{table}").raise_for_status()
                loading = 1000 * (cpu_seconds(process) - starts[-1][1]) / len(sample)
                moves = drive(Case("", "sqlite"), server.port, [process.pid], asked.seconds, env)
            finally:
                server.stop()
            print(
                f"{size:7,} {megabytes:8,.0f} {start_up:11.2f} {start_up_cpu:15.2f} {loading:12.1f} "
                f"{moves['CPU ms/move']:12.2f} {moves['moves/s']:9,.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
