"""Draws the PNG files from our SVG ones: the home screen's icons, and each cover as a link's preview."""

import io
import re
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

SOURCE = Path(__file__).parents[1] / "src" / "tabi"
SHELL = SOURCE / "web" / "shell"


def draw(page: Page, svg: str, width: int, height: int, path: Path) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f"<style>body {{ margin: 0 }} body > svg {{ width: 100vw; height: 100vh }}</style>{svg}")
    page.evaluate("document.querySelector('svg').setAttribute('preserveAspectRatio', 'xMidYMid slice')")
    picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
    path.parent.mkdir(exist_ok=True)
    picture.quantize(256).save(path, optimize=True)  # Some chat apps skip a picture of over 300 KB.


def main() -> None:
    icon = (SHELL / "icon.svg").read_text()
    # These two are cut to shape by the phone.
    square = icon.replace('width="32" height="32" rx="8"', 'x="-8" y="-8" width="48" height="48"')
    touch, maskable = (square.replace("0 0 32 32", box) for box in ("-1 -1 34 34", "-4 -3 40 40"))
    outline = re.sub("<rect[^>]*>", "", icon)  # Android's status bar shows only its shape.
    icons = {"192": (icon, 192), "512": (icon, 512), "touch": (touch, 180)}
    icons |= {"maskable": (maskable, 512), "badge": (outline, 96)}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (svg, size) in icons.items():
            draw(page, svg, size, size, SHELL / "icons" / f"{name}.png")
        for cover in SOURCE.rglob("cover.svg"):
            draw(page, cover.read_text(), 1200, 630, cover.with_name("preview.png"))


if __name__ == "__main__":
    main()
