"""Toasts and explanations."""

import pytest
from playwright.sync_api import expect

STAGE = """async () => {
    const { h, render } = await import("/static/shared/dom.js");
    const at = (left, top, width, height) => ({
        position: "fixed", left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px`,
    });
    window.presses = 0;
    const onclick = () => presses++;
    render(document.getElementById("app"),
        h("button", { id: "held", explain: "It rolls.", style: at(20, 60, 90, 40), onclick }, "Roll"),
        h(".dock", { style: at(0, 400, 390, 100) }, h("button", { style: at(0, 400, 390, 100) })),
        h("i", { id: "icon", explain: "A temple counts on Tuesday.", style: at(180, 510, 20, 20) }),
        h("i", { "data-move": "pass", style: at(0, 540, 390, 60) }),
        h("i", { "data-answer": true, style: at(0, 500, 170, 40) }),
        h("i", { "data-answer": true, style: at(210, 500, 180, 40) }));
}"""
ON_TOP = """(notice) => {
    notice.style.pointerEvents = "auto";
    const { x, y, width, height } = notice.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === notice;
}"""
OPEN_SHEET = """async () => {
    const { h } = await import("/static/shared/dom.js");
    const { openSheet } = await import("/static/shared/sheet.js");
    openSheet("Log", () => h("p", { id: "line", explain: "A line." }, "Hello"));
}"""
TOAST = 'async () => (await import("/static/shared/notices.js")).toast("Too late.")'


@pytest.fixture
def page(new_page):
    page = new_page({"viewport": {"width": 390, "height": 664}, "has_touch": True}, reduced_motion="reduce")
    page.clock.install(time=0)
    page.goto("/replay")
    expect(page.locator("main")).to_be_attached()
    page.clock.pause_at(1_000)
    page.evaluate(STAGE)
    return page


def test_holding_a_button_explains_it_and_does_not_press_it(page):
    """As on iOS: there is no `contextmenu`, and a click follows however long the finger stayed."""
    button, finger = page.locator("#held"), {"pointerType": "touch", "clientX": 50, "clientY": 80}
    button.dispatch_event("pointerdown", finger)
    page.clock.run_for(600)
    button.dispatch_event("pointerup", finger)
    button.dispatch_event("click", {"detail": 1})
    expect(page.get_by_role("tooltip")).to_have_text("It rolls.")
    expect(button).to_have_css("user-select", "none")
    assert page.evaluate("presses") == 0
    button.tap()
    page.clock.run_for(600)
    assert page.evaluate("presses") == 1
    expect(page.get_by_role("tooltip")).to_be_hidden()


def test_a_finger_that_moves_on_is_explained_nothing(page):
    for kind, x in (("pointerdown", 30), ("pointermove", 60)):
        page.locator("#held").dispatch_event(kind, {"pointerType": "touch", "clientX": x, "clientY": 80})
    page.clock.run_for(600)
    expect(page.get_by_role("tooltip")).to_be_hidden()


def test_an_explanation_covers_no_answer(page):
    page.locator("#icon").tap()
    box = page.get_by_role("tooltip").bounding_box()
    # The answers fill the width from 400 to 600, so it stands just above them all.
    assert 380 <= box["y"] + box["height"] <= 400


@pytest.mark.parametrize("steps", [(OPEN_SHEET, TOAST), (TOAST, OPEN_SHEET)], ids=["after", "before"])
def test_notices_show_above_a_dialog_and_a_toast_outlives_it(page, steps):
    for step in steps:
        page.evaluate(step)
    assert page.locator(".toast").evaluate(ON_TOP)
    page.locator("#line").tap()
    assert page.get_by_role("tooltip").evaluate(ON_TOP)
    page.get_by_role("button", name="Close").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.locator(".toast").evaluate(ON_TOP)
