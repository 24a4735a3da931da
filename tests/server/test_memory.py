"""A server stays within its memory by refusing newcomers, while games in progress play on."""

import asyncio
import gzip
import os
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from tabi import load
from tabi.content import ContentError, Upload
from tabi.server import memory as budget
from tabi.server.http.bodies import read_body
from tabi.server.http.transit import PIECE, LongAnswer, Unzipped
from tabi.server.memory import MB, SOCKET, Memory
from tabi.server.settings import Settings
from tabi.server.storage import open_database, table_cache
from tabi.server.storage.loaded_table import Watcher
from tabi.server.storage.store import Store
from tabi.server.storage.table_cache import TableCache, unless_damaged
from tabi.server.storage.weights import TABLE, weigh_setup
from tabi.server.workers import jobs
from tabi.tables import actions
from tabi.tables.ids import id_from
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup, pin
from tabi.words import ENGLISH
from tests.content.files import as_csv
from tests.server.harness import Server, hear, refused, until

JAPAN = type(load("japan"))


@pytest.fixture(autouse=True)
def small_process(monkeypatch):
    """The process that runs the tests may be of any size."""
    monkeypatch.setattr(budget, "resident", lambda: 0)


def busy(words="busy"):
    return pytest.raises(Refusal, match=words)


def deck(count, prefix="c"):
    cards = load("japan").rows["deck"]
    return [cards[at % len(cards)] | {"id": f"{prefix}{at}"} for at in range(count)]


@pytest.fixture
def with_cache(tmp_path):
    """Runs a test with a cache that admits so many new tables."""

    async def run(test, database, tables):
        cache = TableCache(Store(database))
        setup = cache.setups.make(type(load("ferry")), 2, {})
        cache.memory.room = int((cache.setups.weight + tables * TABLE + 1000) / budget.FOR_NEWCOMERS)
        try:
            await test(cache, setup)
        finally:
            await cache.store.close()

    with open_database(str(tmp_path / "tabi.db")) as database:
        yield lambda test, tables: asyncio.run(run(test, database, tables))


async def playing(cache, setup, followed=True):
    loaded = await cache.create(id_from(os.urandom(32)), actions.open_table(setup, 1, "Ana", "Ana"))
    await cache.change(loaded, lambda now: actions.join(now, "Ben", "Ben"))
    await cache.change(loaded, lambda now: actions.start(now, "Ana"))
    if followed:
        cache.follow(loaded, Watcher("Ana", False))
    return loaded


def test_the_usual_budget_admits_a_thousand_tables_of_four_sockets():
    memory = Memory(Settings.memory)
    setups = 12 * sum(weigh_setup(Setup(load(game, 4))) for game in ("japan", "jalan", "lockdown"))
    memory.cached = lambda: setups + 1000 * (TABLE + 4 * SOCKET)
    memory.make_room(TABLE)


def test_a_new_table_takes_the_place_of_the_longest_idle_which_comes_back_when_asked_for(with_cache):
    async def test(cache, setup):
        ids = [(await playing(cache, setup, followed=at == 0)).table.id for at in range(4)]
        assert list(cache.loaded) == [ids[0], *ids[2:]]
        assert (await cache.get(ids[1])).table.status == "playing"
        assert list(cache.loaded) == [ids[0], ids[3], ids[1]]

    with_cache(test, 3)


def test_a_full_server_refuses_new_tables_and_spectators_but_not_players(with_cache):
    async def test(cache, setup):
        stored = await playing(cache, setup, followed=False)
        for _ in range(12):
            await playing(cache, setup)
        with busy():
            await playing(cache, setup)
        loaded = await cache.get(stored.table.id)
        with busy():
            cache.follow(loaded, Watcher(None, False))
        for _ in range(table_cache.SOCKETS_A_SEAT):
            cache.follow(loaded, Watcher("Ben", False))
        with busy():
            cache.follow(loaded, Watcher("Ben", False))
        assert len(loaded.watchers) == table_cache.SOCKETS_A_SEAT

    with_cache(test, 12)


def test_a_table_with_no_room_is_not_read_again_in_vain_nor_left_out_of_a_list(with_cache):
    async def test(cache, setup):
        large = await playing(cache, cache.setups.make(JAPAN, 2, {"deck": deck(140)}), followed=False)
        table_id, room, read, reads = large.table.id, cache.memory.room, cache._read, []
        del large
        cache.evict(-1)
        assert cache.memory.used == cache.setups.weight_of(setup)
        cache.memory.room, cache._read = 5 * TABLE, lambda *args: reads.append(1) or read(*args)
        for _ in range(3):
            with busy(), unless_damaged():
                await cache.get(table_id)
        assert len(reads) == 1
        cache.memory.room = room
        await cache.get(table_id)

    with_cache(test, 100)


def test_what_a_table_keeps_for_its_readers_is_weighed(with_cache):
    async def test(cache, setup):
        loaded = await playing(cache, cache.setups.make(JAPAN, 2, {}))
        before, sent = loaded.showing.weight, loaded.show("Ana", ENGLISH, 0).whole()
        assert loaded.showing.weight > before + len(sent)
        for downtime in range(200):
            loaded.show("Ana", ENGLISH, downtime)
        cache.evict(60)
        assert loaded.weight > loaded.showing.weight > TABLE

    with_cache(test, 100)


