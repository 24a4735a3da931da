"""Several people on one device, and a television."""

import random
import re

from playwright.sync_api import Page, expect

from tests.browser.helpers import PHONE, assert_accessible, button, double_tap, sit
from tests.browser.tables import CALM, SLOW_TO_PASS, press
from tests.server.harness import Table, until

TV = {"viewport": {"width": 1920, "height": 1080}}
PRIVATE = ".jalan-hand, .jalan-card, .japan-hand, [data-move], dialog"
OUT_OF_VIEW = """() => [...document.querySelectorAll("main :is(h2, h3, li, p, td, .japan-card)")]
    .map((one) => [one.textContent, one.getBoundingClientRect()])
    .filter(([, { bottom, right }]) => bottom > innerHeight + 1 || right > innerWidth + 1)"""


def held_by(page: Page, server) -> Table:
    """The table that a page is at, with the tokens that its device holds."""
    page.wait_for_url(re.compile("/t/"))
    table = page.url.rsplit("/", 1)[1]
    own, beside = page.evaluate("['me', 'beside'].map((key) => JSON.parse(localStorage[`tabi.${key}`]))")
    return Table(server, table, [own, *(each["token"] for each in beside[table])])


def pass_and_play(page: Page, server, game: str) -> Table:
    page.goto("/")
    page.locator(f"#{game}").get_by_role("button", name="Pass and play").click()
    page.get_by_label("Your name").fill("Ana")
    page.get_by_label("Player 2").fill("Ben")
    button(page, "Start").click()
    return held_by(page, server)


def click_jalan(page: Page, move: str) -> None:
    if move.startswith("place") and move != "place none":
        page.locator(f'.jalan-card.offered:has([data-card="{move.split()[1]}"])').click()
    press(page, move)


