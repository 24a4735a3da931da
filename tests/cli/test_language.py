"""`tabi play` follows the locale, and the other commands stay English."""

import os

import pytest

from tests.cli import commands

JAPANESE, INDONESIAN = {"LANG": "ja_JP.UTF-8"}, {"LANG": "id_ID.UTF-8"}


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(words, locale):
        for name in [name for name in os.environ if name.startswith(("LANG", "LC_"))]:
            monkeypatch.delenv(name)
        for name, value in locale.items():
            monkeypatch.setenv(name, value)
        return commands.call(*words.split(), cwd=tmp_path).stdout

    return run


@pytest.mark.parametrize(
    ("flags", "locale", "roll"),
    [
        ("", JAPANESE, "サイコロを振る"),
        ("", JAPANESE | {"LC_ALL": "id_ID"}, "Lempar dadu"),
        ("", {"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:id"}, "Lempar dadu"),
        ("", {"LANG": "fr_FR.UTF-8"}, "Roll the die"),
        ("", {"LANG": "C", "LANGUAGE": "ja"}, "Roll the die"),
        ("--lang en", JAPANESE, "Roll the die"),
    ],
)
def test_the_language_is_found_as_gettext_finds_it(run, flags, locale, roll):
    assert roll in run(f"play lockdown --option first=0 {flags}", locale)


def test_japanese_is_printed_in_the_c_locale(tmp_path):
    options = {"cwd": tmp_path, "env": os.environ | {"LC_ALL": "C"}, "input": "", "encoding": "utf-8"}
    done = commands.run("play", "lockdown", "--option", "first=0", "--lang", "ja", **options)
    assert "サイコロを振る" in done.stdout


def test_the_lab_stays_english(run):
    assert "games" in run("simulate lockdown --games 2 --workers 1", INDONESIAN)
