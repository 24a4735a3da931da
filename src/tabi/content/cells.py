"""A spreadsheet's cell as text, and the cells that no longer hold what their designer typed."""

import re
from string import ascii_uppercase
from typing import Any

from tabi.words import msg

_ERROR_VALUE = re.compile(r"#(N/A|NAME\?|GETTING_DATA|(NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC|ERROR)!)")
_LITERAL_IN_A_FORMAT = re.compile(r'"[^"]*"|\\.')


class _Converted(str):
    """A date, a time or a percentage."""


class _Formatted(str):
    """A number that the spreadsheet shows in some other way, such as $5 or 1/2."""


class _Uncalculated(str):
    """A formula with no saved value."""


def cell_text(cell: Any, is_formula: bool) -> str:
    """From one of openpyxl's cells. The text's class tells `cell_fault` what is wrong with it."""
    value = cell.value
    if value is None:  # A formula whose saved value is empty text has the type "str".
        return _Uncalculated("=") if is_formula and cell.data_type != "str" else ""
    if isinstance(value, str):
        from openpyxl.utils.escape import unescape

        return unescape(value)
    if isinstance(value, bool):
        return str(value).upper()
    style = cell.number_format
    if cell.data_type == "d" or "%" in _LITERAL_IN_A_FORMAT.sub("", style):
        return _Converted(value)
    text = f"{value:.15g}"  # A spreadsheet shows 15 digits, which hides the rounding in a formula's result.
    if style.lower() in ("general", "@"):
        return text
    return text.zfill(len(style)) if set(style) == {"0"} and text.isdecimal() else _Formatted(text)


def _address(row: int, column: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = ascii_uppercase[column % 26] + letters, column // 26 - 1
    return f"{letters}{row + 1}"


def cell_fault(text: str, row: int, column: int, holds_words: bool) -> str | None:
    """Why the cell at this place, counted from 0, cannot be used. A number's format matters only in words."""
    if isinstance(text, _Uncalculated):
        return msg(
            "Cell {cell} has a formula with no saved value. Open the file in a spreadsheet program and save"
            " it again.",
            cell=_address(row, column),
        )
    if isinstance(text, _Converted):
        return msg(
            "The spreadsheet turned cell {cell} into a date, a time or a percentage. Format the cell as text"
            " and type it again.",
            cell=_address(row, column),
        )
    if isinstance(text, _Formatted) and holds_words:
        return msg(
            "The spreadsheet turned cell {cell} into a number. Format the cell as text and type it again.",
            cell=_address(row, column),
        )
    if error := _ERROR_VALUE.fullmatch(text.strip()):
        return msg(
            "Cell {cell} shows the error {error}. Correct its formula, or type a value.",
            cell=_address(row, column),
            error=error[0],
        )
    return None
