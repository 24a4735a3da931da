"""How long a static site takes to show its home page, and to answer a first move in solo Japan.

python -m bench.static_site FOLDER [--runs 5]
"""

import argparse
import gzip
import shutil
import statistics
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from bench.opening import PHONE
from tests.site.hosting import file_server


def visit(page: Page, address: str) -> tuple[float, float]:
    """Seconds until the home page shows, and until a move is answered, with every tap made at once."""
    began = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.locator("#japan").wait_for()
    home = time.perf_counter() - began
    page.locator("#japan").get_by_role("button", name="Play solo").dispatch_event("click")
    page.get_by_role("button", name="Start", exact=True).dispatch_event("click")
    page.locator(".japan-hand [data-card]").first.click(timeout=120_000)
    page.locator('[data-move^="place"]').first.click()
    page.locator('.japan-dock[data-turn="1 1"]').wait_for(state="attached")
    return home, time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    visits: dict[str, list[tuple[float, float]]] = {"cold": [], "warm": []}
    with file_server(asked.folder) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(asked.runs):
            with browser.new_context(**PHONE) as device:
                visits["cold"].append(visit(page := device.new_page(), address))
                page.wait_for_function("() => navigator.serviceWorker.controller")
                page.close()
                visits["warm"].append(visit(device.new_page(), address))
    for kind, times in visits.items():
        home, move = (statistics.median(each) for each in zip(*times, strict=True))
        print(f"{kind}: home page {home:.2f} s, first move {move:.2f} s")
    files = [file.read_bytes() for file in asked.folder.rglob("*") if file.is_file()]
    print(
        f"{sum(map(len, files)) / 1e6:.1f} MB, {sum(len(gzip.compress(f)) for f in files) / 1e6:.1f} gzipped"
    )


if __name__ == "__main__":
    main()
