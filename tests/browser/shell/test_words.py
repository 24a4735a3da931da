"""Every screen of the shell in the made-up language, in which a Latin letter has bypassed the catalogs."""

import json
from typing import get_args

import pytest
from playwright.sync_api import expect

from tabi import load
from tabi.content import to_csv
from tabi.games.lockdown.figures import Phase
from tests import made_up
from tests.browser.helpers import EARS, PHONE, assert_no_english, sit
from tests.browser.tables import CALM, click_to_the_end, press
from tests.made_up import NAMES, greek
from tests.server.harness import ok

LOCKDOWN, FERRY = load("lockdown"), load("ferry")
CARDS = made_up.content_of(LOCKDOWN)
SECOND_EDITION = {"walk", "either"}
EVERY_PHASE = 629
"""With this seed, three players who click at random are asked each kind of question in 30 moves."""


def button(page, wording):
    return page.get_by_role("button", name=greek(wording)).first


def check(page, wording, allowed=()):
    """Wait for some words, so that the screen which holds them is the one that is checked."""
    expect(page.get_by_text(greek(wording)).filter(visible=True).first).to_be_visible()
    assert_no_english(page, {*CARDS, *allowed})


def check_sheet(page, opener, wording, allowed=()):
    button(page, opener).click()
    check(page, wording, allowed)
    page.get_by_role("button", name=greek("Close")).last.click()


@pytest.fixture
def page(greek_page):
    return greek_page(permissions=["clipboard-write"], **CALM)


def test_home_with_tables_and_best_scores(server, page):
    pair = {"game": "lockdown", "people": NAMES[:2]}
    solo = {"game": "ferry", "people": NAMES[:1]}
    finished = [server.table(**pair), server.table(**solo), server.table(**solo, daily=True)]
    for table in finished:
        table.finish()
    going = [server.table(**pair, options={"first": first}) for first in (0, 1)]
    tables = [*finished, *going, server.table("lockdown", NAMES[:1], empty=1)]
    seats = {table.id: {"token": table.tokens[0], "seen": 0} for table in tables}
    page.add_init_script(f"localStorage['tabi.seats'] = {json.dumps(json.dumps(seats))}")
    page.goto("/")
    check(page, "Their turn")
    check_sheet(page, "Your best", "Your best solo scores")
    expect(page.locator("html")).to_have_attribute("lang", made_up.CODE)


def test_a_new_table_and_an_upload(page):
    page.goto("/")
    page.locator("#lockdown").get_by_role("button", name=greek("Play with bots")).click()
    page.get_by_text(greek("More options")).click()
    page.get_by_label(greek("Starting mood")).fill("99")
    page.get_by_role("button", name=greek("Start"), exact=True).click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label(greek("Upload my own file")).last.check()
    check(page, "Choose a CSV")
    rows = LOCKDOWN.rows["scenarios"]
    columns = list({column: 0 for row in rows for column in row})
    for data, wording in [
        (to_csv(columns, [rows[0] | {"mood": "多"}, *rows[1:]]), "1 error to fix"),
        (b" " * (3 << 20), "The limit for a file"),
        (to_csv(columns, rows), "52 rows"),
    ]:
        file = {"name": "札.csv", "mimeType": "text/csv", "buffer": data}
        page.get_by_label(greek("Choose a CSV")).set_input_files(file)
        check(page, wording, {"札.csv", "mood"})


def test_the_waiting_room_for_host_and_guest(server, page, greek_page):
    table = server.table("lockdown", NAMES[:1], empty=2, options={"board": "monopoly"})
    flag = ["--host 0.0.0.0"]
    sit(page, table, 0)
    check(page, "This link works on this computer only", flag)
    button(page, "Copy link").click()
    check(page, "Copied", flag)
    guest = sit(greek_page(PHONE), table, None)
    check(guest, "invites you")
    button(guest, "Take a seat").click()
    check(guest, "Leave", flag)
    button(page, "Add an easy bot").click()
    check(page, "Everyone is here", flag)
    check(guest, "to start", flag)
    button(page, "Remove").click()
    check(guest, "That seat is no longer yours")


