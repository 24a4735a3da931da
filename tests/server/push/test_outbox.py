import asyncio

from tabi.server.push.outbox import Outbox
from tabi.server.storage import open_database
from tabi.server.storage.store import Store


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
