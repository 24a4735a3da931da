"""One club, from its first evening to its standings."""

import random

from playwright.sync_api import expect

from tests.browser.clubs import token_of
from tests.browser.helpers import DESKTOP, PHONE, button
from tests.browser.tables import CALM, click_to_the_end, press
from tests.server.harness import Table, until

LIVE, SLOW = 3, 3403


def table_of(server, *pages):
    tokens = [token_of(page) for page in pages]
    return Table(server, pages[0].url.rpartition("/")[2], tokens)


def start_lockdown(server, ana, ben, seed, pace):
    server.seed(seed)
    button(ana, "Start a game").click()
    ana.get_by_role("group", name="Tokyo Lockdown").get_by_role("button", name="Invite the club").click()
    form = ana.get_by_role("dialog", name="Tokyo Lockdown")
    for choice in ("2", pace):
        form.get_by_role("radio", name=choice, exact=True).check()
    button(ana, "Create table").click()
    ben.get_by_role("link", name="Take a seat").click()
    button(ben, "Take a seat").click()
    if pace != "Turn-based":  # That starts by itself when it is full.
        button(ana, "Start the game").click()
    expect(ben.locator(".lockdown-board")).to_be_visible()
    return table_of(server, ana, ben)


def test_a_club_plays_a_live_game_and_a_slow_one_across_a_restart_and_a_lost_seat(server, new_page):
    ana, ben = new_page(DESKTOP, **CALM), new_page(PHONE, **CALM)
    ana.goto("/")
    button(ana, "Start a club").click()
    ana.get_by_label("The club's name").fill("Thursdays")
    ana.get_by_label("Your name").fill("Ana")
    button(ana, "Create club").click()
    ben.goto(ana.get_by_role("textbox", name="link").input_value())
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Join the club").click()
    expect(ana.get_by_text("Ben is online")).to_be_visible()

    live = start_lockdown(server, ana, ben, LIVE, "Live")
    click_to_the_end(live, [ana, ben], press)
    for page in (ana, ben):
        page.get_by_role("link", name="Go to the club").click()

    slow = start_lockdown(server, ana, ben, SLOW, "Turn-based")
    until(lambda: slow.get(0)["moves"] or slow.get(1)["moves"])
    ben.context.close()
    server.restart()

    # A week later, Ben's browser has forgotten him.
    ben = new_page(PHONE, **CALM)
    ben.goto(slow.url)
    button(ben, "Ask for a seat").click()
    button(ben, "I am Ben").click()
    button(ana, "Approve").click()
    expect(ben.get_by_role("dialog", name="While you were away")).to_contain_text("Ana lets Ben rejoin")
    button(ben, "Back to the game").click()
    slow, chance = table_of(server, ana, ben), random.Random(1)

    def next_choice():
        return next(
            ((seat, now) for seat in (0, 1) if (now := slow.get(seat))["moves"] or now["result"]), None
        )

    while not (turn := until(next_choice))[1]["result"]:
        seat, now = turn
        assert len(now["moves"]) > 1
        press((ana, ben)[seat], chance.choice(now["moves"])["move"])
        until(lambda seat=seat, now=now: slow.get(seat)["number"] > now["number"])

    results = [table.get()["result"] for table in (live, slow)]
    ana.get_by_role("link", name="Go to the club").click()
    button(ana, "Standings").click()
    for seat, name in enumerate(["Ana", "Ben"]):
        row = ana.get_by_role("table", name="Standings").get_by_role("row").filter(has_text=name)
        won = sum(seat in result["winners"] for result in results)
        expect(row.get_by_role("cell")).to_contain_text([str(won), "2"])
