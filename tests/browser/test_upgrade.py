"""What the first release's pages left in a browser, with the database that its server had at that moment.

Dewi has joined Ana's game of Tokyo Lockdown, and has finished a solo game of Japan with 87 points.
"""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import button, sign_in_link, tickets
from tests.browser.shell.test_storage import FIXTURES, store
from tests.server.harness import QUICK, Server


@pytest.fixture
def server(tmp_path):
    upgraded = Server(tmp_path, *QUICK)
    shutil.copy(FIXTURES / "browser-storage-1.db", upgraded.db)
    with upgraded:
        yield upgraded
    assert '"traceback"' not in upgraded.log()


def test_what_a_browser_stored_opens_whole(new_page):
    page = new_page(reduced_motion="reduce")
    store(page, json.loads((FIXTURES / "browser-storage-1.json").read_text()))
    page.goto("/")
    expect(button(page, "Playing as Dewi")).to_be_visible()
    expect(button(page, "Your best score: 87")).to_be_visible()
    expect(page.get_by_text("Finished games (1)")).to_be_visible()
    other = new_page(reduced_motion="reduce")
    other.goto(sign_in_link(page).input_value())
    expect(tickets(other)).to_contain_text(["With Ana", "Solo"])
