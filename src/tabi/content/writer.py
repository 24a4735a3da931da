"""Rows into CSV or xlsx, such that text never turns into a formula and reads back unchanged."""

import csv
import io
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from tabi.content.sheet import Layout
from tabi.content.workbook import add_help, put_text

Rows = Iterable[Mapping[str, object]]
_PIECE = 16 * 1024
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")
_XLSX_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def guard(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run."""
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def replace_file(path: Path, data: bytes) -> None:
    """An earlier file at that path gives way only to a whole new one, even on a full disk."""
    draft = path.parent / f"tabi-{secrets.token_hex(4)}.part"
    try:
        draft.write_bytes(data)
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def csv_pieces(columns: Sequence[str], rows: Rows, theme: Mapping[str, str] | None = None) -> Iterator[bytes]:
    """UTF-8 with a byte order mark, without which Excel misreads it. Rows are taken as they are needed."""
    out = io.StringIO()
    out.write("\N{BYTE ORDER MARK}")
    writer = csv.writer(out)
    writer.writerows((name, guard(text)) for name, text in (theme or {}).items())
    writer.writerow(columns)
    for row in rows:
        writer.writerow([guard(str(row.get(column, ""))) for column in columns])
        if out.tell() >= _PIECE:
            yield out.getvalue().encode()
            out.seek(0)
            out.truncate()
    yield out.getvalue().encode()


def to_csv(columns: Sequence[str], rows: Rows, theme: Mapping[str, str] | None = None) -> bytes:
    return b"".join(csv_pieces(columns, rows, theme))


def _for_xlsx(text: str) -> str:
    return _XLSX_ESCAPE.sub("_x005F_", guard(text) if text.startswith("'") else text)


def to_xlsx(
    columns: Sequence[str], rows: Rows, theme: Mapping[str, str] | None = None, layout: Layout | None = None
) -> bytes:
    """With a layout, it also has drop-down lists, and tabs for the theme and the syntax."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.freeze_panes = "A2"
    table = list(rows)
    for at, column in enumerate(columns, 1):
        texts = [str(row.get(column, "")) for row in table]
        sheet.cell(1, at, column).font = Font(bold=True)
        sheet.column_dimensions[get_column_letter(at)].width = min(60, max(map(len, [column, *texts])) + 2)
        for number, text in enumerate(texts, 2):
            if _NUMBER.fullmatch(text):
                sheet.cell(number, at, int(text))
            elif text:
                put_text(sheet.cell(number, at), _for_xlsx(text))
    if layout:
        sheet.title = "Rows"
        add_help(book, columns, layout, {name: _for_xlsx(text) for name, text in (theme or {}).items()})
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
