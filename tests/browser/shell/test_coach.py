import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible, button, sit
from tests.server.harness import Table, ok


@pytest.mark.parametrize(("game", "people"), [("japan", 1), ("jalan", 3), ("lockdown", 2)])
def test_a_lesson_leads_to_both_moves_on_the_replay_and_to_a_practice_game(server, phone, game, people):
    page = phone
    page.set_viewport_size({"width": 360, "height": 560})
    options = {"edition": "tabi"} if game == "lockdown" else {}
    table = server.table(game, people=people, seed=3, options=options)
    table.finish()
    lesson = table.get(0, "/review")["lessons"][0]
    sit(page, table, 0)
    if game == "japan":
        page.get_by_role("button", name="Skip to the scorepad").click()
    page.get_by_role("button", name="Ask the coach").click()
    sheet = page.get_by_role("dialog")
    expect(sheet.get_by_role("img", name="It started at")).to_be_visible()
    expect(sheet).to_contain_text(lesson["why"])
    sheet.get_by_role("link", name="Show this move").first.click()

    strip, board = page.get_by_role("region", name="The coach"), page.locator("main")
    expect(strip).to_contain_text(lesson["why"])
    strip.get_by_role("button", name="You chose").click()
    expect(page.get_by_role("slider")).to_have_value(str(lesson["step"] + 1))
    with page.expect_request("**/api/replays*"):
        strip.get_by_role("button", name="Better move").click()
    expect(strip.get_by_role("button", pressed=True)).to_contain_text(lesson["better"])
    expect(board).not_to_be_empty()

    strip.get_by_role("button", name="Try again from here").click()
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    expect(page.get_by_role("log").first).to_contain_text(f"The coach suggests: {lesson['better']}")
    page.get_by_role("button", name="Hint").click()
    hint = Table(server, page.url.rpartition("/")[2], table.tokens).get(0, "/hint")
    assert hint["move"] == lesson["better_move"]
    expect(page.get_by_text(hint["reason"]).first).to_be_attached()


def test_a_second_try_continues_the_first_or_starts_again(server, phone):
    table = server.table("japan", people=1, seed=3)
    table.finish()
    step = table.get(0, "/review")["lessons"][0]["step"]
    first = Table(server, ok(table.call("POST", "/practice", 0, step=step))["table"], table.tokens)
    moment = first.get(0)["view"]
    first.play(0)
    button(sit(phone, table, 0), "Skip to the scorepad").click()

    def try_again(choice):
        button(phone, "Ask the coach").click()
        button(phone, "Try again from here").first.click()
        expect(button(phone, choice)).to_be_visible()
        assert_accessible(phone)
        button(phone, choice).click()
        expect(phone.get_by_text("Practice", exact=True)).to_be_visible()
        return Table(server, phone.url.rpartition("/")[2], table.tokens)

    assert try_again("Continue that game") == first and first.get(0)["view"] != moment
    sit(phone, table, 0)
    assert try_again("Start again").get(0)["view"] == moment and first.get(0)["ended"] == "gave_up"
