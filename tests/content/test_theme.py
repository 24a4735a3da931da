"""A file that renames its game, and the workbook that explains how."""

import io
import json
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tabi
from tabi.content import Upload, to_csv, to_xlsx
from tabi.content.sheet import tidy
from tabi.games.jalan.components import DESTINATIONS
from tabi.games.japan.deck import DECK
from tabi.printing.changes import changes
from tests.cli.commands import tabi as run

EXAMPLES = Path(__file__).parents[2] / "examples"
PERU, AFTER_DARK = EXAMPLES / "peru.csv", EXAMPLES / "after-dark.csv"
PLACES = PERU.read_text("utf-8").split("\n", 7)[7]


def peru(above):
    return Upload("peru.csv", (above + PLACES).encode())


def test_with_peru_loaded_nothing_says_indonesia_or_a_usual_interest():
    record = tabi.Record(tabi.load("jalan", destinations=PERU), 1)
    game = tabi.Record.from_json(record.to_json()).game
    state, bot = game.start(1), tabi.bot("greedy")
    said = [game.title, game.blurb, json.dumps(game.catalog())]
    while state.result is None:
        seat = state.to_act()[0]
        said += [state.draw(seat), bot.explain(state, seat, move := bot.choose(state, seat))]
        state.play(seat, move)
    text = "\n".join(said + state.log(0)).casefold()
    assert "vamos al perú   round 1" in text and "birdwatcher" in text
    assert not [word for word in ("indonesia", "jalan", "dare devil", "nature lover") if word in text]
    assert tabi.load("jalan").title == "Jalan-Jalan"


def test_other_places_with_no_blurb_get_one_that_names_no_country():
    assert "Indonesia" not in tabi.load("jalan", destinations=peru("")).blurb
    assert "Indonesia" in tabi.load("jalan", destinations=["indonesia", peru("")]).blurb


def test_a_title_above_the_header_is_no_theme_and_a_slip_is_noted():
    found = tabi.check("jalan", peru("Title,My places\nGame titel,Peru\nFoodie Name:,Cook\n"))
    assert found["theme"] == {"foodie_name": "Cook"}
    assert [note for note in found["notes"] if "row 2" in note and "Did you mean 'game_title'?" in note]


@pytest.mark.parametrize(
    ("above", "says"),
    [
        (f"game_title,{'x' * 41}\n", "row 1, game_title: This is longer than 40"),
        ("game_blurb,Go, and see\n", "Put quotation marks around"),
        ("foodie_name,WATERBUG\n", "same name"),
    ],
)
def test_a_bad_theme_is_refused(above, says):
    with pytest.raises(tabi.ContentError, match=says):
        tabi.check("jalan", peru(above))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=12) | st.sampled_from(["=1+1", "'=a", "_x0041_", "007"]), st.text(max_size=30))
def test_any_title_reads_back_and_any_line_is_read_or_refused(title, line):
    layout, rows = DESTINATIONS.layout, tabi.load("jalan").rows["destinations"][:1]
    theme = {"game_title": tidy(title)} if tidy(title) else {}
    for data in (to_csv(layout.columns, rows, theme), to_xlsx(layout.columns, rows, theme, layout)):
        assert DESTINATIONS.sheet(Upload("a", data)).theme == theme
    with suppress(tabi.ContentError):
        DESTINATIONS.sheet(peru(f"game_title,{line}\n{line},{title}\n"))


def test_an_exported_workbook_has_lists_and_help_and_reads_back_with_no_note(tmp_path):
    run("export", "japan", file := tmp_path / "deck.xlsx")
    book = openpyxl.load_workbook(file)
    rules = {str(rule.sqref)[0]: rule for rule in book.worksheets[0].data_validations.dataValidation}

    def choices(column):
        return [
            cell.value for (cell,) in book["Lists"][rules[column].formula1.split("!")[1].replace("$", "")]
        ]

    assert choices("C") == ["tokyo", "kyoto", "either"] and rules["C"].showErrorMessage
    assert "at most 1 costly" in " ".join(cell.value for cell in book["Syntax"]["C"] if cell.value)
    card = {"deck": "tokyo", "city": "tokyo", "name": "New", "points": 1}
    DECK.read(
        [card | {name: each} for name, at in (("requires", "G"), ("reward", "H")) for each in choices(at)]
    )
    book["Theme"]["B1"] = "My Japan"
    book.active = book["Syntax"]
    book.save(out := io.BytesIO())
    found = tabi.check("japan", Upload("deck.xlsx", out.getvalue()))
    assert (found["theme"], found["notes"], len(found["rows"])) == ({"game_title": "My Japan"}, [], 128)


def test_only_what_shows_on_a_card_makes_it_one_to_print():
    old = tabi.load("japan")
    rows = [{column: text for column, text in row.items() if column != "id"} for row in old.rows["deck"]]
    rows[2] = rows[2] | {"points": "7"}
    rows[3] = rows[3] | {"icons": "Temples,  CALM"}
    to_print, to_remove = changes(old, tabi.load("japan", deck=[rows[1:], AFTER_DARK]))
    assert to_print == {"deck": [1, *range(127, 143)]}
    assert to_remove == ["Sensoji Temple", "Zojoji Temple"]


def test_an_expansion_is_printed_by_itself(tmp_path):
    assert "New or changed cards: 16." in run(
        "sheets", "japan", tmp_path / "a.html", "--option", f"deck={AFTER_DARK}"
    )
    assert "nothing to print" in run("sheets", "japan", tmp_path / "a.html", "--changed", status=2)
