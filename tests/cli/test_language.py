"""`tabi play` follows the locale, and the other commands stay English."""

import os
import subprocess
import sys

import pytest

JAPANESE, INDONESIAN = {"LANG": "ja_JP.UTF-8"}, {"LANG": "id_ID.UTF-8"}


def run(folder, words, locale, typed=""):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("LANG", "LC_"))}
    command = [sys.executable, "-m", "tabi", *words.split()]
    options = {"cwd": folder, "env": env | locale, "capture_output": True, "encoding": "utf-8"}
    return subprocess.run(command, input=typed, **options).stdout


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
def test_the_language_is_found_as_gettext_finds_it(tmp_path, flags, locale, roll):
    assert roll in run(tmp_path, f"play lockdown --option first=0 {flags}", locale)


def test_the_lab_stays_english(tmp_path):
    assert "games" in run(tmp_path, "simulate lockdown --games 2 --workers 1", INDONESIAN)
