"""A player who is not there is never said to be there, or to be thinking."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import sit


@pytest.mark.parametrize(
    ("game", "options", "when_here"),
    [
        ("japan", {}, "thinking"),
        ("jalan", {"first": 1}, "Ben is choosing destinations"),
        ("lockdown", {"first": 1}, "Ben is about to roll"),
        ("ferry", {}, "Waiting for Ben"),
    ],
)
def test_the_table_says_that_the_player_it_waits_for_is_away(server, desktop, game, options, when_here):
    table = server.table(game, people=2, bots=["easy"], seed=1, options=options)
    table.play_until(lambda now: now["to_act"] == [1])
    sit(desktop, table, 0)
    busy = desktop.get_by_text(when_here, exact=True)
    with table.socket(1):
        expect(busy).to_be_visible()
    expect(desktop.get_by_role("heading", name="Waiting for Ben, who is away")).to_be_visible()
    expect(busy).to_have_count(0)


def test_everyone_is_here_only_when_they_are(server, desktop):
    table = server.table(people=3, bots=["easy"], start=False)
    prompt = sit(desktop, table, 0).locator(".prompt")
    expect(prompt).to_have_text("Ben and Chie are away")
    with table.socket(1):
        expect(prompt).to_have_text("Chie is away")
        with table.socket(2):
            expect(prompt).to_have_text("Everyone is here")
