import asyncio

import tabi
from tabi.api.open_tables import Capacity, OpenTables
from tabi.api.presence import Presence
from tabi.server.push.sender import Sender
from tabi.server.settings import Settings
from tabi.server.storage import open_database
from tabi.server.storage.outbox import Outbox
from tabi.server.storage.store import Store
from tabi.server.storage.tables import Tables
from tabi.server.storage.uptime import Uptime
from tabi.tables import events as e
from tabi.tables.ids import key_of
from tabi.tables.setup import Setup
from tests.server.harness import new_person
from tests.server.push_service import PushService


def test_of_two_servers_that_read_one_push_only_the_first_takes_it(tmp_path):
    async def race(store):
        [push] = await Outbox(store).due(now=5, limit=10)
        taken = [len(await Outbox(store).put_off({push: 65})) for _ in range(2)]
        due = [len(await Outbox(store).due(now, 10)) for now in (64, 65)]
        await store.close()
        return taken, due

    with open_database(str(tmp_path / "tabi.db")) as database:
        database.run("INSERT INTO tabi_pushes VALUES ('s', 't', 1, 'move', 'me.x', 0, 0, 1, 0, '')")
        assert asyncio.run(race(Store(database))) == ([1, 0], [0, 1])


def test_a_push_that_is_read_before_its_move_is_in_memory_is_still_sent(tmp_path):
    ana = new_person()

    async def race(store, pushes):
        tables, posting = OpenTables(Tables(store), Uptime(store), Capacity()), []
        sender = Sender(Settings(push_hosts=pushes.origin), b"s" * 32, store, tables, Presence(tables))
        setup = Setup(tabi.load("lockdown", 2, first=0))
        seats = [e.SatDown(0, "Ana", key_of(ana), None), e.SatDown(1, "Ben", "Ben", None)]
        loaded = await tables.create("t" * 16, [e.Opened(setup, 1, True, True, None), *seats])
        waiting = loaded.stored
        await tables.change(loaded, lambda _: [e.Started()])
        loaded.stored = waiting  # As it is between a slow commit and its answer.
        await store.write(lambda: store.database.run("UPDATE tabi_pushes SET due = 0"))
        await sender.send_due(posting.append)
        await asyncio.gather(*posting)
        await store.close()

    with open_database(str(tmp_path / "tabi.db")) as database, PushService() as pushes:
        device = pushes.device()
        endpoint, keys = device.subscription["endpoint"], device.subscription["keys"]
        row = [key_of(ana), endpoint, keys["p256dh"], keys["auth"]]
        database.run(
            "INSERT INTO tabi_subscriptions VALUES ('s', ?, '', ?, ?, ?, 'en', 'localhost', 0, 0)", row
        )
        asyncio.run(race(Store(database), pushes))
        assert device.heard() == ["It is your turn."]
