"""Debian's Firefox and WebKit, by the standard protocols. Playwright drives only its own builds."""

import base64
import json
import os
import re
import shutil
import subprocess
import tempfile
from abc import ABC, abstractmethod
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, ClassVar, Self

import httpx
from websockets.sync.client import connect

from tests.server.cluster import free_port
from tests.server.harness import PATIENCE, until


class Browser(ABC):
    """One page, on a device that asks for less motion. It runs for the length of a `with`."""

    def __enter__(self) -> Self:
        with ExitStack() as self._stack:
            self._folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory()))
            self._start()
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _run(self, program: str, *flags: object, **env: str) -> None:
        """Start a program, whose output `_log` has."""
        assert shutil.which(program), f"{program} is not installed. `.ci/run` names the packages."
        with (self._folder / "log").open("a") as log:
            env = os.environ | {"HOME": str(self._folder)} | env
            process = subprocess.Popen([program, *map(str, flags)], stdout=log, stderr=log, env=env)
        self._stack.callback(process.wait, PATIENCE)
        self._stack.callback(process.terminate)

    def _log(self) -> str:
        return (self._folder / "log").read_text(errors="replace")

    def _announced(self, pattern: str) -> str:
        try:
            return until(lambda: re.search(pattern, self._log(), re.MULTILINE))[1]
        except AssertionError:
            raise AssertionError(f"The browser did not start:\n{self._log()}") from None

    def click(self, x: float, y: float) -> None:
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._act([{"type": "pointer", "id": "mouse", "actions": steps}])

    @abstractmethod
    def _start(self) -> None: ...

    @abstractmethod
    def _act(self, actions: list[dict[str, Any]]) -> None: ...

    @abstractmethod
    def resize(self, width: int, height: int) -> None: ...

    @abstractmethod
    def goto(self, url: str) -> None: ...

    @abstractmethod
    def evaluate(self, expression: str) -> Any:
        """A promise is awaited."""

    @abstractmethod
    def screenshot(self) -> bytes: ...

    @abstractmethod
    def errors(self) -> list[str]:
        """What the page has thrown, logged as errors or been forbidden since the last call."""


class Firefox(Browser):
    """By WebDriver BiDi."""

    # With no names to look up and no proxy, Firefox's own services reach nobody.
    SETTINGS: ClassVar = {
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "messaging-system.rsexperimentloader.enabled": False,
        "ui.prefersReducedMotion": 1,
    }

    def _start(self) -> None:
        lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in self.SETTINGS.items())
        (self._folder / "user.js").write_text("\n".join(lines))
        program = "firefox-esr" if shutil.which("firefox-esr") else "firefox"
        self._run(program, "--headless", "--profile", self._folder, "--remote-debugging-port", 0)
        address = self._announced(r"BiDi listening on (\S+)")
        self._socket = self._stack.enter_context(connect(f"{address}/session", proxy=None, max_size=None))
        self._errors: list[str] = []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._page = {"context": self._ask("browsingContext.create", type="tab")["context"]}

    def _ask(self, method: str, **params: Any) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE)))["type"] == "event":
            if message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def _act(self, actions: list[dict[str, Any]]) -> None:
        self._ask("input.performActions", actions=actions, **self._page)
        self._ask("input.releaseActions", **self._page)  # Or the next click here would be a double one.

    def resize(self, width: int, height: int) -> None:
        self._ask("browsingContext.setViewport", viewport={"width": width, "height": height}, **self._page)

    def goto(self, url: str) -> None:
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._page)

    def evaluate(self, expression: str) -> Any:
        as_json = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        answer = self._ask("script.evaluate", expression=as_json, target=self._page, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def screenshot(self) -> bytes:
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", **self._page)["data"])

    def errors(self) -> list[str]:
        self.evaluate("null")
        errors, self._errors = self._errors, []
        return errors


class WebKit(Browser):
    """By classic WebDriver, on a screen of its own."""

    def _start(self) -> None:
        settings = self._folder / "gtk-3.0" / "settings.ini"
        settings.parent.mkdir()
        settings.write_text("[Settings]\ngtk-enable-animations=0\n")
        # Or the toolbar keeps the window wider than a phone.
        settings.with_name("gtk.css").write_text("* { margin: 0; padding: 0; min-width: 0; border-width: 0 }")
        self._run("Xvfb", "-displayfd", 1, "-screen", 0, "2000x1200x24", "-nolisten", "tcp")
        screen, port = ":" + self._announced(r"^(\d+)$"), free_port()
        env = {
            "DISPLAY": screen,
            "XDG_CONFIG_HOME": str(self._folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        self._run("WebKitWebDriver", f"--port={port}", **env)
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
        self._stack.enter_context(self._http)
        until(self._is_listening, "WebKitWebDriver did not start.")
        options = {
            "binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))),
            "args": ["--automation"],
        }
        self._session = "/session"
        made = self._ask("", capabilities={"alwaysMatch": {"webkitgtk:browserOptions": options}})
        self._session += f"/{made['sessionId']}"
        self._stack.callback(self._http.delete, self._session)

    def _is_listening(self) -> bool:
        with suppress(httpx.ConnectError):
            return self._http.get("/status").is_success
        return False

    def _ask(self, path: str, method: str = "POST", **body: Any) -> Any:
        answer = self._http.request(method, self._session + path, json=body or None)
        assert answer.is_success, answer.text + self._log()
        return answer.json()["value"]

    def _act(self, actions: list[dict[str, Any]]) -> None:
        self._ask("/actions", actions=actions)

    def resize(self, width: int, height: int) -> None:
        toolbar = self._ask("/window/rect", "GET")["height"] - self.evaluate("innerHeight")
        self._ask("/window/rect", width=width, height=height + toolbar)

    def goto(self, url: str) -> None:
        self._ask("/url", url=url)

    def evaluate(self, expression: str) -> Any:
        return self._ask("/execute/sync", script=f"return ({expression});", args=[])

    def screenshot(self) -> bytes:
        return base64.b64decode(self._ask("/screenshot", "GET"))

    def errors(self) -> list[str]:
        # Its driver is shown no console, so the server must be rigged with `noted-errors`.
        return self.evaluate("notedErrors.splice(0)")
