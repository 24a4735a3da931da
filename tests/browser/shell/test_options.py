"""Options, in the new-table form and the waiting room."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import SMALL_PHONE, assert_accessible, requests_to, sit

REFUSED = pytest.mark.parametrize(
    ("typed", "words"),
    [("8", "“Starting mood” (8) cannot be higher than “Maximum mood” (6)."), ("99", "“Starting mood”: ")],
)


def lockdown_form(new_page):
    page = new_page(SMALL_PHONE)
    page.goto("/")
    page.locator("#lockdown").get_by_role("button", name="Invite friends").click()
    page.get_by_text("More options").click()
    return page


@REFUSED
def test_a_number_that_the_waiting_room_refuses_is_put_back_and_starts_no_game(
    server, new_page, typed, words
):
    table = server.table("lockdown", start=False)
    page = sit(new_page(SMALL_PHONE), table, 0)
    starts, mood = requests_to(page, "/start"), page.get_by_label("Starting mood")
    mood.fill(typed)
    page.get_by_role("button", name="Start the game").click(delay=200)
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(mood).to_have_value("5")
    assert starts() == 0
    assert_accessible(page)
    mood.fill("3")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".lockdown-mood b")).to_have_text(["3", "3"])


@REFUSED
def test_the_new_table_forms_refusal_is_in_view_on_a_phone(new_page, typed, words):
    page = lockdown_form(new_page)
    page.get_by_label("Starting mood").fill(typed)
    page.get_by_label("Your name").fill("Ana")
    page.get_by_role("button", name="Create table").click()
    expect(page.get_by_role("alert")).to_contain_text(words)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    assert_accessible(page)


def test_the_big_ring_comes_with_a_caution_for_host_and_guest(new_page):
    host, guest, words = lockdown_form(new_page), new_page(), "40-square board can almost never be won"
    expect(host.get_by_role("note")).to_have_count(0)
    host.get_by_label("Monopoly").check()
    expect(host.get_by_role("note")).to_contain_text(words)
    host.get_by_role("button", name="Create table").click()
    host.get_by_role("button", name="Copy link").wait_for()
    guest.goto(host.url)
    expect(guest.get_by_role("note")).to_contain_text(words)
