"""Pages of the first release, left open while its server gives way to today's on the same port and file."""

import json
import random
import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, button, sign_in_link, sit, tickets
from tests.other_browsers.test_games import SPOTS
from tests.server.harness import QUICK, Server, Table, ok, until

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = {
    "japan": {"people": 1},
    "jalan": {"people": 1, "bots": ["easy", "easy"]},
    "lockdown": {"people": 1, "bots": ["easy"]},
}
SEATS = "JSON.parse(localStorage['tabi.seats'])"
CARDS = "[data-answer], .japan-hand button, .jalan-hand button"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(FIXTURES / "release-1.tar.xz") as packed:
        packed.extractall(folder, filter="data")
    return folder


@pytest.fixture
def server(release, tmp_path):
    old = Server(tmp_path, *QUICK, env={"PYTHONPATH": str(release / "src")})
    old.program = release / "tests/server/rigged.py"
    with old:
        assert old.http.get("/api/words").status_code == 404
        yield old
    assert '"traceback"' not in old.log()


def upgrade(server):
    server.stop()
    server.program, server.env = Server(server.folder).program, {}
    ok(server.start().http.get("/api/words"))


def opened(new_page):
    return new_page(DESKTOP, reduced_motion="reduce")


def click_moves(page, table, most=10_000):
    chance = random.Random(1)
    for _ in range(most):
        now = until(lambda: now if (now := table.get(0))["moves"] or now["result"] else None)
        if now["result"]:
            return
        legal = ", ".join(f"[data-move={json.dumps(offer['move'])}]" for offer in now["moves"])

        def moved(legal=legal, number=now["number"]):
            if table.get(0)["number"] > number:
                return True
            if found := page.evaluate(SPOTS, legal) or page.evaluate(SPOTS, CARDS):
                page.mouse.click(*chance.choice(found))
            return False

        until(moved, f"No click made any of these moves: {legal}")


@pytest.mark.parametrize("game", GAMES)
def test_a_table_carries_on_to_its_end_and_after_a_reload_into_the_next_game(server, new_page, game):
    table = server.table(game, seed=3, **GAMES[game])
    page = sit(opened(new_page), table, 0)
    click_moves(page, table, 3)
    upgrade(server)
    click_moves(page, table)
    if game == "japan":
        page.get_by_role("button", name="Skip to the scorepad").click()
        totals = page.locator(".japan-scorepad tfoot td")
        expect(totals).to_have_text([str(score) for score in table.get()["result"]["scores"]])
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    assert not any(word in page.locator("body").inner_text() for word in ("undefined", "NaN", "[object"))
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator(".toast")).to_be_visible()
    page.reload()
    button(page, "Play again").click()
    expect(page).not_to_have_url(table.url)
    expect(page.get_by_role("button", name="Hint")).to_be_attached()


def test_what_a_browser_stored_opens_whole(server, new_page):
    going = server.table("lockdown", people=2, seed=3)
    page = sit(opened(new_page), going, 1)
    page.goto("/")
    page.locator("#japan").get_by_role("button", name="Play solo").click()
    page.get_by_label("Your name").fill("Dewi")
    page.get_by_role("dialog").locator(".button.primary").click()
    expect(page.locator(".japan-hand")).to_be_visible()
    [(solo, held)] = [each for each in page.evaluate(SEATS).items() if each[0] != going.id]
    score = Table(server, solo, [held["token"]]).finish()["result"]["scores"][0]
    until(lambda: page.evaluate("localStorage['tabi.best.japan']"))
    page.goto("about:blank")
    upgrade(server)

    page.goto("/")
    expect(button(page, "Playing as Dewi")).to_be_visible()
    expect(button(page, f"Your best: {score}")).to_be_visible()
    expect(page.get_by_text("Finished games (1)")).to_be_visible()
    other = opened(new_page)
    other.goto(sign_in_link(page).input_value())
    expect(tickets(other)).to_contain_text(["With Ana", "Solo"])


def test_a_waiting_room_the_home_page_and_the_page_for_records_carry_on_or_reload(server, new_page):
    table = server.table("lockdown", people=1, empty=1, seed=3)
    room, home, records = sit(opened(new_page), table, 0), opened(new_page), opened(new_page)
    home.goto("/")
    records.goto("/replay")
    expect(home.locator("#japan")).to_be_visible()
    expect(records.get_by_text("Choose a record")).to_be_visible()
    upgrade(server)

    room.get_by_role("button", name="Add a normal bot").first.click()
    room.get_by_role("button", name="Start the game").click()
    click_moves(room, table, 2)

    home.locator("#japan").get_by_role("button", name="Play solo").click()
    home.get_by_role("dialog").locator(".button.primary").click()
    expect(home.locator(".japan-hand")).to_be_visible()

    records.locator("input[type=file]").set_input_files(FIXTURES / "lockdown-record-1.json")
    expect(records.locator("meta[name=tabi-files]")).to_be_attached()
