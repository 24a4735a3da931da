"""The static site, with the real Pyodide, in a subfolder of a plain file server."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tabi import Record
from tabi.site import archives, build, bytecode, pyodide
from tests.browser.helpers import PHONE, assert_accessible, assert_back_keeps_the_place
from tests.browser.japan.test_scorer import TRIP, total
from tests.browser.japan.test_table import totals
from tests.browser.tables import CALM
from tests.server.harness import ok, until
from tests.site.hosting import file_server

pytestmark = pytest.mark.other_browsers
PYTHON_MS = 90_000


@pytest.fixture(scope="module")
def runtime():
    return pyodide.files(None)


def test_the_pinned_pyodide_avoids_the_garbage_collection_that_crashes_ios_18(runtime):
    assert b"iPhone" in runtime["pyodide.mjs"] and b"iPhone" in runtime["pyodide.asm.mjs"]


@pytest.fixture
def write_site(tmp_path, runtime, monkeypatch):
    monkeypatch.setattr(pyodide, "files", lambda _: runtime)
    yield lambda: build.build(tmp_path / "games" / "tabi")
    shutil.rmtree(tmp_path / "games")


def until_kept(page, page_set):
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=PYTHON_MS)
    kept = """async (page_set) => {
        const worker = await navigator.serviceWorker.ready;
        while (!(await caches.keys()).join().includes(page_set) || worker.installing || worker.waiting)
          await new Promise((again) => setTimeout(again, 100));
    }"""
    page.evaluate(kept, page_set)


def turn(page):
    return page.locator(".japan-dock").get_attribute("data-turn")


def move(page):
    """Any that is on offer, after picking up a card if none is."""
    expect(page.locator(".japan-dock")).to_have_attribute("aria-busy", "false")
    before, offers = turn(page), page.locator("[data-move]:visible, [data-go]")
    if page.locator(".japan-dock:is([data-step=city], [data-step=train], [data-step=wild])").count():
        offers.click(timeout=PYTHON_MS)
        expect(page.locator(".japan-plan, [data-go]")).to_have_count(0)
        return
    if not offers.count():
        page.locator(".japan-hand [data-card]").first.click()
    offers.first.click()
    expect(page.locator(f'.japan-dock[data-turn="{before}"]')).to_have_count(0)


def test_a_designers_cards_are_tested_with_no_server(tmp_path, write_site, new_page):
    write_site()
    page, cards = new_page(PHONE, **CALM), b"title,pile,kind,mood\nJackpot,home,self,6\n"
    with file_server(tmp_path) as host:
        page.goto(f"{host}/games/tabi/")
        page.get_by_role("button", name="Menu").click(timeout=PYTHON_MS)
        page.get_by_role("link", name="Design your own cards").click()
        page.get_by_text("Tokyo Lockdown").click(timeout=PYTHON_MS)
        expect(page).to_have_title(re.compile("Tokyo Lockdown"), timeout=PYTHON_MS)
        page.locator("input[type=file]").set_input_files(
            {"name": "a.csv", "mimeType": "text/csv", "buffer": cards}
        )
        page.get_by_role("button", name="Test the cards").click(timeout=PYTHON_MS)
        expect(page.locator("[data-verdict]")).to_have_text("Too strong", timeout=PYTHON_MS)


@pytest.mark.parametrize("has_node", [True, False])
def test_python_starts_once_for_the_home_page_and_its_table_and_back_returns(
    tmp_path, write_site, new_page, monkeypatch, has_node
):
    monkeypatch.setattr(bytecode, "can_compile", lambda: has_node)
    write_site()
    (library,) = tmp_path.rglob("library-*.zip")
    assert ("os.pyc" in archives.unzipped(library.read_bytes())) == has_node
    page, workers = new_page(PHONE, **CALM, locale="ja-JP"), []
    page.on("worker", workers.append)
    with file_server(tmp_path) as host:
        page.goto(home := f"{host}/games/tabi/")
        page.locator("#jalan button").first.click()
        page.keyboard.press("Escape")
        page.locator("#japan button").first.click()
        page.locator(".shell-go button").click()
        page.locator(".japan-dock").wait_for(timeout=PYTHON_MS)
        expect(page.locator("dialog")).to_have_count(0)
        expect(page.get_by_role("button", name="ヒント")).to_be_visible()
        assert not re.search("[a-z]{4}", page.locator(".japan-dock").inner_text())
        move(page)
        table, moment = page.url, turn(page)
        assert len(workers) == 1

        page.go_back()
        page.locator(".shell-my-table").click()
        expect(page.locator(".japan-dock")).to_have_attribute("data-turn", moment, timeout=PYTHON_MS)
        assert (page.url, len(workers)) == (table, 2)
        page.go_back()
        expect(page.locator(".shell-my-table")).to_be_visible()
        assert page.url == home
        page.go_forward()
        expect(page.locator(".japan-dock")).to_have_attribute("data-turn", moment, timeout=PYTHON_MS)


SNAPSHOT_HOLDS = """async (modules) => {
    const answered = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await answered(indexedDB.open("tabi /games/tabi/ python"));
    const [kept] = await answered(database.transaction("snapshots").objectStore("snapshots").getAll());
    const memory = kept ? new TextDecoder("latin1").decode(await kept.arrayBuffer()) : "";
    return modules.filter((name) => memory.includes(`tabi.games.${name}.state`));
}"""


def test_later_starts_resume_with_each_game_that_was_played_and_no_other(tmp_path, write_site, new_page):
    write_site()
    page, names, warnings = new_page(PHONE, **CALM), ["japan", "jalan", "lockdown"], []
    page.on("console", lambda said: said.type == "warning" and warnings.append(said.text))
    with file_server(tmp_path) as host:
        for game, kept in (("japan", 1), ("jalan", 2), ("lockdown", 3), ("japan", 3)):
            page.goto(f"{host}/games/tabi/")
            page.locator(f"#{game} button").first.wait_for()
            both_taps = "(play) => { play.click(); document.querySelector('.shell-go button').click(); }"
            page.locator(f"#{game} button").first.evaluate(both_taps)
            expect(page.get_by_role("button", name="Hint")).to_be_visible(timeout=PYTHON_MS)
            until(lambda kept=kept: page.evaluate(SNAPSHOT_HOLDS, names) == names[:kept])
        move(page)
    assert not warnings


def test_back_from_a_link_returns_to_the_same_place_on_the_home_page(tmp_path, write_site, phone):
    write_site()
    with file_server(tmp_path) as host:
        phone.goto(f"{host}/games/tabi/")
        assert_back_keeps_the_place(phone)


def test_a_game_that_is_cancelled_while_python_starts_never_opens(tmp_path, write_site, new_page):
    write_site()
    page, held = new_page(PHONE, **CALM), []
    page.context.route("**/tabi.bin", lambda route: held.append(route))
    with file_server(tmp_path) as host:
        page.goto(f"{host}/games/tabi/")
        for game in ("jalan", "lockdown"):
            page.keyboard.press("Escape")
            page.locator(f"#{game}").get_by_role("button", name="Play with bots").click()
            page.get_by_role("button", name="Start", exact=True).click()
            expect(page.get_by_role("dialog")).to_contain_text("Getting the games ready")
        held[0].continue_()
        page.context.unroute("**/tabi.bin")
        expect(page).to_have_title(re.compile("Tokyo Lockdown"), timeout=PYTHON_MS)
        page.go_back()
        expect(page.locator(".shell-my-table")).to_have_text([re.compile("Tokyo Lockdown")])


def test_it_says_when_the_offline_copy_failed_and_when_it_is_ready(tmp_path, write_site, new_page):
    write_site()
    page, credits = new_page(PHONE, **CALM), tmp_path / "games" / "tabi" / "credits.txt"
    said = page.get_by_role("log")
    with file_server(tmp_path) as host:
        credits.unlink()
        page.goto(f"{host}/games/tabi/")
        expect(said).to_contain_text("could not be saved for offline play", timeout=PYTHON_MS)
        expect(said).not_to_contain_text("ready")
        credits.touch()
        page.reload()
        expect(said).to_contain_text("Tabi is ready to play offline.", timeout=PYTHON_MS)
    page.context.set_offline(True)
    page.reload()
    expect(page.locator("#japan").get_by_role("button", name="Play solo")).to_be_visible()


def test_after_one_visit_a_game_and_a_week_are_finished_offline_across_an_update(
    tmp_path, write_site, monkeypatch, new_page, server
):
    write_site()
    page, page_sets = new_page(PHONE, **CALM), tmp_path / "games" / "tabi" / "v"
    with file_server(tmp_path) as host:
        page.goto(home := f"{host}/games/tabi/")
        expect(page.get_by_role("progressbar", name="Getting the games ready")).to_be_visible()
        assert_accessible(page)
        until_kept(page, next(page_sets.iterdir()).name)
    page.context.set_offline(True)
    page.reload()
    page.locator("#japan").get_by_role("button", name="Play solo").click()
    page.get_by_role("button", name="Start", exact=True).click()
    page.locator(".japan-dock").wait_for(timeout=PYTHON_MS)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".suggested").first).to_be_visible()
    move(page)

    other = page.context.new_page()
    other.goto(page.url)
    move(other)
    expect(page.locator(".japan-dock")).to_have_attribute("data-turn", moment := turn(other))
    other.close()

    monkeypatch.setitem(build.IN_PLACE, "/static/shell/cover.css", "/* A later release. */")
    write_site()
    page.context.set_offline(False)
    with file_server(tmp_path, int(host.rpartition(":")[2])):
        page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})")
        until_kept(page, page_set := next(page_sets.iterdir()).name)
    page.context.set_offline(True)
    page.goto(home)
    assert page_set in page.locator("meta[name=tabi-files]").get_attribute("content")
    page.locator(".shell-my-table").click()
    expect(page.locator(".japan-dock")).to_have_attribute("data-turn", moment, timeout=PYTHON_MS)
    while page.locator(".japan-dock[data-turn]").count():
        move(page)
    page.get_by_role("button", name="Skip to the scorepad").click()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download game").click()
    assert totals(page) == list(Record.load(record := saved.value.path()).replay().result.scores)
    assert ok(server.http.post("/api/replays", content=record.read_bytes()))["game"] == "japan"
    page.get_by_role("button", name="Ask the coach").click()
    expect(page.get_by_role("dialog").get_by_role("link").first).to_be_visible(timeout=PYTHON_MS)

    score = totals(page)[0]
    page.goto(home)
    page.get_by_text("Finished games").click()
    page.get_by_role("button", name="from the list").click()
    expect(page.locator(".shell-my-table")).to_have_count(0)
    page.get_by_role("link", name="You", exact=True).click()
    expect(page.locator("main")).to_contain_text(f"Your best score is {score}", timeout=PYTHON_MS)
    page.get_by_role("link", name="Puzzle of the day").click()
    expect(page.locator("[data-card]")).to_have_count(3, timeout=PYTHON_MS)

    table = server.table("ferry")
    table.finish()
    (tmp_path / "ferry.json").write_text(json.dumps(table.get(None, "/record")))
    page.goto(home)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Open a downloaded game").click()
    page.locator("input[type=file]").set_input_files(tmp_path / "ferry.json")
    expect(page.get_by_role("slider")).to_be_visible()

    page.goto(home)
    page.get_by_role("link", name="Score calculator for the physical game").click()
    expect(total(page)).to_have_text("0")
    page.locator("input[type=file]").set_input_files(TRIP)
    expect(total(page)).to_have_text("28")
    page.get_by_role("link", name="Tabi: home").click()
    page.locator("#jalan").get_by_role("button", name="Pass and play").click()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".shell-curtain")).to_be_visible()
    page.goto(home)
    page.locator("#lockdown").get_by_role("link", name="Learn in three minutes").click()
    expect(page.get_by_role("button", name="Next")).to_be_visible()
    assert re.fullmatch(rf"{home}\?page=learn/lockdown", page.url)
