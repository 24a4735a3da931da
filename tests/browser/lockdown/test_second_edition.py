"""Tokyo Lockdown's second edition, in a real browser."""

import pytest
from playwright.sync_api import expect

from tabi import load
from tests.browser.fitting import assert_fits, fullest_moments
from tests.browser.helpers import PHONE, assert_accessible, sit
from tests.browser.lockdown.test_fits import ABOUT, CARD, WHOLE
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
def test_each_new_question_fits_at_every_size(server, phone_in_each_language, decision):
    def lines(state, _):
        previews = state.view(None)["previews"]
        return max((len(p["chances"]) + 2 * p["meets"] + 2 * bool(p["threat"]) for p in previews), default=0)

    game = load("lockdown", 6, **EDITION)
    moment = fullest_moments(game, lambda state, _: state.phase, range(12), lines)[decision]
    page = sit(phone_in_each_language, moment.table(server, **EDITION), moment.seat)
    expect(page.locator("[data-move]")).to_have_count(2)
    expect(page.locator(".lockdown-goal")).to_have_count(2 * (decision == "walk"))
    assert_accessible(page)
    assert_fits(page, [*ABOUT, CARD if decision == "either" else ".lockdown-preview"], whole=WHOLE)


def test_each_die_says_what_its_square_offers_and_risks(server, new_page):
    table = server.table("lockdown", people=2, seed=25, options=EDITION | {"first": 0, "start_threat": 0})
    page = sit(new_page(PHONE, **CALM), table, 0)
    press(page, "roll")
    expect(page.locator(".lockdown-preview h3")).to_have_text(["Meiji Jingu", "Work"])
    shrine, work = page.locator(".lockdown-preview").all()
    expect(shrine.locator("li")).to_have_text(["Get an amulet 33%"])
    chances = table.get()["view"]["previews"][1]["chances"]
    words = ("Gain mood", "Lose mood", "Threat rises", "Fall ill")
    expect(work.locator("li")).to_have_text(
        [f"{a} {b['percent']}%" for a, b in zip(words, chances, strict=True)]
    )
