"""Take the manual's screenshots afresh: `python -m bench.screenshots`. It needs a Chromium on the PATH."""

import shutil
import tempfile
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.helpers import DESKTOP, PHONE, settle, sit
from tests.server.harness import QUICK, Server, Table, until

IMAGES = Path(__file__).parents[1] / "docs" / "images"
MOMENTS = {
    "japan": lambda view: view["round"] == 8 and view["you"]["step"] == "play",
    "jalan": lambda view: view["round"] == 3 and view["phase"] == "vote",
    "lockdown": lambda view: view["turns"] > 12 and view["phase"] == "roll" and view["card"] is not None,
}
PHONE_LOCALES = ("en-GB", "id-ID", "ja-JP")
GAP = 48


def at_its_moment(server: Server, game: str) -> Table:
    table = server.table(game, ["Aki"], ["normal"] * 3, seed=5)

    def asked() -> dict[str, Any] | None:
        return now["view"] if (now := table.get(0))["moves"] else None

    while not MOMENTS[game](until(asked)):
        table.play(0, table.get(0, "/hint")["move"])
    return table


def shoot(browser: Browser, table: Table, **device: Any) -> Image.Image:
    page = sit(browser.new_page(reduced_motion="reduce", **device), table, 0)
    expect(page.locator(".dock.asked")).to_be_visible()
    page.locator(".shell-note button").click()
    if (cards := page.locator(".japan-hand [data-card]")).count():
        cards.first.click()
        expect(page.locator(".japan-slot b").first).not_to_be_empty()
    page.mouse.move(0, 0)
    settle(page)
    return Image.open(BytesIO(page.screenshot()))


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = shots[0].size
    whole = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for at, shot in enumerate(shots):
        whole.paste(shot, (at * (width + GAP), 0))
    return whole


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), *QUICK) as server,
        sync_playwright() as tool,
    ):
        browser, shots, phones = tool.chromium.launch(executable_path=shutil.which("chromium")), {}, []
        for game, locale in zip(MOMENTS, PHONE_LOCALES, strict=True):
            table = at_its_moment(server, game)
            shots[game] = shoot(browser, table, **DESKTOP)
            phones.append(shoot(browser, table, locale=locale, device_scale_factor=1.5, **PHONE))
        for name, shot in (shots | {"phones": side_by_side(phones)}).items():
            shot.quantize(method=Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
