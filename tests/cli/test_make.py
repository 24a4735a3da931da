"""Setting up with make, on machines that lack something."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def make(venv, goal, **env):
    arguments = ["make", f"PYTHON={sys.executable}", f"VENV={venv}", goal]
    return subprocess.run(arguments, cwd=ROOT, env=os.environ | env, capture_output=True, text=True)


def test_without_venv_it_says_what_to_install_and_recovers_afterwards(tmp_path):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)  # As Debian leaves it.
    (tmp_path / "ensurepip.py").write_text("raise ImportError")
    refused = make(venv, venv / "play.installed", PYTHONPATH=str(tmp_path))
    assert refused.returncode and "apt install python3-venv" in refused.stderr

    assert make(venv, venv / "bin/pip").returncode == 0
    assert subprocess.run([venv / "bin/python", "-c", "import pip"]).returncode == 0


def test_the_tests_are_set_up_though_openspiel_has_no_wheel(tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/pip").touch()
    (tmp_path / "bin/python").write_text(
        "#!/bin/sh\n"
        "for word; do\n"
        '  [ "$word" = open-spiel ] && exit 1\n'
        '  [ "$last" = -r ] && grep -q open-spiel "$word" && exit 1\n'
        "  last=$word\n"
        "done\n"
    )
    (tmp_path / "bin/python").chmod(0o755)
    done = make(tmp_path, tmp_path / "dev.installed")
    assert done.returncode == 0 and "\nGoing on without OpenSpiel" in done.stdout
