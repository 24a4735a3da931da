"""A `cloudflared` quick tunnel, which gives this server an HTTPS address for as long as it runs."""

import logging
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from tabi.errors import TabiError, quote

log = logging.getLogger(__name__)
OPENING_SECONDS = 60
NAMING_SECONDS = 6
"""The link's name enters the DNS a few seconds after the tunnel connects. Nobody should look it up sooner,
since a resolver may remember a failed look-up for half an hour."""
_CONNECTED = "Registered tunnel connection"
# When it fails, it names the address that it asked, which is no tunnel.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
HOW_TO_GET = """--share needs cloudflared, Cloudflare's free tunnel program. It needs no account.
  macOS:    brew install cloudflared
  Windows:  winget install Cloudflare.cloudflared
  Linux:    https://github.com/cloudflare/cloudflared/releases
Then start Tabi again."""


def find_program() -> str:
    if found := shutil.which("cloudflared"):
        return found
    raise TabiError(HOW_TO_GET)


class _Progress:
    """What cloudflared has said so far."""

    def __init__(self) -> None:
        self.link, self._last_line, self._last_error = "", "nothing", ""
        self.connected_or_ended, self.ended, self.in_use = (threading.Event() for _ in range(3))

    @property
    def reason(self) -> str:
        return self._last_error or self._last_line

    def follow(self, lines: Iterable[str]) -> None:
        """To their end, or a full pipe would stall the tunnel."""
        for line in filter(None, map(str.strip, lines)):
            self._last_line = line
            if "ERR" in line.split()[:2]:
                self._last_error = line
            if not self.link and (link := _LINK.search(line)):
                self.link = link[0]
            if self.link and _CONNECTED in line:
                self._last_error = ""
                self.connected_or_ended.set()
        self.ended.set()
        self.connected_or_ended.set()
        if self.in_use.is_set():
            log.error("the tunnel has closed: start Tabi again for a new link", extra={"reason": self.reason})

    def working_link(self) -> str:
        if not self.connected_or_ended.wait(OPENING_SECONDS):
            raise TabiError(
                f"cloudflared did not connect within a minute. It said {quote(self.reason, 300)}.\n"
                "Check that this machine is online, and that its network allows outgoing connections "
                "to port 7844."
            )
        if self.ended.wait(NAMING_SECONDS):
            raise TabiError(f"cloudflared could not open a tunnel. It said {quote(self.reason, 300)}.")
        self.in_use.set()
        return self.link


@contextmanager
def tunnel(program: str, target: str) -> Iterator[str]:
    """Gives the link that leads to `target`, once it works."""
    # A quick tunnel does not work with the configuration of a named one, so it is given an empty file.
    command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate"]
    # Left to itself, it may insist on QUIC, and never connect where UDP is blocked.
    command += ["--protocol", "http2", "--url", target]
    progress = _Progress()
    keeper = subprocess.Popen(
        [sys.executable, "-m", __name__, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        start_new_session=True,  # Ctrl-C is for the server, which then closes the tunnel.
    )
    assert keeper.stdin and keeper.stdout
    threading.Thread(target=progress.follow, args=(keeper.stdout,), daemon=True).start()
    try:
        yield progress.working_link()
    finally:
        progress.in_use.clear()
        keeper.stdin.close()
        keeper.wait()


def _keep(command: list[str]) -> None:
    """Run a program until our standard input closes, as it does even when the server is killed."""
    signal.signal(signal.SIGINT, lambda *_: None)
    program = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def end_with_the_server() -> None:
        with suppress(OSError):
            os.read(sys.stdin.fileno(), 1)
        program.kill()

    threading.Thread(target=end_with_the_server, daemon=True).start()
    program.wait()


if __name__ == "__main__":
    _keep(sys.argv[1:])
