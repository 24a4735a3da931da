"""Table files (CSV, xlsx) into rows and back, with errors that name the cell."""

from tabi.content.files import MAX_BYTES, Upload, decode, read_json
from tabi.content.reader import read_sheet
from tabi.content.sheet import ContentError, ContentWarning, Fault, Layout, Row, Sheet, fold, whole_number
from tabi.content.writer import to_csv, to_xlsx

__all__ = [
    "MAX_BYTES",
    "ContentError",
    "ContentWarning",
    "Fault",
    "Layout",
    "Row",
    "Sheet",
    "Upload",
    "decode",
    "fold",
    "read_json",
    "read_sheet",
    "to_csv",
    "to_xlsx",
    "whole_number",
]
