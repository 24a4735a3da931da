"""Using a club's page."""

import re

from playwright.sync_api import Page, expect

from tests.browser.helpers import become, button
from tests.server.people import Club


def tab(page: Page, name: str) -> None:
    page.get_by_role("navigation").get_by_role("button", name=name).click()


def enter(page: Page, club: Club, member: int = 0, at: str = "") -> Page:
    become(page, club.people[member].token).goto(f"/club/{club.id}{at}")
    expect(page.get_by_role("navigation")).to_be_visible()
    return page


def submit(page: Page, name: str) -> None:
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def manage(page: Page, name: str, action: str) -> None:
    button(page, f"More about {name}").click()
    submit(page, action)
    expect(page.get_by_role("dialog")).to_have_accessible_name(re.compile(r"\?$"))
    submit(page, action)
    expect(page.get_by_role("dialog")).to_have_count(0)


def token_of(page: Page) -> str:
    return page.evaluate("async () => (await import('/static/shared/person.js')).myToken()")


def join(page: Page, link: str, name: str) -> None:
    page.goto(f"/c/{link}")
    page.get_by_label("Your name").fill(name)
    button(page, "Join the club").click()
    expect(page.get_by_role("navigation")).to_be_visible()
