"""What is in view without scrolling: on the home page, while a page loads, and under a banner or a toast."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, PHONE, SMALL_PHONE, assert_accessible, button, settle, sit
from tests.languages import LOCALES
from tests.server.harness import ok

SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
TOAST = 'async () => (await import("/static/shared/notices.js")).toast("Too late. ".repeat(12))'


@pytest.mark.parametrize("locale", LOCALES.values())
def test_a_phones_first_screen_has_a_play_button_and_one_picture(new_page, locale):
    page = new_page(PHONE, locale=locale)
    page.goto("/")
    for size in (PHONE, SMALL_PHONE, SIDEWAYS):
        page.set_viewport_size(size["viewport"])
        expect(page.locator(".shell-play .primary").first).to_be_in_viewport(ratio=1)
        expect(page.locator(".shell-landscape")).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollWidth") <= size["viewport"]["width"]


def test_the_home_pages_menu_has_languages_files_and_appearance(phone):
    phone.goto("/")
    button(phone, "Menu").tap()
    menu = phone.get_by_role("dialog")
    expect(button(menu, "日本語")).to_be_visible()
    menu.get_by_text("Dark").tap()
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    assert_accessible(phone)
    menu.get_by_role("link", name="Open a downloaded game").tap()
    expect(phone.get_by_role("heading", name="Open a downloaded game")).to_be_visible()


@pytest.mark.parametrize("slow", ["home", "games", "catalog"])
def test_a_page_says_that_it_is_loading_until_it_has_loaded(server, phone, slow):
    held, table = [], server.table("lockdown", people=1, empty=1)
    if slow == "catalog":
        sit(phone, table, 0)
    phone.route("**/catalog*" if slow == "catalog" else "**/api/games*", lambda route: held.append(route))
    if slow == "catalog":
        ok(table.call("POST", "/seats", 0, name="Ben"))
        ok(table.call("POST", "/start", 0))
    else:
        phone.goto("/" if slow == "home" else table.link(0))
    expect(phone.get_by_role("status").filter(has_text="Loading…")).to_be_in_viewport()
    while not held:
        phone.wait_for_timeout(20)
    held[0].continue_()
    expect(phone.locator("main > *").first).to_be_attached()
    expect(phone.get_by_text("Loading…")).to_have_count(0)


@pytest.mark.parametrize("game", ["japan", "jalan", "lockdown"])
def test_no_banner_or_toast_covers_the_top_of_a_table(server, phone, game):
    table = server.table(game, people=3)
    sit(phone, table, 0)
    ok(table.call("POST", "/votes", 1, agree=True))
    expect(phone.locator(".shell-banner")).to_be_visible()
    for size in (PHONE, SMALL_PHONE, SIDEWAYS, DESKTOP, TELEVISION):
        phone.set_viewport_size(size["viewport"])
        phone.evaluate(TOAST)
        phone.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        settle(phone)
        banner, toast, game_box = (
            phone.locator(part).bounding_box() for part in (".shell-banner", ".toast", ".shell-game")
        )
        assert banner["y"] + banner["height"] <= game_box["y"] + 0.5
        assert game_box["y"] + game_box["height"] <= size["viewport"]["height"] + 0.5
        assert toast["y"] > game_box["y"] + 80
        button(phone, "Agree").click(trial=True)


def test_the_host_can_start_with_the_friends_who_came(server, phone):
    table = server.table("jalan", people=3, empty=2)
    button(sit(phone, table, 0), "Start with 3 players").tap()
    expect(phone.locator(".shell-game")).to_be_visible()
    assert (len(table.get(0)["seats"]), table.get(0)["status"]) == (3, "playing")


def test_a_stranger_at_a_clubs_own_address_is_told_how_to_be_invited(phone, desktop):
    desktop.goto("/")
    button(desktop, "Start a club").click()
    button(desktop, "Create club").click()
    desktop.wait_for_url("**/club/*")
    phone.goto(desktop.url)
    expect(phone.get_by_text("Ask a member to send you the invite link")).to_be_visible()
