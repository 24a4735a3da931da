"""Three people at one table, each in their own language."""

import random

import pytest
from playwright.sync_api import expect

from tabi import load
from tests.browser.helpers import PHONE, SAID, sit
from tests.browser.jalan import test_table as test_jalan
from tests.browser.japan import test_table as test_japan
from tests.browser.tables import CALM, SLOW_TO_PASS, press
from tests.languages import LOCALES, foreign_words
from tests.server.harness import until

NAMES = ["Alice", "さくら", "Dewi"]
CLICK = {"japan": test_japan.click, "jalan": test_jalan.click, "lockdown": press}


def english_on(page, code):
    return {f"{place}: {text}" for place, text in page.evaluate(SAID) if foreign_words(text, code, NAMES)}


def assert_only_english_is_english(pages):
    english, *others = (english_on(page, code) for page, code in zip(pages, ("id", "ja", "id"), strict=True))
    assert english, "The check finds no English even on the English screen."
    assert not any(others), "\n".join(sorted(set().union(*others)))


@pytest.mark.parametrize("game", CLICK)
def test_a_whole_game_shows_english_on_one_screen_alone(server, new_page, game):
    table = server.table(game, NAMES, seed=3, options={"length": "short"} if game == "jalan" else {})
    pages = [sit(new_page(PHONE, locale=each, **CALM), table, at) for at, each in enumerate(LOCALES.values())]
    for page, code in zip(pages, LOCALES, strict=True):
        expect(page.locator("html")).to_have_attribute("lang", code)
        page.evaluate(f"() => {SLOW_TO_PASS}")
    chance, met = random.Random(1), set()

    def next_turn():
        seen = [(seat, table.get(seat)) for seat in range(len(pages))]
        return next(((seat, now) for seat, now in seen if now["moves"] or now["result"]), None)

    while not (turn := until(next_turn))[1]["result"]:
        seat, now = turn
        move = chance.choice(now["moves"])["move"]
        if (kind := (seat, move.split()[0])) in met:
            table.play(seat, move)
        else:
            met.add(kind)
            if game == "japan":
                test_japan.drawn(pages[seat], now)
            expect(pages[seat].locator(".dock.asked")).to_be_visible()
            assert_only_english_is_english(pages)
            if game == "japan" and move.split()[0] in (*test_japan.PLANNED, "keep"):
                table.play(seat, move)  # The plan's one button would make several moves.
            else:
                CLICK[game](pages[seat], move)
        until(lambda seat=seat, now=now: table.get(seat)["number"] > now["number"])
    if game == "japan":
        for turner in (
            "Tuesday",
            "Wednesday",
            "Thursday",
            "Friday",
            "Saturday",
            "Looking back",
            "Final results",
        ):
            expect(pages[0].get_by_role("button", name=turner)).to_be_visible()
            assert_only_english_is_english(pages)
            pages[0].get_by_role("button", name=turner).click()
    for page in pages:
        expect(page.locator(".shell-after-game .primary")).to_be_visible()
    assert_only_english_is_english(pages)
    for page, log in zip(pages, ("Log", "ログ", "Riwayat"), strict=True):
        page.get_by_role("button", name=log).first.click()
        expect(page.get_by_role("dialog")).to_be_visible()
    assert_only_english_is_english(pages)


def test_the_language_changes_in_the_middle_of_a_game_and_only_that_one_is_loaded(server, new_page):
    table = server.table("lockdown", NAMES[:2], options={"first": 0})
    page, asked = new_page(PHONE, locale="id-ID", **CALM), []
    page.on("request", lambda request: asked.append(request.url.partition("lang=")[2][:2]))
    sit(page, table, 0)
    expect(page.locator('[data-move="roll"]')).to_contain_text("Lempar dadu")
    assert set(asked) == {"", "id"}
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="日本語").click()
    expect(page.locator('[data-move="roll"]')).to_contain_text("サイコロを振る")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    assert table.get(0)["moves"][0]["label"] == "Roll the die"


def test_a_card_shows_its_local_name_beside_the_same_picture_in_every_language(server, new_page):
    table, pictures = server.table("japan", NAMES[:1], seed=3), set()
    card = table.get(0)["view"]["you"]["hand"][0]
    local = load("japan").catalog()["cards"][card]["local"]["name"]
    for locale in LOCALES.values():
        drawn = sit(new_page(locale=locale), table, 0).locator(f'.japan-hand [data-card="{card}"]')
        expect(drawn).to_contain_text(local)
        pictures.add(drawn.locator(".japan-picture svg").inner_html())
    assert len(pictures) == 1
