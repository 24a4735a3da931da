"""Several people on one device: sign-in links, switching, removing and combining."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    SMALL_PHONE,
    assert_accessible,
    button,
    open_people,
    sign_in_link,
    sit,
    switch_to,
    tickets,
)
from tests.server.harness import new_person, ok
from tests.server.people import Club, Person


def sign_in(page, person):
    page.goto(f"/#me={person.token}&name={person.name}")
    expect(button(page, f"Playing as {person.name}")).to_be_visible()


def more_about(page, name, action):
    button(page, f"More about {name}").click()
    button(page, action).click()
    return page.get_by_role("dialog").last


def held_by(person):
    return {table["table"] for table in person.get("/me/tables")["tables"]}


def stored(page):
    return page.evaluate("JSON.stringify([localStorage, sessionStorage])")


@pytest.fixture
def ana(server):
    return Person(server, "Ana")


@pytest.fixture
def ben(server):
    return Person(server, "Ben")


def test_two_members_on_one_tablet_keep_their_own_seats_until_they_are_combined(server, new_page):
    club, tablet = Club(server, "Ana", "Ben"), new_page(SMALL_PHONE)
    ana, ben = club.people
    anas, bens = ana.table(Person(server, "Chie")), ben.table(Person(server, "Dewi"))
    ana.table(options={"crossings": 1}).finish()
    sign_in(tablet, ana)
    expect(tablet.get_by_role("button", name="Your best")).to_be_visible()
    sign_in(tablet, ben)
    expect(tickets(tablet)).to_contain_text(["With Dewi", "Fridays"])
    expect(tickets(tablet)).to_have_count(2)
    expect(tablet.get_by_role("button", name="Your best")).to_have_count(0)
    tablet.goto(anas.url)
    expect(tablet.get_by_text("You are watching.")).to_be_visible()
    assert [member["name"] for member in ana.get(club.path)["members"]] == ["Ana", "Ben"]
    assert held_by(ben) == {bens.id} and anas.id in held_by(ana)

    tablet.goto("/")
    switch_to(tablet, "Ana")
    tablet.get_by_role("link", name="With Chie").click()
    expect(tablet.get_by_role("rowheader", name="Ana (you)")).to_be_visible()

    tablet.goto("/")
    switch_to(tablet, "Ben")
    expect(open_people(tablet)).to_have_text(["Ana", "Ben"])
    assert_accessible(tablet)
    question = more_about(tablet, "Ana", "Combine with Ben")
    expect(question).to_contain_text("only if Ana and Ben are the same person. It cannot be undone.")
    moving = ["Membership of Fridays, with its results", "Last Ferry · With Chie", "1 finished game"]
    expect(question.get_by_role("listitem")).to_have_text(moving)
    assert held_by(ben) == {bens.id}
    button(tablet, "Combine them").click()
    expect(tablet.locator(".shell-people strong")).to_have_text(["Ben"])
    expect(tablet.locator("a.shell-my-table", has_text="With Chie")).to_be_attached()
    assert len(held_by(ben)) == 3 and len(ben.get(club.path)["members"]) == 1


def test_someone_who_signs_in_beside_a_namesake_is_offered_to_combine(server, phone, ana):
    earlier = Person(server, "Ana")
    table = earlier.table(bots=1)
    sign_in(phone, earlier)
    phone.goto(f"/#me={ana.token}&name=Ana")
    button(phone, "See what would be combined").click()
    assert not held_by(ana)
    button(phone, "Combine them").click()
    expect(phone.locator(".shell-people strong")).to_have_text(["Ana"])
    assert held_by(ana) == {table.id}


def test_two_who_sit_in_one_game_cannot_be_combined_and_both_stay(phone, ana, ben):
    ana.table(ben)
    sign_in(phone, ana)
    sign_in(phone, ben)
    open_people(phone)
    more_about(phone, "Ana", "Combine with Ben")
    button(phone, "Combine them").click()
    expect(phone.get_by_role("alert")).to_be_visible()
    phone.reload()
    expect(open_people(phone)).to_have_text(["Ana", "Ben"])


def test_a_seat_that_was_opened_by_its_own_link_is_not_the_next_persons(server, phone, ben):
    table = server.table()
    sit(phone, table, 0)
    sign_in(phone, ben)
    phone.goto(table.url)
    expect(phone.get_by_text("You are watching.")).to_be_visible()
    assert held_by(ben) == set()
    phone.goto("/")
    switch_to(phone, "Ana")
    expect(tickets(phone)).to_have_count(1)


def test_a_link_carries_the_name_and_an_old_link_finds_it_at_a_table_or_a_club(server, phone, desktop):
    name = "Ana & <b>花</b> +1"
    player, [member] = Person(server, name), Club(server, "Chie").people
    player.table()
    phone.goto("/")
    phone.goto(f"/#me={member.token}")
    expect(button(phone, "Playing as Chie")).to_be_visible()
    phone.goto(f"/#me={player.token}")
    expect(button(phone, f"Playing as {name}")).to_be_visible()
    # The nameless visitor who came first had nothing.
    expect(open_people(phone)).to_have_text(["Chie", name])
    more_about(phone, name, "Change the name").get_by_role("textbox").fill(f"{name}!")
    button(phone, "Save").click()
    phone.reload()
    desktop.goto(sign_in_link(phone).input_value())
    expect(button(desktop, f"Playing as {name}!")).to_be_visible()


def test_a_link_stays_in_the_address_while_the_server_cannot_check_it(phone, ana):
    phone.route("**/api/me/tables*", lambda route: route.fulfill(status=503, body=""))
    phone.goto(f"/#me={ana.token}&name=Ana")
    expect(button(phone, "Try again")).to_be_visible()
    phone.unroute("**/api/me/tables*")
    button(phone, "Try again").click()
    expect(button(phone, "Playing as Ana")).to_be_visible()
    assert "#" not in phone.url


def test_a_new_link_opens_at_once_on_a_device_that_had_the_old_one(server, desktop, ana, ben):
    sign_in(desktop, ben)
    sign_in(desktop, ana)
    desktop.locator("#jalan").get_by_role("button", name="Pass and play").click()
    button(desktop, "Start").click()
    expect(desktop.locator(".shell-curtain")).to_be_visible()
    desktop.goto("/")
    expect(tickets(desktop)).to_have_count(1)
    desktop.goto("/rules/jalan")
    renewed = Person(server, "Ana")
    ok(ana.call("PUT", "/me/token", token=renewed.token))

    sign_in(desktop, renewed)
    expect(open_people(desktop)).to_have_text(["Ben", "Ana"])
    desktop.goto(f"/#me={ana.token}&name=Ana")
    expect(desktop.locator(".toast")).to_have_text("This sign-in link has been replaced by a new one.")
    tickets(desktop).click()
    expect(button(desktop, "I am Player 2")).to_be_visible()


def test_a_link_that_was_replaced_elsewhere_signs_out_that_person_alone(phone, ana, ben):
    ana.table()
    sign_in(phone, ben)
    sign_in(phone, ana)
    expect(tickets(phone)).to_have_count(1)
    ok(ana.call("PUT", "/me/token", token=new_person()))
    phone.reload()
    expect(phone.locator(".toast")).to_contain_text("Ana was signed out")
    expect(tickets(phone)).to_have_count(0)
    expect(open_people(phone)).to_have_text(["Ben", "Traveller"])


def test_another_tab_stops_acting_as_the_last_person(server, phone, ana, ben):
    table = ana.table(Person(server, "Chie"))
    sign_in(phone, ana)
    other = phone.context.new_page()
    other.goto(table.url)
    expect(other.get_by_role("rowheader", name="Ana (you)")).to_be_visible()
    sign_in(phone, ben)
    expect(button(other, "Playing as Ben")).to_be_visible()
    expect(tickets(other)).to_have_count(0)


def test_a_person_is_added_and_one_who_is_removed_leaves_nothing_but_comes_back_by_their_link(phone, ana):
    table = ana.table()
    sign_in(phone, ana)
    tickets(phone).click()
    expect(phone.get_by_role("rowheader", name="Ana (you)")).to_be_visible()
    phone.goto("/")
    open_people(phone)
    button(phone, "Add a person").click()
    button(phone, "Add").click()
    expect(phone.get_by_role("alert")).to_have_text("Type a name.")
    phone.get_by_role("textbox", name="Name").fill("Ana")
    button(phone, "Add").click()
    expect(button(phone, "Playing as Ana (2)")).to_be_visible()
    expect(tickets(phone)).to_have_count(0)

    open_people(phone)
    question = more_about(phone, "Ana", "Remove from this device")
    expect(question).to_contain_text("needs this sign-in link")
    link = question.get_by_role("textbox").input_value()
    button(phone, "Remove").click()
    expect(phone.locator(".shell-people strong")).to_have_text(["Ana"])
    assert ana.token not in stored(phone) and table.id not in stored(phone)
    phone.goto(link)
    expect(tickets(phone)).to_have_count(1)


def test_a_ninth_persons_link_waits_until_one_of_eight_is_removed(server, phone, ana):
    for number in range(8):
        sign_in(phone, Person(server, f"P{number}"))
    phone.goto(f"/#me={ana.token}&name=Ana")
    expect(phone.get_by_role("dialog")).to_contain_text("This device can hold 8 people.")
    expect(button(phone, "Add a person")).to_have_count(0)
    more_about(phone, "P0", "Remove from this device")
    button(phone, "Remove").click()
    expect(button(phone, "Playing as Ana")).to_be_visible()
    expect(open_people(phone)).to_have_count(8)
