import csv
import json
import os
import re
import signal
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

import tabi as library
from tabi import Record
from tabi.lab import runner
from tabi.lab.job import Job
from tests.cli import commands
from tests.cli.commands import command, figures, tabi
from tests.server.harness import until

LOCKDOWN = ("simulate", "lockdown", "--bots", "greedy,random,random", "--seed", 5)


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_figures_and_rows_are_the_same_on_any_number_of_workers(tmp_path):
    one, three = (
        figures(*LOCKDOWN, "--games", 90, "--workers", n, "--out", tmp_path / f"{n}.csv") for n in (1, 3)
    )
    rows = rows_of(tmp_path / "1.csv")
    assert (one, rows) == (three, rows_of(tmp_path / "3.csv"))
    assert one != figures(*LOCKDOWN, "--games", 90, "--workers", 1, "--seed", 6)

    assert (one["games"], [bot["name"] for bot in one["bots"]]) == (90, ["greedy", "random", "random"])
    assert +Counter(one["endings"]) == Counter(row["ending"] for row in rows)
    seats = [(row, seat) for row in rows for seat in range(3) if row[f"bot_{seat}"] == "greedy"]
    assert Counter(seat for _, seat in seats) == {0: 30, 1: 30, 2: 30}
    for figure, column in (("win_rate", "win"), ("mean_score", "score")):
        by_hand = sum(float(row[f"{column}_{seat}"]) for row, seat in seats) / 90
        assert one["bots"][0][figure] == pytest.approx(by_hand, abs=1e-6)


def test_shared_wins_are_split():
    found = figures("simulate", "jalan", "--bots", "random,random,random", "--games", 200, "--workers", 1)
    assert found["endings"]["everybody_wins"]
    assert sum(bot["win_rate"] for bot in found["bots"]) == pytest.approx(1)


def test_greedy_beats_random_in_japan_and_averages_120():
    greedy, _ = figures("simulate", "japan", "--bots", "greedy,random", "--games", 50, "--workers", 1)["bots"]
    assert greedy["win_rate"] >= 0.98 and greedy["mean_score"] >= 120


def test_a_game_from_another_package_and_a_bot_of_ones_own(tmp_path):
    (tmp_path / "mybots.py").write_text(
        "import tabi\n"
        "class Careful:\n    def choose(self, state, seat): return str(state.moves(seat)[0])\n"
        "class Clumsy(tabi.Bot):\n    def choose(self, state, seat): return 'jump'\n"
    )
    run = ("simulate", "ferry", "--games", 4, "--workers", 2, "--bots")
    assert figures(*run, "mybots:Careful,greedy", cwd=tmp_path)["bots"][0]["name"] == "mybots:Careful"
    assert "The bot 'mybots:Clumsy' failed in game 0" in tabi(
        *run, "mybots:Clumsy,greedy", cwd=tmp_path, status=2
    )


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_that_raises_leaves_its_traceback_its_game_and_the_finished_games(tmp_path, workers):
    (tmp_path / "mybots.py").write_text(
        "import tabi\n"
        "class Brittle(tabi.Bot):\n"
        "    def choose(self, state, seat):\n"
        "        return {n: state.moves(seat)[0] for n in range(60)}[self.rng.below(61)]\n"
    )
    run = (
        "simulate",
        "lockdown",
        "--bots",
        "mybots:Brittle,greedy",
        "--workers",
        workers,
        "--out",
        "rows.csv",
    )
    done = commands.call(*run, cwd=tmp_path)
    told = done.stderr
    assert done.returncode == 2 and "Wins" in done.stdout
    number, seed = map(int, re.search(r"failed in game (\d+) \(seed (\d+)\): KeyError: 60", told).groups())
    assert 'mybots.py", line 4, in choose' in told and "job.py" not in told
    assert number and f"Stopped after {number} of" in told
    assert len((tmp_path / "rows.csv").read_text().splitlines()) == 1 + number
    record = Record.load(tmp_path / "lockdown-failed-1.json")
    assert (record.seed, record.names[record.replay().to_act()[0]]) == (seed, "mybots:Brittle")


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["--bots", "gredy,random"], "Did you mean 'greedy'?"),
        (["--bots", "nowhere:Bot,random"], "Cannot load the bot"),
        (["--bots", "random"], "is for 2 to 6 players, not 1"),
        (["--bots", "random,random", "--option", "players=3"], "3 seats, but you named 2 bots"),
        (["--option", "panic_at"], "KEY=VALUE"),
        (["--games", 0], "--games"),
        (["--report", "no/such/folder.html"], "Cannot write"),
    ],
)
def test_bad_input_is_refused_before_any_game(flags, says):
    assert says in tabi("simulate", "lockdown", *flags, status=2)


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_keeps_what_is_finished(tmp_path, workers):
    out = tmp_path / "games.csv"
    arguments = command(*LOCKDOWN, "--games", 10**8, "--workers", workers, "--out", out, "--json")
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as run:
        try:
            until(lambda: out.exists() and out.stat().st_size > 5000)
        finally:
            os.killpg(run.pid, signal.SIGINT)
        printed, said = run.communicate()
    games = json.loads(printed)["games"]
    assert (run.returncode, said) == (130, f"Stopped after {games:,} of 100,000,000 games.\n")
    assert len({row["game"] for row in rows_of(out)}) == len(rows_of(out)) == games


