"""A person keeps their seats: the home page's list, the sign-in link, and asking for a seat back."""

import json
import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, assert_accessible, become, button, sign_in_link, sit, tickets
from tests.server.harness import new_person, ok, until
from tests.server.people import Club

ONE_CROSSING = {"options": {"crossings": 1}}


@pytest.fixture
def people():
    return [new_person(), new_person()]


def test_seats_that_the_first_release_kept_are_listed_with_who_won(server, phone):
    going, over = server.table(), server.table(**ONE_CROSSING)
    [winner] = over.finish(seed=1)["result"]["winners"]
    seats = {table.id: {"token": table.tokens[1 - winner], "seen": 1} for table in (going, over)}
    seats["aaaaaaaaaaaaaaaa"] = {"token": "of another database", "seen": 2}
    phone.add_init_script(f"localStorage['tabi.seats'] ??= {json.dumps(json.dumps(seats))}")
    phone.goto("/")
    phone.get_by_text("Finished games (1)").click()
    expect(tickets(phone)).to_contain_text(["Your turn", f"{['Ana', 'Ben'][winner]} wins"])
    assert_accessible(phone)
    phone.get_by_role("button", name="Remove Last Ferry").last.click()
    expect(tickets(phone)).to_have_count(1)
    phone.reload()
    expect(tickets(phone)).to_have_count(1)
    assert "aaaaaaaaaaaaaaaa" in phone.evaluate("localStorage['tabi.seats']")


def test_a_browser_keeps_only_so_many_old_tables_but_every_unfinished_seat(server, phone):
    going, over = server.table(), server.table(**ONE_CROSSING)
    over.finish(seed=1)
    seats = {f"old{at}": {"token": "t", "seen": 2 + at, "adopted": True, "over": True} for at in range(200)}
    seats[going.id] = {"token": going.tokens[0], "seen": 1}
    seats[over.id] = {"token": over.tokens[0], "seen": 999}
    stored = {"seats": seats, "opened": [f"old{at}" for at in range(200)], "read.old0": 1, "read.old199": 1}
    for key, value in stored.items():
        once = f"if (!localStorage['tabi.me']) localStorage['tabi.{key}'] = {json.dumps(json.dumps(value))}"
        phone.add_init_script(once)
    phone.goto("/")
    expect(phone.get_by_text("Finished games (1)")).to_be_visible()
    assert seats.keys() - json.loads(phone.evaluate("localStorage['tabi.seats']")).keys() == {"old0"}
    phone.goto(going.url)
    until(lambda: phone.evaluate("!localStorage['tabi.read.old199']"))
    assert phone.evaluate("localStorage['tabi.read.old0']")


def test_a_resigned_game_says_so_and_is_not_won_whatever_the_bot_scores(server, phone, people):
    table = server.table(people=3, tokens=[*people, new_person()], **ONE_CROSSING)
    ok(table.call("POST", "/resign", 1))
    become(phone, people[1]).goto("/")
    expect(tickets(phone).locator(".chip")).to_have_text("You resigned")
    table.finish(seed=1)
    phone.reload()
    expect(phone.locator(".shell-outcome")).to_have_text(re.compile(r"^You resigned · (Ana|Chie).* wins?$"))
    expect(phone.locator(".shell-won")).to_have_count(0)


def test_an_invitation_leaves_the_home_page_when_the_table_is_full(server, phone):
    club = Club(server, "Ana", "Ben", "Chie")
    ana, ben, chie = club.people
    table = ok(ana.call("POST", "/tables", game="ferry", name="Ana", players=2, club=club.id))["table"]
    become(phone, chie.token).goto("/")
    invitation = tickets(phone).filter(has_text="Invitation")
    expect(invitation).to_have_count(1)
    ok(ben.call("POST", f"/tables/{table}/seats", name="Ben"))
    phone.reload()
    expect(tickets(phone)).to_contain_text(["Fridays"])
    expect(invitation).to_have_count(0)


def best_dates(page):
    page.get_by_role("button", name="Your best").click()
    return page.get_by_role("dialog").get_by_role("link")


def finished_at(page, seconds):
    """The server's list, with every game having ended at that moment."""

    def answer(route):
        listed = route.fetch().json()
        assert all(table["finished"] for table in listed["tables"])
        route.fulfill(json=listed | {"tables": [table | {"finished": seconds} for table in listed["tables"]]})

    page.route("**/api/me/tables?*", answer)


@pytest.mark.parametrize(("zone", "day"), [("Asia/Tokyo", "2 Mar 2024"), ("America/Lima", "1 Mar 2024")])
def test_a_best_score_is_dated_by_when_it_ended_where_the_reader_is(server, new_page, people, zone, day):
    table = server.table(people=1, tokens=people, **ONE_CROSSING)
    [score] = table.finish()["result"]["scores"]
    page = become(new_page(PHONE, timezone_id=zone), people[0])
    wrong = [{"table": table.id, "score": score, "day": "2025-07-09", "daily": False}]
    page.add_init_script(f"localStorage['tabi.best.ferry'] ??= {json.dumps(json.dumps(wrong))}")
    finished_at(page, datetime(2024, 3, 1, 20, tzinfo=UTC).timestamp())
    page.goto("/")
    expect(page.get_by_text("Finished games (1)")).to_be_visible()
    expect(best_dates(page)).to_have_text([f"{score}{day}"])
    expect(tickets(page)).to_contain_text(day.removesuffix(" 2024"))


