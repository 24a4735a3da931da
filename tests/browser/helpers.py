"""What browser tests do over and over."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page, expect

from tests.server.harness import Table

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}


def sit(page: Page, table: Table, seat: int | None) -> Page:
    """Open a table in a seat, or as a spectator, and wait until it is drawn."""
    page.goto(table.link(seat))
    expect(page.locator("main > *").first).to_be_attached()
    return page


def settle(page: Page) -> None:
    """Jump to the end of every animation that has one."""
    page.evaluate(
        "document.getAnimations().filter(a => isFinite(a.effect.getComputedTiming().endTime))"
        ".forEach(a => a.finish())"
    )


def assert_accessible(page: Page) -> None:
    """axe-core finds no serious or critical fault, and the page is no wider than its window."""
    settle(page)
    # To preload a sheet that has an @import, axe would add a style element, which the policy forbids.
    report = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response
    faults = [
        f"{fault['id']}: {node['html'][:160]}\n{node['failureSummary']}"
        for fault in report["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not faults, "\n\n".join(faults)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
