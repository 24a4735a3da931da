"""A machine in a folder. Only stand-ins and a few harmless programs are on its PATH."""

import json
import os
import shutil
import socket
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tabi.cli import service
from tabi.hosting import health, installation, managers, programs
from tests.cli.commands import call
from tests.server.cluster import free_port

STAND_IN = Path(__file__).with_name("stand_in.py")


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


class Machine:
    def __init__(self, root, patch):
        self.root, self.patch, self.port = root, patch, free_port()
        self.home = root / "Ana's 100% $home & co"
        for folder in ("etc/systemd/system", "run/systemd/system", "Library/LaunchDaemons", "bin", self.home):
            (root / folder).mkdir(parents=True)
        for name in ("systemctl", "launchctl", "schtasks", "sudo", "tailscale"):
            script(root / "bin" / name, f'exec "{sys.executable}" "{STAND_IN}" {name} "$@"')
        for name in ("tee", "chmod", "rm", "git", "caddy"):
            if found := shutil.which(name):
                (root / "bin" / name).symlink_to(found)
        self.checkers = {name: shutil.which(name) for name in ("systemd-analyze", "plistutil")}
        for name, value in {"MACHINE": root, "PATH": root / "bin"}.items():
            patch.setenv(name, str(value))
        for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
            patch.setenv(name, str(self.home))
        patch.setattr(installation.platformdirs, "user_data_path", lambda name, **_: self.home / name)
        patch.setattr(managers, "ROOT", root)
        patch.setattr(managers, "PLATFORM", "linux")
        patch.setattr(service, "LINK_SECONDS", 0)
        self.held = socket.socket()  # Tailscale's name leads to a port that is ours, and that refuses.
        self.held.bind(("127.0.0.1", 0))
        self.name = f"127.0.0.1:{self.held.getsockname()[1]}"
        patch.setenv("no_proxy", "localhost,127.0.0.1")
        self.tailscale(name=self.name, state="Running", allowed=True, config={})

    def tailscale(self, **changes):
        file = self.root / "tailscale.json"
        state = (json.loads(file.read_text()) if file.exists() else {}) | changes
        file.write_text(json.dumps(state))
        return state

    def without_pip(self, first=""):
        """The next installs give this Tabi, which runs the shell line `first` before each command."""

        def install(new):
            script(installation.python_in(new.program), f'{first}\nexec "{sys.executable}" "$@"')

        self.patch.setattr(programs, "install", install)

    def tabi(self, *arguments, typed="", status=0):
        done = call(*arguments, typed=typed, cwd=self.root)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def install(self, *arguments, **more):
        return self.tabi("service", "install", "--port", self.port, *arguments, **more)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def is_running(self):
        return health.answers(self.url)

    def files(self):
        return {
            file: file.read_bytes()
            for file in self.root.rglob("*")
            if file.is_file() and not file.is_symlink()
        }


@pytest.fixture
def machine(tmp_path, monkeypatch):
    if os.name != "posix":
        pytest.skip("The stand-ins are shell scripts.")
    yield (made := Machine(tmp_path, monkeypatch))
    made.held.close()
    for file in tmp_path.glob("*.pid"):
        with suppress(psutil.NoSuchProcess):
            psutil.Process(int(file.read_text())).terminate()
