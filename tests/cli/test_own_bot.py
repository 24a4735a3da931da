"""One class of someone's own: in the lab, in the terminal, and at a table on a server."""

import json
import subprocess
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx
import pytest

from tabi import Record
from tabi.engine import restore
from tabi.engine.parcel import unwrap
from tests.cli.commands import call, command, tabi
from tests.server.harness import PATIENCE, QUICK, Server, refused, until

BOTS = '''
import tabi

class First(tabi.Bot):
    def choose(self, state, seat):
        return state.moves(seat)[0]

class Peeker(First):
    """Writes down the secret tiles that it finds in a copy."""
    def choose(self, state, seat):
        with open("seen", "a") as seen:
            print(seat, *state.copy().secret_tiles, file=seen)
        return super().choose(state, seat)

class Wrong(tabi.Bot):
    def choose(self, state, seat):
        return "fly"
'''
FIRST_MOVES = "1\n" * 500


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *QUICK) as running:
        yield running


def assert_saw_only_its_own_tile(tmp_path, record):
    real = record.game.start(record.seed).secret_tiles
    seen = [tuple(map(int, line.split())) for line in (tmp_path / "seen").read_text().splitlines()]
    assert all(tiles[seat] == real[seat] for seat, *tiles in seen)
    assert sum(tuple(tiles) == real for _, *tiles in seen) < len(seen) / 2


def test_the_lab_hands_it_samples(tmp_path):
    tabi("simulate", "jalan", "--bots", "mine:Peeker,random,random", "--games", 1, "--records", "games")
    assert_saw_only_its_own_tile(tmp_path, Record.load(tmp_path / "games" / "jalan-0.json"))


def test_records_are_the_games_of_the_rows_and_are_never_replaced(tmp_path):
    simulate = ("simulate", "lockdown", "--bots", "mine:First,random", "--games", 11, "--records", "a/b")
    tabi(*simulate, "--workers", 2, "--out", "rows.csv")
    rows = [line.split(",") for line in (tmp_path / "rows.csv").read_text().splitlines()[1:]]
    for path, row in zip(sorted((tmp_path / "a" / "b").iterdir()), rows, strict=True):
        record = Record.load(path)
        assert path.name == f"lockdown-{int(row[0]):02}.json"
        assert [record.seed, *record.replay().result.scores] == [int(row[at]) for at in (1, 7, 8)]
        assert ("mine:First" in record.names[0]) == (row[5] == "mine:First")
    assert "already contains records" in tabi(*simulate, status=2)


def test_the_terminal_hands_it_samples_and_a_save_runs_no_code_unasked(tmp_path):
    begun = call("play", "jalan", "--bots", "mine:Peeker,easy", "--seed", 1, typed="quit\n")
    assert begun.stdout.strip().endswith("--resume --bots mine:Peeker")
    assert "Continue this game with --bots 'mine:Peeker'" in tabi("play", "jalan", "--resume", status=2)
    assert "Winner" in call("play", "jalan", "--resume", "--bots", "mine:Peeker", typed=FIRST_MOVES).stdout
    record = Record.load(tmp_path / "tabi-jalan.json")
    assert record.names[1] == "Peeker 1"
    assert_saw_only_its_own_tile(tmp_path, record)


def test_a_bot_that_fails_in_the_terminal_gets_a_sentence_and_the_game_is_saved(tmp_path):
    done = call("play", "lockdown", "--bots", "mine:Wrong", "--option", "first=1", typed=FIRST_MOVES)
    assert done.returncode == 2 and done.stderr.startswith("The bot 'mine:Wrong' failed: IllegalMove")
    assert (tmp_path / "tabi-lockdown.json").exists()


@contextmanager
def joined(link, bot="mine:First"):
    words = command("join", link, "--bot", bot)
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as guest:
        try:
            assert guest.stdout.readline().startswith("Seated as"), guest.stderr.read()
            yield guest
        finally:
            guest.kill()


