import json
import subprocess
import sys


def command(*arguments):
    return [sys.executable, "-m", "tabi", *map(str, arguments)]


def tabi(*arguments, cwd=None, status=0):
    done = subprocess.run(command(*arguments), capture_output=True, text=True, cwd=cwd)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr if status == 2 else done.stdout


def figures(*arguments, **more):
    return json.loads(tabi(*arguments, "--json", **more))