def test_all_that_is_round_a_game(server, page, greek_page):
    table = server.table("lockdown", NAMES[:2], bots=["hard", "random"], seed=3, options={"first": 0})
    page.add_init_script(EARS)
    with page.expect_request(f"**/api/words?game=lockdown&lang={made_up.CODE}"):
        sit(page, table, 0)
    check(sit(greek_page(), table, None), "Watching")
    button(page, "Hint").click()
    expect(button(page, "Hide the hint")).to_be_visible()
    check_sheet(page, "Log", "Nothing has happened yet")
    check_sheet(page, "Chat", "Nobody has said anything yet")
    ok(table.call("POST", "/chat", 1, text="やあ"))
    expect(button(page, "1 unread")).to_be_visible()
    check_sheet(page, "Rules", "Hospital")
    button(page, "Menu").click()
    for name in ("Sound", "Notifications"):
        page.get_by_role("switch", name=greek(name)).check()
    check_sheet(page, "Invite someone", "can watch", ["--host 0.0.0.0"])
    check_sheet(page, "Play on another device", "Keep it private", ["--host 0.0.0.0"])
    button(page, "Show the tips again").click()
    check(page, "will be shown again")
    button(page, "Close").click()
    table.play_until(lambda now: now["to_act"] == [1])
    expect(page.locator(".dock.asked")).to_have_count(0)
    page.evaluate("heard = []")
    table.play_until(lambda now: now["to_act"] == [0])
    page.wait_for_function("(words) => heard.includes(words)", arg=greek("Your turn"))
    check_sheet(page, "Log", "roll")
    button(page, "Players").click()
    button(page, "Let a bot play for").click()
    check(page, "Away, and a bot is playing")
    # The bots would now finish the game at once, so another table shows this.
    sit(page, server.table("lockdown", NAMES[:2]), 0)
    button(page, "Players").click()
    page.get_by_role("button", name=greek("Let a bot play"), exact=True).click()
    check(page, "A bot is playing for you")


@pytest.mark.parametrize(
    ("edition", "people", "phases"),
    [("beta", 3, set(get_args(Phase)) - SECOND_EDITION), ("tabi", 2, SECOND_EDITION)],
    ids=["beta", "tabi"],
)
def test_lockdown_is_played_through_each_phase(server, greek_page, edition, people, phases):
    table = server.table("lockdown", NAMES[:people], seed=EVERY_PHASE, options={"edition": edition})
    pages = [sit(greek_page(PHONE, **CALM), table, seat) for seat in range(people)]

    def check_and_press(mover, move):
        expect(mover.locator(f'[data-move="{move}"]').first).to_be_visible()
        for page in pages:
            assert_no_english(page, CARDS)
        press(mover, move)

    assert click_to_the_end(table, pages, check_and_press) | {"over"} >= phases
    for page in pages:
        assert_no_english(page, CARDS)


def test_after_the_game_the_coach_and_the_replay(server, page):
    table = server.table("lockdown", NAMES[:2], seed=3)
    table.finish()
    lessons = [{"step": 1, "when": "朝", "played": "右", "better": "左", "cost": 2.2}]
    prospects = [{"step": step, "when": "朝", "value": 30 * step} for step in range(3)]
    best = {"step": 0, "when": "朝", "played": "右", "gain": 4}
    review = {"unit": "points", "decisions": 2, "lessons": lessons, "best": best, "prospects": prospects}
    page.route("**/review?*", lambda route: route.fulfill(json=review))
    sit(page, table, 0)
    check_sheet(page, "Ask the coach", "about 2 points")
    lessons.clear()
    check_sheet(page, "Ask the coach", "Well played")
    ok(table.call("POST", "/next", 1, game="lockdown"))
    check(page, "next game")
    page.get_by_role("link", name=greek("Watch replay")).click()
    for wording in ("Next move", "Next move", "Play"):
        button(page, wording).click()
    check(page, "View as")
    page.goto("/replay")
    file = {"name": "記録", "mimeType": "application/json", "buffer": b"[1, 2"}
    page.get_by_label(greek("Choose a file")).set_input_files(file)
    check(page, "not JSON")


def test_the_plain_table_has_english_only_in_the_names_of_a_views_fields(server, page):
    table = server.table("ferry", NAMES[:1], options={"crossings": 1})
    now = table.get(0)
    fields = [name.replace("_", " ").capitalize() for name in (*now["view"], *FERRY.endings)]
    check(sit(page, table, 0), "Your turn", fields)
    table.finish()
    check(page, "Your best solo score", fields)


def test_offline_and_a_server_in_trouble(server, page):
    sit(page, server.table("lockdown", NAMES[:2], options={"first": 0}), 0)
    expect(button(page, "Roll the die")).to_be_visible()
    page.route("**/moves?*", lambda route: route.fulfill(status=503, body=""))
    page.context.set_offline(True)
    check(page, "You are offline")
    check_sheet(page, "Rules", "The rules did not load")
    page.context.set_offline(False)
    button(page, "Roll the die").click()
    check(page, "The server is having trouble. Your move will be sent again.")


def test_the_rules_page_and_dead_ends(page, page_errors):
    for path, wording in [
        ("/rules/lockdown", "Hospital"),
        ("/rules/ferry", "How to play"),
        ("/rules/chess", "This server does not have that game"),
        ("/t/aaaaaaaaaaaaaaaa", "Page not found"),
        ("/nowhere", "There is nothing at this address"),
    ]:
        page.goto(path)
        check(page, wording)
    page.route("**/api/games?*", lambda route: route.fulfill(status=400, body=""))
    page.goto("/")
    check(page, "The server answered with error 400")
    page_errors[:] = [error for error in page_errors if "status of 404" not in error]
