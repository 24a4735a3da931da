"""One gesture gives one answer, on every screen, and a quick player loses no tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, PHONE, SMALL_PHONE, assert_accessible, double_tap, requests_to, sit
from tests.browser.japan.test_table import drawn
from tests.browser.tables import CALM, press
from tests.server.harness import until

EITHER_DEVICE = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["finger", "mouse"])


def button(page, name):
    return page.get_by_role("button", name=name).first


def at_step(step):
    return lambda now: now["view"]["you"]["step"] == step


@pytest.mark.parametrize(
    ("people", "seed", "reached", "move", "then"),
    [
        (1, 0, at_step("face"), "face up", "face"),
        (2, 1, at_step("bonus"), "bonus mood", "pass"),
    ],
    ids=["two walks", "a bonus and Pass"],
)
def test_japan_takes_one_answer(server, new_page, people, seed, reached, move, then):
    table = server.table("japan", people=people, seed=seed)
    before = table.play_until(reached)
    page = sit(new_page(PHONE, **CALM), table, 0)
    moves = requests_to(page, "/moves")

    def next_question():
        until(lambda: table.get(0)["number"] > before["number"])
        drawn(page, table.get(0))
        expect(page.locator(".japan-dock")).to_have_attribute("data-step", then)

    double_tap(page.locator(f'[data-move="{move}"]'), next_question)
    assert moves() == 1


def test_going_on_the_trip_does_not_also_choose_the_side_of_a_walk(server, new_page):
    table = server.table("japan", people=1, seed=0)
    before = table.play_until(lambda now: now["view"]["phase"] == "trip")
    go = table.get(0, "/preview")["preview"]["plan"]["go"]
    page = sit(new_page(PHONE, **CALM), table, 0)
    moves = requests_to(page, "/moves")
    double_tap(page.locator("[data-go]"), page.locator('[data-move="face up"]').wait_for)
    assert moves() == table.get(0)["number"] - before["number"] == len(go)


@EITHER_DEVICE
def test_dropping_a_destination_does_not_vote(server, new_page, size):
    table = server.table("jalan", people=3, seed=41, options={"first": 0})
    page = sit(new_page(size, **CALM), table, 0)
    moves = requests_to(page, "/moves")
    double_tap(button(page, "Remove Mount Rinjani"), button(page, "Vote for").wait_for)
    assert moves() == 1


def fortune_of_four(server):
    table = server.table("lockdown", people=4, seed=4, options={"first": 0})
    now = table.play_until(lambda now: now["view"]["phase"] == "fortune" and now["moves"])
    assert now["view"]["stake"] == 4
    return table


def test_a_fortune_gives_one_point_for_a_double_tap(server, new_page):
    page = sit(new_page(PHONE, **CALM), fortune_of_four(server), 0)
    moves = requests_to(page, "/moves")
    double_tap(page.locator('[data-move="give 1"]'), page.get_by_text("3 left").wait_for)
    assert moves() == 1


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_fortunes_buttons_stay_put_when_one_player_may_have_no_more(server, new_page, size):
    page = sit(new_page(size), fortune_of_four(server), 0)
    buttons = page.locator(".lockdown-moves button")
    expect(buttons).to_have_count(4)
    places = [one.bounding_box() for one in buttons.all()]
    for left in (3, 2, 1):
        press(page, "give 1")
        expect(page.get_by_text(f"{left} left")).to_be_visible()
        page.mouse.move(0, 0)
        assert [one.bounding_box() for one in buttons.all()] == [pytest.approx(at, abs=2) for at in places]
    expect(buttons.nth(1)).to_be_disabled()
    assert_accessible(page)


@EITHER_DEVICE
def test_removing_a_guest_seats_no_bot(server, new_page, size):
    page = sit(new_page(size), server.table(empty=1), 0)
    seatings = requests_to(page, "/seats")
    double_tap(button(page, "Remove Ben"), page.get_by_text("2 seats still open").wait_for)
    assert seatings() == 0


@EITHER_DEVICE
@pytest.mark.parametrize(("pause", "answers"), [(0.05, 1), (0.3, 1), (0.45, 2)])
def test_an_outside_game_takes_a_second_answer_only_from_a_second_gesture(
    server, new_page, size, pause, answers
):
    page = sit(new_page(size), server.table(people=1, seed=1), 0)
    moves, left = requests_to(page, "/moves"), page.locator("dt:text('Crossings left') + dd")
    double_tap(button(page, "Send the"), lambda: expect(left).to_have_text("4"), pause)
    assert moves() == answers


def test_a_held_enter_gives_one_answer(server, desktop):
    sit(desktop, server.table(people=1), 0)
    moves = requests_to(desktop, "/moves")
    button(desktop, "Send the").focus()
    desktop.keyboard.down("Enter")
    expect(desktop.locator("dt:text('Crossings left') + dd")).to_have_text("4")
    expect(desktop.locator(":focus")).to_contain_text("Send the")
    desktop.keyboard.down("Enter")
    assert moves() == 1


def test_a_sheet_is_not_closed_by_the_tap_that_opened_it(server, phone):
    sit(phone, server.table(), 0)
    double_tap(button(phone, "Menu"), phone.get_by_role("dialog").wait_for)
    expect(phone.get_by_role("dialog")).to_be_visible()


@EITHER_DEVICE
def test_the_scorer_adds_and_removes_one_player_but_its_counters_take_every_tap(new_page, size):
    page = new_page(size)
    page.goto("/games/japan/scorer.html")
    players = page.locator(".scorer-players [aria-pressed]")
    wilds = page.get_by_role("status", name="Wild tokens")
    double_tap(button(page, "More: Wild tokens"), lambda: None)
    expect(wilds).to_have_text("2")
    double_tap(button(page, "Add a player"), lambda: expect(players).to_have_count(2))
    assert players.count() == 2
    expect(page.locator(".japan-scorepad tfoot td")).to_have_count(2)
    double_tap(button(page, "Remove this player"), lambda: expect(players).to_have_count(1))
    assert wilds.inner_text() == "2"  # The first player is still there.


def test_two_quick_taps_on_a_card_lift_it_and_put_it_back(server, new_page):
    table = server.table("jalan", people=3, seed=41, options={"first": 0})
    table.play_until(lambda now: now["view"]["phase"] == "discussion")
    page = sit(new_page(PHONE, **CALM), table, 0)
    moves = requests_to(page, "/moves")
    double_tap(button(page, "Manly Voice"), page.locator(".jalan-card.lifted").wait_for)
    expect(page.locator(".jalan-card.lifted")).to_have_count(0)
    assert moves() == 0
