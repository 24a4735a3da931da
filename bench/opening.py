"""How long a Japan table takes to show its hand on a slow link, on a first visit and on a second.

python -m bench.opening [--runs 7] [--checkout OTHER_CLONE]
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import NamedTuple

import httpx
from playwright.sync_api import Page, sync_playwright

SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
NOTE_THE_HAND = """
    window.handShown = new Promise((shown) => new MutationObserver((_, watcher) => {
        if (!document.querySelector(".japan-hand [data-card]")) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => shown(performance.now())));
    }).observe(document, { childList: true, subtree: true }));"""


class Visit(NamedTuple):
    seconds: float
    requests: int
    kilobytes: float


@contextmanager
def japan_table(checkout: Path) -> Iterator[str]:
    """The link to a seat in a game of two, just dealt, on a server of its own."""
    command = [sys.executable, "-m", "tabi", "serve", "--port", "0"]
    env = os.environ | {"PYTHONPATH": str(checkout.resolve() / "src")}
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, env=env, stdout=PIPE, stderr=DEVNULL, text=True) as server,
    ):
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with httpx.Client(base_url=f"{url}/api", trust_env=False) as api:
                made = api.post("/tables", json={"game": "japan", "players": 2, "name": "Ana"}).json()
                table, host = made["table"], {"Authorization": f"Bearer {made['token']}"}
                api.post(f"/tables/{table}/seats", json={"name": "Ben"}).raise_for_status()
                api.post(f"/tables/{table}/start", headers=host).raise_for_status()
            yield f"{url}/t/{table}#seat={made['token']}"
        finally:
            server.terminate()


def visit(page: Page, link: str) -> Visit:
    """Requests and bytes are those that crossed the link, with headers, until it fell quiet."""
    sent, sizes = set(), {}
    network = page.context.new_cdp_session(page)
    network.on("Network.responseReceivedExtraInfo", lambda event: sent.add(event["requestId"]))
    network.on("Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]}))
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW_LINK)
    page.goto(link, wait_until="commit")
    shown = page.evaluate("handShown")
    page.wait_for_timeout(1500)
    page.close()
    crossed = [sizes[request] for request in sent if sizes.get(request)]
    return Visit(shown / 1000, len(crossed), sum(crossed) / 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument(
        "--checkout", type=Path, default=Path(__file__).parents[1], help="measure the Tabi in this clone"
    )
    args = parser.parse_args()
    visits: dict[str, list[Visit]] = {"First": [], "Second": []}
    with japan_table(args.checkout) as link, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(args.runs):
            with browser.new_context(**PHONE) as device:
                device.add_init_script(NOTE_THE_HAND)
                for made in visits.values():
                    made.append(visit(device.new_page(), link))
    for name, made in visits.items():
        best, median = min(made), statistics.median(one.seconds for one in made)
        print(f"{name} visit: best {best.seconds:.2f} s, median {median:.2f} s,", end=" ")
        print(f"{best.requests} requests, {best.kilobytes:.0f} KB")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
