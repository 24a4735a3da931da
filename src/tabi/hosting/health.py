"""Whether a server works."""

import re
import subprocess
import tempfile
import threading
from contextlib import suppress

import httpx

from tabi.errors import TabiError
from tabi.hosting import steps
from tabi.hosting.installation import Installation, folder, log_file

TRIAL_SECONDS = 600
"""Long enough to back up and migrate a large database."""


def answers(url: str) -> bool:
    """It can save a move, and it sends its home page."""
    with suppress(httpx.HTTPError), httpx.Client(timeout=5, trust_env=url.startswith("https:")) as client:
        return all(client.get(url + path).status_code == 200 for path in ("/healthz", "/"))
    return False


def try_out(new: Installation) -> None:
    """Start it on a port that no player can reach. Whatever goes wrong here can be undone with no loss."""
    command = [*new.command, "--host", "127.0.0.1", "--port", "0"]
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as errors:
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, cwd=folder(), env=steps.environment()
        ) as server:
            assert server.stdout
            (limit := threading.Timer(TRIAL_SECONDS, server.kill)).start()
            try:
                ready = re.search(rb"http://127\.0\.0\.1:\d+", server.stdout.readline())
                if ready and answers(ready[0].decode()):
                    return
            finally:
                limit.cancel()
                server.terminate()
        errors.seek(0)
        if ready:
            raise TabiError(f"Tabi started, but failed its health check. Its log is {log_file()}")
        raise TabiError(f"Tabi did not start. The error was:\n{steps.last_words(errors.read())}")
