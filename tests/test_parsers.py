"""Whatever a parser is given, it reads it or refuses it with a sentence.

Zips of pictures, themes, Japan's card language and CSV files have such tests beside their others.
"""

import io
import re
import zipfile
from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import tabi
from tabi.content import Upload
from tabi.content.joining import parts_of
from tabi.content.writer import to_csv, to_xlsx
from tabi.server.http.public import read_public_url
from tabi.server.push import endpoints, protocol
from tabi.tables import user_text
from tabi.web import joining
from tabi.words import markup, msg, plural
from tabi.words.language import Language, _read

quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)
SHEETS = [("japan", "deck"), ("jalan", "destinations"), ("lockdown", "scenarios"), ("lockdown", "board")]


def made_of(*pieces, most=8):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=most).map("".join)


@st.composite
def edited(draw, text, pieces):
    """The text with a few of its words replaced."""
    words = re.split(r"(\W)", text)
    for _ in range(draw(st.integers(1, 3))):
        words[draw(st.integers(0, len(words) - 1))] = draw(pieces)
    return "".join(words)


@cache
def shipped(game, option):
    return tabi.load(game).setup()["content"][option]


@pytest.mark.filterwarnings("ignore:a.csv")
@pytest.mark.parametrize(("game", "option"), SHEETS)
@settings(quick, max_examples=30)
@given(data=st.data())
def test_any_cell_of_any_column_makes_a_game_or_is_refused(game, option, data):
    rows = [dict(row) for row in shipped(game, option)]
    columns = [*rows[0], "name_ja", "text_id", "picture", "scene"]
    words = sorted({word for row in rows for cell in row.values() for word in str(cell).split()[:3]})
    cells = made_of(*words, " ", ", ", "-", "{", "{n}", "0", "9" * 30, "²", most=4)
    data.draw(st.sampled_from(rows))[data.draw(st.sampled_from(columns))] = data.draw(cells)
    file = Upload(
        "a.csv", to_csv(list(dict.fromkeys(columns)), [dict.fromkeys(columns, "") | row for row in rows])
    )
    with suppress(tabi.TabiError):
        made = tabi.load(game, **{option: file})
        assert made.catalog() and made.start(0).view(0)


