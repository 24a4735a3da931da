"""The table of Tokyo Lockdown, in a real browser."""

import pytest
from playwright.sync_api import expect

from tabi import load
from tests.browser.fitting import assert_fits
from tests.browser.helpers import DESKTOP, PHONE, assert_accessible, sit
from tests.browser.tables import CALM, click_to_the_end, press, watch
from tests.server.harness import until

VOLUNTEER = 34
"""With this seed the first roll is a 3, to Work, and the card makes another player lose 1."""
FOUR_CARDS = 21
"""With this seed four of the first five turns draw a card, and nobody has a choice to make."""
NO_BLOSSOM = 253
"""With this seed the first card costs its drawer 2."""


def test_two_browsers_and_two_bots_play_to_the_end(server, new_page):
    table = server.table("lockdown", people=2, bots=["easy", "hard"], seed=5)
    pages = [
        sit(new_page(PHONE, color_scheme="dark", **CALM), table, 0),
        sit(new_page(DESKTOP, **CALM), table, 1),
    ]
    assert {"roll", "name", "fortune"} <= click_to_the_end(table, pages, press)
    result = table.get()["result"]
    expect(pages[1].get_by_role("img", name="Winner")).to_have_count(len(result["winners"]))
    expect(pages[0].locator(".lockdown-mood b")).to_have_text([str(m) for m in result["scores"] if m >= 0])


def test_one_tap_rolls_the_die_steps_the_piece_and_shows_the_card_in_its_colour(server, phone):
    table = server.table("lockdown", people=3, seed=VOLUNTEER, options={"first": 0})
    sit(phone, table, 0)
    box = phone.get_by_role("button", name="Roll the die").bounding_box()
    assert box["y"] > 664 * 2 / 3 and box["y"] + box["height"] <= 664
    places = watch(phone, "document.querySelector('.lockdown-player small').textContent")
    phone.get_by_role("button", name="Roll the die").tap()
    expect(phone.locator('.lockdown-card[data-kind="other"] h3')).to_have_text("A Volunteer")
    expect(phone.get_by_role("img", name="A roll of 3")).to_be_visible()
    assert places() == ["GO", "Home", "Meiji Jingu", "Work"]
    phone.get_by_role("button", name="Ben loses 1").tap()
    expect(phone.locator(".lockdown-mood b")).to_have_text(["5", "4", "5"])
    pawn, square = (
        phone.locator(part).bounding_box()
        for part in (".lockdown-pawn >> nth=0", ".lockdown-square >> nth=3")
    )
    assert square["x"] < pawn["x"] + pawn["width"] / 2 < square["x"] + square["width"]


def test_the_bots_cards_can_be_read_until_the_player_rolls(server, new_page):
    table = server.table("lockdown", people=1, bots=["normal"] * 5, seed=FOUR_CARDS, options={"first": 1})
    until(lambda: table.get()["to_act"] == [0])
    page = sit(new_page(PHONE, **CALM), table, 0)
    cards = [load("lockdown").scenarios[card] for _, card in table.get()["view"]["round_cards"]]
    assert len(cards) == 4
    expect(page.locator(".lockdown-round b")).to_have_text([card.title for card in cards])
    assert_fits(page, [".lockdown-round li"], whole=[".lockdown-round li"])
    page.locator(".lockdown-round li").first.tap()
    expect(page.get_by_role("tooltip")).to_contain_text(cards[0].text)


def test_the_showing_of_a_turn_can_be_skipped(server, desktop):
    table = server.table("lockdown", people=3, seed=VOLUNTEER, options={"first": 0})
    desktop.clock.install(time=0)
    sit(desktop, table, 0)
    desktop.clock.pause_at(1_000)
    press(desktop, "roll")
    desktop.get_by_role("button", name="Skip").click()
    expect(desktop.get_by_role("button", name="Ben loses 1")).to_be_visible()


def test_a_turn_is_played_by_keyboard_with_a_lesson_a_hint_and_a_take_back(server, new_page):
    table = server.table("lockdown", people=3, seed=VOLUNTEER, options={"first": 0})
    page = sit(new_page(**CALM), table, 0)
    page.get_by_role("button", name="Roll the die").press("Enter")
    expect(page.get_by_role("button", name="Ben loses 1")).to_be_focused()
    expect(page.locator(".shell-note")).to_contain_text("affects another player")
    page.keyboard.press("Enter")
    expect(page.locator(".lockdown-mood b")).to_have_text(["5", "4", "5"])
    page.get_by_role("button", name="Undo").press("Enter")
    expect(page.locator(".lockdown-mood b")).to_have_text(["5", "5", "5"])
    expect(page.locator(".lockdown-change")).to_have_count(0)
    page.get_by_role("button", name="Hint").press("Enter")
    expect(page.locator(".shell-note")).to_contain_text("your strongest opponent")
    page.locator(".lockdown-moves .suggested").press("Enter")
    until(lambda: table.get()["to_act"] == [1])


def test_the_dead_keep_watching(server, new_page):
    table = server.table("lockdown", people=3, seed=NO_BLOSSOM, options={"first": 0, "start_mood": 1})
    page = sit(new_page(PHONE, **CALM), table, 0)
    press(page, "roll")
    expect(page.get_by_text("You are out of the game")).to_be_visible()
    expect(page.locator(".lockdown-pawn")).to_have_count(2)
    assert_accessible(page)
    table.finish()
    expect(page.locator(".lockdown-finale")).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_big_ring_fits_and_squares_and_the_threat_explain_themselves(server, new_page, size):
    names = ["<i>Aki</i>", "さくら 🌸", "C" * 40, "Dai", "Emi", "Fumi"]
    page = sit(new_page(size), server.table("lockdown", people=names, options={"board": "monopoly"}), None)
    expect(page.locator(".lockdown-square")).to_have_count(40)
    expect(page.locator(".lockdown-name bdi")).to_have_text(names)
    page.locator('.lockdown-square[data-square="shrine"]').first.click()
    expect(page.get_by_role("tooltip")).to_contain_text("5 or 6 gives you an amulet")
    page.get_by_text("Threat 1").click()
    expect(page.get_by_role("tooltip")).to_contain_text("At 6, everyone loses")
    assert_accessible(page)
