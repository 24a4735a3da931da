"""A designer's zip and theme, from the form to the table and to paper."""

import os
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

import tabi
from tabi.content import Upload
from tests.browser.helpers import assert_accessible, sit
from tests.content.files import picture, zipped
from tests.content.test_theme import AFTER_DARK, PERU
from tests.server.harness import ok

LOADED = """(image) => new Promise((done) => Object.assign(new Image(), {
    onload: () => done(true), onerror: () => done(false), src: image.getAttribute("href") }))"""
DRAWN = """async (subjects) => {
    const { scene } = await import("/static/shared/scenes.js");
    return subjects.map((subject) => scene(subject).innerHTML.includes(scene({ name: "", motifs: "gate" })
        .querySelector("[paint-order] path").getAttribute("d")));
}"""


def peru_zip():
    places = tabi.load("jalan", destinations=PERU).destinations
    return zipped(
        {"peru.csv": PERU.read_bytes()} | {f"{place.name}.png": picture("teal") for place in places}
    )


def test_a_small_file_is_added_to_the_deck_and_cannot_replace_it(server, phone, tmp_path):
    file, errors = Path(shutil.copy(AFTER_DARK, tmp_path)), phone.locator(".fault")
    phone.goto("/")
    phone.locator("#japan").get_by_role("button", name="Play solo").click()
    phone.get_by_text("More options").click()
    phone.get_by_label("Upload my own file").check()
    phone.get_by_label("Choose a CSV").set_input_files(file)
    expect(phone.get_by_label("Add to “Tabi”")).to_be_checked()
    assert_accessible(phone)
    phone.get_by_label("Replace “Tabi”").check()
    expect(errors).to_contain_text("The deck has too few cards: it has 16")
    os.utime(file, (1e9, 1e9))  # As saving it again does.
    phone.get_by_label("Add to “Tabi”").check()
    expect(errors).to_contain_text("after-dark.csv has changed or moved since you chose it.")
    phone.get_by_role("button", name="Start", exact=True).click()
    expect(errors).to_have_count(2)
    phone.get_by_label("Choose a CSV").set_input_files(file)
    expect(phone.get_by_text("after-dark.csv: 16 rows")).to_be_visible()
    expect(errors).to_have_count(0)
    phone.get_by_role("button", name="Start", exact=True).click()
    expect(phone).to_have_title(re.compile("Japan After Dark"))
    assert len(server.http.get(f"/api/tables/{phone.url.rpartition('/')[2]}/catalog").json()["order"]) == 144


def test_a_themed_table_shows_its_own_title_words_and_pictures(server, desktop):
    upload = ok(server.http.post("/api/games/jalan/uploads/destinations?name=peru.zip", content=peru_zip()))
    options = {"destinations": {"upload": upload["upload"]}, "first": 0}
    table = server.table("jalan", 3, options=options, start=False)
    sit(desktop, table, 0)
    expect(desktop.locator(".shell-cover")).to_have_attribute("src", re.compile("/pictures/"))
    ok(table.call("POST", "/start", 0))
    assert desktop.locator(".jalan-postcard image").first.evaluate(LOADED)
    desktop.get_by_role("button", name="Rules").click()
    expect(
        desktop.get_by_text("If your interests are Trekker and Surfer, Lake Titicaca is worth 0 + 3 = 3.")
    ).to_be_visible()
    expect(desktop.locator("body")).not_to_contain_text(re.compile("Indonesia|Dare Devil|Raja Ampat"))
    desktop.goto("/")
    expect(desktop.locator(".shell-my-table")).to_contain_text("Vamos al Perú")

    anywhere = [
        {"name": name} for name in ("Machu Picchu", "The Sun Gate", *(f"Place {n}" for n in range(30)))
    ]
    assert desktop.evaluate(DRAWN, [*anywhere, {"name": "A Shrine", "inJapan": True}]) == [False] * 32 + [
        True
    ]


def test_printed_cards_carry_their_pictures_with_them(desktop, tmp_path):
    page = tabi.kit("jalan", changed=True, destinations=Upload("peru.zip", peru_zip()))
    (tmp_path / "new.html").write_text(page, "utf-8")
    desktop.goto((tmp_path / "new.html").as_uri())
    expect(desktop.locator(".sheets-card")).to_have_count(2 * 13)
    assert desktop.locator(".sheets-card image").last.evaluate(LOADED)
