"""Nobody holds the table up: hosts, clocks, votes, the next game, and games that last a week."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import LONG_NAMES, faults_of_fit
from tests.browser.helpers import (
    PHONE,
    assert_accessible,
    assert_no_english,
    become,
    button,
    double_tap,
    set_hidden,
    sit,
)
from tests.browser.tables import CALM, press
from tests.made_up import NAMES, greek
from tests.server.harness import Table, new_person, ok, until


def test_the_host_leaves_and_a_guest_renames_sets_a_clock_and_starts(server, phone, desktop):
    table = server.table(people=["Ana", "Ana"], start=False)
    sit(desktop, table, 0)
    sit(phone, table, 1)
    expect(phone.locator(".shell-seat bdi")).to_have_text(["Ana", "Ana 2"])
    button(phone, "Change your name").click()
    phone.get_by_role("textbox", name="Your name").fill("Anita")
    button(phone, "Save").click()
    expect(desktop.locator(".shell-seat bdi")).to_have_text(["Ana", "Anita"])
    button(desktop, "Leave").click()
    button(phone, "Add an easy bot").click()
    phone.get_by_text("Turn-based").click()
    phone.get_by_label("Time limit for each move").select_option(label="3 days")
    assert_accessible(phone)
    button(phone, "Start the game").click()
    expect(phone.get_by_role("timer")).to_have_text(re.compile("^[23]d$"))
    assert (table.get()["pace"], table.get()["clock"]) == ("slow", 259_200)


def test_a_guest_starts_without_an_absent_host_and_a_host_can_cancel(server, phone):
    table = server.table(start=False)
    expect(sit(phone, table, 1).get_by_text("The host is away")).to_be_visible()
    button(phone, "Start the game").click()
    expect(phone.get_by_role("rowheader", name="Ben (you)")).to_be_visible()
    sit(phone, server.table(start=False), 0)
    button(phone, "Cancel the table").click()
    button(phone.get_by_role("dialog"), "Cancel the table").click()
    expect(phone.get_by_role("heading", name="The table was cancelled.")).to_be_visible()


def test_the_clock_shown_is_the_servers_on_a_phone_that_is_an_hour_out_and_fits(server, new_page):
    table = server.table("lockdown", LONG_NAMES, clock=600, options={"first": 0})
    page = new_page(PHONE, **CALM)
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 3_600_000; }")
    expect(sit(page, table, 0).get_by_role("timer")).to_have_accessible_name(re.compile("You have (9|10)m"))
    assert not faults_of_fit(page, [".lockdown-board", ".shell-clock"], "header .button, [data-move]")


def test_a_player_is_told_when_their_time_has_run_out(server, phone):
    table = server.table(clock=5, start=False)
    button(sit(phone, table, 0), "Start the game").click()
    expect(phone.get_by_role("log")).to_contain_text("Ana ran out of time, so a bot made their move.")


def test_a_nudge_is_heard_and_two_votes_end_the_game(server, phone, desktop):
    table = server.table()
    sit(phone, table, 0)
    button(sit(desktop, table, 1), "Players").click()
    double_tap(button(desktop, "Nudge Ana"), lambda: None)
    expect(phone.locator(".toast")).to_have_text("Ben nudges Ana.")
    expect(desktop.get_by_text("replace them with a bot in")).to_be_visible()
    button(desktop, "Vote to end the game").click()
    button(desktop, "Vote to end it").click()
    expect(phone.get_by_text("End the game with no result? In favour: Ben.")).to_be_visible()
    assert_accessible(phone)
    button(phone, "Agree").click()
    expect(phone.get_by_role("heading", name="The players voted to end the game.")).to_be_visible()
    expect(button(phone, "Play again")).to_be_visible()
    assert table.get(0, "/log").count("Ben nudges Ana.") == 1


def test_a_solo_game_is_given_up_and_again_starts_at_once(server, phone):
    table = server.table(people=1, bots=["easy"])
    button(sit(phone, table, 0), "Players").click()
    button(phone, "Quit this game").click()
    button(phone, "Quit").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    button(phone, "Play again").click()
    expect(phone.get_by_role("rowheader", name="Ana (you)")).to_be_visible()
    assert table.get()["next"]["table"] in phone.url


def test_another_game_waits_for_a_friend_who_is_still_reading_and_one_who_was_away(server, new_page):
    people = [new_person() for _ in range(3)]
    table = server.table(people=3, tokens=people, options={"crossings": 1})
    table.finish()
    ana, ben, chie = (become(new_page(PHONE), token) for token in people)
    for page in (ana, ben):
        page.goto(table.url)
    button(ana, "Choose another game").click()
    ana.get_by_role("button", name="Jalan-Jalan").click()
    expect(ana.get_by_text("Waiting for Ben and Chie")).to_be_visible()
    button(ben, "Join Ana's next game").click()
    expect(ana.get_by_text("Waiting for Chie")).to_be_visible()
    chie.goto("/")
    chie.get_by_role("link", name="Invitation").click()
    chie.get_by_label("Your name").fill("Chie")
    button(chie, "Take a seat").click()
    button(ana, "Start the game").click()
    for page in (ana, ben, chie):
        expect(page.get_by_role("heading", name="Round 1 of 3")).to_be_visible()
    assert Table(server, table.get()["next"]["table"], people).get(2)["seat"] == 2


def at_the_discussion(server, names):
    table = server.table("jalan", names, pace="slow", seed=2, options={"first": 0})
    table.play_until(lambda now: now["view"]["phase"] == "discussion")
    return table


def test_a_slow_table_tells_what_was_missed_once_and_takes_orders_with_the_card(server, new_page):
    table = at_the_discussion(server, 3)
    page = sit(new_page(PHONE, **CALM), table, 0)
    missed = page.get_by_role("dialog", name="While you were away").get_by_role("listitem")
    expect(missed).to_contain_text(["Ben votes", "Chie votes"])
    expect(missed).to_have_count(2)
    button(page, "Back to the game").click()
    page.reload()
    press(page, "place none")
    button(page, "Close").click()
    assert table.get(0)["number"] == 2
    press(page, "place none")
    page.get_by_role("switch", name="The Hype").check()
    assert_accessible(page)
    with page.expect_request("**/moves?*") as sent:
        button(page, "Confirm").click()
    assert sent.value.post_data_json == {"number": 2, "move": "place none", "orders": ["hype"]}
    set_hidden(page, True)
    table.play(1, "place none"), table.play(2, "place none")
    set_hidden(page, False)
    expect(missed.last).to_be_visible()
    expect(missed).to_have_text(table.get(0, f"/log?after={table.get(0)['last_chose']}"))


def test_a_hidden_page_does_not_stall_a_mama_window(server, new_page):
    table = server.table("jalan", people=3, seed=1)
    seat = table.play_until(lambda now: now["view"]["phase"] == "mama")["to_act"][0]
    number, page = table.get(seat)["number"], new_page(PHONE, **CALM)
    page.add_init_script('Object.defineProperty(document, "hidden", { value: true })')
    sit(page, table, seat)
    until(lambda: table.get(seat)["number"] > number)


@pytest.mark.parametrize("seat", [0, None])
def test_all_of_it_is_in_the_catalogs(server, greek_page, seat):
    table = server.table(people=NAMES[:3], pace="slow", clock=3600)
    ok(table.call("POST", "/votes", 1, agree=True))
    ok(table.call("POST", "/nudges", 1, seat=2))
    page = sit(greek_page(), table, seat)
    fields = [name.replace("_", " ").capitalize() for name in table.get(0)["view"]]
    if seat is not None:
        page.get_by_role("dialog", name=greek("While you were away")).wait_for()
        assert_no_english(page, fields)
        page.get_by_role("button", name=greek("Back to the game")).click()
    page.get_by_role("button", name=greek("Players")).click()
    opener = "Ask for a seat" if seat is None else "Resign"
    page.get_by_role("dialog").get_by_role("button", name=greek(opener)).click()
    expect(page.get_by_role("dialog")).to_have_count(2)
    assert_no_english(page, fields)


def test_a_slower_choice_of_game_is_told_so_and_a_cancelled_one_is_not_reopened(server, phone):
    table = server.table(options={"crossings": 1})
    table.finish()
    button(sit(phone, table, 0), "Choose another game").click()
    other = Table(server, ok(table.call("POST", "/next", 1, game="lockdown"))["next"]["table"], table.tokens)
    phone.get_by_role("button", name="Jalan-Jalan").click()
    expect(phone.get_by_text("Ben has just opened a table for Tokyo Lockdown.")).to_be_visible()
    ok(other.call("POST", "/cancel", 1))
    phone.reload()
    button(phone, "Join Ben's next game").click()
    expect(button(phone, "Play again")).to_be_visible()
    assert table.get()["next"]["table"] == other.id


def test_a_nudge_waits_for_someone_who_was_away(server, phone):
    table = server.table(pace="slow")
    ok(table.call("POST", "/nudges", 1, seat=0))
    expect(sit(phone, table, 0).get_by_role("dialog", name="While you were away")).to_contain_text(
        "Ben nudges Ana."
    )
