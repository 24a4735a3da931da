"""The designers' page, from a file to a game."""

import csv

import pytest
from playwright.sync_api import expect

import tabi
from tabi.lab.judging import Verdict
from tabi.lab.report import comparison
from tabi.lab.versions import differences
from tabi.printing.sheets import card_pictures
from tests.browser.helpers import assert_accessible, button

SCENARIOS = b"""title,pile,kind,mood,risk,copies
Tea Break,work,self,1,,1
Burst Pipe,home,self,-6,,2
Bad Oysters,work,illness,,6,3
"""
LONG = 90_000


def bring(page, server, game, data):
    page.goto(f"{server.url}/lab/{game}")
    page.locator("input[type=file]").set_input_files(
        {"name": "mine.csv", "mimeType": "text/csv", "buffer": data}
    )
    return page.locator(".shell-lab-cards > li")


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return download.value.path().read_text("utf-8-sig")


def test_a_designer_tests_accepts_one_change_downloads_prints_and_plays(phone, server):
    cards = bring(phone, server, "lockdown", SCENARIOS)
    expect(cards.locator("h3")).to_have_text(["Tea Break", "Burst Pipe × 2", "Bad Oysters × 3"])
    button(phone, "Test the cards").click()
    expect(phone.get_by_role("progressbar")).to_be_visible()
    button(phone, "Cancel").click()
    button(phone, "Test the cards").or_(button(phone, "Continue the test")).click()
    expect(phone.get_by_text("2 cards are too strong or too weak.")).to_be_visible(timeout=LONG)
    expect(cards.locator("[data-verdict]")).to_have_text(["Too strong", "Too strong", "Balanced"])
    cards.filter(has_text="Burst Pipe").get_by_text("Accept this change").click()
    assert_accessible(phone)
    rows = {row["title"]: row for row in csv.DictReader(downloaded(phone).splitlines())}
    assert (rows["Burst Pipe"]["mood"] in ("-1", "-2"), rows["Burst Pipe"]["copies"]) == (True, "2")
    assert (rows["Bad Oysters"]["risk"], len(rows)) == ("6", 3)
    with phone.expect_popup() as printed:
        button(phone, "Print").click()
    expect(printed.value.locator(".sheets-card")).to_have_count(2 * 6)
    button(phone, "Play solo").click()
    expect(phone.get_by_role("dialog")).to_contain_text("mine.csv: 6 rows")


def test_a_japan_card_is_changed_in_the_card_editor(desktop, server):
    deck = b"deck,city,name,points,icons,requires,reward\nkyoto,either,Moss Walk,3,nature,2 nature,4 points\n"
    cards = bring(desktop, server, "japan", deck)
    desktop.get_by_text("What the columns mean").click()
    expect(desktop.get_by_text("Up to four things for Tabi to draw")).to_be_visible()
    button(desktop, "Edit Moss Walk").click()
    desktop.get_by_role("dialog").get_by_label("Name").fill("Fern Walk")
    button(desktop, "Save the card").click()
    expect(cards.locator("h3")).to_have_text("Fern Walk")
    assert_accessible(desktop)
    assert ",kyoto,either,Fern Walk,3,nature,2 nature,4 points" in downloaded(desktop)


@pytest.mark.parametrize("name", ["japan", "jalan", "lockdown"])
def test_a_report_draws_the_cards_that_it_judges(desktop, tmp_path, name):
    game = tabi.load(name)
    card = game.study.cards.names(game)[3]
    report = comparison(game, "", [], [], differences(game, game), [Verdict(card, ())], card_pictures(game))
    (tmp_path / "report.html").write_text(report, "utf-8")
    desktop.goto((tmp_path / "report.html").as_uri())
    expect(desktop.locator("#cards .sheets-card")).to_contain_text(card)
