"""A puzzle, solved by tapping."""

import pytest
from playwright.sync_api import expect

import tabi
from tests.browser.fitting import SIZES
from tests.browser.helpers import assert_accessible, button

PAGE = "/games/japan/puzzle.html"
DAYS = ("mon", "tue", "wed", "thu", "fri", "sat")


def place(page, puzzle, days):
    """Each card of the hand goes where `days` has it."""
    down = {card for day in puzzle["trip"]["days"] for card in day}
    for day, cards in zip(DAYS, days, strict=True):
        for at, card in enumerate(cards):
            if card not in down:
                page.locator(f'[data-card="{card}"]').click()
                page.locator(f'[data-move="place {card} {day} {at + 1}"]').click()
    button(page, "Check my total").click()


def at_the_ends(puzzle):
    hand = iter(puzzle["hand"])
    return [[*day, *(next(hand) for _ in range(3 - len(day)))] for day in puzzle["trip"]["days"]]


def solve(page, asked):
    game = tabi.load("japan")
    puzzle = game.tool("puzzle_file", asked)
    best, wrong = puzzle["best"], game.tool("puzzle_try", asked | {"week": at_the_ends(puzzle)})["total"]
    expect(page.locator("main")).not_to_contain_text(str(best))
    place(page, puzzle, at_the_ends(puzzle))
    expect(page.get_by_role("status")).to_contain_text(
        f"You scored {wrong}. The best total is {best - wrong} point"
    )
    assert_accessible(page)
    page.reload()
    place(page, puzzle, puzzle["solution"]["days"])
    expect(page.get_by_role("status")).to_have_text(f"Solved in 2 tries. The best total is {best}.")
    return best


def test_the_puzzle_of_the_day_is_missed_then_solved_and_shared_without_its_answer(phone):
    phone.clock.set_system_time("2026-03-02T10:00:00Z")
    phone.goto("/")
    phone.get_by_role("link", name="Puzzle of the day").tap()
    expect(phone.locator(".prompt")).to_have_text("Place 3 cards for the highest total")
    assert_accessible(phone)
    best = solve(phone, {"seed": 20514, "grade": "medium"})
    expect(phone.locator(".puzzle-reason")).to_contain_text("The best plan gains")
    button(phone, "Share").click()
    line = phone.get_by_role("textbox").input_value()
    assert line.startswith("Tabi: Puzzle of the day, ") and line.endswith(f"{PAGE}#2026-03-02")
    assert "Solved in 2 tries" in line and str(best) not in line.partition("http")[0]


@pytest.mark.parametrize("size", ["small phone", "sideways", "desktop"])
def test_a_hard_puzzle_fits_and_a_solution_that_was_shown_is_not_a_win(new_page, size):
    page = new_page({"viewport": dict(zip(("width", "height"), SIZES[size], strict=True))})
    page.add_init_script("""localStorage["tabi.japan.puzzles"] ??= '{"easy-0": {"tries": 1, "end": null}}'""")
    page.goto(f"{PAGE}#hard-0")
    puzzle = tabi.load("japan").tool("puzzle_file", {"seed": 0, "grade": "hard"})
    for part in (".japan-strip", ".japan-day >> nth=5", "[data-card] >> nth=3"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    place(page, puzzle, at_the_ends(puzzle))
    button(page, "Show the solution").click()
    page.reload()
    expect(page.get_by_role("status")).to_have_text(
        f"Not solved in 1 try. The best total is {puzzle['best']}."
    )
    button(page, "Another puzzle").click()
    button(page, "Easy").click()
    expect(page.locator("[data-card]")).to_have_count(2)
