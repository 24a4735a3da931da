"""A page on a bad network, on a sleeping phone, and beside a server that restarts."""

import json

from playwright.sync_api import expect

from tests.browser.helpers import PHONE, sit


def send(page):
    return page.get_by_role("button", name="Send the").first


def crossings_left(page):
    return page.locator("dt:text('Crossings left') + dd")


def test_a_move_made_as_the_connection_falls_is_sent_until_it_is_answered(server, phone):
    table = server.table()
    sit(phone, table, 0)
    server.kill()
    send(phone).tap()
    expect(phone.get_by_role("status")).to_contain_text("You are offline. Your move will be sent again.")
    server.start()
    expect(phone.get_by_role("heading", name="Waiting for Ben")).to_be_visible()
    expect(phone.get_by_role("status")).to_have_count(0)
    table.play(1)
    expect(crossings_left(phone)).to_have_text("4")
    assert table.get(0)["number"] == 1


def test_a_move_whose_answer_is_lost_is_made_once(server, phone):
    table, tries = server.table(people=1), []

    def lose_the_first_answer(route):
        tries.append(route.request.post_data_json)
        response = route.fetch()
        route.abort() if len(tries) == 1 else route.fulfill(response=response)

    # The socket gives the table once and then nothing, so only sending again can settle the move.
    phone.route_web_socket("**/live?*", lambda socket: socket.send(json.dumps(table.get(0))))
    sit(phone, table, 0)
    phone.route("**/moves?*", lose_the_first_answer)
    phone.route(f"**/tables/{table.id}?*", lambda route: route.abort())
    send(phone).tap()
    expect(crossings_left(phone)).to_have_text("4")
    assert len(tries) == 2 and tries[0] == tries[1] and table.get(0)["number"] == 1


def test_a_move_is_sent_again_while_cloudflare_cannot_reach_the_server(server, phone, page_errors):
    table, statuses = server.table(), [530, 520, 524]
    sit(phone, table, 0)
    phone.route(
        "**/moves?*",
        lambda route: route.fulfill(status=statuses.pop(), body="") if statuses else route.continue_(),
    )
    send(phone).tap()
    expect(phone.get_by_role("heading", name="Waiting for Ben")).to_be_visible()
    assert not statuses and table.get(0)["number"] == 1
    page_errors[:] = [error for error in page_errors if "status of 5" not in error]


def test_waking_fetches_the_table_and_an_older_version_never_replaces_a_newer(server, phone):
    table, sockets = server.table(people=1), []
    stale = json.dumps(table.get(0))

    def open_and_go_quiet(socket):
        sockets.append(socket)
        socket.send(stale)
        socket.send('{"connected": [0], "watching": 1}')

    phone.route_web_socket("**/live?*", open_and_go_quiet)
    sit(phone, table, 0)
    expect(phone.get_by_role("button", name="1 watching")).to_be_visible()
    table.play(0)
    expect(crossings_left(phone)).to_have_text("5")
    with phone.expect_request(f"**/tables/{table.id}?*", timeout=20_000):  # Sooner than silence is noticed.
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(crossings_left(phone)).to_have_text("4")
    sockets[-1].send(stale)
    sockets[-1].send('{"connected": [0], "watching": 2}')
    expect(phone.get_by_role("button", name="2 watching")).to_be_visible()
    assert crossings_left(phone).inner_text() == "4"


def test_without_websockets_the_page_polls_and_counts_as_connected(server, phone):
    table = server.table()
    phone.route_web_socket("**/live?*", lambda socket: socket.close())
    sit(phone, table, 0)
    with phone.expect_response("**/presence?*"):
        send(phone).tap()
    assert table.get(None, "/presence")["connected"] == [0]
    table.play(1)
    expect(crossings_left(phone)).to_have_text("4")
    expect(phone.get_by_role("status")).to_have_count(0)


def test_a_seat_survives_a_reload_and_a_closed_tab_and_moves_to_another_device(server, desktop, new_page):
    table, asked = server.table(), []
    desktop.context.on("request", lambda request: asked.append(request.url))
    sit(desktop, table, 1)
    assert desktop.url == table.url
    desktop.reload()
    expect(desktop.get_by_role("rowheader", name="Ben (you)")).to_be_visible()
    tab = desktop.context.new_page()
    desktop.close()
    tab.goto(table.url)
    tab.get_by_role("button", name="Menu").click()
    tab.get_by_role("button", name="Play on another device").click()
    phone = new_page(PHONE)
    phone.goto(tab.get_by_label("Your sign-in link").input_value())
    send(phone).tap()
    expect(tab).not_to_have_title("● Your turn · Last Ferry · Tabi")
    assert table.get(1)["number"] == 1 and not any(table.tokens[1] in url for url in asked)


def test_a_bad_seat_link_does_not_cost_the_seat_that_the_device_holds(server, phone):
    table = server.table()
    sit(phone, table, 1)
    phone.goto("/")
    phone.goto(f"{table.url}#seat=wrong")
    expect(phone.get_by_role("rowheader", name="Ben (you)")).to_be_visible()


def test_where_nothing_can_be_stored_the_address_keeps_the_seat(server, phone):
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    sit(phone, server.table(), 1).reload()
    expect(phone.get_by_role("rowheader", name="Ben (you)")).to_be_visible()


def test_a_move_asks_once_and_a_wrong_tap_is_taken_back_while_others_move(server, phone):
    table = server.table(people=3)
    hand = table.get(0)["view"]["your_bags"]
    sit(phone, table, 0)
    expect(phone.get_by_role("button", name="Undo")).to_be_disabled()
    send(phone).tap()
    table.play(1)
    expect(phone.get_by_role("heading", name="Waiting for Chie")).to_be_visible()
    phone.get_by_role("button", name="Undo").tap()
    expect(send(phone)).to_be_visible()
    view = table.get(0)["view"]
    assert (view["your_bags"], view["has_sent"]) == (hand, [False, True, False])
