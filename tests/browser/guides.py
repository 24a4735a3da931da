"""Following a guided game."""

from collections.abc import Callable

from playwright.sync_api import Page, expect

from tabi.engine import game_class
from tabi.tables.guide import guided_game
from tests.browser.tables import press


def follow_guide(page: Page, game: str, make: Callable[[Page, str], None] = press) -> None:
    """Go from the home page to the last stop, reading each one with all of it in view."""
    page.goto("/")
    page.locator(f"#{game}").get_by_role("link", name="Learn in three minutes").click()
    *stops, last = (frame for frame in guided_game(game_class(game))["frames"] if frame["say"])
    note = page.locator(".shell-guide-note")
    for stop in stops:
        expect(note).to_contain_text(stop["say"])
        expect(note).to_be_in_viewport(ratio=0.99)
        if stop["move"]:
            expect(page.locator(".suggested").first).to_be_in_viewport(ratio=0.99)
            make(page, stop["move"])
        else:
            note.get_by_role("button", name="Next").click()
    expect(note).to_contain_text(last["say"])
    note.get_by_role("button", name="Play a real game").click()
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_visible()
