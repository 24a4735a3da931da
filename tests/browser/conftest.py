"""A real server and a real Chromium. A console error or a policy violation on any page fails the test."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, ConsoleMessage, Page, expect, sync_playwright

from tests.browser.helpers import CHROMIUMS, DESKTOP, PHONE, SPEAK_MADE_UP
from tests.languages import LOCALES
from tests.server.harness import Server

PATIENCE_MS = 30_000
# Chromium logs these itself when a server is down or says no. Pages handle both, but not a missing file.
NETWORK_NOISE = re.compile(r"WebSocket connection to .* failed|Failed to load resource: net::")
NO_PUSH_SERVICE = """
    if (window.PushManager)
      PushManager.prototype.subscribe = () => Promise.reject(new DOMException("", "AbortError"));"""
"""Subscribing would reach the browser's real push service."""
REFUSED_BY_API = re.compile(r"status of (4\d\d|503)")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="module")
def programs() -> tuple[str, ...]:
    """The first that is installed is used. The headless shell opens a window in a sixth of the time."""
    return ("chromium-headless-shell", *CHROMIUMS)


@pytest.fixture(scope="module")
def browser(programs: tuple[str, ...]) -> Iterator[Browser]:
    # For one module only: while Playwright runs its event loop, no other test can start one.
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, programs)), None)
        if path is None and not Path(playwright.chromium.executable_path).exists():
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture(scope="module")
def _running(tmp_path_factory: pytest.TempPathFactory, made_up_locales: dict[str, str]) -> Iterator[Server]:
    flags = ("--bot-pace", "0.02", "--tables-per-minute", "6000", "--requests-per-second", "10000")
    with Server(tmp_path_factory.mktemp("server"), *flags, env=made_up_locales) as running:
        yield running


@pytest.fixture
def server(_running: Server) -> Iterator[Server]:
    """Its bots hardly pause. A test may stop, kill or restart it."""
    if _running.process is None:
        _running.start()
    yield _running
    _running.seed(None)


def _is_fault(message: ConsoleMessage) -> bool:
    refusal = "/api/" in message.location.get("url", "") and REFUSED_BY_API.search(message.text)
    return message.type == "error" and not refusal and not NETWORK_NOISE.search(message.text)


@pytest.fixture
def page_errors() -> Iterator[list[str]]:
    """A test that means to cause an error takes it out of this list."""
    errors: list[str] = []
    yield errors
    assert not errors


@pytest.fixture
def new_page(browser: Browser, server: Server, page_errors: list[str]) -> Iterator[Callable[..., Page]]:
    """`new_page(PHONE, color_scheme="dark")`: a page on a device of its own, with nothing stored."""
    devices = []

    def open_page(size: dict[str, Any] = DESKTOP, **options: Any) -> Page:
        device = browser.new_context(base_url=server.url, **(size | options))
        devices.append(device)
        device.set_default_timeout(PATIENCE_MS)
        device.add_init_script(NO_PUSH_SERVICE)
        # Chromium reports each violation of the content security policy as a console error.
        device.on("console", lambda message: page_errors.append(message.text) if _is_fault(message) else None)
        device.on("weberror", lambda error: page_errors.append(error.error.stack or error.error.message))
        return device.new_page()

    yield open_page
    for device in devices:
        device.close()


@pytest.fixture
def greek_page(new_page: Callable[..., Page]) -> Callable[..., Page]:
    """As `new_page`, in the made-up language. `Intl` lacks it, and falls back on this device's real Greek."""

    def open_page(size: dict[str, Any] = DESKTOP, **options: Any) -> Page:
        page = new_page(size, locale="el-GR", **options)
        page.context.add_init_script(SPEAK_MADE_UP)
        return page

    return open_page


@pytest.fixture(params=LOCALES)
def phone_in_each_language(request: pytest.FixtureRequest, new_page: Callable[..., Page]) -> Page:
    return new_page(PHONE, locale=LOCALES[request.param], reduced_motion="reduce")


@pytest.fixture
def phone(new_page: Callable[..., Page]) -> Page:
    return new_page(PHONE)


@pytest.fixture
def desktop(new_page: Callable[..., Page]) -> Page:
    return new_page(DESKTOP)
