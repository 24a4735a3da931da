"""Workers share the memory that the server leaves."""

import asyncio
import os
import pickle
import time

import pytest

from tabi.server.memory import MB, resident
from tabi.server.workers import pool as pools
from tabi.server.workers.lanes import Lane, Workers
from tabi.server.workers.pool import FRESH, MARGIN, Pool, Worker
from tabi.tables.refusals import STATUS, Refusal

BUDGET = 512 * MB


class StandIn(Worker):
    """Its job lasts until it is told to finish, and its size is what it is told."""

    killed = False

    async def ask(self, request, address_space):
        self.job = asyncio.get_running_loop().create_future()
        await self.job
        if self.killed:
            raise self.stopped
        return True, self

    @property
    def alive(self):
        return not self.killed

    def kill(self):
        self.killed = True
        self.finish()

    def finish(self):
        if not self.job.done():
            self.job.set_result(None)


@pytest.fixture(autouse=True)
def small_server(monkeypatch):
    monkeypatch.setattr(pools, "resident", lambda process: 0)


@pytest.fixture
def with_share(monkeypatch):
    monkeypatch.setattr(pools, "Worker", StandIn)

    async def run(test, share):
        monkeypatch.setattr(pools, "resident", lambda process: BUDGET - MARGIN - share)
        pool = Pool(BUDGET)

        async def start(lane, growth=MB):
            job = asyncio.create_task(pool.run(lane, lane == "bots", b"", growth, 600))
            await settled()
            return job

        await test(pool, start)
        await pool.close()

    return lambda test, share: asyncio.run(run(test, share))


async def settled():
    for _ in range(10):
        await asyncio.sleep(0)


def at_work(pool):
    return {worker.lane: worker for worker in pool._workers if worker.promised}


async def finish(pool, lane):
    (worker := at_work(pool)[lane]).finish()
    await settled()
    return worker


def test_short_of_memory_slow_jobs_take_turns_and_quick_bots_do_not_wait(with_share):
    async def test(pool, start):
        _jobs = [await start(lane) for lane in ("coach", "files", "search", "bots")]
        assert list(at_work(pool)) == ["coach", "bots"]
        await finish(pool, "coach")
        assert set(at_work(pool)) == {"files", "bots"}

    with_share(test, 80 * MB)


def test_with_memory_to_spare_jobs_run_together_and_none_takes_the_quick_bots_worker(with_share):
    async def test(pool, start):
        _jobs = [await start("bots")]
        quick = await finish(pool, "bots")
        _jobs += [await start(lane) for lane in ("coach", "search", "bots")]
        assert len(at_work(pool)) == 3 and at_work(pool)["bots"] is quick

    with_share(test, 300 * MB)


def test_idle_workers_end_to_make_room_for_a_large_job(with_share):
    async def test(pool, start):
        _jobs = [await start(lane) for lane in ("bots", "coach", "search")]
        quick, *slow = [await finish(pool, lane) for lane in ("bots", "coach", "search")]
        _jobs.append(await start("files", 100 * MB))
        assert not quick.killed and sum(worker.killed for worker in slow) == 1

    with_share(test, 2 * FRESH + 110 * MB)


@pytest.mark.parametrize(("size", "code"), [(250 * MB, "busy"), (260 * MB, "too_much_work")])
def test_the_job_that_outgrows_the_share_is_stopped_and_no_other(with_share, size, code):
    async def test(pool, start):
        small, large = await start("search"), await start("files")
        at_work(pool)["files"].size = size
        pool._look()
        await finish(pool, "search")
        assert not small.result().killed and large.exception().code == code

    with_share(test, 270 * MB)


def test_thirty_players_can_wait_for_the_coach():
    async def ask_together():
        workers = Workers(BUDGET)
        answers = await asyncio.gather(*(workers.coach.run(abs, -player) for player in range(30)))
        await workers.pool.close()
        return answers

    assert asyncio.run(ask_together()) == list(range(30))


@pytest.mark.slow
def test_a_job_is_stopped_at_its_limits_and_the_queue_is_bounded(monkeypatch):
    monkeypatch.setattr(
        pools, "resident", lambda process: 0 if process.pid == os.getpid() else resident(process)
    )

    async def overwork():
        pool = Pool(BUDGET)
        lane, patient = Lane(pool, "test", 1, 0.5, queue=1), Lane(pool, "patient", 1, 120)
        outcomes = await asyncio.gather(
            *(lane.run(time.sleep, 600) for _ in range(3)), return_exceptions=True
        )
        for job in ("b'x' * (2 << 30)", "b'x' * 300_000_000, __import__('time').sleep(600)"):
            with pytest.raises(Refusal, match="limit of 256 MB"):
                await patient.run(eval, job, {})
        with pytest.raises(Refusal, match="worker process stopped"):
            await patient.run(os._exit, 1)
        with pytest.raises(pickle.UnpicklingError):
            await pool.run("patient", False, b"\xff and more", MB, 120)
        await patient.run(print, "A game may print.")
        answer = await patient.run(abs, -3)
        await pool.close()
        return [STATUS[outcome.code] for outcome in outcomes], answer

    assert asyncio.run(overwork()) == ([422, 422, 429], 3)
