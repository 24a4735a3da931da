"""A club's page, as its members use it."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.clubs import enter, join, manage, submit, tab, token_of
from tests.browser.helpers import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    assert_accessible,
    assert_no_english,
    become,
    button,
    double_tap,
)
from tests.made_up import NAMES, greek
from tests.server.harness import Table, new_person, ok
from tests.server.people import Club, Person

SHORT = {"options": {"crossings": 1}}
TABS = ("Games", "Chat", "Standings", "Results", "Members")
TRIP = Path(__file__).parents[2] / "fixtures" / "trip-1.json"


def test_a_member_who_lost_their_device_joins_again_and_is_given_their_results(server, phone, desktop):
    club = Club(server, "Ana", "Ben")
    club.box({1: 90, 2: 120})
    join(phone, club.link, "Ben")
    button(enter(desktop, club, at="#members"), "More about Ben").click()
    submit(desktop, "Merge members")
    submit(desktop, "Merge members")
    expect(desktop.get_by_role("alert")).to_contain_text("Choose a member from the list")
    desktop.get_by_label("Ben is the same person as").select_option(label="Ben 2")
    submit(desktop, "Merge members")
    expect(desktop.get_by_role("heading", name="2 members")).to_be_visible()
    tab(phone, "Standings")
    mine = phone.get_by_role("table", name="Standings").locator(".mine")
    expect(mine.get_by_role("cell")).to_have_text(["1", "1", "1", "120"])


def lose_the_first_answer(page, path):
    page.route(f"**{path}?lang=*", lambda route: (route.fetch(), route.abort()), times=1)


def test_a_club_is_started_below_the_games_and_follows_the_sign_in_link(server, phone, desktop):
    phone.goto("/")
    start = button(phone, "Start a club")
    assert start.bounding_box()["y"] > phone.locator(".shell-card").last.bounding_box()["y"]
    start.click()
    phone.get_by_label("The club's name").fill("Sundays")
    lose_the_first_answer(phone, "/api/clubs")
    double_tap(button(phone, "Create club"), lambda: None)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Sundays")
    become(desktop, token_of(phone)).goto("/")
    expect(desktop.locator(".shell-club-tickets strong")).to_have_text(["Sundays"])
    assert_accessible(desktop)


def test_a_chat_line_whose_answer_is_lost_is_said_once_and_reaches_the_others(server, phone, desktop):
    club = Club(server, "Ana", "Ana", "Ben", "Chie", "Dewi")
    for number in range(55):
        ok(club.people[2 + number % 3].call("POST", f"{club.path}/chat", text=f"line {number}"))
    enter(phone, club, 1, "#chat")
    expect(phone.get_by_text("line 54")).to_be_in_viewport()
    button(phone, "Earlier messages").click()
    expect(phone.get_by_text("line 0")).to_be_attached()
    tab(phone, "Games")
    lose_the_first_answer(enter(desktop, club), "/chat")
    for text in ("<b>Friday?</b>", "Or Sunday"):
        desktop.get_by_label("Message to the club").fill(text)
        desktop.keyboard.press("Enter")
    expect(desktop.locator(".shell-chat p")).to_contain_text(["<b>Friday?</b>", "Or Sunday"])
    expect(phone.get_by_role("button", name="Chat New activity")).to_be_visible()
    tab(phone, "Chat")
    expect(phone.locator(".shell-chat p")).to_have_count(57)
    phone.get_by_label("Message to the club").fill("Friday")
    button(phone, "Send").click()
    expect(desktop.locator(".shell-chat bdi").last).to_have_text("Ana 2")


def test_the_owner_renames_removes_changes_the_link_and_leaves(server, new_page):
    club = Club(server, "Ana", "Ben", "Chie")
    ana, ben, chie = (enter(new_page(PHONE), club, at, "#members") for at in range(3))
    expect(button(chie, "Rename the club")).to_have_count(0)
    button(ana, "Rename the club").click()
    ana.get_by_label("The club's name").fill(" ")
    submit(ana, "Save")
    expect(ana.get_by_role("alert")).to_have_text("A name cannot be empty.")
    ana.get_by_label("The club's name").fill("Sundays")
    submit(ana, "Save")
    expect(chie.get_by_role("heading", level=1)).to_have_text("Sundays")
    button(ana, "More about Ben").click()
    submit(ana, "Remove from the club")
    submit(ana, "Remove")
    expect(ben.get_by_text("You are not a member")).to_be_visible()
    button(ana, "Change the link").click()
    submit(ana, "Change the link")
    expect(chie.get_by_role("textbox", name="Invite link")).not_to_have_value(re.compile(club.link))
    ben.goto(f"/c/{club.link}")
    expect(ben.get_by_text("It may have been changed")).to_be_visible()
    button(ana, "Leave the club").click()
    expect(ana.get_by_text("the member who joined first will")).to_be_visible()
    submit(ana, "Leave the club")
    expect(ana.get_by_role("heading", name="Where to?")).to_be_visible()
    expect(button(chie, "Rename the club")).to_be_visible()


def test_an_admin_is_made_removed_and_steps_down_and_cannot_touch_the_owner(server, new_page):
    club = Club(server, "Ana", "Ben", "Chie")
    ana, ben = (enter(new_page(PHONE), club, at, "#members") for at in range(2))
    roles = ana.locator(".shell-club-members small")
    manage(ana, "Ben", "Make admin")
    manage(ben, "Chie", "Make admin")
    expect(roles).to_have_text(["You · Owner", "Admin", "Admin"])
    expect(button(ana, "Step down as admin")).to_have_count(0)
    button(ben, "More about Ana").click()
    expect(ben.get_by_role("dialog").locator(".stack button")).to_have_text(["Merge members"])
    submit(ben, "Close")
    manage(ben, "Chie", "Remove as admin")
    button(ben, "Step down as admin").click()
    submit(ben, "Step down")
    expect(button(ben, "Rename the club")).to_have_count(0)
    expect(roles).to_have_text(["You · Owner"])
    manage(ana, "Ben", "Make owner")
    expect(roles).to_have_text(["You", "Owner"])


def test_a_player_who_resigned_is_listed_last_whatever_their_bot_scored(server, phone):
    club = Club(server, "Ana", "Ben", "Chie")
    players = [
        {"member": member, "name": name, "bot": None, "score": score, "place": place, "won": place == 1}
        for member, name, score, place in [(1, "Ana", 90, 3), (2, "Ben", 10, 2), (3, "Chie", 20, 1)]
    ]
    result = {"result": "a", "game": "ferry", "finished": 0, "may_strike": False}
    result["players"] = [each | {"marks": ["resigned"] * (each["place"] == 3)} for each in players]
    phone.route("**/results*", lambda route: route.fulfill(json={"results": [result], "next": None}))
    expect(enter(phone, club, at="#results").locator(".shell-club-result bdi")).to_have_text(
        ["Chie", "Ben", "Ana"]
    )


def test_a_daily_challenge_is_not_offered_to_the_other_members(server, phone):
    club = Club(server, "Ana", "Ben")
    club.people[1].table(club=club.id, daily=True)
    enter(phone, club).get_by_role("radio", name="Last Ferry").check()
    expect(phone.get_by_role("table", name="First attempts")).to_contain_text("BenNot finished")
    expect(phone.locator("a[href*='/t/']")).to_have_count(0)


def test_a_replaced_sign_in_link_leads_to_the_home_page(server, new_page):
    club = Club(server, "Ana")
    old = club.people[0].token
    watching = enter(new_page(PHONE), club)
    ok(club.people[0].call("PUT", "/me/token", token=new_person()))
    arriving = become(new_page(PHONE), old)
    arriving.goto(f"/club/{club.id}", wait_until="commit")
    for page in (watching, arriving):
        expect(page.get_by_role("heading", name="Where to?")).to_be_visible()
    invited = become(new_page(PHONE), old)
    invited.goto(f"/c/{club.link}")
    expect(button(invited, "Join the club")).to_be_visible()


def test_a_game_from_the_box_is_added_once_and_is_in_the_file(server, phone):
    club = Club(server, "Ana", "Ben")
    expect(enter(phone, club, at="#results").get_by_text("will be listed here")).to_be_visible()
    lose_the_first_answer(phone, "/results")
    button(phone, "Add an in-person game").click()
    submit(phone, "Add to the club")
    expect(phone.get_by_role("alert")).to_contain_text("whole number")
    button(phone, "Add a player").click()
    phone.get_by_label("The guest's name").fill("Mum")
    for at, score in enumerate(("12", "-3", "40")):
        phone.get_by_role("spinbutton").nth(at).fill(score)
    assert_accessible(phone)
    double_tap(button(phone, "Add to the club"), lambda: None)
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.locator(".shell-club-result .won")).to_have_text(["MumGuest40"])
    with phone.expect_download() as saved:
        button(phone, "Download your results (CSV)").click()
    rows = csv.DictReader(saved.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [(row["player"], row["score"]) for row in rows] == [("Ana", "12"), ("Ben", "-3"), ("Mum", "40")]
    button(phone, "Delete").click()
    submit(phone, "Delete game")
    expect(phone.locator(".shell-club-result")).to_have_count(0)


def test_the_scorer_adds_its_totals_to_the_chosen_club(server, phone):
    club = Club(server, "Ana", "Ben")
    ok(Club(server, "Chie", name="Others").join(club.people[0]))
    become(phone, club.people[0].token).goto("/games/japan/scorer.html")
    phone.locator("input[type=file]").set_input_files(TRIP)
    expect(button(phone, "Add to a club")).to_be_visible()
    phone.get_by_label("Name", exact=True).fill("ben")
    button(phone, "Add to a club").click()
    submit(phone, "Fridays")
    submit(phone, "Add to the club")
    expect(phone.locator(".toast")).to_contain_text("added to the results of Fridays")
    [player] = club.people[0].get(f"{club.path}/results")["results"][0]["players"]
    scored = ok(server.http.post("/api/games/japan/tools/score", content=TRIP.read_bytes()))
    assert (player["member"], player["score"]) == (2, scored["scorepad"]["total"])


def test_the_deal_of_the_day_is_played_once_from_the_board(server, phone):
    club = Club(server, "Ana")
    enter(phone, club).get_by_role("radio", name="Last Ferry").check()
    expect(phone.get_by_role("heading", name="Last Ferry")).to_be_visible()
    double_tap(button(phone, "Play today's challenge"), lambda: None)
    expect(phone.get_by_text("Your bags")).to_be_visible()
    [table] = club.people[0].get("/me/tables")["tables"]
    enter(phone, club).get_by_role("radio", name="Last Ferry").check()
    expect(phone.get_by_role("link", name="Continue your game")).to_have_attribute(
        "href", f"/t/{table['table']}"
    )
    score = Table(server, table["table"], [club.people[0].token]).finish()["result"]["scores"][0]
    expect(phone.get_by_role("table", name="First attempts").locator("b")).to_have_text(str(score))
    expect(phone.locator(".shell-club-par b")).to_have_text(re.compile(r"\d"))
    expect(button(phone, "Play today's challenge")).to_have_count(0)


def busy_club(server, names, name):
    club = Club(server, *names, name=name)
    first, second = club.people[:2]
    first.table(second, club=club.id)
    table = first.table(second, Person(server, names[0]), club=club.id, hints=True, **SHORT)
    table.get(0, "/hint")
    table.finish()
    club.box({1: 1_000, 2: -40}, "ferry")
    ok(second.call("POST", f"{club.path}/chat", text=names[0] * 10))
    return club


@pytest.mark.parametrize(
    ("size", "scheme"),
    [
        (SMALL_PHONE, "light"),
        (PHONE, "dark"),
        (PHONE | {"viewport": {"width": 844, "height": 390}}, "light"),
        (DESKTOP, "light"),
        ({"viewport": {"width": 1920, "height": 1080}}, "dark"),
    ],
)
def test_every_page_fits_with_the_longest_names(server, new_page, size, scheme):
    page = enter(new_page(size, color_scheme=scheme), busy_club(server, ["W" * 40] * 6, "W" * 40))
    for name in TABS:
        if name != "Chat" or size["viewport"]["width"] < 900:
            tab(page, name)
        expect(page.get_by_text("Loading…")).to_have_count(0)
        expect(button(page, "Start a game")).to_be_in_viewport(ratio=1)
        if name == "Chat":
            expect(button(page, "Send")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["viewport"]["width"]
        if size in (PHONE, DESKTOP):
            assert_accessible(page)


def test_every_word_is_from_the_catalogs(server, greek_page):
    club, page = busy_club(server, NAMES[:2], NAMES[2]), greek_page(PHONE)
    allowed = {server.url, club.link, "/c/", "--host 0.0.0.0"}
    page.goto(f"/c/{club.link}")
    expect(button(page, greek("Join the club"))).to_be_visible()
    assert_no_english(page)
    page = enter(greek_page(PHONE), club)
    sheets = {
        "Games": ["Start a game"],
        "Results": ["Add an in-person game"],
        "Members": ["Leave the club"],
    }
    for name in TABS:
        tab(page, greek(name))
        expect(page.get_by_text(greek("Loading…"))).to_have_count(0)
        assert_no_english(page, allowed)
        for opener in sheets.get(name, ()):
            button(page, greek(opener)).click()
            assert_no_english(page, allowed)
            page.keyboard.press("Escape")
