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
        asked = [asyncio.create_task(workers.run("coach", abs, -player)) for player in range(30)]
        return await asked[1], [each.done() for each in asked[3:]]

    assert asyncio.run(ask_together()) == (1, [False] * 27)


def test_a_hint_waits_for_one_hard_move_and_an_easy_bot_for_none(workers):
    async def ask():
        await workers.run("bots", abs, 0)
        searches = [asyncio.create_task(workers.run("search", time.sleep, each)) for each in (0.2, 600, 600)]
        await asyncio.sleep(0)
        answers = [await workers.run(lane, abs, -1) for lane in ("advice", "bots")]
        return answers, [search.done() for search in searches]

    assert asyncio.run(ask()) == ([1, 1], [True, False, False])


@pytest.mark.slow
def test_a_job_is_stopped_at_its_limits_and_the_queue_is_bounded(workers):
    workers.lanes["files"] = workers.lanes["files"]._replace(seconds=0.5, jobs=Places(2))

    async def overwork():
        sleeps = (workers.run("files", time.sleep, 600) for _ in range(3))
        outcomes = await asyncio.gather(*sleeps, return_exceptions=True)
        with pytest.raises(Refusal, match="limit of 320 MB"):
            await workers.run("advice", eval, "b'x' * 330_000_000", {})
        with pytest.raises(Refusal, match="could not finish that"):
            await workers.run("advice", os._exit, 1)
        await workers.run("advice", print, "A game may print.")
        return [STATUS[outcome.code] for outcome in outcomes], await workers.run("advice", abs, -3)

    assert asyncio.run(overwork()) == ([422, 422, 429], 3)
