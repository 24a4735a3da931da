"""The command line. Each public module of this package is one command, named after it."""

import os
import signal
import sys

INTERRUPTED = 130


def main() -> None:
    # An import may swallow a KeyboardInterrupt or turn it into another error, and nothing needs saving yet.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    from tabi.cli._app import build, run

    app = build("".join(sys.argv[1:2]))
    try:
        signal.signal(signal.SIGINT, usual)
        run(app)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
