"""Each game, played to its end by clicking, in Firefox and in Safari's engine."""

import json
import random

import pytest

from tests.other_browsers.browsers import Firefox, WebKit
from tests.server.harness import QUICK, Server, until

pytestmark = pytest.mark.other_browsers

GAMES = {
    "japan": {"people": 1},
    "jalan": {"people": 1, "bots": ["easy", "easy"]},
    "lockdown": {"people": 1, "bots": ["easy"], "options": {"panic_at": 4}},
}
CARDS = "[data-answer], .japan-hand [data-card], .jalan-hand button"
ENDED = ".shell-after-game, .japan-diary"
SPOTS = """(selector) => {
    const offered = [...document.querySelectorAll(selector)].filter(
        (one) => one.getClientRects().length && !one.closest(":disabled, [aria-disabled=true], [inert]"));
    const spots = () => offered.flatMap((one) => {
        const { left, top, width, height } = one.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        return one.contains(document.elementFromPoint(x, y)) ? [[x, y]] : [];
    });
    if (!spots().length) offered[0]?.scrollIntoView({ block: "center", inline: "center" });
    return spots();
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *QUICK) as running:
        (running.folder / "noted-errors").touch()
        yield running


@pytest.fixture(scope="module", params=[Firefox, WebKit], ids=["firefox", "webkit"])
def browser(request):
    with request.param() as running:
        running.resize(390, 664)
        yield running


def spots(browser, selector):
    """Where a click would reach something that matches, and that nothing covers."""
    return browser.evaluate(f"({SPOTS})({json.dumps(selector)})")


def next_turn(table):
    return until(lambda: now if (now := table.get(0))["moves"] or now["result"] else None)


def answer(browser, table, now, chance):
    """Click until a move is made. Where none is on offer yet, a card of the hand must be picked first."""
    legal = ", ".join(f"[data-move={json.dumps(offer['move'])}]" for offer in now["moves"])

    def try_once():
        assert not browser.errors()
        if table.get(0)["number"] > now["number"]:
            return True
        if found := spots(browser, legal) or spots(browser, CARDS):
            browser.click(*chance.choice(found))
        return False

    until(try_once, f"No click made any of these moves: {legal}")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end(server, browser, game):
    table, chance = server.table(game, seed=3, **GAMES[game]), random.Random(1)
    browser.goto(table.link(0))
    while not (now := next_turn(table))["result"]:
        answer(browser, table, now, chance)
    until(lambda: browser.evaluate(f"!!document.querySelector('{ENDED}')"), "The page shows no end.")
    assert browser.evaluate("[innerWidth, document.documentElement.scrollWidth <= innerWidth]") == [390, True]
    assert not browser.errors()


@pytest.mark.parametrize(
    ("path", "drawn"),
    [("/", ".shell-cover"), ("/rules/japan", ".prose h2"), ("/games/japan/scorer.html", ".scorer button")],
)
def test_the_other_pages_open(server, browser, path, drawn):
    browser.goto(server.url + path)
    until(lambda: browser.evaluate(f"!!document.querySelector('{drawn}')"))
    assert not browser.errors()


@pytest.mark.parametrize(
    "fault",
    [
        "import('/static/shared/dom.js').then(({ h }) => setTimeout(h))",
        "import('/static/shared/dom.js').then(({ h }) => h())",
        "console.error('Said so')",
        "document.head.append(Object.assign(document.createElement('style'), { textContent: 'a {}' }))",
    ],
    ids=["thrown", "rejected", "logged", "forbidden"],
)
def test_a_fault_on_a_page_is_noticed(server, browser, fault):
    browser.goto(server.url)
    until(lambda: browser.evaluate("!!document.querySelector('main')"))
    browser.evaluate(f"void {fault}")
    until(browser.errors)
