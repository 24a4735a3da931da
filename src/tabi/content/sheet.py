"""Rows of text, and the faults found in them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from tabi.errors import TabiError, quote, unknown

T = TypeVar("T")
MAX_ROWS = 5000
MAX_CELL = 2000
FAULTS_SHOWN = 200
_NUMBER = re.compile(r"[+-]?\d{1,15}([.,]\d{0,15})?(e[+-]?\d{1,2})?")
_CONTROL = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff\ud800-\udfff\ufffe\uffff]"
)


def tidy(text: str) -> str:
    """One line of text, without stray spaces or control characters."""
    return unicodedata.normalize("NFC", " ".join(_CONTROL.sub("", text).split()))


def fold(text: str) -> str:
    """The form in which words are compared: any letter case, width or spacing reads alike."""
    return tidy(unicodedata.normalize("NFKC", text)).casefold().replace("’", "'").replace("−", "-")


def key(text: str) -> str:
    """A folded word in which spaces and hyphens count as underscores."""
    return re.sub(r"[ _-]+", "_", fold(text))


def whole_number(value: object, low: int, high: int) -> int:
    """Read 3 however a spreadsheet formats it. "3.000" is refused where 3000 would fit too."""
    text = fold(str(value))
    if _NUMBER.fullmatch(text) and not (high >= 1000 and re.search(r"[.,]\d{3}$", text)):
        number = float(text.replace(",", "."))
        if number.is_integer() and low <= number <= high:
            return int(number)
    raise TabiError(
        f"{quote(value) if text else 'An empty value'} is not a whole number from {low} to {high}."
    )


@dataclass(frozen=True)
class Fault:
    """One thing wrong in a file. Rows count from 1, as in a spreadsheet."""

    message: str
    row: int | None = None
    column: str | None = None

    def describe(self, file: str) -> str:
        place = [file, self.row and f"row {self.row}", self.column]
        return f"{', '.join(part for part in place if part)}: {self.message}"


class ContentError(TabiError):
    """A file that cannot be used, with all of its faults."""

    def __init__(self, file: str, faults: Iterable[Fault]) -> None:
        self.file, self.faults = file, tuple(faults)
        super().__init__(file, self.faults)

    def __str__(self) -> str:
        lines = [fault.describe(self.file) for fault in self.faults[:FAULTS_SHOWN]]
        if len(self.faults) > FAULTS_SHOWN:
            lines.append(f"… and {len(self.faults) - FAULTS_SHOWN} more.")
        return "\n".join(lines)


@dataclass(frozen=True)
class Layout:
    """The columns of one kind of file, in export order."""

    columns: tuple[str, ...]
    optional: tuple[str, ...] = ()

    @property
    def required(self) -> tuple[str, ...]:
        return tuple(column for column in self.columns if column not in self.optional)


@dataclass
class Row:
    """One row. Its readers note a fault and return a stand-in, so that all faults are found."""

    number: int
    cells: dict[str, str]
    faults: list[Fault] = field(default_factory=list)

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def fault(self, column: str | None, message: str) -> None:
        self.faults.append(Fault(message, self.number, column))

    def read(self, column: str, parse: Callable[[str], T], stand_in: T) -> T:
        """Parse a cell with a function that raises `TabiError`."""
        try:
            return parse(self[column])
        except TabiError as error:
            self.fault(column, str(error))
            return stand_in

    def text(self, column: str, limit: int = 80, required: bool = True) -> str:
        if required and not self[column]:
            self.fault(column, "This cell is empty.")
        elif len(self[column]) > limit:
            self.fault(column, f"This is longer than {limit} characters.")
        return self[column]

    def integer(self, column: str, low: int, high: int, default: int | None = None) -> int:
        if not self[column] and default is not None:
            return default
        return self.read(column, lambda text: whole_number(text, low, high), low)

    def word(self, column: str, what: str, words: Collection[str], default: str | None = None) -> str:
        """One of `words`, which are lower case with underscores. `what` is like "a city"."""
        word = key(self[column])
        if word in words:
            return word
        if not word and default is not None:
            return default
        empty = f"This cell is empty. Choose from: {', '.join(words)}."
        self.fault(column, unknown(self[column], what, words) if word else empty)
        return next(iter(words))


@dataclass
class Sheet:
    """The rows of a file, cut down to the columns of a layout."""

    name: str
    rows: list[Row]

    @classmethod
    def of(cls, name: str, rows: object, layout: Layout) -> "Sheet":
        """From a list of mappings, as a record pins them or a program builds them."""
        if not isinstance(rows, list | tuple) or not all(isinstance(row, Mapping) for row in rows):
            raise ContentError(name, [Fault("This is not a list of rows.")])
        if len(rows) > MAX_ROWS:
            raise ContentError(name, [Fault(f"The limit is {MAX_ROWS:,} rows.")])
        cells = ({c: "" if row.get(c) is None else str(row[c]) for c in layout.columns} for row in rows)
        return cls(name, [make_row(number, row) for number, row in enumerate(cells, 1)])

    def plain(self) -> list[dict[str, str]]:
        """The rows as JSON data, without their empty cells."""
        return [{column: text for column, text in row.cells.items() if text} for row in self.rows]

    def check(self, *whole_file: str) -> None:
        """Raise every fault noted in the rows, then those given for the file as a whole."""
        faults = [fault for row in self.rows for fault in row.faults]
        if faults := faults + [Fault(message) for message in whole_file]:
            raise ContentError(self.name, faults)


def make_row(number: int, cells: dict[str, str]) -> Row:
    row = Row(number, {column: tidy(text[:MAX_CELL]) for column, text in cells.items()})
    for column, text in cells.items():
        if len(text) > MAX_CELL:
            row.fault(column, f"This is longer than {MAX_CELL:,} characters.")
    return row
