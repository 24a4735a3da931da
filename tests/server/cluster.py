"""A throwaway PostgreSQL on the loopback address."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _programs() -> Path:
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    assert found, "PostgreSQL's initdb is not on the PATH. Install the server, or leave out `-m postgres`."
    return found[-1].resolve().parent


class Cluster:
    def __init__(self, primary: "Cluster | None" = None) -> None:
        """With a `primary`, it is a standby that streams from that."""
        self.primary = primary

    def __enter__(self) -> "Cluster":
        self.bin, self.port = _programs(), free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="tabi-postgres-"))
        self.user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self.user:
            shutil.chown(self.folder, self.user)
        if self.primary:
            self._copy_primary()
        else:
            self._run(
                "initdb", "-D", "data", "-U", "tabi", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
            )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self.folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def _run(self, program: str, *args: str) -> None:
        command = [str(self.bin / program), *args]
        done = subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories=''"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def crash(self) -> None:
        """Stop without a checkpoint, so that the next start has to recover."""
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def promote(self) -> None:
        self._run("pg_ctl", "-D", "data", "-w", "promote")

    def follow(self, primary: "Cluster") -> None:
        """After a crash, come back on the same port as a standby."""
        shutil.rmtree(self.folder / "data")
        self.primary = primary
        self._copy_primary()
        self.start()

    def _copy_primary(self) -> None:
        self._run("pg_basebackup", *self.primary.login, "-D", "data", "-R", "-c", "fast", "--no-sync")

    @property
    def login(self) -> tuple[str, ...]:
        return "-h", "127.0.0.1", "-p", str(self.port), "-U", "tabi"

    def new_database(self, *flags: str) -> str:
        name = f"tabi_{secrets.token_hex(4)}"
        self._run("createdb", *self.login, *flags, name)
        return f"postgresql://tabi@127.0.0.1:{self.port}/{name}"
