"""The moves that a running server makes for people."""

import asyncio
import json

import pytest

import tabi
from tabi.api.clock import Clock
from tabi.api.open_tables import Capacity, OpenTables
from tabi.server.storage import open_database
from tabi.server.storage.store import Change, Store
from tabi.server.storage.tables import Tables
from tabi.server.storage.uptime import Uptime
from tabi.tables import events as e
from tabi.tables.setup import Setup
from tests.server.harness import hear, new_person, until

ROLL = {"game": "lockdown", "seed": 3403, "options": {"first": 0}}


@pytest.fixture
def now(monkeypatch):
    """The time of the storage, which a test sets as `now[0]`."""
    now = [1000]
    monkeypatch.setattr(Clock, "time", lambda clock: now[0])
    return now


def test_a_clock_survives_a_restart_leaves_out_the_downtime_and_fires_once(own):
    table = own.table(**ROLL, clock=60)
    assert 50 < table.get()["deadlines"][0] - own.clock.time() <= 60.01  # Rounded to hundredths.
    own.stop()
    own.clock.skipped += 600
    own.start()
    own.skip(30)
    now = table.get(0)
    assert now["number"] == 0 and 0 < now["deadlines"][0] - own.clock.time() <= 31
    own.skip(31)
    later = until(lambda: (shown := table.get(0))["number"] and shown)
    assert (later["number"], later["stood_in"]) == (1, [0])
    assert table.get(1, "/log")[0] == "Ana ran out of time, so a bot made their move."


@pytest.mark.parametrize(
    ("deadline", "notes", "downtime"),
    [
        (1100, [(0, 1002), (0, 1004), (0, 1006)], 0),
        (1100, [(0, 1002), (0, 1062)], 60),
        (1100, [(0, 1002), (1, 1003), (1, 1005), (1, 1007), (0, 1008)], 0),
        (1100, [(0, 1002), (1, 1502), (0, 1502.5)], 500),
        (90_000, [(0, 1002), (1, 1050)], 0),
        (90_000, [(0, 1002), (1, 5002)], 4000),
        (0, [(0, 1002), (0, 9000)], 0),
        (1100, [(0, 1002), (0, 4604), (0, 4606), (0, 1008), (0, 1010)], 4),
        (1100, [(0, 1002), (1, 1002), (0, 404), (1, 405), (0, 406), (1, 407)], -598),
    ],
    ids=[
        *("up", "asleep", "another is up", "both back", "long lease", "long lease expired", "no clock"),
        *("set forward and back", "set back for two servers"),
    ],
)
def test_downtime_is_when_no_server_was_up(tmp_path, now, deadline, notes, downtime):
    async def run(database):
        database.shared, store = True, Store(database)
        servers = [Uptime(store), Uptime(store)]
        await store.create("ferry", Change("t", 1, "playing", False, [{}], deadline=deadline), {})
        for server, now[0] in notes:
            await servers[server].note()
        await store.close()
        return servers[server]

    with open_database(str(tmp_path / "tabi.db")) as database:
        uptime = asyncio.run(run(database))
    assert uptime.downtime == downtime and uptime.sure_now() == now[0] - downtime
    for step in (4, -8):
        now[0] += step
        assert uptime.sure_now() is None


def test_after_restarts_with_the_time_set_back_a_clock_goes_on_and_a_bot_is_due(tmp_path, now):
    async def run(store):
        await store.create("ferry", Change("t", 1, "playing", False, [{}], deadline=1100), {})
        await store.create("ferry", Change("bot", 1, "playing", True, [{}]), {})
        left = []
        for now[0] in (1000, 400, 450):
            await (uptime := Uptime(store)).note()
            left.append(1100 - uptime.now())
        due = [await store.due(idle, 0) for idle in (0, 4)]
        await store.close()
        return left, due

    with open_database(str(tmp_path / "tabi.db")) as database:
        assert asyncio.run(run(Store(database))) == ([100, 100, 100], [["bot"], ["bot"]])


def test_a_move_that_comes_first_after_a_silence_does_not_hide_it(tmp_path, now):
    async def run(store):
        tables, setup = (
            OpenTables(Tables(store), Uptime(store), Capacity()),
            Setup(tabi.load("lockdown", 2, first=0)),
        )
        seats = [e.SatDown(seat, name, name, None) for seat, name in enumerate(("Ana", "Ben"))]
        opening = [e.Opened(setup, 3403, True, True, None, clock=30), *seats, e.Started()]
        moved, still = [await tables.create(name, opening) for name in ("m" * 16, "s" * 16)]
        now[0] = 1002
        await tables.time.note()
        now[0] = 1602  # The database has been away for ten minutes.
        await tables.change(moved, lambda table: [e.Moved(0, table.state.moves(0)[0])])
        await tables.time.note()
        await store.close()
        return [min(each.table.deadlines().values()) - tables.time.now() for each in (moved, still)]

    with open_database(str(tmp_path / "tabi.db")) as database:
        database.shared = True
        assert asyncio.run(run(Store(database))) == [30, 28]


def test_a_server_that_loses_the_lease_to_one_that_was_held_up_counts_the_rest_of_the_silence(tmp_path, now):
    async def run(store):
        await store.create("ferry", Change("t", 1, "playing", False, [{}], deadline=1100), {})
        uptime, write, now[0] = Uptime(store), store.write, 1060
        held_up = json.dumps({"seen": 1010, "until": 1013, "down": 10})

        async def write_second(work):
            store.write = write
            await write(
                lambda: database.run("UPDATE tabi_meta SET value = ? WHERE name = 'uptime'", [held_up])
            )
            return await write(work)

        store.write = write_second
        await uptime.note()
        await store.close()
        return uptime.sure_now()

    with open_database(str(tmp_path / "tabi.db")) as database:
        database.shared = True
        assert asyncio.run(run(Store(database))) == 1000


def test_a_slow_table_rolls_for_everyone_up_to_the_first_real_choice(own):
    table = own.table(**ROLL, people=3, pace="slow")
    own.restart()
    # With this seed, Ana's third roll brings her a fortune to share.
    now = until(lambda: (shown := table.get(0))["moves"] and shown)
    assert (now["view"]["phase"], now["number"], now["stood_in"]) == ("fortune", 3, [])


def mama_window(server, **more):
    table = server.table("jalan", people=3, seed=1, **more)
    return table, table.play_until(lambda now: now["view"]["phase"] == "mama")["to_act"][0]


def skipping_until(server, done):
    until(lambda: server.skip(2) or done())


def test_a_mama_window_waits_for_a_page_in_view_and_for_a_program_but_not_for_a_hidden_page(own):
    (program, _), (seen, seat), (hidden, _) = (mama_window(own) for _ in range(3))
    number = hidden.get(seat)["number"]
    with seen.socket(seat, presence=True) as first, hidden.socket(seat, presence=True) as second:
        hear(first), hear(second)
        own.skip(10)
        second.send(json.dumps({"looking": False}))
        skipping_until(own, lambda: hidden.get(seat)["number"] > number)
        assert program.get(seat)["number"] == seen.get(seat)["number"] == number


def test_a_closed_page_passes_after_a_restart_too(own):
    table, seat = mama_window(own, tokens=[new_person() for _ in range(3)])
    number = table.get(seat)["number"]
    own.restart()
    skipping_until(own, lambda: table.get(seat)["number"] > number)
