"""A page's store, and what follows it with no reload: open sheets, and a seat that changes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import become, button, sit
from tests.browser.shell.test_transport import files_that_match
from tests.server.harness import new_person, ok


def run(page, script):
    page.goto("/rules/ferry")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    return page.evaluate(f"""async () => {{
        const {{ afterDraw, drawn, keepDrawn, stored }} = await import("/static/shared/store.js");
        const {{ saved }} = await import("/static/shared/storage.js");
        const [state, seen] = [stored({{ n: 0 }}), []];
        {script}
        await drawn().catch((error) => seen.push(error.message));
        return seen;
    }}""")


def test_an_event_draws_once_and_an_effect_sees_only_what_has_been_drawn(desktop):
    script = """
        keepDrawn(() => seen.push(`draw ${state.n}`));
        afterDraw(() => (state.n = 3));
        afterDraw(() => seen.push(`effect ${state.n}`));
        state.n = 1;
        state.n = 2;"""
    assert run(desktop, script) == ["draw 2", "draw 3", "effect 3"]


def test_saving_a_new_value_draws_the_page(desktop):
    script = """
        keepDrawn(() => seen.push(saved.level.get()));
        for (const level of ["hard", "hard"]) {
            await drawn();
            saved.level.set(level);
        }"""
    assert run(desktop, script) == ["normal", "hard"]


@pytest.mark.parametrize(("how", "error"), [("keepDrawn", "being drawn"), ("afterDraw", "every time")])
def test_a_change_that_would_draw_for_ever_is_an_error(desktop, how, error):
    [message] = run(desktop, f"{how}(() => state.n++);")
    assert error in message


def test_an_open_sheet_follows_the_table(server, phone):
    table = server.table()
    button(sit(phone, table, None), "Ask for a seat").click()
    expect(button(phone, "I am Ben")).to_be_visible()
    ok(table.call("PUT", "/name", 1, name="Benji"))
    expect(button(phone, "I am Benji")).to_be_visible()


def test_a_page_gains_and_loses_a_seat_without_loading_again_and_keeps_nothing_of_it(server, phone):
    table = server.table(tokens=[new_person(), new_person()])
    button(sit(phone, table, None), "Ask for a seat").click()
    phone.evaluate("window.isTheSamePage = true")
    button(phone, "I am Ana").click()
    expect(button(phone, "Cancel request")).to_be_visible()
    ok(table.call("POST", f"/claims/{table.get()['claims'][0]['id']}", 1))
    expect(phone.get_by_role("rowheader", name="Ana (you)")).to_be_visible()
    button(phone, "Hint").click()
    expect(phone.locator(".shell-note strong")).to_contain_text("Send the")
    button(phone, "Log").click()
    ok(table.call("DELETE", "/newcomers", 0))
    expect(phone.get_by_text("You are watching.")).to_be_visible()
    expect(phone.locator("dialog")).to_have_count(0)
    assert not re.search("Your bags|Send the", phone.evaluate("document.body.textContent"))
    assert phone.evaluate("window.isTheSamePage")


def test_a_page_whose_link_is_replaced_elsewhere_goes_on_as_a_spectator_and_says_why(server, phone):
    table = server.table(tokens=[ana := new_person(), new_person()])
    become(phone, ana).goto(table.url)
    expect(phone.get_by_role("rowheader", name="Ana (you)")).to_be_visible()
    phone.evaluate("window.isTheSamePage = true")
    ok(server.me("PUT", "/token", ana, token=new_person()))
    expect(phone.get_by_text("You are watching.")).to_be_visible()
    expect(phone.locator(".toast")).to_contain_text("signed out")
    assert phone.evaluate("window.isTheSamePage")


def test_tabis_own_keys_are_all_declared_in_one_module():
    assert files_that_match(r"\b(recall|remember)\(|\b(local|session)Storage\b") == {
        "shared/storage.js",
        "shell/too-old.js",  # It runs where modules cannot.
    }