@cache
def workbook_parts():
    rows = shipped("lockdown", "board")
    with zipfile.ZipFile(io.BytesIO(to_xlsx(list(rows[0]), rows))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    merged = '</sheetData><mergeCells><mergeCell ref="A2:B3"/></mergeCells>'
    return parts | {(tab := "xl/worksheets/sheet1.xml"): parts[tab].replace("</sheetData>", merged)}


@settings(quick, max_examples=60)
@given(st.data())
def test_any_damage_inside_a_workbook_is_read_or_refused(data):
    parts, file = dict(workbook_parts()), io.BytesIO()
    name = data.draw(
        st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml"]) | st.sampled_from(sorted(parts))
    )
    pieces = made_of("A0", "A1", "XFD1048576", "-1", "1e999", "b", "d", "e", "hidden", "_xD800_", "<", most=1)
    parts[name] = data.draw(edited(parts[name], pieces))
    with zipfile.ZipFile(file, "w") as book:
        for each, text in parts.items():
            book.writestr(each, text)
    try:
        assert tabi.load("lockdown", board=Upload("a.xlsx", file.getvalue())).start(0).view(0)
    except tabi.ContentError as error:
        assert str(error).startswith("a.xlsx") and str(error).encode()


CATALOG = r"""msgid ""
msgstr ""
"Language: id\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "{name} is a bot."
msgstr "{name} adalah bot."

msgid "{n} point"
msgid_plural "{n} points"
msgstr[0] "{n} poin"
msgstr[1] "{n:,} poin"
"""


@quick
@given(
    edited(CATALOG, made_of('"', "\n", "\\", "{", "}", "name.x", "n[0]", "n/0", "9", "msgstr", "zz", most=2))
)
@example(CATALOG.replace("msgstr[0]", "msgstr[]"))
@example(CATALOG.replace("n != 1", "n / 0"))
@example(CATALOG.replace("{name} adalah", "{name.x} adalah").replace("{n:,}", "{n[0]}"))
def test_any_catalog_speaks_or_is_refused(tmp_path_factory, text):
    file = tmp_path_factory.mktemp("locales") / "id.po"
    file.write_text(text, encoding="utf-8")
    try:
        speech = _read("id", (file,))
    except ValueError as error:
        assert str(error).startswith(f"{file} is not a readable PO file")
        return
    assert speech.for_page()["code"] == "id"
    for message in (msg("{name} is a bot.", name="Ana"), plural(2, "{n} point", "{n} points")):
        assert isinstance(speech.say(message), str)


@quick
@given(made_of("<p>", "</p>", "<li>", "</li>", "<b>", "<h1 a>", "</h1>", "Roll", " ", "\\1", most=12))
def test_any_page_of_rules_is_left_alone_by_an_empty_catalog_and_changed_by_a_full_one(html):
    assert markup.translated(html, Language("id", {})) == html
    full = Language("id", {key: ["\\1 lempar"] for key in markup.keys(html)})
    assert markup.translated(html, full).count("\\1 lempar") == len(markup.keys(html))


@quick
@given(
    made_of(
        "import ", "export ", "{a} ", "from ", '"./b.js"', "import(", '@import "a.js";', "\n", "/**", "*/"
    )
)
def test_any_module_or_stylesheet_can_be_gathered(source):
    texts = {"/static/a.js": source, "/static/b.js": source}
    assert set(joining.needed(["/static/a.js"], texts)) <= set(texts)
    assert joining.pack(texts, texts).count("\n") == 1
    assert "@import" in source or joining.stylesheet("/static/a.js", texts) == source


ADDRESSES = st.tuples(
    st.sampled_from(["https://", "http://", ""]),
    made_of(
        "push.example", "example", ".", "@", ":", ":443", "8443", "\\", "[", "]", "[::]", "[..]", "#", most=3
    ),
    made_of("/", "/a", "?", "..", "\n", most=3),
).map("".join)


@settings(quick, max_examples=250)
@given(ADDRESSES)
@example("https://[..]")
@example("https://push.example/a")
def test_any_address_is_refused_or_means_what_it_does_to_the_standard_library(address):
    if found := endpoints.allowed(address, endpoints.named_origins("push.example")):
        split = urlsplit(address)
        assert (split.scheme, split.hostname, split.port or 443) == ("https", "push.example", 443)
        assert address.endswith(found.path)
    with suppress(tabi.TabiError):
        for origin in endpoints.named_origins(address):
            assert (urlsplit(str(origin)).hostname, 0 < origin.port < 65536) == (origin.host, True)
    with suppress(tabi.TabiError):
        url = read_public_url(address)
        assert read_public_url(url) == url and (not url or urlsplit(url).hostname)


@quick
@given(made_of("Fri, ", "25 Dec ", "2026 ", "99999 ", "15:00:00 ", "25:61 ", "GMT", "+9999", "-", "9" * 5000))
def test_any_retry_after_is_a_wait(header):
    assert protocol.seconds_to_wait(header, 1e9) >= 0


@quick
@given(
    st.text("Aa9_-=", max_size=8).map(lambda start: f"B{start}".ljust(87, "A")) | st.text(),
    st.text("Aa_-=é", max_size=24),
)
def test_made_up_push_keys_are_no_point_of_the_curve(p256dh, auth):
    assert not protocol.are_keys(p256dh, auth) and not protocol.are_keys(p256dh, "A" * 22)


@quick
@given(made_of("tabi", "+", " ", "extra.csv", "\0", "x" * 300, most=50))
def test_any_joined_name_is_split_without_losing_a_letter(text):
    with suppress(tabi.TabiError):
        assert "".join("+".join(parts_of(text, ["tabi"])).split()) == "".join(text.split())


@quick
@given(st.text(max_size=45) | made_of("Ana", " ", "\u202e", "\u200d", "\ud800", "\n", "\u0301"))
@example("Ana\ud800")
def test_any_name_or_chat_line_is_refused_or_is_one_line_that_reads_back(text):
    for read in (user_text.read_name, user_text.read_line):
        with suppress(tabi.TabiError):
            assert len(read(text).encode().splitlines()) == 1 and read(read(text)) == read(text)
