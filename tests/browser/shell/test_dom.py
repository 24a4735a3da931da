"""The helpers that games' pages draw with."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible

PRELUDE = """
    const { h, render } = await import("/static/shared/dom.js");
    const { glide } = await import("/static/shared/glide.js");
    const root = document.body.appendChild(document.createElement("div"));
"""


def run(page, script):
    page.goto("/replay")
    return page.evaluate(f"async () => {{ {PRELUDE} {script} }}")


def test_keyed_elements_keep_their_identity_and_focus_when_the_order_changes(desktop):
    script = """
        const draw = (keys) => render(root, keys.map((key) => h("button", { key }, key)));
        draw(["a", "b", "c"]);
        const c = root.lastChild;
        c.focus();
        draw(["c", "d", "a"]);
        return [root.textContent, root.firstChild === c, document.activeElement === c];"""
    assert run(desktop, script) == ["cda", True, True]


def test_props_come_and_go_and_text_stays_text(desktop):
    script = """
        const clicks = [];
        const first = { class: { on: true }, title: "x", style: { "--n": 1 }, onclick: () => clicks.push(1) };
        render(root, h("p.a", first, "one"));
        render(root, h("p.a", { "aria-busy": false, onclick: () => clicks.push(2) }, "<b>", 0, null, false));
        root.firstChild.click();
        const { attributes, innerHTML } = root.firstChild;
        return [Object.fromEntries([...attributes].map((a) => [a.name, a.value])), innerHTML, clicks];"""
    assert run(desktop, script) == [{"class": "a", "style": "", "aria-busy": "false"}, "&lt;b&gt;0", [2]]


@pytest.mark.parametrize(("motion", "animations"), [("no-preference", 1), ("reduce", 0)])
def test_an_element_glides_to_another_parent_unless_motion_is_reduced(new_page, motion, animations):
    script = """
        const piece = h("b", { glide: "x" }, "X");
        const draw = (at) => render(root, [0, 1].map((row) => h("p", "Row", row === at && piece)));
        draw(0);
        glide(root, () => draw(1));
        return root.querySelector("b").getAnimations().length;"""
    assert run(new_page(reduced_motion=motion), script) == animations


def test_a_label_that_is_false_is_no_label(desktop):
    run(desktop, 'render(root, h("button", { "aria-label": false }, "Pass"));')
    expect(desktop.get_by_role("button", name="Pass")).to_be_visible()


@pytest.mark.parametrize(("name", "words"), [("false", "Pass"), ("false", ""), ("Give", "Give to the agent")])
def test_the_accessibility_check_catches_a_name_without_the_visible_words(desktop, name, words):
    run(desktop, f'render(root, h("button.button", {{ "aria-label": "{name}" }}, "{words}"));')
    with pytest.raises(AssertionError, match=f'The name "{name}"'):
        assert_accessible(desktop)
