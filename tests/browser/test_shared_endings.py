"""Everyone round a shared device reads the ending, so it calls nobody "you"."""

import json
import re

import pytest
from playwright.sync_api import expect

import tabi
from tests.browser.helpers import PHONE, button, sit
from tests.browser.tables import CALM

OPTIONS = {"lockdown": {"start_threat": 0, "panic_at": 13}}
"""So that somebody wins."""
YOU = re.compile(r"\b(you|your)\b", re.IGNORECASE)


@pytest.mark.parametrize("game", ["jalan", "lockdown", "japan"])
def test_the_ending_and_the_log_name_every_player(server, new_page, game):
    table, page = server.table(game, people=3, seed=3, options=OPTIONS.get(game, {})), new_page(PHONE, **CALM)
    beside = json.dumps({table.id: [{"token": table.tokens[seat], "seat": seat} for seat in (1, 2)]})
    page.add_init_script(f"if (location.host) localStorage['tabi.beside'] = {json.dumps(beside)}")
    table.finish()
    winner = table.get()["names"][table.get()["result"]["winners"][0]]
    sit(page, table, 0)
    if game == "japan":
        page.get_by_role("button", name="Skip").click()
    expect(button(page, "Ask the coach about Ben")).to_be_visible()
    expect(page.locator("main h2", has_text=winner)).to_be_visible()
    told = page.locator("main").text_content()
    for card in tabi.load(game).rows.get("deck", ()):  # A card's description may address any reader.
        told = told.replace(card["text"], "")
    assert not YOU.findall(told)
    button(page, "Log").click()
    expect(page.locator(".shell-log li")).to_have_text(table.get(None, "/log"))
