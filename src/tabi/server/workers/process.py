"""A worker process: it reads a job, answers it, and ends when its server does."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from struct import Struct

LENGTH = Struct("!Q")
"""It goes before each job and each answer."""


def _confine(most_bytes: int) -> None:
    # Ctrl-C reaches the whole group; the server stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource

        os.nice(3)  # Answering players comes first. Much lower, and a busy machine would starve the bots.
        with suppress(ValueError, OSError):  # macOS refuses, and so does a stricter limit set by the host.
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


def _answer(request: bytes) -> bytes:
    """Whether the job succeeded, and its result or its error."""
    try:
        job, args = pickle.loads(request)
        del request  # It may be a zip of 20 MB.
        return pickle.dumps((True, job(*args)))
    except Exception as error:
        return pickle.dumps((False, error))


def work(most_bytes: int) -> None:
    _confine(most_bytes)
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for standard in (0, 1):  # A game may print.
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    while head := requests.read(LENGTH.size):
        answer = _answer(requests.read(*LENGTH.unpack(head)))
        answers.writelines((LENGTH.pack(len(answer)), answer))
        answers.flush()
        del answer