def test_a_daily_challenge_keeps_its_own_date(server, new_page, people):
    over = server.table(people=1, tokens=people, daily=True).finish()
    page = become(new_page(PHONE, timezone_id="America/Lima"), people[0])
    finished_at(page, datetime(2024, 3, 1, 20, tzinfo=UTC).timestamp())
    page.goto("/")
    day = date.fromisoformat(over["daily"])
    expect(best_dates(page)).to_contain_text(re.compile(rf"{day.day} {day:%b}\w? {day.year}"))


def test_a_table_dates_a_score_only_if_it_saw_the_game_end(server, phone):
    earlier, watched = (server.table(people=1, **ONE_CROSSING) for _ in range(2))
    earlier.finish()
    sit(phone, earlier, 0)
    sit(phone, watched, 0)
    watched.finish()
    expect(button(phone, "Play again")).to_be_visible()
    best = json.loads(phone.evaluate("localStorage['tabi.best.ferry']"))
    assert {each["table"]: bool(each["finished"]) for each in best} == {earlier.id: False, watched.id: True}


def test_the_daily_button_leads_back_to_a_first_try_that_is_not_on_the_list(server, phone, people):
    table = server.table(people=1, tokens=people, daily=True)
    ok(server.me("DELETE", f"/tables/{table.id}", people[0]))
    become(phone, people[0]).goto("/")
    phone.locator("#ferry").get_by_role("button", name="Daily challenge").click()
    expect(phone).to_have_url(table.url)
    expect(phone.get_by_role("rowheader", name="Ana (you)")).to_be_visible()


def test_the_link_of_a_daily_challenge_that_one_has_not_played_says_why_it_is_shut(server, phone, people):
    phone.goto(server.table(people=1, tokens=people, daily=True).url)
    expect(phone.get_by_role("heading", name="This game is hidden for now")).to_be_visible()
    expect(button(phone, "Try again")).to_have_count(0)


def test_a_failed_request_does_not_lose_the_list(server, phone, people):
    server.table(tokens=people)
    become(phone, people[0]).goto("/")
    expect(tickets(phone)).to_have_count(1)
    phone.route("**/api/me/tables*", lambda route: route.fulfill(status=503, body=""))
    phone.reload()
    expect(phone.get_by_text("This list may be out of date")).to_be_visible()
    expect(tickets(phone)).to_have_count(1)


def test_one_link_carries_every_table_and_can_be_replaced_though_the_answer_is_lost(
    server, phone, desktop, people
):
    table = server.table(tokens=people)
    server.table("lockdown", tokens=[people[0], new_person()])
    become(phone, people[0]).goto("/")
    desktop.goto(sign_in_link(phone).input_value())
    expect(tickets(desktop)).to_have_count(2)
    assert "#" not in desktop.url
    desktop.goto(table.url)
    expect(desktop.get_by_role("rowheader", name="Ana (you)")).to_be_visible()

    phone.route("**/api/me/token?*", lambda route: (route.fetch(), route.abort()))
    button(phone, "Replace the link").click()
    button(phone, "Replace link").click()
    expect(desktop.get_by_text("You are watching.")).to_be_visible()
    phone.reload()
    expect(tickets(phone)).to_have_count(2)
    expect(phone.get_by_text("may be out of date")).to_have_count(0)
    assert people[0] not in sign_in_link(phone).input_value()


def test_a_lost_seat_is_given_back_and_the_old_device_can_remove_the_newcomer(server, new_page, people):
    table = server.table(tokens=people)
    ana, old, new = become(new_page(PHONE), people[0]), become(new_page(), people[1]), new_page(PHONE)
    for page in (ana, new):
        page.goto(table.url)
    for answer in ("Decline", "Approve"):
        button(new, "Ask for a seat").click()
        assert_accessible(new)
        button(new, "I am Ben").click()
        expect(new.get_by_text("Waiting for a player to approve your request")).to_be_visible()
        expect(new.get_by_text("Your bags")).to_have_count(0)
        button(ana, answer).click()
    expect(new.get_by_role("rowheader", name="Ben (you)")).to_be_visible()
    expect(ana.locator(".toast")).to_contain_text("Ana lets Ben rejoin")
    expect(button(new, "Remove that device")).to_have_count(0)
    old.goto("/")
    old.get_by_role("link", name="Shared seat").click()
    button(old, "Remove that device").click()
    expect(new.get_by_text("You are watching.")).to_be_visible()
    expect(new.get_by_text("Your bags")).to_have_count(0)


def test_a_latecomer_takes_over_a_bot(server, phone, people):
    table = server.table(people=1, bots=["easy"], tokens=people)
    phone.goto(table.url)
    button(phone, "Ask for a seat").click()
    phone.get_by_label("Your name").fill("Dewi")
    button(phone, "Take over from Momo").click()
    expect(phone.get_by_text("Waiting for a player to approve your request")).to_be_visible()
    ok(table.call("POST", f"/claims/{table.get()['claims'][0]['id']}", 0))
    expect(phone.get_by_role("rowheader", name="Dewi (you)")).to_be_visible()
