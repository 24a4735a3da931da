"""Jobs in real worker processes."""

import asyncio
import os
import time
from contextlib import closing

import pytest

from tabi.server.capacity import Places, Room
from tabi.server.workers import Workers
from tabi.tables.refusals import STATUS, Refusal


@pytest.fixture(scope="module")
def workers():
    with closing(Workers(Room.within(512))) as started:
        yield started


def test_thirty_players_can_wait_for_the_coach(workers):
    async def ask_together():
        return await asyncio.gather(*(workers.run("coach", abs, -player) for player in range(30)))

    assert asyncio.run(ask_together()) == list(range(30))


def test_a_hint_does_not_queue_behind_hard_bots(workers):
    async def ask():
        searches = [asyncio.create_task(workers.run("search", time.sleep, 600)) for _ in range(9)]
        await asyncio.sleep(0)
        hint = await workers.run("advice", abs, -1)
        assert not any(search.done() for search in searches)
        for search in searches:
            search.cancel()
        return hint

    assert asyncio.run(ask()) == 1


@pytest.mark.slow
def test_a_job_is_stopped_at_its_limits_and_the_queue_is_bounded(workers):
    workers.lanes["files"] = workers.lanes["files"]._replace(seconds=0.5, jobs=Places(2))

    async def overwork():
        sleeps = (workers.run("files", time.sleep, 600) for _ in range(3))
        outcomes = await asyncio.gather(*sleeps, return_exceptions=True)
        with pytest.raises(Refusal, match="limit of 320 MB"):
            await workers.run("advice", eval, "b'x' * 330_000_000", {})
        with pytest.raises(Refusal, match="worker process stopped"):
            await workers.run("advice", os._exit, 1)
        await workers.run("advice", print, "A game may print.")
        return [STATUS[outcome.code] for outcome in outcomes], await workers.run("advice", abs, -3)

    assert asyncio.run(overwork()) == ([422, 422, 429], 3)
