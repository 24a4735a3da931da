"""Whatever goes wrong round a command, it ends with a sentence, and loses nothing."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.commands import command, run, tabi

FIXTURES = Path(__file__).parents[1] / "fixtures"
FEW = ("--games", 1, "--workers", 1)
LONG = "x" * 300


@pytest.mark.parametrize("module", ["typer", "tabi.engine", "tabi.cli._lab", "tabi.games.jalan"])
def test_ctrl_c_while_a_command_loads(module):
    code = (
        "import signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # A background job starts deaf to it.
        f"sys.addaudithook(lambda event, args: event == 'import' and args[0].startswith({module!r})"
        " and signal.raise_signal(signal.SIGINT))\n"
        "from tabi.cli import main; main()"
    )
    arguments = [sys.executable, "-c", code, "simulate", "jalan", *map(str, FEW)]
    done = subprocess.run(arguments, capture_output=True, text=True)
    assert (done.returncode, done.stderr.strip()) == (130, "")


def test_ctrl_c_while_the_workers_start(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, signal, sys\nif '--multiprocessing-fork' in sys.argv: os.killpg(0, signal.SIGINT)\n"
    )
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    flags = ("--games", 10**6, "--workers", 2, "--json", "--report", tmp_path / "report.html")
    done = run("simulate", "jalan", *flags, env=env, start_new_session=True)
    assert done.returncode == 130
    assert done.stderr in ("", "Stopped after 0 of 1,000,000 games.\n")


@pytest.mark.parametrize(
    "arguments",
    [
        ("--help",),
        ("simulate", "jalan", *FEW),
        ("simulate", "jalan", *FEW, "--json"),
        ("check", "japan", FIXTURES / "japan-deck-1.csv"),
        ("replay", FIXTURES / "jalan-record-1.json"),
        ("score", FIXTURES / "trip-1.json"),
        ("play", "jalan"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_output_to_a_full_disk(tmp_path, arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            command(*arguments), stdout=full, stderr=subprocess.PIPE, text=True, cwd=tmp_path
        )
    assert (done.returncode, done.stderr) == (2, "Cannot continue: No space left on device.\n")


def test_a_file_that_cannot_be_written_whole_leaves_the_earlier_one(tmp_path):
    (tmp_path / "deck.csv").write_text("my edits")
    done = run(
        *("export", "japan", tmp_path / "deck.csv", "--force"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert done.returncode == 2 and "Cannot write" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my edits"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("export", "japan", f"{LONG}.csv"),
        ("sheets", "jalan", f"{LONG}.html"),
        ("play", "jalan", LONG),
        ("check", "jalan", LONG),
        ("simulate", "jalan", "--out", LONG),
        ("sweep", "jalan", "--vary", "players=3,4", "--report", LONG),
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_file_name_that_is_too_long(tmp_path, arguments):
    assert "File name too long" in tabi(*arguments, cwd=tmp_path, status=2)


@pytest.mark.parametrize(
    "spoil",
    [lambda: os.close(0), lambda: os.dup2(os.open(os.devnull, os.O_WRONLY), 0)],
    ids=["closed", "unreadable"],
)
def test_play_without_input_saves_and_stops(tmp_path, spoil):
    done = run("play", "jalan", cwd=tmp_path, preexec_fn=spoil)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Saved." in done.stdout and (tmp_path / "tabi-jalan.json").exists()
