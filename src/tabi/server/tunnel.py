"""A `cloudflared` quick tunnel, which gives this server an HTTPS address for as long as it runs."""

import logging
import os
import queue
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from tabi.errors import TabiError, quote

log = logging.getLogger(__name__)
OPENING_SECONDS = 60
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


def _read(lines: Iterable[str], opened: "queue.Queue[str | TabiError]", closing: threading.Event) -> None:
    """To their end, or a full pipe would stall the tunnel."""
    last, link = deque(["nothing"], maxlen=1), None
    for line in lines:
        last.append(line.strip())
        if not link and (link := _LINK.search(line)):
            opened.put(link[0])
    if not link:
        opened.put(TabiError(f"cloudflared opened no tunnel. It said {quote(last[0], 300)}."))
    elif not closing.is_set():
        log.error("the tunnel has closed: start Tabi again for a new link", extra={"reason": last[0]})


@contextmanager
def tunnel(program: str, target: str) -> Iterator[str]:
    """Gives the link that leads to `target`."""
    # A quick tunnel does not work with the configuration of a named one, so it is given an empty file.
    command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--url", target]
    opened: queue.Queue[str | TabiError] = queue.Queue()
    closing = threading.Event()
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
    threading.Thread(target=_read, args=(keeper.stdout, opened, closing), daemon=True).start()
    try:
        try:
            link = opened.get(timeout=OPENING_SECONDS)
        except queue.Empty:
            raise TabiError("cloudflared opened no tunnel in a minute. Is this machine online?") from None
        if isinstance(link, TabiError):
            raise link
        yield link
    finally:
        closing.set()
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
