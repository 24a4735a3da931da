"""Picking, reading and dragging the cards of a hand, and what the table says of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.guides import follow_guide
from tests.browser.helpers import DESKTOP, PHONE, assert_accessible, requests_to, sit
from tests.browser.japan.test_table import drawn
from tests.browser.tables import CALM, press
from tests.server.harness import until

EITHER_DEVICE = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["finger", "mouse"])
TEMPLES = 1340
"""Monday favours temples, and the first hand has Otagi Nenbutsuji Temple, K03, whose one icon is a temple."""


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Pointer:
    """A real finger on a touch screen, or else the mouse."""

    def __init__(self, page):
        self.page = page
        self.screen = page.evaluate("navigator.maxTouchPoints") and page.context.new_cdp_session(page)

    def touch(self, kind, *spots):
        points = [{"x": x, "y": y} for x, y in spots]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def lift(self, card):
        x, y = middle(card)
        if self.screen:
            self.touch("touchStart", (x, y))
        else:
            self.move(x, y)
            self.page.mouse.down()
        self.move(x, y - 30)
        expect(self.page.locator(".dragged")).to_be_visible()

    def move(self, x, y):
        self.touch("touchMove", (x, y)) if self.screen else self.page.mouse.move(x, y)

    def drop(self):
        self.touch("touchEnd") if self.screen else self.page.mouse.up()

    def cancel(self):
        if self.screen:
            self.touch("touchCancel")
        else:
            self.page.keyboard.press("Escape")
            self.drop()


@pytest.fixture
def table(server):
    return server.table("japan", people=2, seed=TEMPLES)


def temple(page):
    return page.locator('.japan-hand [data-card="K03"]')


@EITHER_DEVICE
def test_a_card_is_dragged_to_its_slot_and_a_missed_or_cancelled_drop_changes_nothing(table, new_page, size):
    page = sit(new_page(size, **CALM), table, 0)
    drawn(page, table.get(0))
    pointer, moves = Pointer(page), requests_to(page, "/moves")
    slot, home = page.locator('[data-move="place K03 wed 1"]'), middle(temple(page))
    for where, let_go in (
        (lambda: (200, 10), pointer.drop),
        (lambda: home, pointer.drop),
        (lambda: middle(slot), pointer.cancel),
    ):
        pointer.lift(temple(page))
        pointer.move(*where())
        let_go()
        expect(page.locator(".dragged, .japan-slot, .picked, .explanation:visible")).to_have_count(0)
    assert moves() == 0
    pointer.lift(temple(page))
    pointer.move(*middle(slot))
    expect(slot).to_have_attribute("data-over", "")
    pointer.drop()
    expect(page.get_by_role("region", name="Wednesday")).to_contain_text("Otagi Nenbutsuji Temple")
    expect(page.locator(".dragged")).to_have_count(0)
    assert table.get(0)["view"]["seats"][0]["week"][2] == ["K03"]
    page.locator('[data-move="pass"]').click()
    expect(page.locator(".prompt")).to_contain_text("Waiting for")


def test_a_card_is_heard_when_it_is_placed_or_passed_and_not_when_it_is_picked(table, desktop):
    desktop.add_init_script(
        'localStorage["tabi.sound"] = "true"; window.heard = 0;'
        "AudioBufferSourceNode.prototype.start = () => heard++;"
    )
    temple(sit(desktop, table, 0)).click()
    expect(desktop.locator(".japan-slot")).to_have_count(6)
    for move in ("place K03 mon 1", "pass"):
        assert desktop.evaluate("heard") == 0
        press(desktop, move)
        until(lambda: desktop.evaluate("heard"))
        desktop.evaluate("heard = 0")


def test_a_walk_is_dragged_too(table, new_page):
    table.play(0, "walk K03 tokyo")
    page = sit(new_page(PHONE), table, 0)
    drawn(page, table.get(0))
    pointer = Pointer(page)
    pointer.lift(page.locator(".japan-hand .back"))
    pointer.move(*middle(page.locator('[data-move="place walk sat 1"]')))
    pointer.drop()
    expect(page.get_by_role("region", name="Saturday")).to_contain_text("Walk")


@pytest.mark.parametrize("sums", [True, False])
def test_the_day_that_a_card_matches_says_so(server, phone, sums):
    sit(phone, server.table("japan", people=2, seed=TEMPLES, sums=sums), 0)
    temple(phone).tap()
    expect(phone.get_by_text("Match", exact=True)).to_have_count(1)
    expect(phone.get_by_role("region", name="Monday").get_by_text("Match", exact=True)).to_be_visible()
    expect(phone.get_by_role("button", name="matches the day")).to_have_attribute(
        "data-move", "place K03 mon 1"
    )


def test_a_tap_on_an_icon_picks_the_card_and_its_words_open_it_whole(table, phone):
    sit(phone, table, 0)
    drawn(phone, table.get(0))
    phone.touchscreen.tap(*middle(temple(phone).locator('.japan-icons [data-mark="temple"]')))
    expect(temple(phone)).to_have_attribute("aria-pressed", "true")
    expect(phone.locator(".explanation")).to_be_hidden()
    phone.get_by_role(
        "button", name="if you have 3 temple icons, you get 5 points, plus 1 per unique icon. Read"
    ).click()
    expect(phone.get_by_role("dialog")).to_contain_text("Amateurs carved")


def test_a_rivals_score_and_an_open_sheet_keep_up_with_the_round(table, phone):
    sit(phone, table, 0).get_by_role("button", name="Scores and itineraries").tap()
    for seat, move in ((0, "place K03 mon 1"), (0, "pass"), (1, "place T31 wed 1"), (1, "pass")):
        table.play(seat, move)
    expect(phone.get_by_role("dialog").locator(".japan-mini")).to_have_count(1)
    expect(phone.locator(".japan-score:not(.own) b")).to_have_text(
        str(table.get(1, "/preview")["preview"]["scorepad"]["total"])
    )
    phone.keyboard.press("Escape")
    phone.get_by_role("button", name="Your Experience Tracks").click()
    expect(phone.get_by_role("dialog").get_by_role("img", name="Temple: 1")).to_be_visible()
    assert_accessible(phone)


@EITHER_DEVICE
def test_the_guided_game_is_followed_to_a_win(new_page, size):
    page = new_page(size, **CALM)
    follow_guide(page, "japan", press)
    page.get_by_role("button", name="Close").click()
    assert_accessible(page)
    page.get_by_role("button", name="Skip to the scorepad").click()
    expect(page.get_by_role("heading", name="You had the best trip")).to_be_visible()
    expect(page.locator(".shell-guide-note")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("Object.keys(sessionStorage).filter((key) => key.includes('japan'))") == []
