"""A person keeps their seats: the home page's list, the private link, and asking for a seat back."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, assert_accessible, become, button
from tests.server.harness import new_person, ok, until

ONE_CROSSING = {"options": {"crossings": 1}}


def tickets(page):
    return page.locator("a.shell-my-table")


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
    expect(tickets(phone)).to_contain_text(["Your move", f"{['Ana', 'Ben'][winner]} wins"])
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


def test_a_failed_request_does_not_lose_the_list(server, phone, people):
    server.table(tokens=people)
    become(phone, people[0]).goto("/")
    expect(tickets(phone)).to_have_count(1)
    phone.route("**/api/me/tables*", lambda route: route.fulfill(status=503, body=""))
    phone.reload()
    expect(phone.get_by_text("This list may be out of date")).to_be_visible()
    expect(tickets(phone)).to_have_count(1)


def private_link(page):
    button(page, "Your private link").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    return page.get_by_role("textbox", name="Your private link")


def test_one_link_carries_every_table_and_can_be_replaced_though_the_answer_is_lost(
    server, phone, desktop, people
):
    table, laptop = server.table(tokens=people), new_person()
    server.table("lockdown", tokens=[laptop, new_person()])
    become(phone, people[0]).goto("/")
    become(desktop, laptop).goto(private_link(phone).input_value())
    button(desktop, "Yes, it is mine").click()
    expect(tickets(desktop)).to_have_count(2)
    assert "#" not in desktop.url
    desktop.goto(table.url)
    expect(desktop.get_by_role("rowheader", name="Ana (you)")).to_be_visible()

    phone.route("**/api/me/token", lambda route: (route.fetch(), route.abort()))
    button(phone, "Replace the link").click()
    button(phone, "Replace it").click()
    expect(desktop.get_by_text("You are watching.")).to_be_visible()
    phone.reload()
    expect(tickets(phone)).to_have_count(2)
    expect(phone.get_by_text("may be out of date")).to_have_count(0)
    assert people[0] not in private_link(phone).input_value()


def test_a_lost_seat_is_given_back_and_the_old_device_can_throw_the_newcomer_out(server, new_page, people):
    table = server.table(tokens=people)
    ana, old, new = become(new_page(PHONE), people[0]), become(new_page(), people[1]), new_page(PHONE)
    for page in (ana, new):
        page.goto(table.url)
    for answer in ("Refuse", "Agree"):
        button(new, "Ask for a seat").click()
        assert_accessible(new)
        button(new, "I am Ben").click()
        expect(new.get_by_text("Waiting for a player to agree")).to_be_visible()
        expect(new.get_by_text("Your bags")).to_have_count(0)
        button(ana, answer).click()
    expect(new.get_by_role("rowheader", name="Ben (you)")).to_be_visible()
    expect(ana.locator(".toast")).to_contain_text("Ana lets Ben back in")
    expect(button(new, "Throw it out")).to_have_count(0)
    old.goto("/")
    old.get_by_role("link", name="Shared seat").click()
    button(old, "Throw it out").click()
    expect(new.get_by_text("You are watching.")).to_be_visible()
    expect(new.get_by_text("Your bags")).to_have_count(0)


def test_a_latecomer_takes_over_a_bot(server, phone, people):
    table = server.table(people=1, bots=["easy"], tokens=people)
    phone.goto(table.url)
    button(phone, "Ask for a seat").click()
    phone.get_by_label("Your name").fill("Dewi")
    button(phone, "Take over from Momo").click()
    expect(phone.get_by_text("Waiting for a player to agree")).to_be_visible()
    ok(table.call("POST", f"/claims/{table.get()['claims'][0]['id']}", 0))
    expect(phone.get_by_role("rowheader", name="Dewi (you)")).to_be_visible()
