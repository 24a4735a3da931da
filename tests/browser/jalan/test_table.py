"""The table of Jalan-Jalan, in a real browser."""

import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from tabi import load
from tabi.games.jalan.figures import Phase
from tests import made_up
from tests.browser.fitting import fullest_moments
from tests.browser.guides import follow_guide
from tests.browser.helpers import (
    DESKTOP,
    EARS,
    PHONE,
    assert_accessible,
    assert_no_english,
    button,
    set_hidden,
    sit,
)
from tests.browser.tables import CALM, SLOW_TO_PASS, click_to_the_end, press, watch
from tests.server.harness import until


def dealt(server, *moves, people=3):
    """Seat 0 leads, a Foodie and secret Waterbug with two Coffees and Manly Voice. Seat 1 alone holds a Mama.

    The leader has drawn Mount Rinjani, Kota Tua and Tana Toraja.
    """
    table = server.table("jalan", people=people, seed=41, options={"first": 0})
    for move in moves:
        table.play(table.get()["to_act"][0], move)
    return table


VOTES = ("drop 3", "vote 2", "vote 1", "vote 1")


def click(page, move):
    if move.startswith("place") and move != "place none":
        page.locator(f'.jalan-hand button:has([data-card="{move.split()[1]}"])').click()
    press(page, move)


def test_two_browsers_and_two_bots_play_to_the_end(server, new_page):
    table = server.table("jalan", people=2, bots=["easy", "normal"], seed=3)
    pages = [
        sit(new_page(PHONE, **CALM), table, 0),
        sit(new_page(DESKTOP, color_scheme="dark", **CALM), table, 1),
    ]
    for page in pages:
        page.evaluate(f"() => {SLOW_TO_PASS}")
    assert {"research", "vote", "discussion", "aim", "mama"} <= click_to_the_end(table, pages, click)
    scores = sorted(table.get()["result"]["scores"], reverse=True)
    expect(pages[0].locator(".jalan-ranking b")).to_have_text([str(score) for score in scores])
    last = [event for event in table.get(0)["events"] if event["kind"] == "chosen"][-1]
    place = load("jalan").catalog()["destinations"][last["place"]]["name"]
    expect(pages[0].locator(".news")).to_have_text(re.compile(f"Final round: .*{place}"))


def test_the_postcards_show_votes_and_worth_and_the_plan_and_score_grow(server, new_page):
    table = dealt(server, *VOTES)
    page = sit(new_page(PHONE, **CALM), table, 0)
    rinjani, kota_tua = (page.get_by_label(f"Points from {name}") for name in ("Mount Rinjani", "Kota Tua"))
    expect(rinjani.locator(".voted bdi")).to_have_text(["Ben", "Chie"])
    expect(page.locator(".jalan-votes")).to_have_text(["2 votes", "1 vote"])
    expect(page.locator(".jalan-secret")).to_have_text("Your secret: Waterbug")
    expect(kota_tua.locator("li").first).to_have_text("You +3")
    expect(kota_tua.locator("small")).to_have_text(["+?", "+?"])
    promised = [points.removeprefix("+") for points in kota_tua.locator("b").all_text_contents()]
    expect(page.get_by_role("img", name="Secret interest: unknown")).to_have_count(2)
    click(page, "place manly_voice")
    until(lambda: table.get()["to_act"] == [1, 2])
    for seat, move in ((1, "place none"), (2, "place none"), (1, "pass"), (2, "pass")):
        table.play(seat, move)
    expect(page.locator('[data-seat="0"] .jalan-tally')).to_have_text("3+0 points")
    expect(page.locator(".jalan-tally b")).to_have_text(promised)
    page.get_by_role("button", name="The plan").click()
    expect(page.get_by_role("dialog").locator("tfoot td")).to_have_text(["0", "0", "3", "2", "0"])
    expect(page.get_by_role("dialog").locator("tbody th").first).to_have_text("Kota Tua")
    assert_accessible(page)


def test_each_card_turns_over_in_its_turn_and_shows_what_it_did_and_who_said_no(server, desktop):
    table = dealt(server, *VOTES, "place coffee", "place manly_voice")
    sit(desktop, table, None)
    face_up = watch(
        desktop, "[...document.querySelectorAll('.jalan-flip')].map(c => +c.matches('.up')).join('')"
    )
    for seat, move in (
        (2, "place none"),
        (0, "target 1"),
        (1, "mama"),
        (2, "pass"),
        (0, "pass"),
        (2, "pass"),
        (0, "pass"),
    ):
        table.play(seat, move)
    expect(desktop.locator(".jalan-call > p")).to_have_text(["Blocked by Mama", "Made Mount Rinjani win"])
    expect(desktop.locator(".jalan-no")).to_have_text("Ben blocked it")
    assert face_up() == ["", "00", "10", "11"]
    expect(desktop.locator(".jalan-booked")).to_be_visible()


