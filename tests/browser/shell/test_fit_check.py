"""The check of a table's fit sees each kind of fault."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import LONG_NAMES, faults_of_fit
from tests.browser.helpers import PHONE, sit
from tests.browser.tables import CALM

SPOIL = """(rule) => {
    const sheet = [...document.styleSheets].at(-1);
    sheet.insertRule(rule, sheet.cssRules.length);
}"""


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        (
            ".shell-note { position: fixed; bottom: 1rem; inset-inline: 0; z-index: 9 }",
            'Roll the die" is under',
        ),
        (".lockdown-play { height: 50rem }", "phone: The table scrolls"),
        (".news { font-size: 10px }", "text of 10"),
        (".news { scale: 0.8 }", "text of 9"),
        (".lockdown-name bdi { max-width: 1.5em; white-space: nowrap }", "cut to a letter"),
        (".play-more { visibility: hidden }", "Nothing shows that it scrolls"),
    ],
)
def test_a_spoilt_table_fails(server, new_page, rule, fault):
    page = sit(new_page(PHONE, **CALM), server.table("lockdown", LONG_NAMES, options={"first": 0}), 0)
    page.locator(".dock.asked").wait_for()
    page.evaluate(SPOIL, rule)
    if "play-more" in rule:
        page.evaluate(SPOIL, ".lockdown-play { height: 50rem }")
    assert fault in "\n".join(faults_of_fit(page, [".lockdown-player"]))


def test_clipped_text_fails_where_it_must_be_whole(server, new_page):
    page = sit(new_page(PHONE, **CALM), server.table("lockdown", options={"first": 0}), 0)
    page.locator(".dock.asked").wait_for()
    styles = {
        "an ellipsis": "white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
        "a line clamp": "display: -webkit-box; -webkit-box-orient: vertical; "
        "-webkit-line-clamp: 1; overflow: hidden",
        "a low box": "height: 1lh; overflow: hidden",
        "a spill": "white-space: nowrap",
        "enough room": "overflow: hidden",
    }
    page.evaluate(
        """(styles) => Object.entries(styles).forEach(([name, style]) => {
            const words = document.body.appendChild(document.createElement("p"));
            Object.assign(words, { className: "sample", textContent: `Words in ${name}` });
            words.style.cssText = `position: fixed; top: 0; width: 4em; ${style}`;
        })""",
        styles,
    )
    faults = faults_of_fit(page, [], whole=[".sample"])
    clipped = [name for name in styles if f'phone: sample "Words in {name}" is clipped' in faults]
    assert clipped == list(styles)[:-1]


def test_a_card_that_glides_in_leaves_no_sign_of_more_below(server, phone):
    sit(phone, server.table("lockdown", options={"first": 0}), 0).locator(".dock.asked").wait_for()
    phone.evaluate("""() => {
        const moves = [{ translate: "0 40rem" }, { translate: "0 30rem" }];
        window.gliding = document.querySelector(".lockdown-players").animate(moves, 600_000);
    }""")
    phone.get_by_role("button", name="Got it").click()
    phone.evaluate("gliding.finish()")
    expect(phone.locator(".play-more")).to_be_hidden()
