"""A television follows its group from one table to the next."""

from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP
from tests.browser.tables import CALM
from tests.server.harness import Table, ok


def on_monday(server, new_page):
    table, tv = server.table("japan", people=2, seed=5), new_page(DESKTOP, **CALM)
    table.finish()
    tv.clock.install()
    tv.goto(f"/tv/{table.id}")
    expect(tv.locator(".japan-story h2")).to_have_text("Monday")
    return table, tv


def play_again(table):
    return Table(
        table.server, ok(table.call("POST", "/next", 0, game="japan"))["next"]["table"], table.tokens
    )


def expect_at(tv, table):
    expect(tv).to_have_url(f"{table.server.url}/tv/{table.id}")
    expect(tv.get_by_alt_text("QR code of the link")).to_be_visible()


def test_it_leaves_a_story_that_all_have_skipped_and_a_table_that_was_cancelled(server, new_page):
    table, tv = on_monday(server, new_page)
    second = play_again(table)
    ok(second.call("POST", "/seats", 1, name="Ben"))
    expect_at(tv, second)
    ok(second.call("POST", "/cancel", 0))
    expect(tv.get_by_role("heading", name="The table was cancelled.")).to_be_visible()
    expect_at(tv, play_again(table))


def test_it_waits_for_a_player_who_is_reading_but_not_for_ever(server, new_page):
    table, tv = on_monday(server, new_page)
    second = play_again(table)
    expect(tv.get_by_text("The next game is being set up")).to_be_visible()
    for _ in range(2):
        with tv.expect_response(f"**/api/tables/{second.id}*"):
            tv.clock.fast_forward(10_000)
    ok(table.call("PUT", "/telling", 1, step=1))
    expect(tv.locator(".japan-story h2")).to_have_text("Tuesday")
    with tv.expect_response(f"**/api/tables/{second.id}*"):
        tv.clock.fast_forward(2000)
    tv.clock.fast_forward(60_000)
    expect_at(tv, second)
