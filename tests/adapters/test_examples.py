"""The examples and the manual's code, run as a reader would run them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.commands import figures

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in ("mybots.py", "train.py"):
        shutil.copy(ROOT / "examples" / example, tmp_path)

    def python(command):
        words = [sys.executable, *command.split()]
        return subprocess.run(words, capture_output=True, text=True, check=False)

    return python


def beats_its_share(game, bots, games):
    """Whether the first bot's wins are above an even share by more than their 95 % error."""
    told = figures("simulate", game, "--bots", bots, "--games", games, "--workers", 1)
    rates = [bot["win_rate"] for bot in told["bots"]]
    return rates[0] - 1.96 * (rates[0] * (1 - rates[0]) / games) ** 0.5 > 1 / len(rates)


def test_careful_beats_random(run):
    assert beats_its_share("jalan", "mybots:Careful,random,random", 90)


def test_a_short_training_gives_a_bot_that_beats_random(run):
    assert run("train.py jalan --players 3 --games 480").stdout == "Saved policy-jalan-3.npz\n"
    assert beats_its_share("jalan", "train:Trained,random,random", 600)


def test_the_trained_bot_says_how_to_train_it(run):
    done = run("-m tabi simulate lockdown --bots train:Trained,random --games 2 --workers 1")
    assert done.returncode == 2
    assert "python train.py lockdown --players 2" in done.stderr


def test_the_manuals_code_runs():
    pytest.importorskip("pyspiel")
    manual = (ROOT / "docs" / "adapters.md").read_text("utf-8")
    names = {}
    for code in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(code, names)
    assert not names["table"].agents and names["state"].is_terminal()