def test_jalan_with_two_people_on_one_phone_a_third_far_away_and_a_television(server, new_page):
    phone, far = new_page(PHONE, **CALM), new_page(PHONE, **CALM)
    far.add_init_script(SLOW_TO_PASS)
    server.seed(3)
    phone.goto("/")
    phone.locator("#jalan").get_by_role("button", name="Invite friends").click()
    phone.get_by_label("Your name").fill("Ana")
    phone.get_by_role("radio", name="3", exact=True).check()
    button(phone, "Create table").click()
    button(phone, "Add a player on this device").click()
    phone.get_by_label("Player's name").fill("Ben")
    button(phone, "Add player").click()
    expect(phone.locator(".shell-seat", has_text="Ben")).to_contain_text("Online")
    table = held_by(phone, server)

    # It is opened in the browser that holds two seats, and must use neither.
    button(phone, "Show on a television").click()
    expect(phone.locator("dialog img")).to_be_visible()
    tv, sent = phone.context.new_page(), []
    tv.set_viewport_size(TV["viewport"])
    tv.on("request", lambda request: sent.append(request.headers.get("authorization", "")))
    tv.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    tv.goto(phone.locator(".shell-address").inner_text())
    button(phone, "Close").click()
    expect(tv.get_by_alt_text("QR code of the link")).to_be_visible()
    far.goto(tv.locator(".shell-address").inner_text())
    far.get_by_label("Your name").fill("Chie")
    button(far, "Take a seat").click()
    expect(tv.locator(".shell-seats")).to_contain_text("Chie")
    table = Table(server, table.id, [*table.tokens, far.evaluate("JSON.parse(localStorage['tabi.me'])")])
    button(phone, "Start the game").click()

    def assert_hidden(page: Page) -> None:
        expect(page.locator(PRIVATE)).to_have_count(0)
        assert not re.search(r"\bYou (dr|kep|plac|secretly)", page.evaluate("document.body.textContent"))

    def next_turn():
        seen = [table.get(seat) for seat in range(3)]
        if len({now["version"] for now in seen}) > 1:
            return None
        order = [holder, 0, 1, 2] if holder is not None else [last, 1 - last, 2]
        return next((seen[at] for at in order if seen[at]["moves"] or seen[at]["result"]), None)

    chance, holder, last, reloaded = random.Random(3), None, 0, False
    questions, said_no, waved_on, taps = {}, False, None, 0
    while not (now := until(next_turn))["result"]:
        seat, moves = now["seat"], [offer["move"] for offer in now["moves"]]
        name, in_the_open = now["names"][seat], "lets_pass" in now
        move = (
            chance.choice(moves[1:] or moves)
            if now["view"]["phase"] == "discussion"
            else chance.choice(moves)
        )
        if seat == 2 and in_the_open:
            table.play(2, "pass")
        elif seat == 2:
            click_jalan(far, move)
        elif in_the_open and waved_on == now["logged"]:
            pass  # The phone answers for them.
        elif seat == holder:
            click_jalan(phone, move)
            taps += move == "pass"
        elif in_the_open:
            if holder is not None:
                button(phone, "Show everyone").click()
            question = phone.locator(".shell-hand-over.asking:not([inert])", has_text=name)
            expect(question).to_be_visible()
            assert_hidden(phone)
            holder = None
            questions["mama" in moves] = question.inner_html().replace(name, "")
            if "mama" in moves and not said_no:
                button(phone, "Yes, show my hand").click()
                press(phone, "mama")
                holder, last, said_no = seat, seat, True
            else:
                all_of_us = now["view"]["round"] > 1
                button(phone, "We all pass" if all_of_us else "I pass").click()
                waved_on, taps = now["logged"] if all_of_us else None, taps + 1
        else:
            if holder is not None:
                expect(phone.locator(".jalan-hand")).to_be_visible()
                button(phone, "Pass the device").click()
                if not reloaded and now["view"]["round"] == 2:
                    reloaded = phone.reload()
                expect(phone.locator(".shell-curtain")).to_be_visible()
                if now["view"]["round"] == 3:
                    expect(phone.locator(".shell-missed li").first).to_be_visible()
            expect(button(phone, f"I am {name}")).to_be_visible()
            assert_hidden(phone)
            button(phone, f"I am {name}").click()
            holder = last = seat
            click_jalan(phone, move)
        until(lambda seat=seat, now=now: table.get(seat)["number"] > now["number"])
        if now["view"]["round"] == 2:
            assert_hidden(tv)
            expect(tv.locator('.jalan-tile[data-interest="secret"]')).to_have_count(3)

    assert said_no and reloaded
    passes = [seat for seat, move in table.get(None, "/record")["moves"] if move == "pass" and seat < 2]
    assert taps < len(passes), "One tap answered for both."
    assert questions[True] == questions[False], "A holder of a Mama is asked as anyone else is."
    assert table.get(0)["stood_in"] == []
    expect(tv.locator(".jalan-play.over")).to_be_visible()
    assert_accessible(tv)
    assert not [each for each in sent if "Bearer" in each or '"token":"' in each]
    assert any('"token":null' in each for each in sent)

    button(phone, "Play again").click()
    expect(phone.locator(".shell-seat", has_text="Ben")).to_contain_text("Online")
    far.get_by_role("button", name=re.compile("Join .* next game")).click()
    button(phone, "Start the game").click()
    expect(phone.locator(".shell-curtain")).to_be_visible()
    expect(tv).to_have_url(phone.url.replace("/t/", "/tv/"))


