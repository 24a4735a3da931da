"""A server at all of its limits at once, and the most memory that it then takes."""

import asyncio
import io
import json
import resource
import socket
import threading
import time
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, cycle

import httpx
import psutil
from PIL import Image
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

import tabi
from tabi.content import to_csv
from tests.server.harness import Server, Table, ok

UPLOAD = "/api/games/japan/uploads/deck"
BIG_DECK, BIG_TABLES, HARD_TABLES, USUAL_TABLES = 5000, 6, 40, 300
CHAT_LINES, SLOW_READERS = 1000, 12
FULL_SECONDS = 20


@contextmanager
def watched_memory(server: Server) -> Iterator[list[float]]:
    """The sums of the resident sizes of the server and its workers, thirty times a second."""
    process, sums, done = psutil.Process(server.process.pid), [], threading.Event()
    own_command = process.cmdline()

    def look() -> None:
        while not done.wait(1 / 30):
            total = process.memory_info().rss
            for child in process.children():
                with suppress(psutil.Error):
                    if child.cmdline() != own_command:  # Until it becomes a worker, it is the server's pages.
                        total += child.memory_info().rss
            sums.append(total / 1e6)

    (looking := threading.Thread(target=look)).start()
    try:
        yield sums
    finally:
        done.set()
        looking.join()


def big_table(server: Server, number: int) -> Table:
    """With a deck of its own, and three bots."""
    cards = tabi.load("japan").rows["deck"]
    columns = list({column: 0 for card in cards for column in card})
    deck = to_csv(columns, [cards[at % len(cards)] | {"id": f"{number}c{at}"} for at in range(BIG_DECK)])
    upload = ok(server.http.post(UPLOAD, params={"name": "deck.csv"}, content=deck))["upload"]
    return server.table("japan", 1, ["easy", "normal", "hard"], options={"deck": {"upload": upload}})


def hard_table(server: Server) -> None:
    table = server.table("jalan", people=1, bots=["hard"] * 3, options={"length": "long"})
    ok(table.call("PATCH", "/seats/0", 0, bot="hard"))


def _largest_zip() -> bytes:
    """Nearly 20 MB, with a picture of 25 million pixels."""
    Image.new("RGBA", (5000, 5000), "red").save(picture := io.BytesIO(), "PNG", compress_level=1)
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("a.csv", "deck,city,name,points,icons,requires,reward\ntokyo,tokyo,Bus,2,,,\n")
        archive.writestr("bus.png", picture.getvalue())
        archive.writestr("padding.bin", bytes(19 << 20))
    return zipped.getvalue()


def _read_slowly(server: Server, path: str) -> list[int]:
    """Several clients take the first bytes of an answer, and leave the rest waiting."""
    with ExitStack() as stack:
        statuses = []
        for _ in range(SLOW_READERS):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            client.sendall(f"GET {path} HTTP/1.1\r\nHost: tabi\r\n\r\n".encode())
            statuses.append(int(client.recv(12)[9:]))
        time.sleep(3)
    return statuses


def _demands(server: Server) -> dict[str, Callable[[], list[int]]]:
    """Each gives the statuses of its answers."""
    big, zipped = [big_table(server, number) for number in range(BIG_TABLES)], _largest_zip()
    talkative, over = server.table("lockdown", people=4), server.table("japan", people=4)
    for _ in range(CHAT_LINES):
        ok(talkative.call("POST", "/chat", 0, text="\N{BUS}" * 500))
    over.finish()
    record, tables, seats = over.get(None, "/record"), cycle(big), cycle(range(4))

    def play_big() -> list[int]:
        table = next(tables)
        answers = [table.call("GET", "", 0)]
        if answers[0].is_success and (now := answers[0].json())["moves"]:
            answers += [table.call("GET", path, 0) for path in ("/catalog", "/hint")]
            answers.append(
                table.call("POST", "/moves", 0, number=now["number"], move=now["moves"][0]["move"])
            )
        return [answer.status_code for answer in answers]

    def post(path: str, **more: object) -> list[int]:
        with suppress(httpx.TransportError):  # A refusal can come while the file is still being sent.
            return [server.http.post(path, **more).status_code]
        return [429]

    return {
        "large decks": play_big,
        "zips": lambda: post(UPLOAD, params={"name": "a.zip", "add_to": "tabi"}, content=zipped),
        "replays": lambda: post("/api/replays", json=record),
        "coach": lambda: [over.call("GET", "/review", next(seats)).status_code],
        "long answers": lambda: _read_slowly(server, f"/api/tables/{talkative.id}/chat"),
    }


async def _follow(table: Table, seat: int | None) -> ClientConnection | None:
    url = f"ws://127.0.0.1:{table.server.port}/api/tables/{table.id}/live"
    live = await connect(url, proxy=None, ping_interval=None, open_timeout=None)
    with suppress(ConnectionClosed):
        await live.send(json.dumps({"token": None if seat is None else table.tokens[seat]}))
        await live.recv()
        return live
    return None


async def _crowd_in(tables: list[Table]) -> int:
    """The players, and then spectators for as long as the server admits any."""
    sockets = [await _follow(table, seat) for table in tables for seat in range(4)]
    refused_since = None
    for at in count():
        if live := await _follow(tables[at % len(tables)], None):
            sockets.append(live)
            continue
        refused_since = refused_since or time.monotonic()
        if time.monotonic() > refused_since + FULL_SECONDS:
            break
        await asyncio.sleep(0.5)
    await asyncio.to_thread(tables[0].play, tables[0].get()["to_act"][0])
    held = [live for live in sockets if live and live.close_code is None]
    await asyncio.gather(*(live.close() for live in held))
    return len(held)


def full_house(server: Server) -> str:
    resource.setrlimit(resource.RLIMIT_NOFILE, (16_384, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    server.http.timeout = None  # Slow jobs take turns.
    done, outcomes = threading.Event(), {}

    def repeat(name: str, demand: Callable[[], list[int]]) -> None:
        while not done.wait(0.5):
            outcomes.setdefault(name, Counter()).update(demand())

    with watched_memory(server) as sums:
        threads = [threading.Thread(target=repeat, args=each) for each in _demands(server).items()]
        for thread in threads:
            thread.start()
        try:
            games = cycle(("japan", "jalan", "lockdown"))
            tables = [server.table(next(games), people=4) for _ in range(USUAL_TABLES)]
            for _ in range(HARD_TABLES):
                hard_table(server)
            sockets = asyncio.run(_crowd_in(tables))
        finally:
            done.set()
            for thread in threads:
                thread.join()
    answers = "; ".join(f"{name} {dict(statuses)}" for name, statuses in outcomes.items())
    failures = server.metric("tabi_bot_failures_total")
    return f"{max(sums):.0f} MB at most, {sockets} sockets, {failures:.0f} bots' tries failed. {answers}"
