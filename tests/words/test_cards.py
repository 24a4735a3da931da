"""The words on cards: ours from the catalogs, and a designer's as typed or from their own columns."""

import shutil

import tabi
from tabi.words import language
from tabi.words.extract import TEMPLATE
from tabi.words.language import LOCALES, codes
from tests.content.files import as_csv


def with_first_card(tmp_path, **cells):
    first, *rest = tabi.load("japan").rows["deck"]
    rows = [first | cells, *rest]
    (tmp_path / "deck.csv").write_bytes(as_csv(rows))
    return tabi.load("japan", deck=str(tmp_path / "deck.csv"))


def names(game):
    card = game.catalog()["cards"][game.rows["deck"][0]["id"]]
    said = [language(code, game.locales).say(card["name"]) for code in ("en", "ja", "id")]
    return [*said, card["local"] and card["local"]["name"]]


def test_our_card_has_its_real_name_and_its_row_stays_english():
    game = tabi.load("japan")
    assert names(game) == ["Sensoji Temple", "浅草寺", "Kuil Sensoji", "浅草寺"]
    assert game.rows["deck"][0]["name"] == "Sensoji Temple"


def test_a_card_that_was_renamed_shows_as_typed(tmp_path):
    assert names(with_first_card(tmp_path, name="My {shrine}")) == ["My {shrine}"] * 3 + [None]


def test_a_file_brings_its_own_translations(tmp_path):
    game = with_first_card(tmp_path, name="My shrine", name_ja="うちの{神社}")
    assert names(game) == ["My shrine", "うちの{神社}", "My shrine", "うちの{神社}"]


def test_a_fourth_language_is_only_a_file(tmp_path, monkeypatch):
    started = shutil.copy(LOCALES.parent / TEMPLATE, tmp_path / "fr.po")
    started.write_text(
        started.read_text("utf-8").replace('"Hint"\nmsgstr ""', '"Hint"\nmsgstr "Indice"'), "utf-8"
    )
    monkeypatch.setenv("TABI_LOCALES", str(tmp_path))
    assert codes() == ["fr", "id", "ja"]
    assert [language("fr").say(tabi.words.msg(each)) for each in ("Hint", "Rules")] == ["Indice", "Rules"]