@pytest.mark.parametrize(("seat", "question"), [(1, "Block Ana's"), (2, "You cannot block Ana's")])
def test_with_a_mama_or_without_a_page_counts_down_and_passes_and_wait_gives_more_time(
    server, new_page, seat, question
):
    table = dealt(server, *VOTES, "place manly_voice", *["place none"] * seat)
    page = new_page(PHONE, **CALM)
    page.clock.install(time=0)
    sit(page, table, seat).clock.pause_at(60_000)
    table.play(3 - seat, "place none" if seat == 1 else "pass")
    expect(page.locator(".prompt")).to_contain_text(question)
    expect(page.locator('[data-move="pass"]')).to_have_text("Do not block it" if seat == 1 else "Continue")
    left, number = page.locator(".jalan-time-left"), table.get(seat)["number"]
    expect(left).to_have_text("Automatic pass in 8 s")
    page.clock.run_for(7_000)
    expect(left).to_have_text("Automatic pass in 1 s")
    set_hidden(page, True), set_hidden(page, False)  # Whoever comes back has the whole time again.
    expect(left).to_have_text("Automatic pass in 8 s")
    button(page, "More time").click()
    page.clock.run_for(29_000)
    expect(left).to_have_text("Automatic pass in 1 s")
    assert table.get(seat)["number"] == number
    page.clock.run_for(1_000)
    until(lambda: table.get(seat)["number"] > number)
    assert not any(event["kind"] == "mama" for event in table.get()["events"])


def test_a_round_is_played_by_keyboard_with_a_lesson_a_hint_and_a_take_back(server, new_page):
    table = dealt(server)
    page = sit(new_page(**CALM), table, 0)
    expect(page.locator(".shell-note")).to_contain_text("Remove one of the three")
    page.get_by_role("button", name="Hint").press("Enter")
    expect(page.locator(".jalan-moves .suggested")).to_have_count(1)
    expect(page.locator(".shell-note")).to_contain_text("to each opponent")
    page.get_by_role("button", name="Remove Tana Toraja").press("Enter")
    expect(page.get_by_role("button", name="Vote for Mount Rinjani")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".jalan-gains .voted bdi")).to_have_text("You")
    page.get_by_role("button", name="Undo").press("Enter")
    page.get_by_role("button", name="Vote for Kota Tua").press("Enter")
    until(lambda: table.get()["to_act"] == [1])
    table.play(1), table.play(2)
    expect(page.get_by_role("button", name="Place no card")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".news")).to_have_text("Manly Voice: The destination that you voted for wins.")
    page.get_by_role("button", name="Place Manly Voice face down").press("Enter")
    until(lambda: table.get(0)["view"]["you"]["face_down"] == 5)


def test_on_a_phone_the_hand_and_moves_are_under_the_thumb_and_icons_explain_themselves(server, phone):
    name = "<b>さくら</b> 🌸"
    sit(phone, dealt(server, *VOTES, people=["Ana", name, "Chie"]), 0)
    for part in (".jalan-hand", ".jalan-moves"):
        box = phone.locator(part).bounding_box()
        assert box["y"] > 664 * 2 / 3 and box["y"] + box["height"] <= 664
    expect(phone.locator(".jalan-name").nth(1)).to_have_text(name)
    phone.locator(".jalan-player .jalan-tile").nth(1).tap()
    expect(phone.get_by_role("tooltip")).to_have_text("Secret interest: Waterbug")
    phone.get_by_role("button", name="The plan").click()
    expect(phone.locator(".jalan-candidate").last.locator("td")).to_have_text(["0", "0", "3", "2", "0"])
    phone.keyboard.press("Escape")
    phone.get_by_role("button", name="Rules").click()
    expect(phone.get_by_role("heading", name="The action cards")).to_be_visible()
    assert_accessible(phone)


def test_a_finished_game_can_be_stepped_through_both_ways(server, desktop):
    table = dealt(server)
    table.finish()
    desktop.goto(f"/replay?table={table.id}&seat=1&step=9999")
    expect(desktop.locator(".jalan-finale h2")).to_have_text(re.compile("wins?$"))
    desktop.get_by_role("slider", name="Move").fill("1")
    expect(desktop.locator(".jalan-postcard")).to_have_count(2)
    expect(desktop.locator(".jalan-hand")).to_contain_text("Mama Says No")


def test_a_mamas_holder_and_the_others_get_the_same_alerts_at_once(server, new_page):
    heard = []
    for seat, choices in ((1, 2), (2, 1)):  # Each page opens one move before its seat is asked.
        table = dealt(server, *VOTES, "place manly_voice", *["place none"] * seat)
        page = new_page(**CALM)
        page.add_init_script(EARS + 'localStorage["tabi.sound"] = localStorage["tabi.notify"] = "true";')
        page.clock.install(time=0)
        sit(page, table, seat).locator("h1").click()  # A browser is silent until the first tap.
        page.clock.pause_at(60_000)  # No timer runs, so whatever is heard came at once.
        table.play(3 - seat, "place none" if seat == 1 else "pass")
        expect(page.locator("[data-move]")).to_have_count(choices)
        spoken = page.get_by_role("log").locator("p").all_text_contents()
        spoken = [line for line in spoken if line not in table.get()["log"]]  # All hear the public log.
        heard.append((page.evaluate("heard"), page.title(), spoken))
    assert heard[0] == heard[1]
    assert heard[0][0] == ["tone", "tone", "Your turn"] and len(heard[0][2]) == 2


