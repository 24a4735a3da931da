"""Tokyo Lockdown's second edition, in a real browser."""

import pytest
from playwright.sync_api import expect

from tabi import load
from tests.browser.fitting import assert_fits, fullest_moments
from tests.browser.helpers import PHONE, assert_accessible, sit
from tests.browser.lockdown.test_fits import ABOUT, CARD
from tests.browser.tables import CALM, click_to_the_end, press

EDITION = {"edition": "tabi"}


def test_the_sheet_offers_both_editions_and_starts_the_one_chosen(server, new_page):
    page = new_page(PHONE, **CALM)
    page.goto("/")
    page.locator("#lockdown").get_by_role("button", name="Play").first.click()
    expect(page.get_by_role("radio", name="Original (beta)")).to_be_checked()
    about = page.locator(".shell-content", has_text="Second edition").locator(".shell-small")
    expect(about).to_contain_text("as their authors published them")
    page.get_by_text("Second edition", exact=True).click()
    expect(about).to_contain_text("pick one of two dice")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_role("button", name="Roll the dice")).to_be_visible()


def test_it_is_played_to_the_end(server, new_page):
    table = server.table("lockdown", people=1, bots=["easy"], seed=5, options=EDITION | {"start_threat": 0})
    page = sit(new_page(PHONE, **CALM), table, 0)
    assert {"walk", "either"} <= click_to_the_end(table, [page], press)
    expect(page.locator(".lockdown-finale")).to_be_visible()


@pytest.mark.parametrize("decision", ["walk", "either"])
def test_each_new_question_fits_at_every_size(server, new_page, decision):
    moment = fullest_moments(load("lockdown", 6, **EDITION), lambda state, _: state.phase, range(4))[decision]
    page = sit(new_page(PHONE, **CALM), moment.table(server, **EDITION), moment.seat)
    expect(page.locator("[data-move]")).to_have_count(2)
    expect(page.locator(".lockdown-goal")).to_have_count(2 * (decision == "walk"))
    assert_accessible(page)
    assert_fits(page, [*ABOUT, CARD if decision == "either" else ".lockdown-rolling"])
