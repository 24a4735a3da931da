"""The guided game's own controls."""

from playwright.sync_api import expect

from tests.browser.guides import follow_guide
from tests.browser.helpers import PHONE, assert_accessible, assert_no_english, double_tap
from tests.browser.shell.test_words import CARDS
from tests.browser.tables import CALM, press
from tests.made_up import greek

FORTUNE = 6
"""The stop at which Lockdown's guide asks for the first point of a fortune."""


def go_to_the_fortune(page):
    page.goto("/learn/lockdown")
    for _ in range(FORTUNE):
        page.locator(".shell-guide-note button, .suggested").click()


def test_lockdown_is_learned_to_the_end(new_page):
    follow_guide(new_page(PHONE, **CALM), "lockdown")


def test_an_outside_game_is_learned_on_the_plain_table(new_page):
    follow_guide(new_page(PHONE, **CALM), "ferry", lambda page, _: page.locator(".suggested").click())


def test_another_move_gets_a_nudge_and_back_and_reload_keep_the_place(new_page):
    page = new_page(PHONE, **CALM)
    go_to_the_fortune(page)
    note = page.locator(".shell-guide-note")
    press(page, "give 2")
    expect(note).to_have_text("That move is allowed, but for this tutorial choose: Give −1 to Momo")
    assert_accessible(page)
    press(page, "give 1")
    page.reload()
    expect(note).to_have_text("Take 1 more from Momo.")
    page.get_by_role("button", name="Back").click()
    expect(note).to_contain_text("an odd roll means that you choose")
    expect(page.locator(".lockdown-promised")).to_have_count(0)
    page.get_by_role("link", name="Leave").click()
    expect(page.get_by_role("heading", name="Where to?")).to_be_visible()


def test_words_wait_for_what_they_are_about_and_a_double_tap_is_one_step(phone):
    phone.clock.install(time=0)
    phone.goto("/learn/lockdown")
    double_tap(phone.get_by_role("button", name="Next"), lambda: None)
    expect(phone.locator(".shell-guide-note")).to_contain_text("Your piece is the rice ball")
    phone.clock.pause_at(60_000)
    press(phone, "roll")
    expect(phone.get_by_role("main").get_by_text("On Home and Work squares you draw")).to_be_hidden()
    phone.clock.resume()
    expect(phone.get_by_role("main").get_by_text("On Home and Work squares you draw")).to_be_visible()
    expect(phone.locator(".lockdown-card h3")).to_have_text("It Rose")


def test_its_words_come_from_the_catalogs(greek_page):
    page = greek_page(PHONE, **CALM)
    go_to_the_fortune(page)
    press(page, "give 2")
    expect(page.get_by_text(greek("That move is allowed")).first).to_be_visible()
    assert_no_english(page, CARDS)
