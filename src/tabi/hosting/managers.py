"""What keeps a program running on each system: systemd, launchd and Task Scheduler."""

import getpass
import json
import plistlib
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

from tabi.errors import TabiError
from tabi.hosting.installation import folder
from tabi.hosting.steps import Run, Step, Write

ROOT, PLATFORM = Path("/"), sys.platform
MARK = "Written by tabi service install"


@dataclass(frozen=True)
class Manager(ABC):
    """The program runs as the user who installed it, from when the machine starts, and again if it ends."""

    name: str

    def check(self) -> None:  # noqa: B027
        """Fail before anything is changed, if it cannot be used."""

    @abstractmethod
    def start(self, command: Sequence[str]) -> list[Step]: ...

    @abstractmethod
    def stop(self) -> list[Step]:
        """It may not be running."""

    @abstractmethod
    def remove(self) -> list[Step]:
        """Once it has stopped."""


def _unit_word(word: object) -> str:
    return json.dumps(str(word), ensure_ascii=False).replace("%", "%%")


class Systemd(Manager):
    @property
    def file(self) -> Path:
        return ROOT / f"etc/systemd/system/{self.name}.service"

    def check(self) -> None:
        if not (ROOT / "run/systemd/system").is_dir():
            raise TabiError(
                "This machine does not run systemd, which tabi service needs on Linux. "
                "Use Docker instead, or have your system start this command: tabi serve"
            )
        if self.file.exists() and f"# {MARK} for {folder()}\n" not in self.file.read_text("utf-8"):
            raise TabiError(
                f"{self.file} was written by hand or for another user, so it was not changed. To replace it, "
                f"run sudo systemctl disable --now {self.name}, back up its games with tabi backup, and "
                "delete the file. Then run tabi service install --bring with the name of your backup."
            )

    def start(self, command: Sequence[str]) -> list[Step]:
        # Through env, because SELinux does not let systemd itself start a program in a home folder.
        line = " ".join(map(_unit_word, command)).replace("$", "$$")
        unit = f"""# {MARK} for {folder()}
[Unit]
Description=Tabi
After=network.target
StartLimitIntervalSec=0

[Service]
User={getpass.getuser()}
WorkingDirectory={str(folder()).replace("%", "%%")}
ExecStart=/usr/bin/env {line}
Restart=always
RestartSec=2
KillMode=mixed
NoNewPrivileges=yes
CapabilityBoundingSet=
PrivateTmp=yes
ProtectSystem=strict
ReadWritePaths={_unit_word(folder())}

[Install]
WantedBy=multi-user.target
"""
        return [
            Write(self.file, unit, is_the_systems=True),
            Run(["chmod", "644", self.file]),
            Run(["systemctl", "daemon-reload"]),
            Run(["systemctl", "enable", "--now", self.name]),
        ]

    def stop(self) -> list[Step]:
        return [Run(["systemctl", "stop", self.name], may_fail=True)]

    def remove(self) -> list[Step]:
        return [
            Run(["systemctl", "disable", self.name], may_fail=True),
            Run(["rm", "-f", self.file]),
            Run(["systemctl", "daemon-reload"]),
        ]


class Launchd(Manager):
    @property
    def label(self) -> str:
        return f"local.{self.name}"

    @property
    def file(self) -> Path:
        return ROOT / f"Library/LaunchDaemons/{self.label}.plist"

    def start(self, command: Sequence[str]) -> list[Step]:
        job = {
            "Label": self.label,
            "ProgramArguments": list(command),
            "UserName": getpass.getuser(),
            "WorkingDirectory": str(folder()),
            "KeepAlive": True,
            "ProcessType": "Interactive",  # Any other type has its processor and disk use throttled.
            "SoftResourceLimits": {"NumberOfFiles": 10240},
        }
        return [
            Write(self.file, plistlib.dumps(job).decode(), is_the_systems=True),
            Run(["chmod", "644", self.file]),
            # For some seconds after a job has stopped, launchd refuses to load it again.
            Run(["launchctl", "bootstrap", "system", self.file], retry=True),
        ]

    def stop(self) -> list[Step]:
        return [Run(["launchctl", "bootout", f"system/{self.label}"], may_fail=True)]

    def remove(self) -> list[Step]:
        return [Run(["rm", "-f", self.file])]


class TaskScheduler(Manager):
    def _schtasks(self, verb: str, *more: object, may_fail: bool = False) -> Run:
        advice = 'Open the terminal with "Run as administrator", and try again.'
        return Run(["schtasks", verb, "/TN", self.name, *more], may_fail, advice=advice)

    def start(self, command: Sequence[str]) -> list[Step]:
        """RestartOnFailure does not cover a program that ends, so a trigger starts it again each minute.
        By default, a task also stops after three days or on batteries, and has a low priority."""
        task = f"""<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo><Description>{MARK}</Description></RegistrationInfo>
  <Triggers>
    <BootTrigger/>
    <TimeTrigger>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
      <Repetition><Interval>PT1M</Interval></Repetition>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="Host"><UserId>{escape(getpass.getuser())}</UserId><LogonType>S4U</LogonType></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
  </Settings>
  <Actions Context="Host">
    <Exec>
      <Command>"{escape(command[0])}"</Command>
      <Arguments>{escape(subprocess.list2cmdline(command[1:]))}</Arguments>
      <WorkingDirectory>{escape(str(folder()))}</WorkingDirectory>
    </Exec>
  </Actions>
</Task>
"""
        file = folder() / f"{self.name}.xml"
        return [
            Write(file, task, "utf-16"),
            self._schtasks("/Create", "/XML", file, "/F"),
            self._schtasks("/Run"),
        ]

    def stop(self) -> list[Step]:
        return [self._schtasks("/Change", "/DISABLE", may_fail=True), self._schtasks("/End", may_fail=True)]

    def remove(self) -> list[Step]:
        return [self._schtasks("/Delete", "/F", may_fail=True)]


def manager(name: str = "tabi") -> Manager:
    return (
        Launchd(name)
        if PLATFORM == "darwin"
        else TaskScheduler(name)
        if PLATFORM == "win32"
        else Systemd(name)
    )