def test_in_japan_the_device_changes_hands_once_a_round_and_a_double_tap_lifts_no_curtain(server, new_page):
    phone = new_page(PHONE, **CALM)
    table = pass_and_play(phone, server, "japan")
    expect(phone.get_by_role("heading", name="Pass the device to Ana")).to_be_visible()
    assert_accessible(phone)
    button(phone, "I am Ana").click()
    cards = table.get(None, "/catalog")["cards"]
    hands = [[cards[card]["name"] for card in table.get(seat)["view"]["you"]["hand"]] for seat in (0, 1)]

    def names_in_the_document() -> list[str]:
        html = phone.evaluate("document.body.innerHTML").replace("&amp;", "&")
        return [name for hand in hands for name in hand if name in html]

    button(phone, "Hint").click()
    expect(phone.locator(".shell-note strong")).to_be_visible()
    assert names_in_the_document() == hands[0]
    table.play(0)
    button(phone, "Pass 1 card").click()
    expect(phone.locator(".shell-hand-over")).to_contain_text("Ben is next.")
    expect(phone.locator(".japan-hand")).to_have_count(0)
    # Wherever the second tap falls, it finds the button that lifts the curtain.
    cover = """() => Object.assign(document.querySelector(".shell-curtain .primary").style,
        { position: "fixed", inset: 0, width: "100%", zIndex: 99 })"""
    double_tap(
        button(phone, "Pass the device"),
        lambda: (button(phone, "I am Ben").wait_for(), phone.evaluate(cover)),
    )
    assert names_in_the_document() == []
    button(phone, "I am Ben").press("Enter")
    expect(phone.locator(".dock.asked")).to_be_visible()
    assert names_in_the_document() == hands[1]
    while table.get(1)["view"]["round"] == 1:
        table.play(1)
    expect(phone.locator(".japan-rounds")).to_contain_text("Round 2")
    expect(phone.locator(".dock.asked")).to_be_visible()
    expect(phone.locator(".shell-hand-over")).to_have_count(0)
    while table.get(1)["moves"]:
        table.play(1)
    expect(phone.locator(".shell-hand-over")).to_contain_text("Ana is next.")
    while table.get(0)["view"]["round"] == 2 or table.get(0)["moves"]:
        table.play(0)
    phone.goto("/")
    expect(phone.locator(".shell-my-table")).to_contain_text("Your turn")  # Ben's.

    phone.locator(".shell-my-table").click()
    for words in (
        "I am Ben",
        "Menu",
        "Play on another device",
        "I have opened it. Remove me from this device",
    ):
        button(phone, words).click()
    expect(phone.locator(".shell-curtain button")).to_have_text(["I am Ana"])


def test_lockdown_changes_hands_by_itself(server, new_page):
    phone = new_page(PHONE, **CALM)
    server.seed(1)
    table = pass_and_play(phone, server, "lockdown")
    movers = []
    while len(set(movers)) < 2 or len(movers) < 5:
        (seat,) = table.get()["to_act"]
        now = table.get(seat)
        expect(phone.locator(".shell-note")).to_contain_text(now["names"][seat])
        expect(phone.locator("h1")).to_contain_text(now["names"][seat])
        press(phone, now["moves"][0]["move"])
        until(lambda seat=seat, now=now: table.get(seat)["number"] > now["number"])
        movers.append(seat)


def test_japans_trip_is_told_in_step_and_anyone_can_skip_ahead_alone(server, new_page):
    table = server.table("japan", people=4, seed=5)
    tv, ana, ben = new_page(TV, **CALM), new_page(PHONE, **CALM), new_page(PHONE, **CALM)
    table.play_until(lambda now: now["view"]["phase"] == "trip")
    tv.goto(f"/tv/{table.id}")
    expect(tv.locator(".japan-week")).to_have_count(4)
    assert tv.evaluate(OUT_OF_VIEW) == []
    table.finish()
    sit(ana, table, 0), sit(ben, table, 1)
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Looking back"]

    def assert_at(day: str, *pages: Page) -> None:
        for page in pages:
            expect(page.locator(".japan-story h2")).to_have_text(day)
            assert page is ben or "best trip" not in page.evaluate(
                "document.body.textContent + document.title"
            )
        assert tv.evaluate(OUT_OF_VIEW) == []

    assert_at("Monday", tv, ana, ben)
    button(ben, "Tuesday").click()
    assert_at("Tuesday", tv, ana, ben)
    button(ben, "Skip to the scorepad").click()
    expect(ben.locator(".japan-results h2")).to_contain_text("best trip")
    button(ana, "Wednesday").click()
    assert_at("Wednesday", tv, ana)
    button(ben, "Rejoin the other players").click()
    tv.reload()
    assert_at("Wednesday", tv, ana, ben)
    for day in days[3:]:
        button(ana, day).click()
        assert_at(day, tv, ana, ben)
    button(ana, "Final results").click()
    for page in (tv, ana, ben):
        expect(page.locator(".japan-results h2")).to_contain_text("best trip")
    assert tv.evaluate(OUT_OF_VIEW) == []
