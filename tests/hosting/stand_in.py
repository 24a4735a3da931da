"""Stands in for systemctl, launchctl, schtasks, sudo and tailscale, by the name that it is called by.

A service manager reads the file that Tabi wrote, and runs its command line for real.
"""

import configparser
import json
import os
import plistlib
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import psutil

ROOT = Path(os.environ["MACHINE"])
TASK = "{http://schemas.microsoft.com/windows/2004/02/mit/task}"


def stop(name):
    file = ROOT / f"{name}.pid"
    if not file.exists():
        return False
    with suppress(psutil.NoSuchProcess):
        psutil.Process(int(file.read_text())).terminate()
    file.unlink()
    return True


def start(name, command, folder):
    if (ROOT / f"{name}.pid").exists():
        return
    if (trap := ROOT / "fail-to-start").exists():
        trap.unlink()
        sys.exit("The job failed.")
    with (ROOT / f"{name}.log").open("a") as log:
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    (ROOT / f"{name}.pid").write_text(str(process.pid))


def systemctl(verb, *rest):
    name = rest[-1] if rest else ""
    if verb == "stop":
        stop(name)
    elif verb == "reload-or-restart":
        last = (ROOT / "caddy.pid").exists() and int((ROOT / "caddy.pid").read_text())
        if stop(name):
            with suppress(psutil.NoSuchProcess):
                while psutil.Process(last).status() != psutil.STATUS_ZOMBIE:
                    pass
        start(name, ["caddy", "run"], ROOT / "etc/caddy")
    elif "--now" in rest:
        unit = configparser.ConfigParser()  # Its %% is systemd's too.
        unit.read(ROOT / f"etc/systemd/system/{name}.service", "utf-8")
        service = unit["Service"]
        start(name, shlex.split(service["ExecStart"].replace("$$", "$")), service["WorkingDirectory"])


def launchctl(verb, target, file=None):
    if verb == "bootout":
        if not stop(target.removeprefix("system/local.")):
            sys.exit(3)
        (ROOT / "draining").touch()
    elif (ROOT / "draining").exists():
        (ROOT / "draining").unlink()
        sys.exit("Bootstrap failed: 5: Input/output error")
    else:
        job = plistlib.loads(Path(file).read_bytes())
        start(job["Label"].removeprefix("local."), job["ProgramArguments"], job["WorkingDirectory"])


def schtasks(verb, _, name, *rest):
    task = ROOT / f"{name}.task"
    if verb == "/Create":
        task.write_bytes(Path(rest[1]).read_bytes())
    elif not task.exists():
        sys.exit("ERROR: The system cannot find the file specified.")
    elif verb == "/Run":
        action = {each.tag.removeprefix(TASK): each.text for each in ElementTree.parse(task).iter()}
        start(name, shlex.split(f"{action['Command']} {action['Arguments']}"), action["WorkingDirectory"])
    elif verb == "/End":
        stop(name)
    elif verb == "/Delete":
        task.unlink()


def sudo(*command):
    os.execvp(command[0], command)


def tailscale(*words):
    state = json.loads((file := ROOT / "tailscale.json").read_text())
    place = f"{state['name']}:443"
    if words[0] == "status":
        print(json.dumps({"BackendState": state["state"], "Self": {"DNSName": f"{state['name']}."}}))
    elif words[1] == "status":
        print(json.dumps(state["config"]))
    elif words[-1] == "off":
        state["config"] = {}
    elif state["allowed"]:
        handlers = {"Handlers": {"/": {"Proxy": words[-1]}}}
        state["config"] = {"Web": {place: handlers}, "AllowFunnel": {place: True}}
    else:
        print("Funnel is not enabled on your tailnet.")
    file.write_text(json.dumps(state))


globals()[sys.argv[1]](*sys.argv[2:])
