import json
import subprocess
import sys


def command(*arguments):
    return [sys.executable, "-m", "tabi", *map(str, arguments)]


def run(*arguments, **more):
    return subprocess.run(command(*arguments), capture_output=True, text=True, **more)


def tabi(*arguments, cwd=None, status=0):
    done = run(*arguments, cwd=cwd)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr if status == 2 else done.stdout


def figures(*arguments, **more):
    return json.loads(tabi(*arguments, "--json", **more))
