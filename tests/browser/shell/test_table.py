"""What the shell offers around any game."""

import json
import re

from playwright.sync_api import expect

from tests.browser.helpers import EARS, PHONE, assert_accessible, sit
from tests.server.harness import ok, until

AWKWARD = "<img src=x> 山田　👩‍👩‍👧 &amp;"


def button(page, name):
    return page.get_by_role("button", name=name).first


def test_chat_and_names_show_as_typed_and_spectators_read_along(server, phone, desktop):
    table = server.table(people=[AWKWARD, "W" * 40])
    sit(phone, table, 0)
    sit(desktop, table, None)
    expect(desktop.get_by_text("Watching", exact=True)).to_be_visible()
    expect(desktop.get_by_text("Your bags")).to_have_count(0)
    assert_accessible(phone)
    button(phone, "Chat").tap()
    button(phone, "All messages").click()
    phone.get_by_role("textbox", name="Message").fill(AWKWARD)
    phone.get_by_role("button", name="Send", exact=True).tap()
    button(desktop, "Chat, 1 unread").click()
    for page in (phone, desktop):
        line = page.get_by_role("region", name="Messages").get_by_role("listitem")
        expect(line).to_be_visible()
        assert line.text_content() == AWKWARD * 2
        assert_accessible(page)
    expect(desktop.get_by_role("textbox")).to_have_count(0)
    expect(desktop.get_by_role("button", name="Chat", exact=True)).to_be_visible()


def test_the_log_is_whole_and_follows_the_game_without_disturbing_a_half_typed_line(server, desktop):
    table = server.table()
    table.play_until(lambda now: now["view"]["crossings_left"] == 2)
    sit(desktop, table, 0)
    button(desktop, "Log").click()
    lines = desktop.get_by_role("region", name="Moves so far").get_by_role("listitem")
    expect(lines).to_have_count(9)
    table.play(0), table.play(1)
    expect(lines).to_have_text(table.get(0, "/log"))
    assert_accessible(desktop)
    button(desktop, "Chat").click()
    desktop.keyboard.type("Good ga")
    table.finish()
    expect(button(desktop, "Play again")).to_be_visible()
    desktop.keyboard.type("me")
    expect(desktop.get_by_role("textbox", name="Message")).to_have_value("Good game")


def test_an_absent_players_seat_goes_to_a_bot_and_comes_back(server, desktop, new_page):
    table = server.table()
    sit(desktop, table, 0)
    button(desktop, "Players, 1 away").click()
    assert_accessible(desktop)
    expect(desktop.locator(".shell-seat")).to_contain_text(["Your turn", "Their turn"])
    button(desktop, "Let a bot play for Ben").click()
    expect(desktop.get_by_text("Away, and a bot is playing")).to_be_visible()
    phone = sit(new_page(PHONE), table, 1)
    expect(phone.get_by_role("heading", name="Waiting for Ana")).to_be_visible()
    assert_accessible(phone)
    button(phone, "Take over from the bot").tap()
    expect(desktop.get_by_role("listitem").filter(has_text="Ben")).to_have_text(re.compile(r"BenOnline$"))
    table.play(0)
    expect(button(phone, "Send the")).to_be_visible()


def test_a_lesson_comes_once_and_a_hint_says_what_and_why_until_the_host_says_no(server, phone):
    table = server.table(people=1)
    sit(phone, table, 0)
    note = phone.locator(".shell-note")
    expect(note).to_contain_text("Secretly send a bag")
    button(phone, "Send the").tap()
    expect(note).to_be_hidden()
    phone.reload()
    expect(button(phone, "Send the")).to_be_visible()
    expect(note).to_be_hidden()
    button(phone, "Hint").tap()
    hint = table.get(0, "/hint")
    expect(note).to_have_text(f"{hint['label']}. {hint['reason']}")
    expect(phone.locator(".suggested")).to_have_text(hint["label"])
    button(phone, "Menu").tap()
    phone.get_by_role("switch", name="Hints").tap()
    assert_accessible(phone)
    button(phone, "Close").tap()
    expect(phone.get_by_role("button", name="Hint", exact=True)).to_have_count(0)


