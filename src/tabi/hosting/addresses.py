"""The two ways to a lasting HTTPS address: Tailscale Funnel, and a domain through Caddy."""

import json
import re
import shutil
import subprocess
from typing import Any

from tabi.errors import TabiError, quote
from tabi.hosting import managers
from tabi.hosting.installation import Installation, folder
from tabi.hosting.steps import Run, Step, Write, as_admin, do, run

GET_TAILSCALE = """Tabi needs Tailscale to get a permanent address. It is free for personal use.
  1. Install it from https://tailscale.com/download
  2. Open it and sign in. On Linux, run: sudo tailscale up
  3. Run this command again.
If you have a domain name of your own, you can run this instead: tabi service install --domain YOUR.DOMAIN"""
GET_CADDY = """--domain needs Caddy, a free program that looks after HTTPS. Install it, and try again.
  Debian or Ubuntu:  sudo apt install caddy
  macOS:             brew install caddy
  Windows:           winget install CaddyServer.Caddy
  Other systems:     https://caddyserver.com/docs/install"""
_DOMAIN = re.compile(r"(?:https?://)?((?:(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]*|localhost)(?::\d{1,5})?)/?")
_BEGIN, _END = "# Start of Tabi's part, which tabi service writes.\n", "# End of Tabi's part.\n"
_OURS = re.compile(f"\n?{re.escape(_BEGIN)}.*?{re.escape(_END)}", re.DOTALL)
_RELOAD = Run(["systemctl", "reload-or-restart", "caddy"])


def read_domain(typed: str) -> str:
    if found := _DOMAIN.fullmatch(typed.strip().lower()):
        return found[1]
    raise TabiError(f"--domain takes a name like games.example.org, with no path, not {quote(typed, 200)}.")


class Funnel:
    advice = "Check that Tailscale is running and signed in. A new address can take ten minutes to work."
    url_if_unknown = "https://your-machine.your-tailnet.ts.net"

    def __init__(self) -> None:
        in_the_app = managers.ROOT / "Applications/Tailscale.app/Contents/MacOS/Tailscale"
        self._program = shutil.which("tailscale") or shutil.which(in_the_app)

    def _ask(self, *question: str) -> Any:
        if not self._program:
            raise TabiError(GET_TAILSCALE)
        return json.loads(run([self._program, *question, "--json"], "Tailscale is not running.")) or {}

    def url(self) -> str:
        status = self._ask("status")
        if status["BackendState"] != "Running" or not status["Self"]["DNSName"]:
            raise TabiError(
                "Tailscale is not connected. Open it and sign in (on Linux, run sudo tailscale up), "
                "and then run this command again."
            )
        return f"https://{status['Self']['DNSName'].rstrip('.')}"

    def _served(self, installed: Installation) -> tuple[set[str], bool]:
        """What the address leads to, and whether it is open to the internet."""
        config, place = self._ask("funnel", "status"), f"{installed.url.removeprefix('https://')}:443"
        handlers = config.get("Web", {}).get(place, {}).get("Handlers", {})
        return {each.get("Proxy", "") for each in handlers.values()}, place in config.get("AllowFunnel", {})

    def check(self, new: Installation, old: Installation | None) -> None:
        """Funnel opens a whole port, and would publish whatever else is on it."""
        if self._served(new)[0] - {new.local_url, old and old.local_url}:
            raise TabiError(
                f"Tailscale already serves something else at {new.url}, so nothing was changed. "
                "To see it, run: tailscale serve status"
            )

    def steps(self, new: Installation) -> list[Run]:
        return [Run([self._program or "tailscale", "funnel", "--bg", new.local_url])]

    def open(self, new: Installation) -> None:
        # Tailscale's own words are shown, since the first time it prints a link and waits for approval there.
        subprocess.run(as_admin(*self.steps(new)[0].command))
        if self._served(new) != ({new.local_url}, True):  # It also exits with 0 when Funnel is not allowed.
            raise TabiError("Tailscale did not turn on Funnel. Do what it says above.")

    def close(self, old: Installation) -> None:
        if old.local_url in self._served(old)[0]:
            Run([self._program, "funnel", "--https=443", "--set-path=/", "off"]).do()


class Caddy:
    """On Linux its package runs it, perhaps for other sites too. Elsewhere, it becomes a second service."""

    advice = (
        "Check that the domain points to this machine, and that ports 80 and 443 are open to the internet. "
        "Caddy needs both to get its certificate. Some routers let the link work only from outside."
    )

    def __init__(self, domain: str) -> None:
        self.url_if_unknown, self._program = f"https://{domain}", shutil.which("caddy")
        self._manager = managers.manager("tabi-caddy")
        self._is_packaged = isinstance(self._manager, managers.Systemd)
        self._file = (managers.ROOT / "etc/caddy" if self._is_packaged else folder()) / "Caddyfile"

    def url(self) -> str:
        if not self._program or (self._is_packaged and not self._file.exists()):
            raise TabiError(GET_CADDY)
        return self.url_if_unknown

    def _written(self, text: str) -> Write:
        return Write(self._file, text, is_the_systems=self._is_packaged)

    def _text(self) -> str:
        return self._file.read_text("utf-8") if self._file.exists() else ""

    def check(self, new: Installation, old: Installation | None) -> None:
        """Caddy checks its file when it is written."""

    def steps(self, new: Installation) -> list[Step]:
        site = f"{new.domain} {{\n\treverse_proxy 127.0.0.1:{new.port}\n}}\n"
        caddy, file = self._program or "caddy", str(self._file)
        steps: list[Step] = [
            self._written(f"{_OURS.sub('', self._text())}\n{_BEGIN}{site}{_END}"),
            Run([caddy, "adapt", "--config", file]),
        ]
        if self._is_packaged:
            return [*steps, Run(["systemctl", "enable", "caddy"]), _RELOAD]
        return [*steps, *self._manager.stop(), *self._manager.start([caddy, "run", "--config", file])]

    def open(self, new: Installation) -> None:
        before = self._text()
        try:
            do(self.steps(new))
        except TabiError:
            self._written(before).do()  # Or the other sites would be down after the next restart.
            raise

    def close(self, old: Installation) -> None:
        if self._is_packaged:
            do([self._written(_OURS.sub("", self._text())), _RELOAD])
        else:
            do(self._manager.stop() + self._manager.remove())


def address(domain: str) -> Funnel | Caddy:
    return Caddy(domain) if domain else Funnel()
