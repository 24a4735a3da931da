"""The host's page."""

import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tabi.server.storage import backups
from tests.browser.helpers import SMALL_PHONE, assert_accessible, button
from tests.cli.commands import tabi
from tests.server.harness import until


def link(server, *flags):
    return tabi("host", "--db", server.db, "--port", server.port, *flags).splitlines()[1]


def test_the_host_downloads_a_backup_until_the_link_is_replaced(server, new_page, page_errors):
    page, (backup,) = new_page(SMALL_PHONE), until(lambda: backups.listed(Path(server.db)))
    page.goto(link(server))
    expect(page.get_by_role("link", name=server.url)).to_be_visible()
    expect(page.get_by_text("keeps the latest 7")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.suggested_filename == f"tabi-{backup.name}"
    assert download.value.path().read_bytes() == backup.read_bytes()
    key = page.url.split("#key=")[1]
    assert key not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    new = link(server, "--replace")
    page.reload()
    expect(page.get_by_text("it has been replaced")).to_be_visible()
    assert "401" in page_errors.pop()
    page.goto(new)
    expect(button(page, "Download")).to_be_visible()


def test_the_host_is_told_of_damaged_games(server, new_page):
    page, (good,) = new_page(SMALL_PHONE), until(lambda: backups.listed(Path(server.db)))
    damaged = shutil.copy(good, good.with_name("2030-01-01-damaged.db"))
    page.goto(link(server))
    expect(page.get_by_role("alert")).to_contain_text("Some games are damaged")
    expect(page.locator("li small")).to_have_text(
        [re.compile("Daily.*damaged games"), re.compile("Daily.*MB$")]
    )
    assert_accessible(page)
    damaged.unlink()
