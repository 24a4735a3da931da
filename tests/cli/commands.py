"""Runs `tabi`. A new process takes half a second, so `run` is only for what depends on having one."""

import io
import json
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

from tabi.cli import main


def command(*arguments):
    return [sys.executable, "-m", "tabi", *map(str, arguments)]


def run(*arguments, **more):
    return subprocess.run(command(*arguments), capture_output=True, text=True, **more)


def call(*arguments, typed="", cwd=None):
    """As `run`, in this process."""
    folder, loaded, status = Path(cwd or Path.cwd()), set(sys.modules), 0
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
        patch.chdir(folder)
        patch.setattr(sys, "argv", ["tabi", *map(str, arguments)])
        patch.setattr(sys, "path", sys.path[:])
        patch.setattr(sys, "stdin", io.StringIO(typed))
        patch.setattr(sys, "stdout", out := io.StringIO())
        patch.setattr(sys, "stderr", errors := io.StringIO())
        try:
            main()
        except SystemExit as ended:
            status = ended.code
        finally:
            for name in (sys.modules.keys() - loaded) & {file.stem for file in folder.glob("*.py")}:
                del sys.modules[name]  # A bot's module, whose name another test may use.
    return subprocess.CompletedProcess(arguments, status, out.getvalue(), errors.getvalue())


def tabi(*arguments, cwd=None, status=0):
    done = call(*arguments, cwd=cwd)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr if status == 2 else done.stdout


def figures(*arguments, **more):
    return json.loads(tabi(*arguments, "--json", **more))
