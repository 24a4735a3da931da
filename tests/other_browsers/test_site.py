"""The static site in Firefox and in Safari's engine."""

import json

import pytest

from tabi.site.build import build
from tests.other_browsers.browsers import Firefox, WebKit
from tests.server.harness import until
from tests.site.hosting import file_server

pytestmark = pytest.mark.other_browsers
TAPS = ("#japan button", ".shell-go button", ".japan-hand [data-card]", '[data-move^="place"]')


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    build(folder := tmp_path_factory.mktemp("site"))
    with file_server(folder) as address:
        yield address


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_move_is_made_on_a_first_visit_and_on_a_later_one(site, kind):
    def tap(selector):
        found = f"document.querySelector({json.dumps(selector)})"
        until(lambda: browser.evaluate(f"!!{found}"), selector)
        browser.evaluate(f"{found}.click()")

    with kind() as browser:
        for _ in range(2):
            browser.goto(site)
            for selector in (*TAPS, '.japan-dock[data-turn="1 1"]'):
                tap(selector)
            until(lambda: browser.evaluate("!!navigator.serviceWorker.controller"))
