"""Playing Jalan-Jalan and Tokyo Lockdown by clicking."""

import random
from collections.abc import Callable, Sequence

from playwright.sync_api import Page, expect

from tests.browser.helpers import assert_accessible
from tests.server.harness import Table, until

CALM = {"reduced_motion": "reduce"}
SLOW_TO_PASS = """{
    const later = setTimeout;
    window.setTimeout = (act, ms) => later(act, `${act}`.includes("countDown") ? 60_000 : ms);
}"""
"""A script that makes each second of Jalan-Jalan's countdown last a minute."""


def click_to_the_end(table: Table, pages: Sequence[Page], click: Callable[[Page, str], None]) -> set[str]:
    """Each page clicks random moves for its seat. Returns the phases met, whose screens are checked."""
    chance, phases = random.Random(1), set()

    def next_turn() -> tuple[int, dict] | None:
        seen = [(seat, table.get(seat)) for seat in range(len(pages))]
        return next(((seat, now) for seat, now in seen if now["moves"] or now["result"]), None)

    while not (turn := until(next_turn))[1]["result"]:
        seat, now = turn
        moves = [offer["move"] for offer in now["moves"]]
        if (phase := now["view"]["phase"]) not in phases:
            expect(pages[seat].locator(".dock.asked")).to_be_visible()
            assert_accessible(pages[seat])
            phases.add(phase)
        click(pages[seat], chance.choice(moves))
        until(lambda seat=seat, now=now: table.get(seat)["number"] > now["number"])
    for page in pages:
        expect(page.locator(".shell-after-game .primary")).to_be_visible()
        assert_accessible(page)
    return phases


def press(page: Page, move: str) -> None:
    page.locator(f'[data-move="{move}"]').first.click()


def watch(page: Page, expression: str) -> Callable[[], list]:
    """Note each value that a JavaScript expression takes as the page changes."""
    notes = page.evaluate_handle(f"""() => {{
        const notes = [{expression}];
        const note = () => notes.at(-1) === ({expression}) || notes.push({expression});
        const everything = {{subtree: true, attributes: true, childList: true, characterData: true}};
        new MutationObserver(note).observe(document.body, everything);
        return notes;
    }}""")
    return notes.json_value
