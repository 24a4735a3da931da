"""Tabi's own languages have every line, with the placeholders and markup of the English."""

import csv
import re
from collections import Counter

import pytest
from babel.messages.pofile import read_po

import tabi
from tabi.words import language
from tabi.words.extract import TEMPLATE
from tests.languages import OURS, english_words
from tests.words.test_templates import PACKAGES

PLACEHOLDER, MARKUP = re.compile(r"\{[^{}]*\}"), re.compile(r"<[^<>]*>")


def lines(file):
    with file.open("rb") as stream:
        return {(line.context, line.id): line for line in read_po(stream) if line.id}


def faults(wording, said):
    """`wording` is the English, in the plural if it has one."""
    if not said:
        yield "is missing"
    elif set(PLACEHOLDER.findall(said)) != set(PLACEHOLDER.findall(wording)):
        yield "has other placeholders"
    elif Counter(MARKUP.findall(said)) != Counter(MARKUP.findall(wording)):
        yield "has other markup"
    elif english_words(PLACEHOLDER.sub("", MARKUP.sub("", said))):
        yield "is in English"


@pytest.mark.parametrize("code", OURS)
@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_a_catalog_is_whole(package, code):
    wanted, given = lines(package / TEMPLATE), lines(package / "locales" / f"{code}.po")
    assert given.keys() == wanted.keys(), "Merge the template into it, as docs/translating.md tells."
    found = [
        f"{line.id!r} {fault}"
        for line in given.values()
        for said in (line.string if line.pluralizable else [line.string])
        for fault in faults(line.id[1] if line.pluralizable else line.id, "" if line.fuzzy else said)
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("said", "fault"),
    [
        ("", "is missing"),
        ("<b>{nama}</b> melempar dadu.", "has other placeholders"),
        ("<b>Dia</b> melempar dadu.", "has other placeholders"),
        ("{name} melempar dadu.", "has other markup"),
        ("<b>{name}</b> rolls the die.", "is in English"),
    ],
)
def test_a_faulty_line_is_found(said, fault):
    assert list(faults("<b>{name}</b> rolls the die.", said)) == [fault]


@pytest.mark.parametrize(
    ("name", "code", "typed", "local", "column"),
    [
        ("japan", "ja", "Sensoji Temple", "浅草寺", "name"),
        ("jalan", "id", "Mount Bromo", "Gunung Bromo", "name"),
        ("lockdown", "ja", "Balcony Farmer", "ベランダ農家", "title"),
    ],
)
def test_each_local_name_is_the_cards_name_in_that_catalog(name, code, typed, local, column):
    locales = tabi.load(name).locales
    with (locales.parent / "data" / "local_names.csv").open(encoding="utf-8", newline="") as stream:
        listed = {row["typed"]: row["local"] for row in csv.DictReader(stream)}
    in_catalog = {
        line.id: line.string
        for line in lines(locales / f"{code}.po").values()
        if (line.context or "").startswith(f"the {column} of ")
    }
    assert listed[typed] == local
    assert listed == in_catalog


def test_numbers_are_written_as_each_language_writes_them():
    said = tabi.words.msg("{n:,.1f}", n=1234.5)
    assert [language(code).say(said) for code in ("en", "ja", "id")] == ["1,234.5", "1,234.5", "1.234,5"]
