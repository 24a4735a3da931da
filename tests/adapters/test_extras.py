"""The adapters' libraries are optional."""

import subprocess
import sys

import pytest


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def test_playing_a_game_loads_none_of_the_adapters_libraries():
    run = python(
        "import sys, tabi, tabi.adapters; tabi.load('japan').start();"
        "print({'pettingzoo', 'gymnasium', 'pyspiel', 'numpy'} & set(sys.modules))"
    )
    assert run.stdout == "set()\n"


@pytest.mark.parametrize(
    ("adapter", "missing"),
    [
        ("pettingzoo", "pettingzoo"),
        ("pettingzoo", "numpy"),
        ("openspiel", "pyspiel"),
        ("openspiel", "numpy"),
        ("gymnasium", "gymnasium"),
        ("gymnasium", "numpy"),
    ],
)
def test_a_missing_extra_says_what_to_install(adapter, missing):
    run = python(f"import sys; sys.modules['{missing}'] = None; import tabi.adapters.{adapter}")
    assert run.stderr.strip().endswith(f"pip install '.[{adapter}]'")
    assert run.stderr.count("Traceback") == 1


@pytest.mark.parametrize(
    ("adapter", "other"),
    [("pettingzoo", "pyspiel"), ("openspiel", "pettingzoo"), ("gymnasium", "pettingzoo")],
)
def test_each_adapter_works_without_the_other_and_exits_cleanly(adapter, other):
    if adapter == "openspiel":
        pytest.importorskip("pyspiel")
    run = python(f"import sys; sys.modules['{other}'] = None; import tabi.adapters.{adapter}")
    assert (run.returncode, run.stderr) == (0, "")
