"""The story, the final scores and the scorer, at each size that a page really gets."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import SIZES
from tests.browser.helpers import assert_accessible, sit
from tests.browser.japan.test_scorer import TRIP
from tests.browser.tables import CALM

NAMES = ["Alexandra Papadopoulos", "Ben", "Christopher", "さくら"]
FAULTS = """() => [...document.querySelectorAll("main *, dialog *")].flatMap((node) => {
    if (!node.checkVisibility() || node.closest(".visually-hidden")) return [];
    if (![...node.childNodes].some((child) => child instanceof Text && child.data.trim())) return [];
    const size = parseFloat(getComputedStyle(node).fontSize);
    const cut = node.scrollWidth > node.clientWidth && node.clientWidth < 4 * size;
    return size < 11 || cut ? [node.outerHTML] : [];
})"""
ON_TOP = """(nodes) => nodes.map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


@pytest.fixture
def table(server):
    table = server.table("japan", NAMES, seed=3)
    table.finish()
    return table


def numbers(locator):
    return [int(text.split()[0].replace("−", "-")) for text in locator.all_inner_texts()]


def assert_fits(page, selector, count, scrolled=(0,)):
    """At each size, text can be read, and these are what is really at their places."""
    for width, height in SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        assert not page.evaluate(FAULTS), width
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for top in scrolled:
            page.evaluate("(top) => scrollTo(0, top)", top)
            assert page.locator(selector).evaluate_all(ON_TOP) == [True] * count, (width, top)


def test_the_race_ends_on_the_final_scores_and_each_journal_adds_up(table, new_page):
    page, scores = sit(new_page(**CALM), table, 0), table.get()["result"]["scores"]
    for day in ("Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"):
        page.get_by_role("button", name=day).click()
    saturday = numbers(page.locator(".japan-race b"))
    page.get_by_role("button", name="Looking back").click()
    assert numbers(page.locator(".japan-race b")) == scores
    added = [sum(numbers(diary.locator("li > b"))) for diary in page.locator(".japan-diary").all()]
    assert [before + more for before, more in zip(saturday, added, strict=True)] == scores
    assert_accessible(page)
    page.get_by_role("button", name="Final results").click()
    for name, score in zip(NAMES, scores, strict=True):
        page.get_by_role("radio", name=name).check()
        expect(page.locator(".japan-journal > header")).to_contain_text(f"{name} · {score} points")
        assert sum(numbers(page.locator(".japan-journal h3 small"))) == score


def test_the_day_the_race_and_the_controls_stay_in_view_and_the_totals_need_no_scrolling(table, new_page):
    page = sit(new_page(**CALM), table, 0)
    page.get_by_role("button", name="Tuesday").click()
    assert_fits(
        page, ".japan-story h2, .japan-race li, .japan-turner button", 1 + 4 + 3, scrolled=(0, 400, 9999)
    )
    page.get_by_role("button", name="Skip to the scorepad").click()
    best = max(table.get()["view"]["trips"], key=lambda trip: trip["won"])["scorepad"]["days"]
    expect(page.locator(".japan-winner")).to_contain_text(f"with {max(best)} points")
    assert_fits(page, ".japan-results h2, .japan-totals li, .japan-winner figure:first-child", 1 + 4 + 1)


def test_the_scorer_fits_and_its_field_makes_no_iphone_zoom(desktop):
    desktop.goto("/games/japan/scorer.html")
    desktop.locator("input[type=file]").set_input_files([TRIP] * 4)
    expect(desktop.locator("tfoot td")).to_have_count(4)
    expect(desktop.get_by_role("img", name="Winner")).to_have_count(4)
    assert (
        desktop.get_by_label("Name").evaluate("(field) => parseFloat(getComputedStyle(field).fontSize)") >= 16
    )
    assert_fits(desktop, ".scorer-players button", 4)
    desktop.locator(".scorer-week .japan-card").first.click()
    assert_fits(desktop, '.editor-card, [data-keys="points"] button, .editor > footer', 1 + 8 + 1)


def test_the_log_keeps_the_scores_and_the_winner_until_the_story_is_over(server, new_page):
    table = server.table("japan", NAMES[1:3], seed=3)
    table.play_until(lambda now: now["view"]["round"] == 13)
    page = sit(new_page(**CALM), table, 0)
    log, spoken = page.locator(".shell-log li"), page.locator("[aria-live]")
    page.get_by_role("button", name="Log").click()
    table.finish()
    *_, began, _, _, winner = table.get(0)["log"]
    assert "the trip begins" in began and "had the best trip" in winner
    expect(page.get_by_role("heading", name="Monday", level=2)).to_be_visible()
    expect(log.last).to_have_text(began)
    heard = " ".join(spoken.all_text_contents())
    assert began in heard and "finished the trip" not in heard and winner not in heard
    page.reload()
    expect(page.locator(".japan-story")).to_be_visible()
    page.get_by_role("button", name="Log").click()
    expect(log.first).to_contain_text("Round 1:")
    expect(log.last).to_have_text(began)
    page.get_by_role("button", name="Skip to the scorepad").click()
    expect(log.last).to_have_text(winner)


def test_a_chapter_is_told_a_line_at_a_time_and_stops_at_its_end(table, new_page):
    page = new_page()
    page.clock.install()
    sit(page, table, 0).get_by_role("heading", name="Monday").wait_for()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.get_by_role("button", name="Tuesday").click()
    told = page.locator(".japan-diary").first.locator("li.told")
    expect(told).to_have_count(1)
    page.clock.run_for(850)
    expect(told).to_have_count(2)
    page.clock.run_for(20_000)
    expect(page.locator(".japan-diary li:not(.told)")).to_have_count(0)
    expect(page.get_by_role("heading", name="Tuesday")).to_be_visible()