def start_without_people(table):
    """The host lets a bot play for them, so that the guest is the only one to wait for."""
    table.call("POST", "/start", 0).raise_for_status()
    table.call("PATCH", "/seats/0", 0, bot="random").raise_for_status()


@contextmanager
def lossy_proxy(server, prefix):
    """Serves under a path, and loses the answer to the first seat and to the first move."""
    to_lose = {"seats", "moves"}

    class Handler(BaseHTTPRequestHandler):
        def forward(self):
            assert self.path.startswith(prefix)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            try:
                url = server.url + self.path.removeprefix(prefix)
                answer = client.request(self.command, url, headers=dict(self.headers), content=body)
            except httpx.TransportError:
                return self.send_error(502)
            if (route := self.path.rpartition("/")[2]) in to_lose:
                return to_lose.remove(route)
            self.send_response(answer.status_code)
            self.end_headers()
            return self.wfile.write(answer.content)

        do_GET = do_POST = forward

        def log_message(self, *_):
            pass

    with (
        httpx.Client(trust_env=False, timeout=PATIENCE) as client,
        ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy,
    ):
        Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}{prefix}", to_lose
        proxy.shutdown()


def test_it_joins_under_a_path_and_outlasts_lost_answers_and_a_restart(tmp_path):
    with Server(tmp_path / "server", *QUICK) as own, lossy_proxy(own, "/play/tabi") as (root, to_lose):
        table = own.table("japan", people=1, empty=1)
        with joined(f"{root}/t/{table.id}") as guest:
            start_without_people(table)
            until(lambda: table.get()["view"]["round"] > 1)
            own.restart()
            out, errors = guest.communicate(timeout=PATIENCE)
        assert (guest.returncode, to_lose) == (0, set()) and "Trying again" in errors, errors
        final = table.get()
    assert (final["names"], final["stood_in"]) == (["Ana", "First (bot)"], [0])
    assert f"{final['result']['scores'][1]}  First (bot)" in out


def test_a_bot_that_fails_keeps_its_seat_for_another_try(server):
    table = server.table("lockdown", people=1, empty=1, options={"first": 1, "panic_at": 2})
    with joined(table.url, "mine:Wrong") as guest:
        start_without_people(table)
        hint, reason = guest.communicate(timeout=PATIENCE)[1].splitlines()
    assert reason.startswith("The bot 'mine:Wrong' failed")
    verdict = tabi("join", hint.split("'")[1], "--bot", "normal").splitlines()[-1]
    assert verdict.startswith(("Winner", "Nobody wins"))


def test_a_server_sends_a_fresh_sample_to_the_seat_to_move_alone(server):
    table = server.table("jalan", people=3, seed=5, options={"first": 1})
    game = restore(table.get(None, "/setup"))
    samples = [unwrap(game, table.get(1, "/sample")["sample"]) for _ in range(4)]
    real = game.start(5)
    assert all(sample.view(1) == table.get(1)["view"] for sample in samples)
    assert len({(tuple(state.hands), state.rng.state) for state in (real, *samples)}) == 5
    assert "seed" not in json.dumps(table.get(None, "/setup"))
    refused(table.call("GET", "/sample", 0), 409, "not your turn")
    assert table.call("GET", "/sample", None).status_code == 401


def test_a_table_that_cannot_be_joined_gets_a_sentence_and_loses_no_seat(server):
    ferry, full = server.table("ferry", people=1, empty=1), server.table("lockdown", start=False)
    for link, says in (
        (ferry.url, "cannot be played by a bot on another machine"),
        (full.url, "This table is full"),
        (f"{server.url}/t/nowhere", "table"),
        ("tables.txt", "is not a table's link"),
    ):
        assert says in tabi("join", link, "--bot", "easy", status=2)
    assert ferry.get()["seats"][1] is None
    refused(server.table("ferry").call("GET", "/sample", 0), 404, "another machine")
