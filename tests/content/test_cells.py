"""Cells that a spreadsheet has changed, or could not work out."""

import io
import zipfile
from datetime import date, time, timedelta

import pytest
from openpyxl import Workbook

import tabi
from tabi.content import Upload
from tests.content.files import zipped

HEADER = [
    "name",
    "dare_devil",
    "waterbug",
    "foodie",
    "culture_buff",
    "nature_lover",
    "name_ja",
    "qty",
    "mine",
]
PLACES = [[name, 1, 2, 0, 3, 1] for name in ("Cove", "Dune", "Fjord", "Glen", "Isle", "Tor")]


def workbook(rows=(HEADER, *PLACES), style="General", **cells):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for address, value in cells.items():
        book.active[address].number_format, book.active[address] = style, value
    book.save(out := io.BytesIO())
    return out.getvalue()


def edited(book, old, new):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        parts = {
            name: archive.read(name).replace(b" />", b"/>").replace(b"<v></v>", b"<v/>")
            for name in archive.namelist()
        }
    assert any(old in part for part in parts.values())
    return zipped({name: part.replace(old, new) for name, part in parts.items()})


def first_place(data):
    return tabi.check("jalan", Upload("mine", data))["rows"][0]


def only_fault(data, game="jalan"):
    with pytest.raises(tabi.ContentError) as refusal:
        tabi.check(game, Upload("mine", data))
    [fault] = refusal.value.faults
    return fault.describe("mine")


@pytest.mark.parametrize(
    ("value", "style", "became"),
    [
        (date(2026, 7, 11), "m-d", "a date, a time or a percentage"),
        (time(5, 30), "h:mm", "a date, a time or a percentage"),
        (timedelta(hours=25), "[h]:mm", "a date, a time or a percentage"),
        (1, "0%", "a date, a time or a percentage"),
        (5, '"$"0', "a number"),
        (0.5, "# ?/?", "a number"),
    ],
)
def test_a_name_that_the_spreadsheet_converted_is_an_error(value, style, became):
    assert only_fault(workbook(style=style, A2=value)) == (
        f"mine, row 2, name: The spreadsheet turned cell A2 into {became}."
        " Format the cell as text and type it again."
    )


@pytest.mark.parametrize(
    ("value", "style", "shown"), [(7, "000", "007"), (1984, "General", "1984"), (True, "General", "TRUE")]
)
def test_a_plain_number_reads_as_it_is_shown(value, style, shown):
    assert first_place(workbook(style=style, A2=value))["name"] == shown


@pytest.mark.parametrize("style", ["0.00", '0 "%"', "+0;-0"])
def test_points_may_have_any_number_format(style):
    assert int(first_place(workbook(style=style, B2=3))["dare_devil"]) == 3


@pytest.mark.parametrize(
    ("cell", "column"), [("A3", "name"), ("B3", "dare_devil"), ("G3", "name_ja"), ("H3", "qty")]
)
@pytest.mark.parametrize(
    ("value", "says"), [("#REF!", "shows the error #REF!"), ("=1+2", "has a formula with no saved value")]
)
def test_an_error_or_a_formula_with_no_value_is_an_error_in_any_column(cell, column, value, says):
    assert only_fault(workbook(**{cell: value})).startswith(f"mine, row 3, {column}: Cell {cell} {says}")


@pytest.mark.parametrize(
    ("game", "option"), [("japan", "deck"), ("lockdown", "board"), ("lockdown", "scenarios")]
)
def test_every_kind_of_file_is_checked(game, option):
    rows = tabi.load(game).rows[option]
    columns = sorted(
        {column for row in rows for column in row}, key=lambda column: column not in ("name", "title")
    )
    table = [columns, *([row.get(column) for column in columns] for row in rows)]
    assert "Cell A2 shows the error #N/A" in only_fault(workbook(table, A2="#N/A"), game)


def test_an_error_that_was_exported_to_csv_is_one_too():
    text = "\n".join(",".join(map(str, row)) for row in (HEADER, *PLACES)).replace("Dune", "#N/A")
    assert "row 3, name: Cell A3 shows the error #N/A" in only_fault(text.encode())


def test_a_theme_is_checked_too():
    book = workbook([["game_title"], HEADER, *PLACES], "m-d", B1=date(2026, 7, 11))
    assert "row 1, game_title: The spreadsheet turned cell B1 into a date" in only_fault(book)


def test_a_row_of_nothing_but_formulas_is_not_taken_for_an_empty_one():
    with pytest.raises(tabi.ContentError, match="Cell A8 has a formula"):
        first_place(workbook(A8="=A7"))


def test_cells_that_are_not_read_may_hold_anything():
    assert first_place(workbook(I2="#REF!", I3="=1+2", A8="Total", B8="=SUM(B2:B7)"))["name"] == "Cove"


def test_a_formula_reads_as_its_saved_value_even_an_empty_one():
    nearly_three = edited(workbook(B2="=0.3/0.1"), b"<v/>", b"<v>2.9999999999999996</v>")
    assert int(first_place(nearly_three)["dare_devil"]) == 3
    assert first_place(edited(workbook(G2='=""'), b'<c r="G2"', b'<c r="G2" t="str"'))["name"] == "Cove"


def test_strict_open_xml_is_named():
    usual, strict = (
        b"schemas.openxmlformats.org/spreadsheetml/2006/main",
        b"purl.oclc.org/ooxml/spreadsheetml/main",
    )
    assert "Strict Open XML file. Save it as an ordinary" in only_fault(edited(workbook(), usual, strict))
