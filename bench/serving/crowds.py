"""Whether cost grows faster than the job: long games, big decks, hard bots, and crowds of all kinds.

python -m bench.serving.crowds [CASE ...]

Each case starts a server of its own. CPU and memory are those of the server and all its workers.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psutil

from bench.serving.full_house import HARD_TABLES, big_table, full_house, hard_table, watched_memory
from bench.serving.load import cpu_seconds
from tests.server.harness import Server, hear, new_person, ok, until

BIG_TABLES = 12
MEMBERS, RESULTS = 200, 5000


def cpu_ms(server: Server, work: Callable[[], object]) -> float:
    process = psutil.Process(server.process.pid)
    before = cpu_seconds(process)
    work()
    return 1000 * (cpu_seconds(process) - before)


def long_game(server: Server) -> str:
    """A move at Japan with three easy bots, in the first half of a game and in the second."""
    spent, moves = [0.0, 0.0], [0, 0]
    for seed in range(4):
        table = server.table("japan", people=1, bots=["easy"] * 3, seed=seed)
        for half, done in enumerate((lambda now: now["view"]["round"] > 6, lambda now: now["result"])):
            before = table.get()["version"]
            cost = cpu_ms(server, lambda table=table, done=done: table.play_until(done))
            if seed:  # The first game starts the workers.
                spent[half] += cost
                moves[half] += table.get()["version"] - before
    early, late = (cost / count for cost, count in zip(spent, moves, strict=True))
    return f"{early:.1f} CPU ms a move early, and {late:.1f} late"


def big_decks(server: Server) -> str:
    with watched_memory(server) as sums:
        tables = [big_table(server, number) for number in range(BIG_TABLES)]
        for played in (1, 2, 3):
            for table in tables:
                table.play_until(lambda now, played=played: now["view"]["round"] > played)
                table.get(0, "/hint")
    return f"{BIG_TABLES} tables, {max(sums):.0f} MB at most"


def _person_and_easy_bot(server: Server) -> str:
    """How long a person's move takes to be answered, and an easy bot's to follow it."""
    answered, followed = [], []
    for seed in range(8):
        table = server.table("ferry", people=1, bots=["easy"], seed=seed)
        with table.socket(0) as socket:
            now = hear(socket, lambda now: now["moves"])
            while not now["result"]:
                began = time.monotonic()
                ok(table.call("POST", "/moves", 0, number=now["number"], move=now["moves"][0]["move"]))
                answered.append(time.monotonic() - began)
                number = now["number"]
                now = hear(
                    socket, lambda now, number=number: now["number"] > number and 1 not in now["to_act"]
                )
                followed.append(time.monotonic() - began)
    return f"a person {1000 * median(answered):.1f} ms, an easy bot {1000 * median(followed):.1f} ms"


def hard_bots(server: Server) -> str:
    _person_and_easy_bot(server)
    alone = _person_and_easy_bot(server)
    for _ in range(HARD_TABLES):
        hard_table(server)
    until(lambda: server.metric('tabi_jobs{lane="search"}') > HARD_TABLES / 2)
    return f"alone: {alone}; beside {HARD_TABLES} tables of hard bots: {_person_and_easy_bot(server)}"


def spectators(server: Server) -> str:
    def arrive(count: int) -> None:
        table = server.table("lockdown", people=4)
        with ExitStack() as sockets:
            for _ in range(count):
                last = sockets.enter_context(table.socket(presence=True))
            hear(last, lambda message: message.get("watching") == count)

    few, many = (cpu_ms(server, lambda count=count: arrive(count)) / count for count in (50, 400))
    return f"{few:.1f} CPU ms for each of 50 to come and go, and {many:.1f} for each of 400"


def club(server: Server) -> str:
    def call(method: str, path: str, member: int = 0, **body: object) -> dict:
        headers = {"Authorization": f"Bearer {people[member]}"}
        return ok(server.http.request(method, f"/api{path}", headers=headers, json=body or None))

    def add_result() -> None:
        players = [{"member": each, "score": chance.randrange(80, 180)} for each in chance.sample(numbers, 4)]
        call("POST", f"{path}/results", game="japan", players=players)

    def each(request: Callable[[], object]) -> float:
        return cpu_ms(server, lambda: [request() for _ in range(20)]) / 20

    people, chance = [new_person() for _ in range(MEMBERS)], random.Random(0)
    made = call("POST", "/clubs", name="Everybody", your_name="Member 0")
    for member in range(1, MEMBERS):
        made = call("POST", f"/club-links/{made['link']}", member, name=f"Member {member}")
    path, numbers = f"/clubs/{made['club']}", [member["member"] for member in made["members"]]
    for _ in range(RESULTS):
        add_result()
    fresh = each(lambda: (add_result(), call("GET", f"{path}/standings")))
    again, page = each(lambda: call("GET", f"{path}/standings")), each(lambda: call("GET", path))
    return f"CPU ms: {page:.1f} for its page, {again:.1f} for the standings, {fresh:.0f} after a new result"


CASES = {case.__name__: case for case in (long_game, big_decks, hard_bots, spectators, club, full_house)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    for name in parser.parse_args().cases or CASES:
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(Path(folder), "--no-rate-limits", "--bot-pace", "0") as server,
        ):
            print(f"{name}: {CASES[name](server)}", flush=True)


if __name__ == "__main__":
    main()