def test_your_turn_shows_in_the_title_and_rings_and_notifies_if_asked(server, desktop):
    desktop.add_init_script(EARS)
    table = server.table(seed=1, options={"crossings": 12})
    sit(desktop, table, 0)

    def turn():
        table.play(0)
        expect(desktop).to_have_title("Last Ferry · Tabi")
        desktop.evaluate("heard = []")
        table.play(1)
        expect(desktop).to_have_title("● Your turn · Last Ferry · Tabi")
        return set(desktop.evaluate("heard"))

    assert turn() == set()
    button(desktop, "Menu").click()
    desktop.get_by_role("switch", name="Sound").check()
    desktop.get_by_role("switch", name="Notifications").check()
    assert turn() == {"tone", "Your turn"}


def test_a_game_is_played_by_keyboard_alone_and_read_out(server, desktop):
    table = server.table(options={"crossings": 3})
    sit(desktop, table, 0)
    focused = desktop.locator(":focus")
    for _ in range(15):
        desktop.keyboard.press("Tab")
        if "Send the" in focused.inner_text():
            break
    for _ in range(3):
        expect(focused).to_contain_text("Send the")
        desktop.keyboard.press("Enter")
        expect(desktop.get_by_role("heading", name="Waiting for Ben")).to_be_visible()
        table.play(1)
    expect(focused).to_have_text("Play again")
    spoken = desktop.get_by_role("log").locator("p").all_text_contents()
    assert [line for line in spoken if line != "Your turn."][-9:] == table.get(0, "/log")
    assert spoken.count("Your turn.") == 2


def test_a_finished_game_is_stepped_through_from_any_seat_and_its_record_saved_and_opened(
    server, phone, tmp_path
):
    table = server.table()
    hands = [[str(bag) for bag in table.get(seat)["view"]["your_bags"]] for seat in (0, 1)]
    table.finish()
    sit(phone, table, 1)
    with phone.expect_download() as saved:
        button(phone, "Download game").tap()
    assert json.loads(saved.value.path().read_text()) == table.get(None, "/record")
    phone.get_by_role("link", name="Watch replay").tap()
    bags = phone.locator("dt:text('Your bags') + dd li")
    expect(bags).to_have_text(hands[1])
    phone.get_by_label("View as").select_option(label="Ana")
    expect(bags).to_have_text(hands[0])
    button(phone, "Next move").tap()
    expect(bags).to_have_count(4)
    assert_accessible(phone)

    (tmp_path / "notes.json").write_text("[1, 2")
    phone.goto("/replay")
    phone.get_by_label("Choose a file").set_input_files(tmp_path / "notes.json")
    expect(phone.get_by_role("alert")).to_contain_text("not JSON")
    phone.get_by_label("Choose a file").set_input_files(saved.value.path())
    phone.get_by_role("slider").press("End")
    expect(phone.get_by_role("heading", name=re.compile("wins?$"))).to_be_visible()


def test_an_icon_explains_itself_on_tap_and_the_chosen_theme_is_kept(server, phone):
    table = server.table()
    table.finish()
    sit(phone, table, 0).get_by_role("img", name="Winner").first.tap()
    expect(phone.get_by_role("tooltip")).to_have_text("Winner")
    button(phone, "Menu").tap()
    phone.get_by_label("Dark").check()
    phone.reload()
    expect(phone.locator("html")).to_have_css("color-scheme", "dark")


def test_a_move_that_the_server_refuses_is_explained_and_the_page_catches_up(server, phone):
    table = server.table(people=1, seed=1)
    phone.route_web_socket("**/live?*", lambda socket: socket.send(json.dumps(table.get(0))))
    sit(phone, table, 0)
    held = []
    phone.route("**/moves?*", lambda route: held.append(route))
    with phone.expect_request("**/moves?*"):
        button(phone, "Send the").tap()
    ok(table.call("POST", "/moves", 0, number=0, move=table.get(0)["moves"][-1]["move"]))  # From another tab.
    until(lambda: phone.evaluate("true") and held)  # A route's handler runs only during a call to the page.
    held[0].continue_()
    expect(phone.locator(".toast")).to_contain_text("already made")
    expect(phone.locator("dt:text('Crossings left') + dd")).to_have_text("4")
