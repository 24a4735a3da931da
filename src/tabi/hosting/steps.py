"""Changes to the machine, as data that can be shown or carried out."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tabi.errors import TabiError

PATIENCE = 60
"""Seconds for a server to start or stop."""


def soon(condition: Callable[[], object], seconds: float = PATIENCE) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True


def last_words(output: str) -> str:
    return "\n".join(f"  {line}" for line in output.strip().splitlines()[-12:]) or "  nothing"


def environment() -> dict[str, str]:
    """Without the settings of this terminal, which the service will not have."""
    return {name: value for name, value in os.environ.items() if not name.startswith(("TABI_", "PYTHONPATH"))}


def run(command: Sequence[object], failure: str, typed: str | None = None, cwd: Path | None = None) -> str:
    """Gives what the program printed. If it fails, the error begins with the sentence `failure`."""
    done = subprocess.run(
        list(map(str, command)),
        input=typed,
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment(),
    )
    if done.returncode:
        raise TabiError(f"{failure} The error was:\n{last_words(done.stderr or done.stdout)}")
    return done.stdout


def as_admin(*command: object) -> list[str]:
    """On Windows, it is the terminal that must be an administrator's."""
    return [*(["sudo"] if sys.platform != "win32" and os.geteuid() else []), *map(str, command)]


@dataclass(frozen=True)
class Run:
    """As an administrator."""

    command: Sequence[object]
    may_fail: bool = False
    retry: bool = False
    advice: str = ""

    def __str__(self) -> str:
        return f"Run: {shlex.join(as_admin(*self.command))}"

    def do(self) -> None:
        command = as_admin(*self.command)
        if self.retry and soon(lambda: not subprocess.run(command, capture_output=True).returncode):
            return
        try:
            run(command, f'The command "{shlex.join(command)}" failed. {self.advice}'.strip())
        except TabiError:
            if not self.may_fail:
                raise


@dataclass(frozen=True)
class Write:
    path: Path
    text: str
    encoding: str = "utf-8"
    is_the_systems: bool = False

    def __str__(self) -> str:
        return f"Write {self.path}:\n\n{self.text}"

    def do(self) -> None:
        if self.is_the_systems:
            run(as_admin("tee", self.path), f"Cannot write {self.path}.", self.text)
        else:
            self.path.write_text(self.text, self.encoding)


Step = Run | Write


def do(steps: Iterable[Step]) -> None:
    for step in steps:
        step.do()
