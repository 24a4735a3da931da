"""Table files (CSV, xlsx) into rows and back, with errors that name the cell."""

from tabi.content.files import MAX_BYTES, Upload, decode, read_json
from tabi.content.reader import read_sheet
from tabi.content.sheet import (
    Column,
    ContentError,
    ContentWarning,
    Fault,
    Layout,
    Row,
    Sheet,
    ThemeWord,
    fold,
    whole_number,
)
from tabi.content.writer import to_csv, to_xlsx

__all__ = [
    "MAX_BYTES",
    "Column",
    "ContentError",
    "ContentWarning",
    "Fault",
    "Layout",
    "Row",
    "Sheet",
    "ThemeWord",
    "Upload",
    "decode",
    "fold",
    "read_json",
    "read_sheet",
    "to_csv",
    "to_xlsx",
    "whole_number",
]
