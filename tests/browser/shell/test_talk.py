"""Reactions, bubbles, the phone's chat bar, and the table's sounds."""

import pytest
from playwright.sync_api import expect

from tabi.tables.user_text import REACTIONS
from tests.browser.fitting import LONG_NAMES, faults_of_fit
from tests.browser.helpers import PHONE, assert_accessible, button, double_tap, sit
from tests.browser.tables import CALM, press
from tests.server.harness import ok, refused, until

LISTEN = """
    localStorage.setItem("tabi.sound", "true");
    window.rustles = 0;
    AudioBufferSourceNode.prototype.start = () => rustles++;
    // As Safari: audio starts only inside a tap.
    const Real = AudioContext;
    window.AudioContext = class extends Real {
      awake = false;
      get state() { return this.awake ? "running" : "suspended"; }
      resume() {
        this.awake ||= ["click", "touchend"].includes(window.event?.type);
        return this.awake ? Promise.resolve() : new Promise(() => {});
      }
    };"""


def test_on_a_phone_the_game_goes_on_under_the_chat(server, new_page):
    table = server.table("lockdown", LONG_NAMES, options={"first": 0})
    page = sit(new_page(PHONE, **CALM), table, 0)
    button(page, "Chat").tap()
    assert not faults_of_fit(page, [".lockdown-board", ".lockdown-player", ".shell-reactions button"])
    assert_accessible(page)
    button(page, "Write a message").tap()
    page.keyboard.type("Here goes\n")
    expect(page.locator(".shell-bubble")).to_contain_text("Here goes")
    press(page, "roll")
    until(lambda: table.get(0)["number"] == 1)
    button(page, "All messages").tap()
    expect(page.locator(".shell-chat p")).to_have_text(["Here goes"])
    button(page, "Close").tap()
    button(page, "Close the chat").tap()
    expect(button(page, "Menu")).to_be_visible()


def test_each_reaction_is_one_tap_and_one_line(server, new_page):
    table = server.table("lockdown")
    page = sit(new_page(PHONE, **CALM), table, 0)
    button(page, "Chat").tap()
    expect(page.locator(".shell-reactions button")).to_have_count(len(REACTIONS))
    for count, words in enumerate(REACTIONS.values(), 1):
        double_tap(button(page, words), lambda count=count: until(lambda: table.get()["chat"] == count))
        expect(page.locator(".shell-bubble")).to_contain_text(words)
    lines = table.get(None, "/chat")
    assert [(line["reaction"], line["text"]) for line in lines] == list(REACTIONS.items())
    refused(table.call("POST", "/reactions", 0, reaction="cheers"), 422, "Did you mean 'cheer'?")
    refused(table.call("POST", "/reactions", None, reaction="cheer"), 401, "token")
    server.restart()
    assert table.get(None, "/chat") == lines


def test_bubbles_stand_at_their_speakers_seats_and_keep_apart(server, new_page):
    table = server.table("lockdown", LONG_NAMES)
    page = new_page(PHONE, **CALM)
    page.clock.install(time=0)
    sit(page, table, 0).locator(".dock").wait_for()
    page.clock.pause_at(60_000)
    ok(table.call("POST", "/chat", 2, text="<b>Tea, anyone? I have a pot.</b>"))
    ok(table.call("POST", "/reactions", 1, reaction="laugh"))
    expect(page.locator(".shell-bubble p")).to_have_text(["<b>Tea, anyone? I have a pot.</b>", "Ha ha!"])
    first, second = (bubble.bounding_box() for bubble in page.locator(".shell-bubble").all())
    seat = page.locator('main [data-seat="2"]').bounding_box()
    assert first["x"] < seat["x"] + seat["width"] / 2 < first["x"] + first["width"] <= 390
    assert 0 <= seat["y"] - first["y"] - first["height"] < 10
    assert second["y"] + second["height"] <= first["y"]
    expect(button(page, "Chat, 1 unread")).to_be_visible()
    page.clock.run_for(10_000)
    expect(page.locator(".shell-bubble")).to_have_count(0)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_an_earlier_tap_lets_a_rivals_die_be_heard(server, new_page, motion):
    phone = new_page(PHONE, reduced_motion=motion)
    table = server.table("lockdown", people=3, seed=3403, options={"first": 1})
    phone.add_init_script(LISTEN)
    sit(phone, table, 0)
    phone.get_by_text("Threat 1").tap()
    assert phone.evaluate("rustles") == 0
    table.play(1, "roll")
    phone.wait_for_function("() => rustles > 0")


def test_the_start_of_the_game_puts_an_open_chat_in_the_header_and_the_news_opens_the_log(server, phone):
    table = server.table("lockdown", start=False)
    button(sit(phone, table, 1), "Chat").click()
    phone.get_by_role("dialog", name="Chat").wait_for()
    ok(table.call("POST", "/start", 0))
    expect(button(phone, "All messages")).to_be_visible()
    phone.locator(".news").click()
    expect(phone.get_by_role("dialog")).to_have_accessible_name("Log")
