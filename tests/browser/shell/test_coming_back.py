"""A club member who has lost their browser comes back, and nobody else can keep their membership."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.clubs import enter, join, submit, tab, token_of
from tests.browser.helpers import PHONE, SMALL_PHONE, assert_accessible, assert_no_english, become, button
from tests.made_up import NAMES, greek
from tests.server.harness import ok
from tests.server.people import Club, Person


def ask_to_be(server, club, member, name):
    """Someone joins, and says that they are that member."""
    newcomer = Person(server, name)
    now = ok(club.join(newcomer))["you"]
    ok(newcomer.call("POST", f"{club.path}/members/{member}/merge", now=now))
    club.people.append(newcomer)
    return now


def let_everyone_go_away(server):
    """A member counts as here for a while after they last asked, and then only they can approve."""
    with closing(sqlite3.connect(server.db)) as database, database:
        database.execute("UPDATE tabi_members SET seen = seen - 3600")


def test_the_only_admin_loses_her_storage_and_two_members_confirm_that_she_is_back(server, new_page):
    club = Club(server, "Ana", "Ben", "Chie")
    club.box({1: 120, 2: 90})
    table = club.people[0].table(club.people[1], club=club.id)
    let_everyone_go_away(server)
    ana = new_page(SMALL_PHONE)
    join(ana, club.link, "ana")
    expect(ana.get_by_text("already has a member called Ana. Is that you?")).to_be_in_viewport()
    button(ana, "I was already a member").click()
    expect(ana.get_by_label("Which member were you?")).to_have_value("1")
    submit(ana, "Send request")
    expect(ana.get_by_text("You have asked to come back as Ana.")).to_be_in_viewport()

    ben, chie = (enter(new_page(PHONE), club, at) for at in (1, 2))
    expect(button(ben, "Confirm")).to_be_in_viewport()
    expect(button(ben, "Decline")).to_have_count(0)
    assert_accessible(ben)
    button(ben, "Confirm").click()
    submit(ben, "Confirm")
    for page in (ana, ben, chie):
        expect(page.get_by_text("Confirmed so far by Ben.")).to_be_visible()
    expect(button(ben, "Confirm")).to_have_count(0)
    button(chie, "Confirm").click()
    submit(chie, "Confirm")

    expect(ana.locator(".toast")).to_contain_text("Welcome back")
    tab(ana, "Members")
    expect(ana.locator(".shell-club-members li").first).to_contain_text("AnaYou · Owner")
    expect(button(ana, "Change the link")).to_be_visible()
    tab(ana, "Standings")
    mine = ana.get_by_role("table", name="Standings").locator(".mine")
    expect(mine.get_by_role("cell")).to_have_text(["1", "1", "1", "120"])
    tab(ana, "Games")
    ana.get_by_role("link", name="Your turn").click()
    expect(ana.get_by_text("Someone else let you into this seat")).to_be_visible()
    ana.get_by_role("button", name="Send the").first.click()
    expect(ana.get_by_role("heading", name="Waiting for Ben")).to_be_visible()
    assert table.get(0)["number"] == 1


def test_the_old_device_is_told_on_both_pages_and_takes_its_membership_back(server, new_page):
    club = Club(server, "Ana", "Ben")
    now = ask_to_be(server, club, 2, "Mallory")
    let_everyone_go_away(server)
    ok(club.people[0].call("POST", f"{club.path}/members/2/merge", now=now))
    ben, told = become(new_page(PHONE), club.people[1].token), "Your membership of Fridays has moved"
    ben.goto("/")
    expect(ben.get_by_text(told)).to_be_in_viewport()
    ben.goto(f"/club/{club.id}")
    expect(ben.get_by_text(told)).to_be_in_viewport()
    assert_accessible(ben)
    button(ben, "That was not me").click()
    submit(ben, "Get it back")
    tab(ben, "Members")
    expect(ben.locator(".shell-club-members li").filter(has_text="You")).to_contain_text("BenYou")
    assert club.people[2].get(club.path)["you"] == now


def test_a_member_who_is_here_alone_can_answer_and_either_device_can_undo(server, new_page):
    club = Club(server, "Ana", "Ben")
    old, admin, new = enter(new_page(PHONE), club, 1), enter(new_page(), club), new_page(PHONE)
    join(new, club.link, "Benjamin")
    button(new, "I am new here").click()
    expect(new.get_by_text("Have you been in this club before?")).to_have_count(0)

    def ask():
        tab(new, "Members")
        button(new, "I was already a member").click()
        new.get_by_label("Which member were you?").select_option(label="Ben")
        submit(new, "Send request")
        expect(new.get_by_text("only that device can approve")).to_be_visible()

    def approve():
        ask()
        button(old, "Approve").click()
        submit(old, "Approve")
        expect(old.get_by_text("has moved to another device")).to_be_visible()

    ask()
    expect(admin.get_by_text("Benjamin says that they are Ben")).to_be_visible()
    expect(button(admin, "Confirm")).to_have_count(0)
    button(old, "Decline").click()
    expect(new.locator(".toast")).to_contain_text("was declined")

    approve()
    tab(new, "Members")
    button(new, "Undo the merge").click()
    submit(new, "Undo the merge")
    expect(new.locator(".shell-club-members bdi")).to_have_text(["Ana", "Ben", "Benjamin"])

    old.reload()
    approve()
    old.goto("/")
    button(old, "That was not me").click()
    submit(old, "Get it back")
    expect(old.locator(".shell-club-tickets strong")).to_have_text(["Fridays"])
    assert Person(server, "", token_of(new)).get(club.path)["you"] == 3


def test_every_word_is_from_the_catalogs(server, greek_page):
    club = Club(server, *NAMES[:2], name=NAMES[2])
    ask_to_be(server, club, 2, NAMES[1])
    for member, control in enumerate(["Decline", "Approve", "Cancel request"]):
        page = enter(greek_page(PHONE), club, member)
        expect(button(page, greek(control))).to_be_visible()
        expect(page.get_by_text(greek("Loading…"))).to_have_count(0)
        assert_no_english(page)