@pytest.mark.parametrize("grown", ["talkative", "over"])
def test_past_the_room_a_heavy_or_finished_table_loses_its_sockets_and_no_other_does(with_cache, grown):
    async def test(cache, setup):
        usual, other = await playing(cache, setup), await playing(cache, setup)
        cache.evict(60)
        if grown == "talkative":
            await cache.change(other, lambda now: actions.say(now, "Ana", "Hello") * 500)
        else:
            while (now := other.table).status == "playing":
                seat = now.to_act()[0]
                move = seat, now.numbers[seat], now.state.moves(seat)[0]
                await cache.change(other, lambda now, move=move: actions.move(now, *move))
            cache.evict(60)
            assert not other.lost
            cache.memory.room = 0
        cache.evict(60)
        assert (usual.lost, other.lost.code, list(cache.loaded.values())) == (None, "busy", [usual])

    with_cache(test, 3)


def test_tables_of_any_size_share_a_deck_that_was_read_once(with_cache):
    async def test(cache, setup):
        two = cache.setups.make(JAPAN, 2, {"deck": deck(140)})
        assert cache.setups.restore(two.stored | {"players": 3}).game.cards is two.game.cards

    with_cache(test, 100)


def test_sockets_count_while_they_are_open():
    memory = Memory(Settings.memory)
    memory.room = 2 * SOCKET
    with memory.socket(), memory.socket(), busy(), memory.socket():
        pass
    assert memory.used == 0


def test_what_is_in_transit_gets_a_third_of_the_room_unless_it_is_alone():
    memory = Memory(Settings.memory)
    with memory.in_transit(memory.room // 2), busy(), memory.in_transit(1):
        pass
    with memory.in_transit(memory.room // 4), memory.in_transit(1):
        pass
    assert memory.used == 0


def test_a_large_file_is_refused_while_the_process_itself_is_large_unless_it_is_quiet(monkeypatch):
    memory = Memory(Settings.memory)
    monkeypatch.setattr(budget, "resident", lambda: 350 * MB)
    with memory.in_transit(6 * MB), busy(), memory.in_transit(60 * MB):
        pass
    with memory.in_transit(60 * MB):
        pass


def test_memory_is_given_back_once_after_a_crowd_has_left(monkeypatch):
    memory, given_back = Memory(Settings.memory), []
    monkeypatch.setattr(budget.gc, "collect", lambda: given_back.append(memory.used))
    for megabytes in (0, 250, 150, 10, 0):
        memory.cached = lambda megabytes=megabytes: megabytes * MB
        memory.settle()
    assert given_back == [10 * MB]


def test_a_body_counts_only_while_more_of_it_is_awaited():
    memory, used = Memory(Settings.memory), []

    def read(*pieces):
        left = list(pieces)

        async def receive():
            used.append(memory.used)
            return {"type": "http.request", "body": left.pop(0), "more_body": bool(left)}

        return asyncio.run(read_body({"headers": []}, receive, 100, "Too large.", memory))

    assert (read(b"a", b"b"), used, memory.used) == (b"ab", [0, 100], 0)
    memory.room = 0
    assert read(b"a move") == b"a move"


@pytest.mark.parametrize("zipped", [False, True])
def test_a_long_answer_counts_until_its_client_has_it(zipped):
    memory, body, sent = Memory(Settings.memory), bytes(range(256)) * (PIECE // 50), []

    async def send(message):
        sent.append((message.get("body", b""), memory.used))

    answer = Unzipped(gzip.compress(body)) if zipped else LongAnswer(body)
    asyncio.run(answer({"type": "http", "state": {"service": SimpleNamespace(memory=memory)}}, None, send))
    assert b"".join(piece for piece, _ in sent) == body and answer.headers["content-length"] == str(len(body))
    assert all(len(piece) <= PIECE and used > len(answer.body) for piece, used in sent) and not memory.used


def test_a_files_cells_have_a_limit_of_their_own(monkeypatch):
    file = Upload("deck.csv", as_csv(rows := deck(128)))
    assert jobs.read_upload(JAPAN, "deck", file, None, False).digest == pin(rows)[0]
    monkeypatch.setattr(jobs, "MAX_STORED_BYTES", 1000)
    with pytest.raises(ContentError, match="limit for a file's cells"):
        jobs.read_upload(JAPAN, "deck", file, None, False)


def test_a_server_with_no_room_refuses_files_tables_and_sockets_and_takes_moves(tmp_path):
    with (
        Server(tmp_path, "--no-rate-limits", env={"RIG_ROOM": str(5 * TABLE)}) as server,
        ExitStack() as open_,
    ):
        table = server.table()
        refused(server.http.post("/api/replays", content=bytes(2 * TABLE)), 429, "busy")
        refused(server.http.post("/api/tables", json={"game": "japan", "name": "Ana"}), 429, "busy")
        with pytest.raises(ConnectionClosed, match="4429"):
            for _ in range(5 * TABLE // SOCKET):
                hear(open_.enter_context(table.socket()))
        until(lambda: 0.8 < server.metric("tabi_memory_share") <= 1)
        table.play(table.get()["to_act"][0])