def test_cards_and_a_mama_sound_the_same_to_everyone_and_a_secret_choice_makes_no_sound(server, new_page):
    table = dealt(server, *VOTES)
    rustles = 'AudioBufferSourceNode.prototype.start = () => heard.push("rustle");'
    tones = "OscillatorNode.prototype.start = function () { heard.push(this.type); };"
    pages = [new_page(**CALM), new_page(**CALM), new_page()]
    for page, seat in zip(pages, (1, 2, None), strict=True):
        page.add_init_script(f'{EARS}{rustles}{tones} localStorage["tabi.sound"] = "true";')
        page.add_init_script(SLOW_TO_PASS)
        sit(page, table, seat).locator("h1").click()

    def hear(sounds):
        for page in pages:  # The chime, which tells a player of their own move, is a sine.
            until(lambda page=page: [each for each in page.evaluate("heard") if each != "sine"] == sounds)

    table.play(1, "place none"), table.play(2, "place none")
    expect(pages[2].get_by_role("img", name="Has chosen")).to_have_count(2)
    hear([])
    table.play(0, "place manly_voice")
    for page in pages:
        expect(page.locator(".dock:not(.busy) .news")).to_contain_text("Manly Voice")
        until(lambda page=page: "rustle" in page.evaluate("heard"))
        assert "triangle" not in page.evaluate("heard.splice(0)")
    table.play(1, "mama")
    expect(pages[2].locator('.jalan-held-up [data-card="mama"]')).to_be_visible()
    hear(["triangle", "triangle"])


@pytest.mark.parametrize("size", [PHONE, PHONE | {"viewport": {"width": 844, "height": 390}}])
def test_the_guided_game_is_followed_to_a_win(new_page, size):
    follow_guide(new_page(size, **CALM), "jalan")


def test_the_rules_show_each_card_and_an_example_that_the_engine_scores_alike(phone):
    phone.goto("/rules/jalan")
    expect(phone.locator("dt .jalan-character")).to_have_count(7)
    expect(phone.locator("[data-show]:not(:has(svg))")).to_contain_text(["is worth", " = "])
    expect(phone.locator("[data-show]:not(:has(svg))")).to_have_count(2)
    example = phone.locator('[data-show="scoring"]')
    state = load("jalan").start()
    state.open_tiles, state.secret_tiles = (0,), (1,)  # Dare Devil and Waterbug.
    names = [place.name for place in state.game.destinations]
    for name in example.locator("tbody th").all_text_contents():
        state.extend_plan(names.index(name))
    expect(example.locator("tfoot td")).to_have_text([str(total) for total in state.totals])
    expect(example.locator("tbody .mine")).to_have_text(["3", "3", "1", "3", "1", "2"])
    expect(example).to_contain_text(f"scores {state.satisfaction(0)}.")
    expect(phone.locator('[data-show="destination"]')).to_contain_text(
        f"Raja Ampat is worth 1 + 3 = {state.worth_to(0, names.index('Raja Ampat'))}."
    )
    assert_accessible(phone)


def test_every_kind_of_question_is_asked_in_the_made_up_language(server, greek_page):
    game = load("jalan", 4)
    places, page = made_up.content_of(game), greek_page(PHONE, **CALM)
    moments = fullest_moments(
        game, lambda state, _: state.phase, range(12), lambda state, _: len(state.events)
    )
    assert {*moments, "over"} == set(get_args(Phase))
    page.add_init_script(SLOW_TO_PASS)
    for moment in moments.values():
        table = server.table("jalan", made_up.NAMES[:4], seed=moment.seed)
        for seat, move in moment.moves:
            table.play(seat, move)
        for seat, ready in (((moment.seat + 1) % 4, ".dock"), (moment.seat, ".dock.asked")):
            expect(sit(page, table, seat).locator(ready)).to_be_visible()
            assert_no_english(page, places)
        for card in page.locator("[data-answer]").all():
            card.click()
            assert_no_english(page, places)
    table.finish()
    expect(page.locator(".jalan-finale")).to_be_visible()
    page.locator(".jalan-open-plan").click()
    assert_no_english(page, places)
    for path, ready in (("/rules/jalan", ".jalan-plan"), ("/learn/jalan", ".shell-guide-note")):
        page.goto(path)
        expect(page.locator(ready)).to_be_visible()
        assert_no_english(page, places)
