"""How long static sites take to show the home page, to deal solo Japan's cards, and to answer a first move.

python -m bench.static_site FOLDER [FOLDER ...] [--runs 5]

The sites take turns, so that their times can be compared. So does a server, whose Python is already running.
"""

import argparse
import gzip
import shutil
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from bench.opening import PHONE
from tests.server.harness import Server
from tests.site.hosting import file_server

DEALT = """new MutationObserver(() => {
    if (document.querySelector(".japan-hand [data-card]")) self.dealt ??= Date.now() / 1000;
}).observe(document, { subtree: true, childList: true });"""
Times = tuple[float, float, float]


def visit(page: Page, address: str) -> Times:
    """In seconds. Each tap is made as soon as its card or slot has stopped moving."""
    page.add_init_script(DEALT)
    began = time.time()
    page.goto(address, wait_until="commit")
    page.locator("#japan").wait_for()
    home = time.time() - began
    page.locator("#japan").get_by_role("button", name="Play solo").dispatch_event("click")
    page.get_by_role("button", name="Start", exact=True).dispatch_event("click")
    page.locator(".japan-hand [data-card]").first.click(timeout=120_000)
    page.locator('[data-move^="place"]').first.click()
    page.locator('.japan-dock[data-turn="1 1"]').wait_for(state="attached")
    moved = time.time() - began
    return home, page.evaluate("dealt") - began, moved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    visits: dict[tuple[object, str], list[Times]] = defaultdict(list)
    with ExitStack() as stack:
        server = stack.enter_context(Server(Path(stack.enter_context(TemporaryDirectory()))))
        hosts = {folder: stack.enter_context(file_server(folder)) for folder in asked.folders}
        browser = stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=shutil.which("chromium")
        )
        for name, address in [*hosts.items(), ("a server", server.url)] * asked.runs:
            with browser.new_context(**PHONE) as device:
                visits[name, "first visit"].append(visit(page := device.new_page(), address))
                if name in hosts:
                    page.wait_for_function("() => navigator.serviceWorker.controller")
                page.close()
                visits[name, "later visit"].append(visit(device.new_page(), address))
    for (name, kind), times in visits.items():
        home, dealt, move = (statistics.median(each) for each in zip(*times, strict=True))
        print(f"{name}, {kind}: home page {home:.2f} s, cards {dealt:.2f} s, first move {move:.2f} s")
    for folder in asked.folders:
        files = [file.read_bytes() for file in folder.rglob("*") if file.is_file()]
        size, gzipped = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
        print(f"{folder}: {size / 1e6:.1f} MB, {gzipped / 1e6:.1f} gzipped")


if __name__ == "__main__":
    main()
