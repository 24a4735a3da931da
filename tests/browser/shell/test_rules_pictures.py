"""The rules show what they speak of."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import SMALL_PHONE, assert_accessible


@pytest.mark.parametrize("game", ["japan", "jalan", "lockdown"])
def test_each_place_for_a_picture_gets_one(new_page, game):
    page = new_page(SMALL_PHONE)
    page.goto(f"/rules/{game}")
    expect(page.locator("figure[data-show] svg").first).to_be_attached()
    assert page.locator("figure[data-show]").count() >= 2
    expect(page.locator("[data-show]:not(:has(> :first-child *))")).to_have_count(0)
    assert_accessible(page)
