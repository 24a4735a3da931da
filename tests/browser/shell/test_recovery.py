"""Pages whose answers are lost, whose server is busy, or whose table has gone back."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, sit
from tests.server.harness import Server, hear, ok, until

CALL = """async ([method, path, more]) => {
    const { api } = await import("/static/shared/api.js");
    return api(method, path, more).catch((error) => ({ failed: error.status }));
}"""


def lose_answers(page, pattern, count):
    """The first requests reach the server, but their answers never come."""
    lost = []

    def relay(route):
        response = route.fetch()
        if len(lost) >= count:
            return route.fulfill(response=response)
        lost.append(response.json())
        return route.abort()

    page.route(f"{pattern}?lang=*", relay)
    return lost


def test_a_line_whose_answer_is_lost_is_said_once_and_can_be_said_again(server, desktop):
    table = server.table()
    sit(desktop, table, 0)
    lose_answers(desktop, "**/chat", 1)
    desktop.get_by_role("button", name="Chat").click()
    for count in (1, 2):
        desktop.get_by_role("textbox", name="Message").fill("ha")
        with desktop.expect_response(lambda response: response.request.method == "POST"):
            desktop.keyboard.press("Enter")
        assert table.get()["chat"] == count


def test_asking_again_after_a_failure_and_a_reload_finds_the_same_table(server, desktop):
    request = ["POST", "/tables", {"body": {"game": "ferry", "players": 2, "name": "Ana"}}]
    desktop.goto("/")
    lost = lose_answers(desktop, "**/api/tables", 4)
    assert desktop.evaluate(CALL, request) == {"failed": 0}
    desktop.reload()
    assert [desktop.evaluate(CALL, request)] * 4 == lost
    assert desktop.evaluate(CALL, request)["table"] != lost[0]["table"]


def test_a_game_with_bots_whose_start_went_unanswered_is_not_made_again(server, desktop):
    make = """async () => {
        const { makeTable } = await import("/static/shell/new-table.js");
        await makeTable({ game: "ferry", players: 3, name: "Ana" }, "easy").catch(() => {});
    }"""
    desktop.goto("/")
    lost = lose_answers(desktop, "**/start", 4)
    desktop.evaluate(make)
    desktop.evaluate(f"() => void ({make})()")
    desktop.wait_for_url("**/t/*")
    assert lost[0]["table"] in desktop.url


def test_one_tap_hands_over_a_seat_when_its_player_has_had_time_to_come_back(server, desktop):
    table = server.table()
    sit(desktop, table, 0)
    with table.socket(1) as ben:
        hear(ben)
        desktop.get_by_role("button", name="Players").click()
    desktop.get_by_role("button", name="Let a bot play for Ben").click()
    expect(desktop.get_by_text("Ben has only just left").first).to_be_visible()
    expect(desktop.get_by_text("Away, and a bot is playing")).to_be_visible()


def test_freeing_a_seat_is_not_sent_twice_and_settings_keep_their_order(server, desktop):
    table = server.table(start=False)
    path, token = f"/tables/{table.id}", table.tokens[0]
    desktop.goto("/")
    lose_answers(desktop, "**/seats/1", 1)
    assert desktop.evaluate(CALL, ["DELETE", f"{path}/seats/1", {"token": token}]) == {"failed": 0}
    lose_answers(desktop, f"**{path}", 1)
    settings = [["PATCH", path, {"token": token, "body": {"hints": hints}}] for hints in (False, True)]
    desktop.evaluate(f"(requests) => Promise.all(requests.map({CALL}))", settings)
    assert table.get()["hints"] is True


def test_a_table_opens_though_each_request_is_first_refused_as_one_too_many(server, phone):
    refused = set()

    def refuse_once(route):
        if route.request.url in refused:
            return route.continue_()
        refused.add(route.request.url)
        return route.fulfill(status=429, json={"detail": "Wait a moment."}, headers={"Retry-After": "1"})

    phone.route("**/api/**", refuse_once)
    sit(phone, server.table(), 0)
    expect(phone.get_by_role("button", name="Send the").first).to_be_visible()
    assert len(refused) >= 3


def test_the_requests_of_forty_phones_at_one_address_are_all_answered(tmp_path, new_page):
    with Server(tmp_path) as strict:
        table, page, statuses = strict.table(), new_page(DESKTOP), set()
        page.goto(strict.url)
        page.on("response", lambda response: statuses.add(response.status))
        requests = [["GET", f"/tables/{table.id}?phone={at}", {}] for at in range(40 * 8)]
        answers = page.evaluate(f"(requests) => Promise.all(requests.map({CALL}))", requests)
        assert all(answer.get("table") == table.id for answer in answers), statuses
        page.close()


@pytest.mark.parametrize("restarts", [False, True])
def test_a_page_follows_a_table_that_has_gone_back(server, desktop, restarts):
    table = server.table()
    left = desktop.locator("dt:text('Crossings left') + dd")
    sit(desktop, table, 0)
    desktop.get_by_role("button", name="Chat").click()
    table.play(0)
    table.play(1)
    ok(table.call("POST", "/chat", 0, text="Lost words"))
    expect(desktop.get_by_role("listitem").filter(has_text="Lost words")).to_be_visible()
    expect(left).to_have_text("4")
    if restarts:
        server.kill()
    with closing(sqlite3.connect(server.db)) as database, database:
        database.execute("DELETE FROM tabi_events WHERE table_id = ? AND version > 4", [table.id])
        database.execute("UPDATE tabi_tables SET version = 4 WHERE id = ?", [table.id])
    if restarts:
        server.start()
    ok(table.call("POST", "/chat", 0, text="New words"))
    expect(desktop.get_by_text("The server has recovered from an error").first).to_be_visible()
    expect(left).to_have_text("5")
    expect(desktop.locator(".shell-chat p")).to_have_text(["New words"])
    desktop.get_by_role("button", name="Send the").first.click()
    table.play(1)
    expect(left).to_have_text("4")


def test_a_solo_game_in_which_a_bot_moved_is_no_best_score(server, phone):
    helped, alone = server.table(people=1, options={"crossings": 20}), server.table(people=1)
    with helped.socket(0, presence=True):  # With someone looking, the bot does not rush to the end.
        ok(helped.call("PATCH", "/seats/0", 0, bot="easy"))
        until(lambda: helped.get(0)["number"])
        helped.call("PATCH", "/seats/0", 0, bot=None)
    for table in (helped, alone):
        table.finish()
        sit(phone, table, 0)
        expect(phone.get_by_role("button", name="Play again")).to_be_visible()
    best = json.loads(phone.evaluate("localStorage['tabi.best.ferry']"))
    assert [entry["table"] for entry in best] == [alone.id]