class Cluster:
    """A Dask scheduler of the test's own, and the processes round it."""

    LOCAL = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")

    def __init__(self, folder, running):
        self.folder, self.running, contact = folder, running, folder / "scheduler.json"
        self.scheduler = self.dask("scheduler", "--port", "0", "--scheduler-file", contact)
        self.address = json.loads(until(lambda: contact.exists() and contact.read_text()))["address"]

    def start(self, *arguments, cwd=None, stderr=subprocess.DEVNULL):
        process = subprocess.Popen(
            arguments, cwd=cwd or self.folder, stdout=subprocess.PIPE, stderr=stderr, text=True
        )
        self.running.enter_context(process)
        self.running.callback(process.kill)
        return process

    def dask(self, *arguments):
        return self.start(sys.executable, "-m", "dask", *arguments, *self.LOCAL)

    def worker(self):
        return self.dask("worker", self.address, "--nthreads", "1", "--no-nanny")


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as running:
        yield Cluster(tmp_path, running)


@pytest.mark.slow
def test_on_a_cluster_every_game_counts_once_though_a_worker_is_killed(tmp_path, cluster):
    home, out = tmp_path / "home", tmp_path / "games.csv"
    home.mkdir()
    tabi("export", "lockdown", home / "board.csv", "--from", "monopoly")
    job = (*LOCKDOWN, "--games", 6000, "--option", "board=board.csv", "--option", "panic_at=12")
    # The workers run in another folder, so the board can only reach them with the job.
    workers = [cluster.worker() for _ in range(2)]
    wait = f"import distributed; distributed.Client({cluster.address!r}).wait_for_workers(2, 60)"
    subprocess.run([sys.executable, "-c", wait], check=True)
    run = cluster.start(*command(*job, "--scheduler", cluster.address, "--out", out, "--json"), cwd=home)
    until(lambda: out.exists() and out.stat().st_size > 20_000)
    workers[0].kill()
    assert len(rows_of(out)) < 6000
    clustered = json.loads(run.communicate()[0])
    assert [int(row["game"]) for row in rows_of(out)] == list(range(6000))
    assert clustered == figures(*job, cwd=home)


@pytest.mark.slow
@pytest.mark.parametrize("how", ["kill", "terminate"])
def test_a_job_says_that_it_waits_for_workers_and_keeps_its_games_if_the_scheduler_stops(
    tmp_path, cluster, how
):
    out = tmp_path / "games.csv"
    job = command(*LOCKDOWN, "--games", 10**8, "--scheduler", cluster.address, "--out", out, "--json")
    run = cluster.start(*job, stderr=subprocess.PIPE)
    assert "Waiting for one to join" in run.stderr.readline()
    cluster.worker()
    until(lambda: out.exists() and out.stat().st_size > 2000)
    getattr(cluster.scheduler, how)()
    printed, said = run.communicate()
    games = json.loads(printed)["games"]
    assert (run.returncode, len(rows_of(out))) == (2, games)
    assert "Traceback" not in said
    assert said.endswith(f"stopped answering.\nStopped after {games:,} of 100,000,000 games.\n")


def test_on_windows_the_pool_has_no_more_workers_than_python_allows_there(monkeypatch):
    class Asked(Exception):
        pass

    def pool(workers, *more):
        raise Asked(workers)

    job = Job((library.load("jalan"),), ("random",), 1000)
    monkeypatch.setattr(runner, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(runner, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(Asked, match=r"^61$"):
        runner.run(job, workers=128)


def test_a_rows_seed_deals_that_game_again(tmp_path):
    tabi(*LOCKDOWN, "--games", 8, "--workers", 1, "--out", tmp_path / "games.csv")
    game = library.load("lockdown", players=3)
    rows = rows_of(tmp_path / "games.csv")
    assert len(rows) == 8
    assert [game.start(int(row["seed"])).to_act()[0] for row in rows] == [int(row["first"]) for row in rows]
