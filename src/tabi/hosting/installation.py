"""Where the service keeps its things, and how it was set up."""

import json
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path

import platformdirs

from tabi.errors import TabiError

PORT = 8700
"""Not that of `tabi serve`, so that both can run, and the public address never leads to the other."""


def folder() -> Path:
    # Resolved, because Python from the Microsoft Store redirects it, and other programs do not.
    return platformdirs.user_data_path("tabi", appauthor=False).resolve()


def database() -> Path:
    return folder() / "tabi.db"


def log_file() -> Path:
    return folder() / "tabi.log"


def _record() -> Path:
    return folder() / "service.json"


def python_in(program: Path | str) -> Path:
    return Path(program, "Scripts/python.exe" if sys.platform == "win32" else "bin/python")


@dataclass(frozen=True)
class Installation:
    program: str
    """The virtual environment that the service runs from."""
    source: str
    """The folder or git address that it was installed from."""
    url: str
    domain: str = ""
    """Without one, the address is Tailscale's."""
    port: int = PORT
    flags: list[str] = field(default_factory=list)
    games: list[str] = field(default_factory=list)
    """Where pip finds the games that were added to Tabi."""

    @property
    def local_url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def tabi(self, *arguments: object) -> list[str]:
        return [str(python_in(self.program)), "-m", "tabi", *map(str, arguments)]

    @property
    def command(self) -> list[str]:
        """The last of two equal flags counts, so the host's own cannot move the games or the address."""
        place = ("--db", database(), "--port", self.port, "--public-url", self.url)
        return self.tabi("serve", "--proxy", "127.0.0.1", "--log-file", log_file(), *self.flags, *place)

    def save(self) -> None:
        (draft := _record().with_suffix(".new")).write_text(json.dumps(asdict(self), indent=2), "ascii")
        draft.replace(_record())


def find() -> Installation | None:
    return Installation(**json.loads(_record().read_bytes())) if _record().exists() else None


def require() -> Installation:
    if found := find():
        return found
    kept = f"\nThe games that it had are in {database()}" if database().exists() else ""
    raise TabiError(f"Tabi is not installed as a service. To install it, run: tabi service install{kept}")


def forget() -> None:
    _record().unlink()
