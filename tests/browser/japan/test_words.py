"""Japan's table and scorer in the made-up language, in which a Latin letter has bypassed the catalogs."""

import json
import random
from typing import get_args

from playwright.sync_api import expect

from tabi import load
from tabi.games.japan.figures import Question, Step
from tabi.printing.sheets import sheets
from tests import made_up
from tests.browser.helpers import PHONE, assert_no_english, sit
from tests.browser.japan.test_table import drawn
from tests.browser.tables import CALM
from tests.games.japan.positions import card
from tests.made_up import NAMES, greek

CARDS = made_up.content_of(load("japan"))
EVERY_STEP = 184
"""With this seed, a solo player who moves at random is asked each kind of question."""
PAINTED = """() => {
    const [painted, paint] = [[], CanvasRenderingContext2D.prototype.fillText];
    CanvasRenderingContext2D.prototype.fillText = function (...given) {
        painted.push(given[0]);
        paint.apply(this, given);
    };
    return painted;
}"""


def button(page, wording):
    return page.get_by_role("button", name=greek(wording)).first


def check(page, wording, allowed=()):
    """Wait for some words, so that the screen which holds them is the one that is checked."""
    expect(page.get_by_text(greek(wording)).filter(visible=True).first).to_be_visible()
    assert_no_english(page, {*CARDS, *allowed})


def check_sheet(page, opener):
    before = page.get_by_role("dialog").count()
    opener.click()
    expect(page.get_by_role("dialog")).to_have_count(before + 1)
    assert_no_english(page, CARDS)
    button(page.get_by_role("dialog").last, "Close").click()


def check_step(page, now):
    """The question, and all that can be opened from it without making a move."""
    drawn(page, now)
    assert_no_english(page, CARDS)
    if any(offer["move"].startswith("research") for offer in now["moves"]):
        page.locator(".japan-dock [aria-expanded]").click()
        check(page, "choose decks to draw from")
    if now["view"]["you"]["step"] in ("play", "discard"):
        page.locator(".japan-hand [data-card]").first.click()
        assert_no_english(page, CARDS)


def test_a_solo_game_at_each_kind_of_decision_then_its_story_and_journal(server, greek_page):
    table = server.table("japan", NAMES[:1], seed=EVERY_STEP)
    page, chance, seen = sit(greek_page(**CALM), table, 0), random.Random(0), set()
    while not (now := table.get(0))["result"]:
        if (step := now["view"]["you"]["step"]) not in seen or now["number"] % 9 == 0:
            seen.add(step)
            check_step(page, now)
        table.play(0, chance.choice(now["moves"])["move"])
    assert seen == {*get_args(Step), *get_args(Question)} - {"trip", "done"}
    expect(page.locator(".japan-story")).to_be_visible()
    while page.locator(".japan-story").count():
        assert_no_english(page, CARDS)
        page.locator(".japan-turner .primary").click()
    page.get_by_role("radio", name=greek("The travel agent")).check()
    check(page, "A week in Japan")
    painted = page.evaluate_handle(PAINTED)
    with page.expect_download():
        button(page, "Save as a picture").click()
    assert greek("A week in Japan") in painted.json_value()
    assert not made_up.english_in("".join(painted.json_value()), CARDS)


def test_a_table_of_friends_its_sheets_and_a_spectator(server, greek_page):
    table = server.table("japan", NAMES[:3], seed=1)
    page = sit(greek_page(PHONE, **CALM), table, 0)
    button(page, "Scores and itineraries").click()
    check_sheet(page, button(page, "Discards"))
    button(page, "Close").click()
    drawn(page, table.play_until(lambda now: now["view"]["round"] == 8))
    page.locator(".japan-hand [data-card]").first.click()
    expect(page.locator(".japan-slot b").first).not_to_be_empty()
    check(page, "Tap a slot for this card")
    drawn(page, table.play_until(lambda now: now["view"]["you"]["step"] == "pass"))
    check(page, "Pass to")
    drawn(page, table.play_until(lambda now: now["view"]["you"]["step"] == "done"))
    check(page, "Waiting for")
    check_sheet(page, button(page, "Your Experience Tracks"))
    check_sheet(page, page.locator(".japan-week .japan-card:not(.covered)").first)
    button(page, "Scores and itineraries").click()
    check_sheet(page, button(page, "See the itinerary of"))
    check_sheet(page, button(page, "Discards"))
    check(sit(greek_page(), table, None), "Round 8")
    table.finish()
    button(page, "Skip to the scorepad").click()
    check(page, "Final results")


def test_the_scorer(greek_page):
    page = greek_page(PHONE)
    page.goto("/games/japan/scorer.html")
    check(page, "Total")
    expect(page).to_have_title(greek("Scorer for Let's Go! To Japan · Tabi"))
    button(page, "Start with Monday").click()
    check(page, "Tap the card's points")
    button(page, "Walk").click()
    check(page, "Choose the city on the back")
    page.get_by_role("button", name="2", exact=True).click()
    button(page, "City and points").click()
    check(page, "Whichever is best")
    sheet = page.get_by_role("dialog")
    for wording in (
        "Walk",
        "More",
        "This is the day's last card",
        "Next: the highlight",
        "More",
        "None",
        "Temple",
    ):
        button(sheet, wording).first.click()
        check(page, "Remove")
    for wording in ("Next: the bonus", "Extra icons", "Wild token", "Next:"):
        button(sheet, wording).first.click()
    sheet.get_by_role("button", name="2", exact=True).click()
    check(page, "Or choose a card that you entered before")
    button(page, "Close").click()
    for tab, wording in (("Rounds", "Next round"), ("My cards", "Find a card"), ("Scorepad", "Total")):
        page.get_by_role("radio", name=greek(tab)).check()
        check(page, wording)
    page.locator(".scorer-add").first.click()
    button(page, "Close").click()

    rich = card("calm food", 3, "1 food, no costly", "2 points, 1 per (food + kyoto_day), 1 calm", "kyoto")
    trip = {"days": [[card(), rich], [{"walk": "tokyo"}, card(city="either")]], "wilds": 1}
    for data, wording in [(trip, "Best choices for 旅"), ({"days": [1]}, "was not loaded")]:
        file = {"name": "旅", "mimeType": "application/json", "buffer": json.dumps(data).encode()}
        page.locator("input[type=file]").set_input_files(file)
        check(page, wording)
    button(page, "Close").click()
    check_sheet(page, button(page, "旅, Monday"))
    button(page, "Remove this player").click()
    button(page, "Restore").click()
    check(page, "has been restored")
    page.route("**/tools/*", lambda route: route.fulfill(status=400, body=""))
    button(page, "More: Wild tokens").click()
    check(page, "Try again")
    page.reload()
    check(page, "This page did not load")


def test_the_sheets_to_print(desktop, tmp_path, greek):
    (tmp_path / "sheets.html").write_text(sheets(load("japan"), greek), "utf-8")
    desktop.goto((tmp_path / "sheets.html").as_uri())
    expect(desktop.locator(".sheets-card")).to_have_count(2 * 128)
    assert_no_english(desktop, CARDS)
