"""Plays a job in this process, in a pool of processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from threading import Event, Thread

from tabi.errors import TabiError, quote
from tabi.lab.job import Batch, Job, play_batch

BATCH_SECONDS = 0.4
LARGEST_BATCH = 2000
AHEAD = 3
"""Batches under way or waiting their turn, for each worker. This bound keeps memory flat."""
WINDOWS_WORKERS = 61
"""The most that `ProcessPoolExecutor` accepts there."""


class Unfinished(TabiError):
    """The workers or their cluster failed. `batch` holds the games that were finished."""

    batch: Batch


def run(
    job: Job,
    workers: int = 1,
    scheduler: str | None = None,
    stop: Event | None = None,
    finished: Callable[[Batch], None] = lambda batch: None,
    waiting: Callable[[], None] = lambda: None,
) -> Batch:
    """All of the job, or what was finished when `stop` was set, as a bot's failure does.

    `finished` gets the batches in order.

    `waiting` is called each time that a cluster is found to have no workers left.
    """
    stop, total = stop or Event(), Batch.empty(job)

    def take(batch: Batch) -> None:
        if not total.failure:
            total.merge(batch)
            finished(batch)
        if total.failure:
            stop.set()

    if scheduler is None and workers == 1:
        size = 1
        while total.games < job.games and not stop.is_set():
            take(batch := play_batch(job, total.games, min(job.games, total.games + size), stop.is_set))
            size = _next_size(batch)
    else:
        helpers = _cluster(scheduler, waiting) if scheduler else _pool(min(workers, job.games))
        try:
            with helpers as (executor, width):
                _share_out(job, executor, width, stop, take)
        except Unfinished as error:
            error.batch = total
            raise
    return total


def _next_size(batch: Batch) -> int:
    return max(
        1, min(LARGEST_BATCH, 4 * batch.games, int(batch.games * BATCH_SECONDS / (batch.seconds or 1)))
    )


def _share_out(
    job: Job, executor: Executor, width: Callable[[], int], stop: Event, take: Callable[[Batch], None]
) -> None:
    """Each stretch of games has one future, whose result is taken once, however often a cluster reran it."""
    futures: list[Future[Batch]] = []
    start, size = 0, 1
    while (futures or start < job.games) and not stop.is_set():
        workers = width()
        while start < job.games and len(futures) < AHEAD * workers:
            end = start + min(size, -((start - job.games) // workers))
            with _ctrl_c_held():
                futures.append(executor.submit(play_batch, job, start, end))
            start = end
        if not futures[0].done():
            wait([future for future in futures if not future.done()], 0.2, FIRST_COMPLETED)
        while futures and futures[0].done():
            take(batch := futures.pop(0).result())
            size = _next_size(batch)
    for future in futures:
        if future.done() and not future.cancelled() and not future.exception():
            take(future.result())


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker that starts here inherits the mask, which covers it until `_prepare_worker` has run."""
    if sys.platform == "win32":
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _prepare_worker() -> None:
    """Ctrl-C is the parent's to handle, and a worker never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=follow_parent, daemon=True).start()


@contextmanager
def _pool(workers: int) -> Iterator[tuple[Executor, Callable[[], int]]]:
    if sys.platform == "win32":
        workers = min(workers, WINDOWS_WORKERS)
    before = set(multiprocessing.active_children())
    # A fork would copy the locks of the thread that draws the progress bar.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)
    try:
        yield pool, lambda: workers
    except BrokenExecutor:
        raise Unfinished(
            "A worker process died, perhaps because the computer ran out of memory. Try fewer --workers."
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - before:
            worker.terminate()
        pool.shutdown()


@contextmanager
def _cluster(address: str, waiting: Callable[[], None]) -> Iterator[tuple[Executor, Callable[[], int]]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise TabiError('--scheduler needs Dask. Install it with: pip install ".[cluster]"') from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError):
        raise TabiError(f"No Dask scheduler answers at {quote(address)}.") from None
    staffed = True

    def width() -> int:
        nonlocal staffed
        threads: int = sum(client.nthreads().values())
        if staffed and not threads:
            waiting()
        staffed = threads > 0
        return max(1, threads)

    try:
        yield client.get_executor(pure=False), width
    except KilledWorker as error:
        raise Unfinished(f"The cluster could not finish the job: {error}") from None
    except Exception as error:
        # A client that has lost its scheduler fails in many ways, some of them a bare Exception.
        if isinstance(error, TabiError) or (
            client.status == "running" and not isinstance(error, OSError | CancelledError)
        ):
            raise
        raise Unfinished(f"The Dask scheduler at {quote(address)} stopped answering.") from None
    finally:
        client.close()
