import json
import pickle

import pytest

from tabi.words import ENGLISH, Voice, language, listing, markup, msg, msg_as, plural, sentences, spoken
from tabi.words.extract import extract
from tabi.words.message import for_people, in_english, term

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} karta"
msgstr[1] "{n} karty"
msgstr[2] "{n} kart"

msgid "{name} holds {cards}."
msgstr "{name} ma: {cards}."

msgctxt "a square"
msgid "Work"
msgstr "Praca"

msgid "Pass to {name}"
msgstr "Podaj do {imie}"

#, fuzzy
msgid "Draw"
msgstr "Remis"

msgid "Roll <b>one</b> die."
msgstr "Rzuć <b>jedną</b> kością."
"""


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    return language("pl", tmp_path)


def cards(number):
    return plural(number, "{n} card", "{n} cards")


def test_a_message_is_its_english_sentence_and_keeps_its_key_and_values():
    held = pickle.loads(pickle.dumps(msg("{name} holds {cards}.", name="Aki", cards=cards(1))))
    assert json.dumps(held) == '"Aki holds 1 card."'
    assert (held.key, held.values["cards"].values) == ("{name} holds {cards}.", {"n": 1})


def test_a_language_has_its_own_plural_forms(polish):
    assert [polish.say(cards(n)) for n in (1, 2, 5, 22)] == ["1 karta", "2 karty", "5 kart", "22 karty"]


def test_a_players_name_is_never_looked_up_or_read_as_a_placeholder(polish):
    for name in ("{n} card", "{cards}"):
        assert polish.say(msg("{name} holds {cards}.", name=name, cards=cards(2))) == f"{name} ma: 2 karty."


def test_a_line_that_is_missing_unfinished_or_wrong_stays_english(polish):
    said = [msg("Take {cards}", cards=cards(5)), msg("Draw"), msg("Pass to {name}", name="Aki"), msg("Work")]
    assert polish.say_all({"said": said}) == {"said": ["Take 5 kart", "Draw", "Pass to Aki", "Work"]}
    assert polish.say(msg_as("a square", "Work")) == "Praca"


@pytest.mark.parametrize("code", [None, "", "xx", "../pl", "pl.po", "pl\n"])
def test_an_unknown_language_is_english(code, polish, tmp_path):
    assert language(code, tmp_path) is ENGLISH


def test_a_drawing_speaks_the_language_of_its_caller(polish):
    with polish.speaking():
        assert spoken(cards(5)) == "5 kart"
    assert spoken(cards(5)) == "5 cards"


def test_prose_is_translated_a_block_at_a_time(polish):
    html = '<ol><li class="x">Roll <b>one</b>\n  die.</li><li>Move.</li><li>12</li></ol>'
    assert markup.keys(html) == ["Roll <b>one</b> die.", "Move."]
    assert markup.translated(html, polish) == html.replace(
        "Roll <b>one</b>\n  die", "Rzuć <b>jedną</b> kością"
    )


def test_lists_and_sentences_read_as_english():
    assert [listing(items) for items in ("", "A", "AB", "ABCD")] == ["", "A", "A and B", "A, B, C and D"]
    assert sentences("One.", None, "", "Two.", "Three.") == "One. Two. Three."


def test_the_reader_is_you_and_comes_first():
    voice = Voice(["Aki", "Ben", "Chie"], 1)
    assert [voice.of(seat, "You go.", "{name} goes.") for seat in (0, 1)] == ["Aki goes.", "You go."]
    assert voice.all([0, 1, 2]) == "You, Aki and Chie"


def test_messages_inside_messages_are_extracted_from_both_languages(tmp_path):
    (tmp_path / "a.py").write_text('msg("a {x}", x=plural(len(y), "b", "bs")); voice.of(0, "c", "d")')
    (tmp_path / "a.js").write_text(
        'msg("e {x}", { x: plural(f(a, b), "f", "fs", { y: msgAs("g", \'"h"\') }) })'
    )
    found = {(line.context, line.id) for line in extract(tmp_path) if line.id}
    plain = {"a {x}", ("b", "bs"), "c", "d", "e {x}", ("f", "fs")}
    assert found == {("g", '"h"'), *((None, wording) for wording in plain)}


@pytest.mark.parametrize(("file", "code"), [("a.py", "msg(f'{x}')"), ("a.js", 'msg(x ? "a" : "b")')])
def test_a_wording_that_is_no_literal_is_refused(tmp_path, file, code):
    (tmp_path / file).write_text(code)
    with pytest.raises(ValueError, match="as a literal"):
        extract(tmp_path)


def test_a_term_is_a_name_for_programs_and_a_label_for_people(polish):
    refusal = pickle.loads(pickle.dumps(msg("Take {cards}", cards=term("hand_size", cards(5)))))
    assert (refusal, polish.say(refusal)) == ("Take hand_size", "Take hand_size")
    assert (for_people(refusal), polish.say(for_people(refusal))) == ("Take 5 cards", "Take 5 kart")


def test_a_librarys_words_are_kept_in_english_alone(polish):
    said = in_english("Expecting '{'", cards(2))
    assert (ENGLISH.say(said), polish.say(said)) == ("Expecting '{'", "2 karty")
