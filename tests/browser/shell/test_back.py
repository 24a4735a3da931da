"""The browser's Back button, with sheets."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_back_keeps_the_place, sit


@pytest.fixture
def page(server, phone):
    """At a table, come from the home page, with the menu open."""
    phone.goto("/")
    sit(phone, server.table(), 0).get_by_role("button", name="Menu").click()
    return phone


def back(page):
    page.evaluate("setTimeout(() => history.back())")  # It may leave the page, which could then not answer.


def test_back_closes_one_sheet_at_a_time_and_only_then_leaves(server, page):
    address, sheets = page.url, page.locator("dialog")
    page.get_by_role("button", name="Invite someone").click()
    expect(sheets).to_have_count(2)
    back(page)
    expect(sheets.locator("h2")).to_have_text(["Menu"])
    back(page)
    expect(sheets).to_have_count(0)
    assert page.url == address
    back(page)
    expect(page).to_have_url(f"{server.url}/")


@pytest.mark.parametrize("reload", [False, True])
def test_sheets_that_were_closed_otherwise_cost_no_press_of_back(server, page, reload):
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Rules").click()
    page.get_by_role("button", name="Close").click()
    if reload:
        page.reload()
        page.get_by_role("button", name="Menu").wait_for()
    back(page)
    expect(page).to_have_url(f"{server.url}/")


def test_closing_a_sheet_with_back_does_not_scroll_the_page(phone):
    phone.goto("/")
    phone.locator("#japan").get_by_role("button", name="Invite friends").click()
    phone.keyboard.press("Escape")
    phone.locator("#ferry").get_by_role("button", name="Invite friends").click()
    scrolled = phone.evaluate("scrollY")
    back(phone)
    expect(phone.locator("dialog")).to_have_count(0)
    assert phone.evaluate("scrollY") == scrolled > 0


def test_back_from_a_link_returns_to_the_same_place_on_the_home_page(phone):
    phone.goto("/")
    assert_back_keeps_the_place(phone)
