"""From the home page to the first move."""

import re
from urllib.parse import unquote

import pytest
import segno
from playwright.sync_api import expect

from tabi import load
from tabi.content import to_csv
from tests.browser.helpers import DESKTOP, PHONE, assert_accessible, sit
from tests.server.harness import Table, ok

GAMES = ("japan", "jalan", "lockdown")


def table_of(page, server):
    page.wait_for_url(re.compile(r"/t/\w+$"))
    token = page.evaluate("JSON.parse(localStorage['tabi.me'])")
    return Table(server, page.url.rpartition("/")[2], [token]).get(0)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_alone_starts_in_two_taps(server, phone, game):
    phone.goto("/")
    phone.locator(f"#{game}").get_by_role("button", name=re.compile("^Play")).tap()
    phone.get_by_role("button", name="Start", exact=True).tap()
    table = table_of(phone, server)
    assert (table["game"], table["status"]) == (game, "playing")
    expect(phone.locator("main > *").first).to_be_attached()


@pytest.mark.parametrize("game", GAMES)
def test_the_first_load_of_a_table_is_under_300_kb(server, phone, game):
    sit(phone, server.table(game, people=4), 0).wait_for_load_state("networkidle")
    sizes = phone.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < 300_000


def test_friends_and_a_bot_meet_in_the_waiting_room_and_play_to_the_end(server, new_page):
    host = new_page(DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    guest = new_page(PHONE, color_scheme="dark")
    host.goto("/")
    host.locator("#ferry").get_by_role("button", name="Invite friends").click()
    host.get_by_label("Your name").fill("Ana")
    host.get_by_text("More options").click()
    host.get_by_label("Crossings").fill("2")
    assert_accessible(host)
    host.get_by_role("button", name="Create table").click()
    host.get_by_role("button", name="Copy link").click()
    expect(host.get_by_role("button", name="Copied")).to_be_visible()
    link = host.evaluate("navigator.clipboard.readText()")
    drawn = unquote(host.get_by_alt_text("QR code").get_attribute("src"))
    assert link == host.url and re.search(r' d="(.+?)"', segno.make(link).svg_inline(border=3))[1] in drawn

    guest.goto(link)
    expect(guest.get_by_role("heading", name="Ana invites you")).to_be_visible()
    assert_accessible(guest)
    guest.get_by_label("Your name").fill("Ben")
    guest.get_by_role("button", name="Take a seat").tap()
    expect(host.get_by_role("button", name="Remove Ben")).to_be_visible()
    expect(host.get_by_role("button", name="Start with 2 players")).to_be_enabled()
    host.get_by_role("button", name="Add a hard bot").click()
    host.get_by_label("Whose bag goes first").select_option(label="Ben")
    expect(guest.get_by_text(re.compile("Whose bag goes first in a tie.?Ben"))).to_be_visible()
    assert_accessible(host)
    host.get_by_role("button", name="Start the game").click()
    for left in "21":
        for page in (host, guest):
            expect(page.locator("dt:text('Crossings left') + dd")).to_have_text(left)
            page.get_by_role("button", name="Send the").first.click()
    for page in (host, guest):
        expect(page.get_by_role("button", name="Play again")).to_be_visible()
        assert_accessible(page)
    assert table_of(host, server)["options"] == {"crossings": 2, "captain": 1}


def test_a_guest_whom_the_host_removes_is_told(server, phone):
    table = server.table(start=False)
    sit(phone, table, 1)
    ok(table.call("DELETE", "/seats/1", 0))
    expect(phone.get_by_role("button", name="Take a seat")).to_be_visible()
    expect(phone.locator(".toast")).to_contain_text("no longer yours")


def test_an_upload_shows_all_its_faults_and_once_mended_is_played(server, desktop, tmp_path):
    rows = [dict(row) for row in load("japan").rows["deck"]]
    columns, file = list({column: 0 for row in rows for column in row}), tmp_path / "私の deck.csv"
    file.write_bytes(to_csv(columns, [rows[0] | {"city": "<i>kyotto"}, rows[1] | {"points": "x"}, *rows[2:]]))
    desktop.goto("/")
    desktop.locator("#japan").get_by_role("button", name="Play solo").click()
    desktop.get_by_text("More options").click()
    desktop.get_by_label("Upload my own file").check()
    desktop.get_by_label("Choose a CSV").set_input_files(file)
    faults = desktop.get_by_role("list", name="Errors").get_by_role("listitem")
    expect(faults).to_contain_text(["私の deck.csv, row 2, city: '<i>kyotto'", "row 3, points"])
    desktop.get_by_role("button", name="Start", exact=True).click()
    expect(desktop.get_by_text("choose a file with no errors")).to_be_visible()
    assert_accessible(desktop)
    file.write_bytes(to_csv(columns, [rows[0] | {"name": "Grandma's garden"}, *rows[1:]]))
    desktop.get_by_label("Choose a CSV").set_input_files(file)
    expect(desktop.get_by_role("status")).to_contain_text("128 rows")
    desktop.get_by_role("button", name="Start", exact=True).click()
    assert (
        "Grandma's garden"
        in server.http.get(f"/api/tables/{table_of(desktop, server)['table']}/catalog").text
    )


def test_the_home_page_lists_your_tables_with_your_move_first(server, phone):
    mine, theirs, unstarted, over = server.table(), server.table(), server.table(empty=1), server.table()
    theirs.play(0)
    over.finish()
    for table in (mine, theirs, unstarted, over):
        sit(phone, table, 0)
    phone.goto("/")
    expect(phone.locator(".shell-my-table")).to_contain_text(
        ["Your turn", "Their turn", "Not started", "Ben"]
    )
    expect(phone).to_have_title(re.compile(r"^\(1\) Your turn"))
    assert_accessible(phone)
    phone.get_by_role("link", name="Your turn").tap()
    phone.wait_for_url(mine.url)


def test_the_deal_of_the_day_is_one_tap_and_best_scores_are_remembered(server, phone):
    phone.goto("/")
    phone.locator("#ferry").get_by_role("button", name="Daily challenge").tap()
    assert table_of(phone, server)["daily"]
    for left in "54321":
        expect(phone.locator("dt:text('Crossings left') + dd")).to_have_text(left)
        phone.get_by_role("button", name="Send the").first.click()  # Taps this fast would be double taps.
    expect(phone.get_by_text("This is your best solo score so far")).to_be_visible()
    score = table_of(phone, server)["result"]["scores"][0]
    phone.goto("/")
    phone.get_by_role("button", name=f"Your best score: {score}").tap()
    expect(phone.get_by_role("dialog").get_by_role("link")).to_contain_text("Daily challenge")
    assert_accessible(phone)


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_the_pages_without_a_table_are_accessible(new_page, size, scheme):
    page = new_page(size, color_scheme=scheme)
    for path, words in [
        ("/", "Where to?"),
        ("/replay", "Open a downloaded game"),
        ("/t/aaaaaaaaaaaaaaaa", "This table does not exist"),
        *((f"/rules/{game}", load(game).credit) for game in GAMES),
    ]:
        page.goto(path)
        expect(page.get_by_text(words).last).to_be_visible()
        page.wait_for_load_state("networkidle")
        assert_accessible(page)
