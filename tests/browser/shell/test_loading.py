"""What a page fetches: on a first visit, on a second, across an upgrade, and in a browser that is too old."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import tabi
import tabi_ferry
from tests.browser.helpers import assert_no_english, sit
from tests.server.harness import QUICK, Server

OUTSIDE_PAGE = """import { h, render } from "/static/shared/dom.js";
import { toast } from "/static/shared/notices.js";
import { name } from "./name.js";

export function mount(root) {
  const later = async () => toast((await import("./later.js")).name);
  return { update: () => render(root, h("p", name), h("button", { onclick: later }, "Later")) };
}
"""


@pytest.fixture
def installed(tmp_path):
    """A server with a copy of Tabi, in which Ferry has a page. Gives it, and a way to write that page."""
    for package in (tabi, tabi_ferry):
        shutil.copytree(Path(package.__file__).parent, tmp_path / "site" / package.__name__)

    def release(name, more=""):
        page = tmp_path / "site" / "tabi_ferry" / "page"
        (page / "table.js").write_text(OUTSIDE_PAGE + more)
        for file in ("name", "later"):
            (page / f"{file}.js").write_text(f'export const name = "{name} {file}";')
        (page / "later.css").write_text(f"/* {name} */")

    release("old")
    with Server(tmp_path, *QUICK, env={"PYTHONPATH": os.fspath(tmp_path / "site")}) as server:
        yield server, release


def fetched(page):
    """The paths of the scripts and styles that crossed the network, and the bytes of all that did."""
    entries = page.evaluate("performance.getEntries().filter((e) => e.transferSize).map((e) => e.toJSON())")
    paths = [urlsplit(entry["name"]).path for entry in entries]
    return [path for path in paths if path.endswith((".js", ".css"))], sum(e["transferSize"] for e in entries)


@pytest.mark.parametrize("game", ["japan", "jalan", "lockdown"])
def test_a_table_comes_in_four_files_and_under_230_kb_and_a_second_visit_fetches_none(server, phone, game):
    table = server.table(game, people=3)
    files, size = fetched(sit(phone, table, 0))
    assert len(files) == 4 and size < 230_000, files
    assert fetched(sit(phone.context.new_page(), table, 0))[0] == []


@pytest.mark.parametrize("more", ["", "import.meta.url;"], ids=["packed", "fetched"])
def test_an_outside_page_shares_the_shells_modules_and_an_edit_shows_on_reload(installed, desktop, more):
    server, release = installed
    sit(desktop, server.table(), 0)
    release("edited", more)
    desktop.reload()
    desktop.get_by_role("button", name="Later").click()
    expect(desktop.get_by_text("edited name")).to_be_visible()
    # A second instance of notices.js would have brought a toast of its own.
    expect(desktop.locator(".toast")).to_have_text(["edited later"])


ADD_STYLES = """async () => {
    const { fileAddress } = await import("/static/shared/files.js");
    const link = { rel: "stylesheet", href: fileAddress("/games/ferry/later.css") };
    document.head.append(Object.assign(document.createElement("link"), link));
}"""
ASK_FOR_RULES = """async () => {
    const { transport } = await import("/static/shared/transport.js");
    transport.rules("ferry").catch(() => {});
}"""


def test_an_open_page_carries_on_through_a_restart_and_reloads_rather_than_mix_releases(
    installed, new_page, page_errors
):
    server, release = installed
    table = server.table()
    restarted, *upgraded = (sit(new_page(), table, 0) for _ in range(4))
    server.restart()
    restarted.get_by_role("button", name="Later").click()
    expect(restarted.locator(".toast")).to_have_text("old later")
    server.stop()
    release("new")
    server.start()
    wishes = [
        lambda page: page.get_by_role("button", name="Later").click(),
        lambda page: page.evaluate(ADD_STYLES),
        lambda page: page.evaluate(ASK_FOR_RULES),
    ]
    for page, wish in zip(upgraded, wishes, strict=True):
        expect(page.get_by_text("old name")).to_be_visible()
        wish(page)
        expect(page.get_by_text("new name")).to_be_visible()
    upgraded[0].get_by_role("button", name="Later").click()
    expect(upgraded[0].locator(".toast")).to_have_text("new later")
    assert "410" in page_errors.pop()  # Chromium notes that the old rules are gone.


LACKS = ["delete HTMLScriptElement.supports", "CSS.supports = () => false", "delete Intl.Segmenter"]


@pytest.mark.parametrize("lack", LACKS)
def test_an_old_browser_is_told_so(desktop, lack):
    desktop.add_init_script(lack)
    desktop.goto("/")
    expect(desktop.locator("body > *")).to_contain_text(["This browser is too old for Tabi"])


def test_a_tool_tells_an_old_browser_so_in_its_language(greek_page):
    page = greek_page()
    page.add_init_script(LACKS[0])
    page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("/games/japan/scorer.html")
    expect(page.get_by_role("alert")).to_be_visible()
    assert_no_english(page, allowed=[page.title()])
