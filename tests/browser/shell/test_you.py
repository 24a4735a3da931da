"""The page "You", and a club's ratings and periods."""

import time

from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, button
from tests.browser.shell.test_club import tab
from tests.server.people import Club, Person


def sign_in(page, person):
    page.add_init_script(f"""localStorage.setItem("tabi.me", '"{person.token}"')""")


def test_finished_games_show_as_wins_scores_and_stamps(server, phone):
    sign_in(phone, ana := Person(server, "Ana"))
    ends = [ana.table(game="japan", daily=daily).finish() for daily in (False, True)]
    scores = [end["result"]["scores"][0] for end in ends]
    phone.goto("/")
    phone.get_by_role("link", name="You", exact=True).tap()
    expect(phone.get_by_role("table", name="Wins").locator("tbody tr")).to_have_text("Normal travel agent02")
    expect(phone.locator("main")).to_contain_text(f"Your best score is {max(scores)}")
    expect(phone.locator(".shell-chart circle")).to_have_count(2)
    expect(phone.locator(".shell-ladder li")).to_have_count(12)
    expect(phone.get_by_role("table", name="Daily challenges").locator(".behind")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_text("Passport").tap()
    seen = {stop["card"] for end in ends for stop in end["view"]["trips"][0]["stops"] if stop["face"] == "up"}
    expect(phone.locator(".shell-stamps button")).to_have_count(len(seen))
    assert_accessible(phone)
    phone.locator(".shell-stamps button").first.tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Visited")


def test_an_in_person_game_of_last_year_is_rated_and_counts_in_that_years_standings(server, phone):
    club, year = Club(server, "Ana", "Ben"), time.localtime().tm_year
    club.box({1: 9, 2: 3}, game="jalan")
    sign_in(phone, club.people[0])
    phone.goto(f"/club/{club.id}")
    tab(phone, "Results")
    button(phone, "Add an in-person game").tap()
    phone.get_by_role("dialog").get_by_role("combobox").first.select_option(label="Jalan-Jalan")
    phone.get_by_label("Date").fill(f"{year - 1}-12-31")
    for field, score in zip(phone.get_by_label("Score", exact=True).all(), "18", strict=True):
        field.fill(score)
    button(phone, "Add to the club").tap()
    expect(phone.locator(".shell-club-result")).to_have_count(2)
    tab(phone, "Standings")
    expect(phone.get_by_role("table", name="Ratings").locator("tbody tr")).to_have_count(2)
    for period, first in ((f"{year - 1}", "Ben"), (f"{year}", "Ana"), (f"December {year - 1}", "Ben")):
        phone.get_by_label("Period").select_option(label=period)
        expect(phone.get_by_role("table", name="Standings").locator("tbody th").first).to_contain_text(first)
    assert_accessible(phone)
