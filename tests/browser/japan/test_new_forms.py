"""Cards with the forms that the printed game lacks, at the table and in the scorer."""

import json

from playwright.sync_api import expect

from tabi.content import to_csv
from tests.browser.helpers import sit
from tests.games.japan.positions import card
from tests.server.harness import ok

REQUIRES, REWARD = (
    "2 temple or 1 food today, at most 1 costly",
    "-1 points, 3 per 2 food today, -2 per costly",
)


def test_a_card_shows_each_form_in_icons(server, phone):
    row = card("food food costly", -4, REQUIRES, REWARD) | {"name": "New", "copies": 30}
    deck = to_csv([*row, "deck"], [row | {"deck": "tokyo"}, row | {"deck": "kyoto"}])
    upload = ok(server.http.post("/api/games/japan/uploads/deck", content=deck))["upload"]
    table = server.table("japan", 1, options={"deck": {"upload": upload}})
    sit(phone, table, 0)
    expect(phone.locator(".japan-formula").first).to_have_text("2or1today≤1−1+3×2today−2×")
    expect(phone.locator(".japan-edge .negative").first).to_have_text("−4")


def test_the_scorer_keeps_each_form_when_it_asks_again(phone, tmp_path):
    week = {"days": [[card("food food costly", -4, REQUIRES, REWARD)]]}
    (file := tmp_path / "trip.json").write_text(json.dumps(week))
    phone.goto("/games/japan/scorer.html")
    phone.locator("input[type=file]").set_input_files(file)
    expect(phone.locator(".japan-formula").first).to_be_visible()
    spelled = phone.evaluate(
        """async (body) => {
            const { fromAnswer, tripFile } = await import("/games/japan/scorer/traveller.js");
            const answer = await fetch("/api/games/japan/tools/score", { method: "POST", body });
            return tripFile(fromAnswer("Ana", await answer.json())).days[0][0];
        }""",
        json.dumps(week),
    )
    assert spelled["requires"] == REQUIRES
    assert spelled["reward"] == "-1 points, 3 per (2 food) today, -2 per (costly)"
