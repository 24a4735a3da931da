"""A browser's storage: under several paths, from an earlier release, and when it is full."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import become, button, open_people, sign_in_link, switch_to, tickets
from tests.browser.test_together import held_by, pass_and_play
from tests.server.harness import QUICK, Server, new_person, ok

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASED = json.loads((FIXTURES / "browser-storage-2.json").read_text())
"""Ana played on this tablet. Then Ben opened his link on it, and answered "Yes, it is mine"."""
SEPARATED = json.loads((FIXTURES / "browser-storage-3.json").read_text())
"""The same tablet, now that it holds several people. Ana is using it at the root, and Ben under /a."""
FILL = """(areas) => areas.forEach((area) => {
    for (let size = 2 ** 22, count = 0; size >= 1; )
      try { window[area].setItem(`filler ${count++}`, "x".repeat(size)); } catch { size /= 2; }
})"""
BOTH = ["localStorage", "sessionStorage"]
FULL = "This browser's storage is full"


@pytest.fixture
def serve_under(server, phone, tmp_path):
    """Start a Tabi with the released database, which the phone reaches under a path of the usual host."""
    with ExitStack() as running:

        def serve(path):
            other = Server(tmp_path / f"at{path.strip('/')}", *QUICK, "--public-url", f"{server.url}{path}/")
            shutil.copy(FIXTURES / "browser-storage-2.db", other.db)
            running.enter_context(other)

            def pass_on(route):
                route.fulfill(response=route.fetch(url=route.request.url.replace(server.url, other.url)))

            phone.route(f"{server.url}{path}/**", pass_on)
            return other

        yield serve
        phone.goto("about:blank")  # Or its last requests would reach the wrong server.
        phone.unroute_all(behavior="ignoreErrors")


def store(page, stored=RELEASED):
    page.goto("/manifest.json")
    page.evaluate(
        "(areas) => Object.entries(areas).forEach(([area, keys]) => Object.assign(window[area], keys))",
        {area: stored[area] for area in BOTH},
    )


def replace_link(page):
    sign_in_link(page)
    button(page, "Replace the link").click()
    button(page, "Replace link").click()
    expect(page.locator(".toast")).to_contain_text("This is your new link.")


@pytest.mark.parametrize("path", ["", "/a"])
def test_what_the_last_release_stored_opens_whole_with_both_people(phone, serve_under, path):
    store(phone)
    serve_under(path)
    phone.goto(f"{path}/")
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    expect(button(phone, "Your best score: 5")).to_be_visible()
    expect(phone.get_by_role("link", name="With Chie")).to_be_visible()
    phone.get_by_role("link", name="With Eli").click()
    expect(phone.get_by_role("rowheader", name="Ben (you)")).to_be_visible()
    phone.goto(f"{path}/")
    expect(open_people(phone)).to_have_text(["Ben", "Ana"])
    phone.reload()
    switch_to(phone, "Ana")
    expect(button(phone, "Your best score: 5")).to_be_visible()
    expect(phone.get_by_role("link", name="With Chie")).to_have_count(0)
    phone.get_by_role("link", name="With Dewi").click()
    expect(phone.locator(".shell-curtain").get_by_role("button")).to_have_text(["I am Dewi", "I am Ana"])


def test_storage_that_holds_several_people_opens_whole_at_each_path(phone, serve_under):
    store(phone, SEPARATED)
    for path, using, other in (("", "Ana", "Ben"), ("/a", "Ben", "Ana")):
        serve_under(path)
        phone.goto(f"{path}/")
        expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
        expect(button(phone, f"Playing as {using}")).to_be_visible()
        for name in (other, using):
            phone.goto(f"{path}/")
            switch_to(phone, name)
            expect(button(phone, "Your best score: 5")).to_be_visible()
            if name == "Ana":
                expect(phone.get_by_role("link", name="With Chie")).to_have_count(0)
                phone.get_by_role("link", name="With Dewi").click()
                expect(button(phone, "I am Dewi")).to_be_visible()
            else:
                phone.get_by_role("link", name="With Chie").click()
                expect(phone.get_by_role("rowheader", name="Ben (you)")).to_be_visible()


@pytest.mark.parametrize("first", ["", "/a"])
def test_replacing_the_link_at_one_path_loses_nothing_at_another(phone, serve_under, first):
    store(phone)
    serve_under(first)
    serve_under("/b")
    phone.goto(f"{first}/")
    replace_link(phone)
    for path in ("/b", first):
        phone.goto(f"{path}/")
        expect(button(phone, "Playing as Ben")).to_be_visible()
        phone.get_by_role("link", name="With Chie").click()
        expect(phone.get_by_role("rowheader", name="Ben (you)")).to_be_visible()


def test_tabis_at_the_root_and_under_paths_share_no_person_and_no_setting(phone, serve_under):
    links = set()
    for path in ("", "/a", "/b"):
        if path:
            serve_under(path)
        phone.goto(f"{path}/")
        links.add(sign_in_link(phone).input_value().partition("#")[2])
        button(phone, "Close").click()
        button(phone, "Menu").click()
        button(phone, "日本語").click()
        expect(phone.locator("html")).to_have_attribute("lang", "ja")
    assert len(links) == 3
    button(phone, "メニュー").click()
    button(phone, "Indonesia").click()
    expect(phone.locator("html")).to_have_attribute("lang", "id")
    phone.add_init_script("delete Intl.Segmenter")
    for path, language in (("/a", "ja"), ("/b", "id")):
        phone.goto(f"{path}/")
        expect(phone.get_by_role("alert")).to_have_attribute("lang", language)


def test_a_seat_from_the_first_release_stays_on_a_device_whose_first_visit_is_a_sign_in_link(server, phone):
    table = server.table()
    phone.goto("/manifest.json")
    seats = json.dumps({table.id: {"token": table.tokens[0], "seen": 1}})
    phone.evaluate("(seats) => localStorage['tabi.seats'] = seats", seats)
    phone.goto(f"/#me={new_person()}&name=Chie")
    expect(button(phone, "Playing as Chie")).to_be_visible()
    phone.reload()
    switch_to(phone, "Ana")
    expect(tickets(phone)).to_contain_text("With Ben")


@pytest.mark.parametrize("areas", [BOTH[:1], BOTH], ids=["local", "both"])
def test_pass_and_play_does_not_start_until_its_seats_can_be_saved(server, phone, areas):
    become(phone, person := new_person()).goto("/")
    phone.evaluate(FILL, areas)
    phone.reload()
    expect(phone.get_by_role("status")).to_contain_text(FULL)
    phone.locator("#jalan").get_by_role("button", name="Pass and play").click()
    button(phone, "Start").click()
    expect(phone.get_by_role("alert")).to_contain_text(FULL)
    assert ok(server.me("GET", "/tables", person))["tables"] == []
    phone.evaluate("localStorage.removeItem('filler 0')")
    button(phone, "Start").click()
    expect(button(phone, "I am Player 2")).to_be_visible()


@pytest.mark.parametrize("when", ["before", "meanwhile"])
def test_a_player_whose_seat_cannot_be_saved_is_not_added(server, phone, when):
    table = server.table("jalan", people=1, empty=2, tokens=[person := new_person()])
    become(phone, person).goto(table.url)
    button(phone, "Add a player on this device").click()
    if when == "before":
        phone.evaluate(FILL, BOTH)
    else:
        phone.route("**/seats?*", lambda route: (phone.evaluate(FILL, BOTH), route.continue_()))
    button(phone, "Add player").click()
    expect(phone.get_by_role("alert")).to_contain_text(FULL)
    assert table.get()["seats"][1] is None


def test_a_game_keeps_its_curtain_when_the_storage_fills_and_the_next_waits_for_room(server, phone):
    table = pass_and_play(phone, server, "jalan")
    expect(phone.locator(".shell-curtain")).to_be_visible()
    phone.evaluate(FILL, BOTH)
    phone.reload()
    expect(button(phone, "I am Ben")).to_be_visible()
    for seat in (0, 1):
        ok(table.call("POST", "/votes", seat, against=None, agree=True))
    button(phone, "Play again").click()
    expect(phone.locator(".toast")).to_contain_text("cannot save the other players' seats")
    assert phone.url == table.url
    phone.evaluate("localStorage.removeItem('filler 0')")
    phone.locator(".shell-after-game .primary").click()
    expect(button(phone, "I am Ben")).to_be_visible()
    assert held_by(phone, server).id != table.id


@pytest.mark.parametrize("areas", [BOTH[:1], BOTH], ids=["local", "both"])
def test_with_full_storage_a_link_stays_in_the_address_and_cannot_be_replaced(server, phone, areas):
    server.table(tokens=[ana := new_person(), new_person()])
    phone.goto("/manifest.json")
    phone.evaluate(FILL, areas)
    phone.goto(f"/#me={ana}")
    expect(tickets(phone)).to_have_count(1)
    phone.reload()
    expect(tickets(phone)).to_have_count(1)
    assert ana in phone.url
    sign_in_link(phone)
    button(phone, "Replace the link").click()
    button(phone, "Replace link").click()
    expect(phone.get_by_role("alert")).to_contain_text("Your link was not replaced")
    ok(server.me("GET", "/tables", ana))


@pytest.mark.parametrize("areas", [BOTH[:1], BOTH], ids=["local", "both"])
def test_a_solo_game_warns_of_full_storage_and_outlasts_a_reload(phone, areas):
    phone.goto("/manifest.json")
    phone.evaluate(FILL, areas)
    phone.goto("/")
    button(phone.locator("#ferry"), "Play solo").click()
    button(phone, "Start").click()
    expect(phone.locator(".toast")).to_contain_text(FULL)
    phone.reload()
    expect(phone.get_by_role("rowheader", name="Traveller (you)")).to_be_visible()
