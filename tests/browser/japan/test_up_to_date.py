"""The figures and cards on screen are those of the present position."""

import json

from playwright.sync_api import expect

import tabi
from tabi.games.japan.guide import GUIDE
from tests.browser.helpers import DESKTOP, PHONE, assert_accessible, button, sit
from tests.browser.japan.test_table import click
from tests.browser.tables import CALM

OPENING = (
    "0 place K03 mon 1, 0 pass, 1 place T31 wed 1, 1 pass, 0 place K07 mon 1, 0 pass, "
    "1 place K46 fri 1, 1 pass, 0 place K08 mon 1, 0 bonus train, 0 pass, 1 place K60 wed 1, 1 pass, "
    "0 place T63 tue 1"
)
"""The guided game's first four cards."""


def assert_four_cards_are_counted(page):
    """Monday has 9 and a highlight of 5. Tuesday's card and the luxury train to it bring the week to 20."""
    expect(page.locator(".japan-total")).to_have_text("20")
    expect(page.locator(".japan-day-total").first).to_have_text("14")
    expect(page.locator(".japan-main .japan-crossing")).to_have_text("+2")
    expect(page.locator(".japan-experience .count").first).to_have_text("3")


def test_the_guided_games_score_is_what_each_slot_promised(new_page):
    page = new_page(DESKTOP, **CALM)
    page.clock.install(time=0)
    page.goto("/learn/japan")
    expect(page.locator(".japan-total")).to_have_text("0")
    page.clock.pause_at(60_000)  # No later request can put a wrong score right.
    totals = {"place K03 mon 1": 3, "place K07 mon 1": 6, "place K08 mon 1": 14, "place T63 tue 1": 20}
    for step in GUIDE.steps:
        if not totals:
            break
        if move := getattr(step, "move", None):
            page.locator(f'[data-move="{move}"]').click()
            if move in totals:
                expect(page.locator(".japan-total")).to_have_text(str(totals.pop(move)))
        elif hasattr(step, "say"):
            button(page, "Next").click()
        page.clock.run_for(500)
    assert_four_cards_are_counted(page)


def test_a_replay_shows_the_tracks_day_totals_and_trains_of_each_step(desktop, tmp_path):
    moves = [[int(each[0]), each[2:]] for each in OPENING.split(", ")]
    record = tabi.Record(tabi.load("japan", players=2), GUIDE.seed).to_json() | {"moves": moves}
    (file := tmp_path / "game.json").write_text(json.dumps(record))
    desktop.goto("/replay")
    desktop.locator("input[type=file]").set_input_files(file)
    desktop.get_by_role("slider").fill(str(len(moves)))
    assert_four_cards_are_counted(desktop)
    button(desktop, "Previous move").click()
    expect(desktop.locator(".japan-total")).to_have_text("14")


def test_open_sheets_follow_the_round(server, new_page):
    table, page = server.table("japan", people=2, seed=GUIDE.seed), new_page(PHONE, **CALM)
    sit(page, table, 0).get_by_role("button", name="Scores and itineraries").click()
    button(page, "See the itinerary of Ben").click()
    week = page.get_by_role("dialog", name="Ben: itinerary")
    expect(week.locator(".japan-day")).to_have_count(6)
    for seat, move in ((0, "place K03 mon 1"), (0, "pass"), (1, "place T31 wed 1"), (1, "pass")):
        table.play(seat, move)
    expect(week.get_by_role("region", name="Wednesday").locator(".japan-card")).to_have_count(1)
    expect(page.locator("dialog .japan-mini")).to_have_count(1)
    button(week, "Close").click()
    button(page, "Discards (0)").click()
    table.play(0, "walk K07 kyoto")
    table.play_until(lambda now: now["view"]["round"] == 3)
    expect(page.locator(".japan-pile li")).to_have_count(len(table.get(0)["view"]["discards"]))


def test_a_score_that_cannot_be_fetched_is_replaced_by_a_notice_until_it_comes(server, new_page):
    table, page = server.table("japan", people=2, seed=GUIDE.seed), new_page(PHONE, **CALM)
    yours = sit(page, table, 0).locator(".japan-scores")
    expect(yours.locator(".own b")).to_have_text("0")
    # Not a status that api.js waits out by itself.
    page.route("**/preview?*", lambda route: route.fulfill(status=409, json={"detail": "No."}))
    click(page, "place K03 mon 1")
    expect(yours).to_contain_text("Score unavailable")
    expect(yours.locator(".own b")).to_have_count(0)
    assert_accessible(page)
    page.unroute("**/preview?*")
    expect(yours.locator(".own b")).to_have_text("3")
    expect(yours).not_to_contain_text("Score unavailable")
