"""Whose a seat is: asking for one, being let into one, and the seats that the next game keeps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, SMALL_PHONE, assert_accessible, become, button, sit
from tests.server.harness import Table, new_person, ok, until
from tests.server.people import Person

SHORT = {"crossings": 1}


def of_people(server, count, game="ferry", **more):
    return server.table(game, people=count, tokens=[new_person() for _ in range(count)], **more)


def visit(page, table, token):
    become(page, token).goto(table.url)
    expect(page.locator("main > *").first).to_be_attached()
    return page


def let_in(server, table, seat, by):
    newcomer = Person(server, "")
    [claim] = ok(newcomer.call("POST", f"/tables/{table.id}/claims", seat=seat))["claims"]
    ok(table.call("POST", f"/claims/{claim['id']}", by))
    return newcomer


def offered(page):
    """The buttons of the Players sheet."""
    page.get_by_role("button", name="Players").click()
    return page.get_by_role("dialog").locator(".stack button.small")


def next_table(server, table):
    return Table(server, until(lambda: table.get().get("next"))["table"], table.tokens)


def test_a_rival_cannot_take_a_connected_players_seat_from_a_second_window(server, new_page):
    table = of_people(server, 2)
    ana, ben = (visit(new_page(PHONE), table, token) for token in table.tokens)
    second = sit(new_page(SMALL_PHONE), table, None)
    button(second, "Ask for a seat").click()
    button(second, "I am Ana").click()
    expect(second.get_by_text("Ana is online on another device")).to_be_visible()
    expect(ana.get_by_text("Another device is asking to use your seat")).to_be_visible()
    ok(table.call("POST", "/chat", 0, text="Nice try"))
    expect(button(ben, "Chat, 1 unread")).to_be_visible()  # So Ben's page has the request too.
    expect(button(ben, "Approve")).to_have_count(0)
    assert table.call("POST", f"/claims/{table.get()['claims'][0]['id']}", 1).status_code == 403
    button(ana, "Decline").click()
    expect(second.get_by_text("You are watching.")).to_be_visible()
    expect(second.get_by_text("Your bags")).to_have_count(0)


def test_a_newcomer_can_only_play_and_is_removed_with_their_chat_after_the_game(server, new_page):
    table = of_people(server, 2, options=SHORT)
    newcomer = let_in(server, table, 0, by=1)
    ok(table.call("POST", "/votes", 1, agree=True))
    ok(newcomer.call("POST", f"/tables/{table.id}/chat", text="I am a fool"))
    ok(table.call("POST", "/chat", 1, text="Are you?"))
    new, ben = visit(new_page(SMALL_PHONE), table, newcomer.token), visit(new_page(), table, table.tokens[1])
    expect(new.locator(".shell-banner")).to_contain_text("you cannot resign, vote, leave or act as host")
    assert_accessible(new)
    button(new, "Close").click()
    expect(new.locator(".shell-banner")).to_have_count(0)
    button(new, "Menu").click()
    expect(new.get_by_role("switch", name="Sound")).to_be_visible()
    expect(new.get_by_role("switch", name="Hints")).to_have_count(0)
    button(new, "Close").click()
    expect(offered(new)).to_have_text(["Let a bot play", "Nudge"])

    ben.get_by_role("button", name="Chat").click()
    expect(ben.locator(".shell-chat p")).to_have_text(["I am a fool", "Are you?"])
    table.finish()
    button(visit(new_page(PHONE), table, table.tokens[0]), "Remove that device").click()
    expect(ben.locator(".shell-chat p")).to_have_text(["Are you?"])
    assert newcomer.get(f"/tables/{table.id}")["seat"] is None


def test_a_player_who_resigned_is_asked_nothing_and_offered_nothing(server, phone):
    table = of_people(server, 3)
    ok(table.call("POST", "/resign", 0))
    ok(table.call("POST", "/votes", 1, agree=True))
    ok(Person(server, "").call("POST", f"/tables/{table.id}/claims", seat=2))
    expect(visit(phone, table, table.tokens[0]).locator(".shell-banner")).to_have_text("You have resigned.")
    button(phone, "Close").click()
    expect(phone.locator(".shell-banner")).to_have_count(0)
    buttons = offered(phone)
    expect(phone.get_by_role("dialog").get_by_text("Chie")).to_be_visible()
    expect(buttons).to_have_count(0)


def test_a_player_whose_seat_a_bot_plays_still_votes_on_ending_the_game(server, phone):
    table = server.table()
    ok(table.call("PATCH", "/seats/0", 0, bot="easy"))
    ok(table.call("POST", "/votes", 1, agree=True))
    button(sit(phone, table, 0), "Agree").click()
    expect(phone.get_by_role("heading", name="The players voted to end the game.")).to_be_visible()


def test_a_lost_seat_is_asked_for_in_a_full_waiting_room_and_its_owner_is_told(server, new_page):
    table = of_people(server, 2, start=False)
    ana, new = visit(new_page(PHONE), table, table.tokens[0]), sit(new_page(SMALL_PHONE), table, None)
    button(new, "Ask to rejoin").click()
    button(new, "I am Ben").click()
    expect(new.get_by_text("Waiting for a player to approve your request.")).to_be_in_viewport()
    assert_accessible(new)
    button(ana, "Approve").click()
    expect(new.get_by_text("Waiting for Ana to start")).to_be_visible()
    expect(button(new, "Leave")).to_have_count(0)
    button(visit(new_page(PHONE), table, table.tokens[1]), "Remove that device").click()
    expect(button(new, "Ask to rejoin")).to_be_visible()


def test_reserved_seats_wait_for_their_players_until_the_host_frees_one(server, new_page):
    table = of_people(server, 3, options=SHORT)
    table.finish()
    ben = visit(new_page(SMALL_PHONE), table, table.tokens[1])
    button(ben, "Play again").click()
    rows = ben.locator(".shell-seat > div")
    expect(rows).to_contain_text(["Reserved for Ana", "Host", "Reserved for Chie"])
    assert_accessible(ben)
    after = next_table(server, table)
    dewi = sit(new_page(PHONE), after, None)
    expect(dewi.get_by_role("note")).to_contain_text("Only Ana and Chie can take a seat")
    expect(button(dewi, "Free the seat reserved for Ana")).to_have_count(0)
    dewi.get_by_label("Your name").fill("Dewi")
    button(dewi, "Take a seat").click()
    expect(dewi.locator(".toast")).to_contain_text("reserved")
    chie = visit(new_page(PHONE), after, table.tokens[2])
    chie.get_by_label("Your name").fill("Chie")
    button(chie, "Take a seat").click()
    expect(chie.get_by_text("Waiting for Ana")).to_be_visible()
    button(ben, "Free the seat reserved for Ana").click()
    expect(dewi.get_by_role("note")).to_have_count(0)
    button(dewi, "Take a seat").click()
    button(ben, "Start the game").click()
    expect(ben.get_by_role("rowheader", name="Ben (you)")).to_be_visible()
    assert after.get()["names"] == ["Dewi", "Ben", "Chie"]


def test_a_player_who_had_a_seats_own_link_gets_their_reserved_seat_by_the_plain_link(server, phone):
    table = server.table(options=SHORT)
    sit(phone, table, 0).goto("about:blank")
    table.finish()
    ok(table.call("POST", "/next", 1, game="ferry"))
    phone.goto(next_table(server, table).url)
    phone.get_by_label("Your name").fill("Ana")
    button(phone, "Take a seat").click()
    expect(
        phone.get_by_text("Waiting for Ben to start").or_(phone.get_by_text("host is away"))
    ).to_be_visible()
    assert next_table(server, table).get(0)["seat"] == 0


def test_an_owner_gets_her_seat_in_the_next_game_though_a_newcomer_sat_down_first(server, phone):
    table = of_people(server, 2, options=SHORT)
    newcomer = let_in(server, table, 0, by=1)
    table.finish()
    ok(table.call("POST", "/next", 1, game="ferry"))
    after = next_table(server, table)
    ok(newcomer.call("POST", f"/tables/{after.id}/seats", name="Ana"))
    button(visit(phone, after, table.tokens[0]), "Take a seat").click()
    expect(button(phone, "Leave")).to_be_visible()
    assert after.get(0)["seat"] == 0


@pytest.mark.parametrize("way", ["Play again", "an invitation"])
def test_the_next_game_keeps_seats_colours_and_the_first_player_on_a_shared_device(server, new_page, way):
    host, page = Person(server, "Ana"), new_page(PHONE, reduced_motion="reduce")
    body = {"game": "lockdown", "name": "Ana", "players": 3}
    table = Table(server, ok(host.call("POST", "/tables", **body))["table"], [host.token])
    sit(page, table, None).get_by_label("Your name").fill("Ben")
    button(page, "Take a seat").click()
    button(page, "Add a player on this device").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Chie")
    page.keyboard.press("Enter")
    expect(page.get_by_text("On this device", exact=True)).to_be_visible()
    ok(table.call("PATCH", "", 0, options={"first": 2}))
    colours = "faces => faces.map((face) => getComputedStyle(face).getPropertyValue('--seat'))"
    before = page.locator("header .avatar").evaluate_all(colours)
    assert len(set(before)) == 3
    ok(table.call("POST", "/start", 0))
    ok(table.call("POST", "/votes", 0, agree=True))
    button(page, "Agree").click()

    if way == "Play again":
        button(page, "Play again").click()
        after = next_table(server, table)
        expect(page.get_by_text("Reserved for Ana")).to_be_visible()
        expect(page.get_by_text("On this device", exact=True)).to_be_visible()
        ok(after.call("POST", "/seats", 0, name="Ana"))
        button(page, "Start the game").click()
    else:
        expect(button(page, "Play again")).to_be_visible()
        ok(table.call("POST", "/next", 0, game="lockdown"))
        after = next_table(server, table)
        page.goto(after.url)
        button(page, "Take a seat").click()
        expect(page.get_by_text("On this device", exact=True)).to_be_visible()
        ok(after.call("POST", "/start", 0))
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("^Chie"))
    assert (after.get()["names"], after.get()["to_act"]) == (["Ana", "Ben", "Chie"], [2])
    assert page.locator("header .avatar").evaluate_all(colours) == before


def test_a_daily_challenge_has_no_invitation_and_no_television(server, phone):
    ana = Person(server, "Ana")
    button(visit(phone, ana.table(daily=True), ana.token), "Menu").click()
    expect(button(phone, "Show the tips again")).to_be_visible()
    for name in ("Invite someone", "Show on a television"):
        expect(button(phone, name)).to_have_count(0)
