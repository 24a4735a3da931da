"""A real server that is cheap to kill: it is forked from a process that has imported everything.

For the same reason its bots think in a thread, since a worker costs a second to start, and holds nothing
that is stored. Its time runs fast, so that clocks run out and pushes fall due within its short life.
"""

import asyncio
import gc
import multiprocessing
import os
import pickle
import random
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from importlib import import_module
from pathlib import Path

import tabi
from tabi.cli import main
from tabi.server.workers import Workers

HASTE = 10
_PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_PRELOADED = ["psutil", "websockets.sync.client", "bench.serving.party_kinds", "bench.serving.preloaded"]
"""Each child runs the main module again, so this has its imports too."""
_IMPORTED_LATE = """tabi.cli._app tabi.cli.serve tabi.server.run tabi.server.push.protocol
    tabi.server.storage.postgres tabi.server.storage.sqlite anyio._backends._asyncio encodings.idna
    uvicorn.lifespan.on uvicorn.loops.auto uvicorn.protocols.http.auto
    uvicorn.protocols.websockets.websockets_sansio_impl"""


def warm_up() -> None:
    for module in _IMPORTED_LATE.split():
        import_module(module)
    for game in ("japan", "jalan", "lockdown"):
        tabi.load(game).start(0).view(0)
    gc.freeze()


def _hasten(epoch: float) -> None:
    """All servers count from one `epoch`, and so agree on the time."""
    real_time = time.time
    time.time = lambda: epoch + (real_time() - epoch) * HASTE
    loop = asyncio.BaseEventLoop if sys.platform == "win32" else import_module("uvloop").Loop
    call_later = loop.call_later
    loop.call_later = lambda self, delay, *rest, **more: call_later(self, delay / HASTE, *rest, **more)


def _serve(log: Path, epoch: float, flags: list[str]) -> None:
    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    for name in [name for name in os.environ if name.startswith("TABI_")]:
        del os.environ[name]
    _hasten(epoch)
    worker = ThreadPoolExecutor(1)
    Workers.run = lambda _, lane, *job: asyncio.wrap_future(worker.submit(*pickle.loads(pickle.dumps(job))))
    sys.argv = ["tabi", "serve", *flags]
    main()


def _lasting_port() -> int:
    """Below those that the system hands out, so that nothing takes it while the server is down."""
    while True:
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", random.randrange(20_000, 30_000))) as probe,
        ):
            return probe.getsockname()[1]


class WarmServer:
    def __init__(self, log: Path, epoch: float, *flags: str) -> None:
        self.log, self.port = log, _lasting_port()
        self.address = f"127.0.0.1:{self.port}"
        self._args = (log, epoch, [*flags, "--port", str(self.port)])

    def start(self) -> "WarmServer":
        if sys.platform != "win32":
            _PROCESSES.set_forkserver_preload(_PRELOADED)
        self.process = _PROCESSES.Process(target=_serve, args=self._args, daemon=True)
        self.process.start()
        while not self._answers():
            assert self.process.is_alive(), self.log.read_text()[-2000:]
            time.sleep(0.02)
        return self

    def _answers(self) -> bool:
        connection = HTTPConnection(self.address, timeout=60)
        try:
            connection.request("GET", "/healthz")
            return bool(connection.getresponse())
        except (OSError, HTTPException):
            return False
        finally:
            connection.close()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()

    def __enter__(self) -> "WarmServer":
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
