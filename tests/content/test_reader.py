import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from tabi.content import ContentError, Layout, Upload, read_json, read_sheet, to_csv, to_xlsx, whole_number
from tabi.content.sheet import tidy
from tabi.errors import TabiError

LAYOUT = Layout(("name", "top_score", "text"), optional=("text",))
CLEAN = [{"name": "Ueno, Park", "top_score": "3"}, {"name": "Onsen", "top_score": "1"}]
quick = settings(max_examples=60, derandomize=True, deadline=None)


def read(data):
    return read_sheet(Upload("file", data if isinstance(data, bytes) else data.encode()), LAYOUT)


@pytest.mark.parametrize(
    "text",
    [
        'name,top_score\n"Ueno, Park",3\nOnsen,1',
        "name;top_score\r\nUeno, Park;3\r\nOnsen;1\r\n",
        "name\ttop_score\rUeno, Park\t3\rOnsen\t1\r",
        "sep=;\nMy deck, v2\n\n Top Score ;notes;NAME\n;;\n3;x; Ueno,\u00a0 Park \n\n1;;Onsen\n;;\n",
        'name,top_score\n"Ueno, Park",3\n\x1b[32mOnsen\x1b[0m,1',
        '```csv\r\nname,top_score\r\n"Ueno, Park",3\r\nOnsen,1\r\n```\r\n',
        'name, top-score\n"Ueno, Park", 3\nname,top_score\nOnsen,1,,\n',
    ],
)
def test_an_ordinary_file_reads_like_a_clean_one(text):
    assert read(text).plain() == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_is_read_with_or_without_its_mark(encoding):
    assert read("name,top_score\nSensō-ji 浅草寺,1\n".encode(encoding)).rows[0]["name"] == "Sensō-ji 浅草寺"
    assert read_json(Upload("file", '["浅草寺"]'.encode(encoding))) == ["浅草寺"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Łódź", "cp1250"),
        ("Café", "cp1252"),
        ("金閣寺", "cp932"),
        ("长城", "gbk"),
        ("경복궁", "cp949"),
        ("Cove", "utf-16"),
        ("Байкал", "utf-16-le"),
    ],
)
def test_any_other_encoding_is_refused_with_how_to_save_the_file(name, encoding):
    with pytest.raises(ContentError, match=r'not UTF-8 text\. Save it as xlsx or as "CSV UTF-8"'):
        read(f"name,top_score\n{name},1\n".encode(encoding))
    with pytest.raises(ContentError, match="Save it again with the encoding UTF-8"):
        read_json(Upload("file", f'["{name}"]'.encode(encoding)))


def test_a_workbook_is_read_from_the_sheet_that_has_the_header():
    book, out = Workbook(), io.BytesIO()
    book.active.append(["Notes about the name"])
    sheet = book.create_sheet()
    for row in (["Title"], [], [None, "Name", "Top score"], [None, "Ueno, Park", 3], [], [None, "Onsen", 1]):
        sheet.append(row)
    book.save(out)
    found = read(out.getvalue())
    assert (found.plain(), [row.number for row in found.rows]) == (CLEAN, [4, 6])


def zip_bomb():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 21 * 2**20)
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: "", "No header row found"),
        (lambda: "name,top_scor\nA,1", "row 1, top_score: This column is missing. Is 'top_scor' meant"),
        (lambda: "name,name,top_score\n", "row 1, name: This column appears twice"),
        (lambda: "name,top_score\nUeno, Park,3", "row 2: This row has more cells than the header"),
        (lambda: "name,top_score\n" + "a,1\n" * 5001, "5,000 rows"),
        (lambda: b"x" * (2 * 2**20 + 1), "2 MB"),
        (zip_bomb, "20 MB"),
        (lambda: b"PK\x03\x04 broken", "not a readable xlsx"),
        (lambda: b"\xd0\xcf\x11\xe0", "old or password-protected"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(make, says):
    with pytest.raises(ContentError, match=says):
        read(make()).check()


def test_whole_numbers():
    assert [whole_number(text, -5, 5) for text in (3, 3.0, " 3,0", "＋３", "3.000", "3.00E+00")] == [3] * 6
    assert whole_number("−2", -5, 5) == -2
    with pytest.raises(TabiError):
        whole_number("3.000", 0, 5000)
    for text in ("3.5", "", "6", True, "nan", "1e99"):
        with pytest.raises(TabiError, match="is not a whole number from -5 to 5"):
            whole_number(text, -5, 5)


def test_exported_text_is_never_a_formula():
    rows = [{"name": name, "top_score": -1} for name in ("=1+1", "+A1", "-A1", "@SUM(A1)")]
    lines = to_csv(LAYOUT.columns, rows).decode("utf-8-sig").splitlines()
    assert lines[1:] == ["'=1+1,-1,", "'+A1,-1,", "'-A1,-1,", "'@SUM(A1),-1,"]
    sheet = load_workbook(io.BytesIO(to_xlsx(LAYOUT.columns, rows))).active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}


@quick
@given(st.lists(st.text("='+-@\",; 07.é寺_x", min_size=1).map(tidy).filter(bool), min_size=1, max_size=4))
def test_exported_text_reads_back_unchanged(names):
    rows = [{"name": name, "top_score": "1"} for name in names]
    assert read(to_csv(LAYOUT.columns, rows)).plain() == read(to_xlsx(LAYOUT.columns, rows)).plain() == rows


@quick
@given(st.sampled_from([b"", b"name,top_score\n", b"PK\x03\x04", b"\xff\xfe"]), st.binary(max_size=200))
def test_any_bytes_give_rows_or_a_clear_error(start, rest):
    try:
        assert all(set(row.cells) <= set(LAYOUT.columns) for row in read(start + rest).rows)
    except ContentError as error:
        assert str(error).startswith("file")


@pytest.mark.parametrize(
    ("text", "says"),
    [("[" * 21 + "]" * 21, "20 levels deep"), ("[" * 10**5, "20 levels deep"), ("9" * 5000, "too long")],
)
def test_json_past_a_limit_is_refused(text, says):
    with pytest.raises(ContentError, match=says):
        read_json(Upload("file", text.encode()))
