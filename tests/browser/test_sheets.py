import re

import pytest
from playwright.sync_api import expect

import tabi
from tabi.printing.sheets import sheets
from tests import made_up
from tests.browser.helpers import assert_no_english


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("game", "cards", "pages"),
    [
        # After the cards come pages with empty backs, and last the rules.
        ("japan", 2 * 128, 2 * 15 + 2 * 5 + 1),
        ("jalan", 2 * (25 + 42 + 10), 2 * (3 + 5 + 1) + 2 + 1),
        ("lockdown", 2 * 52, 2 + 2 * 6 + 2 + 1),
    ],
)
def test_sheets_open_from_a_file_and_print_nine_cards_a_page(desktop, tmp_path, game, cards, pages, paper):
    (tmp_path / "sheets.html").write_text(sheets(tabi.load(game)), "utf-8")
    desktop.goto((tmp_path / "sheets.html").as_uri())
    expect(desktop.locator(".sheets-card")).to_have_count(cards)
    assert len(re.findall(rb"/Type /Page\b", desktop.pdf(format=paper))) == pages


@pytest.mark.parametrize("name", ["japan", "jalan", "lockdown"])
def test_sheets_take_their_words_from_the_catalogs(desktop, tmp_path, greek, name):
    game = tabi.load(name)
    (tmp_path / "sheets.html").write_text(sheets(game, greek), "utf-8")
    desktop.goto((tmp_path / "sheets.html").as_uri())
    expect(desktop.locator(".sheets-rules")).to_be_visible()
    assert_no_english(desktop, made_up.content_of(game))


@pytest.mark.parametrize(("bleed", "pages"), [(False, 2 * 3), (True, 2 * 5)])
def test_cards_are_poker_size_and_the_credit_is_printed(desktop, tmp_path, bleed, pages):
    rows = [{"name": f"Place {n}", "foodie": 1} for n in range(19)]
    (tmp_path / "new.html").write_text(
        tabi.kit("jalan", True, bleed=bleed, destinations=["indonesia", rows]), "utf-8"
    )
    desktop.goto((tmp_path / "new.html").as_uri())
    desktop.emulate_media(media="print")
    box = desktop.locator(".sheets-card").first.bounding_box()
    assert [round(box[side] / 96 * 25.4) for side in ("width", "height")] == [63, 88]
    expect(desktop.get_by_text("unofficial")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", desktop.pdf(format="Letter"))) == pages


def test_a_cards_text_stays_text(desktop, tmp_path):
    rows = tabi.load("jalan").setup()["content"]["destinations"]
    rows[0]["name"] = "</script><i>バリ"
    (tmp_path / "sheets.html").write_text(sheets(tabi.load("jalan", destinations=rows)), "utf-8")
    desktop.goto((tmp_path / "sheets.html").as_uri())
    expect(desktop.locator("h2").first).to_have_text("</script><i>バリ")
