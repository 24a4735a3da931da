"""Rows of text, and the faults found in them."""

import inspect
import re
import unicodedata
import warnings
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeVar

from tabi.content.motifs import MOTIFS
from tabi.errors import TabiError, choose_from, quote, suggest, unknown
from tabi.words import commas, msg, msg_as, sentences
from tabi.words.cards import TRANSLATED, card_words
from tabi.words.message import lines

T = TypeVar("T")
MAX_ROWS = 5000
TOO_MANY_ROWS = msg("The limit is {most:,} rows.", most=MAX_ROWS)
NOT_ROWS = msg("This is not a list of rows.")
MAX_CELL = 2000
MAX_TRANSLATIONS = 24
PICTURE = "picture"
PICTURE_ID = "picture_id"
"""The cell in which a pinned row holds the id of its picture. No file can fill it."""
AN_ID = re.compile(r"[0-9a-f]{32}")
FAULTS_SHOWN = 200
NOTES_SHOWN = 30
_NUMBER = re.compile(r"[+-]?\d{1,15}([.,]\d{0,15})?(e[+-]?\d{1,2})?")
_CONTROL = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff\ud800-\udfff\ufffe\uffff]"
)


def tidy(text: str) -> str:
    """One line of text, without stray spaces or control characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return unicodedata.normalize("NFC", " ".join(_CONTROL.sub("", text).split()))


def fold(text: str) -> str:
    """The form in which words are compared: any letter case, width or spacing reads alike."""
    return tidy(unicodedata.normalize("NFKC", text)).casefold().replace("’", "'").replace("−", "-")


def key(text: str) -> str:
    """A folded word in which spaces and hyphens count as underscores."""
    return text.lower() if text.isascii() and text.isalnum() else re.sub(r"[ _-]+", "_", fold(text))


def whole_number(value: object, low: int, high: int) -> int:
    """Read 3 however a spreadsheet formats it. "3.000" is refused where 3000 would fit too."""
    text = fold(str(value))
    if _NUMBER.fullmatch(text) and not (high >= 1000 and re.search(r"[.,]\d{3}$", text)):
        number = float(text.replace(",", "."))
        if number.is_integer() and low <= number <= high:
            return int(number)
    if not text:
        raise TabiError(msg("An empty value is not a whole number from {low} to {high}.", low=low, high=high))
    raise TabiError(
        msg("{value} is not a whole number from {low} to {high}.", value=quote(value), low=low, high=high)
    )


def at_place(place: str, message: str) -> str:
    return msg_as("a fault, after its place", "{place}: {fault}", place=place, fault=message)


@dataclass(frozen=True)
class Fault:
    """One thing wrong in a file, or a note on how it was read. Rows count from 1, as in a spreadsheet."""

    message: str
    row: int | None = None
    column: str | None = None
    tab: str | None = None
    """Only in a workbook where several tabs have the header."""
    file: str | None = None
    """Only where several files were joined."""

    def describe(self, file: str) -> str:
        tab = self.tab and msg("tab {name}", name=quote(self.tab))
        row = msg("row {number}", number=self.row) if self.row else None
        return at_place(
            commas(part for part in (self.file or file, tab, row, self.column) if part), self.message
        )


def describe_notes(file: str, notes: Sequence[Fault]) -> list[str]:
    shown = [note.describe(file) for note in notes[:NOTES_SHOWN]]
    if len(notes) > NOTES_SHOWN:
        shown.append(at_place(file, msg("Further notes not shown: {count}.", count=len(notes) - NOTES_SHOWN)))
    return shown


class ContentWarning(UserWarning):
    """A file was read, but with a guess or with something left out."""


def warn(file: str, notes: Sequence[Fault]) -> None:
    """Give each note as a warning, at the line of the program that called Tabi."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").startswith("tabi."):
        frame, level = frame.f_back, level + 1
    for line in describe_notes(file, notes):
        warnings.warn(str(line), ContentWarning, stacklevel=level)


class ContentError(TabiError):
    """A file that cannot be used, with all of its faults, and the notes that may explain them."""

    def __init__(self, file: str, faults: Iterable[Fault], notes: Iterable[Fault] = ()) -> None:
        self.file, self.faults, self.notes = file, tuple(faults), tuple(notes)
        super().__init__(file, self.faults)

    @property
    def message(self) -> str:
        shown = [fault.describe(self.file) for fault in self.faults[:FAULTS_SHOWN]]
        if len(self.faults) > FAULTS_SHOWN:
            shown.append(msg("… and {count} more.", count=len(self.faults) - FAULTS_SHOWN))
        return lines(shown + describe_notes(self.file, self.notes))

    def __str__(self) -> str:
        return str(self.message)


class Column(NamedTuple):
    """What an exported workbook tells a designer about a column."""

    name: str
    about: str
    choices: tuple[str, ...] = ()
    """For a drop-down list."""
    only: bool = False
    """Whether the choices are all that the column takes, and not just examples."""


class ThemeWord(NamedTuple):
    """Something of the game that a file may give a name of its own."""

    key: str
    limit: int
    about: str


TITLE = ThemeWord("game_title", 40, "Optional. The title that the game has when it is played with this file.")
BLURB = ThemeWord("game_blurb", 160, "Optional. A sentence that tells a guest what the game is about.")


@dataclass(frozen=True)
class Layout:
    """The columns of one kind of file, in export order."""

    columns: tuple[str, ...]
    optional: tuple[str, ...] = ()
    identity: tuple[str, ...] = ()
    """The columns by which two tabs name the same card. By default, the first required one."""
    explained: tuple[Column, ...] = ()
    theme: tuple[ThemeWord, ...] = (TITLE, BLURB)
    pile: str = ""
    """The column that says which deck or pile a card is in. Cards in different ones are never the same."""

    def translations(self, names: Iterable[object]) -> list[str]:
        """Those of some columns that translate one of its own."""
        found = (TRANSLATED.fullmatch(name) for name in names if isinstance(name, str))
        return [*{each[0]: None for each in found if each and each[1] in self.columns}][:MAX_TRANSLATIONS]

    @property
    def required(self) -> tuple[str, ...]:
        return tuple(column for column in self.columns if column not in self.optional)


def _too_long(limit: int) -> str:
    return msg("This is longer than {most:,} characters.", most=limit)


@dataclass
class Row:
    """One row. Its readers note a fault and return a stand-in, so that all faults are found."""

    number: int
    cells: dict[str, str]
    faults: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)
    tab: str | None = None
    copy: int = 0
    """0, or which further copy this is of the row before it."""
    file: str | None = None
    unreadable: frozenset[str] = frozenset()
    """The columns whose cells the spreadsheet spoilt. Each has its fault already, and reads as empty."""

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def fault(self, column: str | None, message: str) -> None:
        if column not in self.unreadable:
            self.faults.append(Fault(message, self.number, column, self.tab, self.file))

    def mark_unreadable(self, column: str, message: str) -> None:
        self.fault(column, message)
        self.cells[column] = ""
        self.unreadable |= {column}

    def note(self, column: str | None, message: str) -> None:
        if not self.copy:
            self.notes.append(Fault(message, self.number, column, self.tab, self.file))

    def read(self, column: str, parse: Callable[[str], T], stand_in: T) -> T:
        """Parse a cell with a function that raises `TabiError`."""
        try:
            return parse(self[column])
        except TabiError as error:
            self.fault(column, error.message)
            return stand_in

    def text(self, column: str, limit: int = 80, required: bool = True) -> str:
        if required and not self[column]:
            self.fault(column, msg("This cell is empty."))
        elif len(self[column]) > limit:
            self.fault(column, _too_long(limit))
        return self[column]

    def words(self, column: str, limit: int = 80, required: bool = True) -> str:
        """Text that players read, as a message. A column such as `name_ja` has it in that language."""
        self.text(column, limit, required)
        for name in [name for name in self.cells if name[:-3] == column and len(self[name]) > limit]:
            self.note(name, sentences(_too_long(limit), msg("It was left out.")))
            del self.cells[name]
        return card_words(self.cells, column)

    def integer(self, column: str, low: int, high: int, default: int | None = None) -> int:
        if not self[column] and default is not None:
            return default
        return self.read(column, lambda text: whole_number(text, low, high), low)

    def word(self, column: str, what: str, words: Collection[str], default: str | None = None) -> str:
        """One of `words`, which are lower case with underscores. `what` is a message like "a city"."""
        word = key(self[column])
        if word in words:
            return word
        if not word and default is not None:
            return default
        empty = sentences(msg("This cell is empty."), choose_from(words))
        self.fault(column, unknown(self[column], what, words) if word else empty)
        return next(iter(words))

    def translate(self, cells: Mapping[str, str]) -> None:
        self.cells |= {name: tidy(text[:MAX_CELL]) for name, text in cells.items() if text}

    def picture(self) -> str:
        """The id of the designer's own picture, or nothing."""
        return self[PICTURE_ID]

    def scene(self) -> str:
        """The motifs of the card's picture. The pages pass over one that they cannot draw."""
        for word in dict.fromkeys(re.findall(r"[^\s,]+", self["scene"][:80].lower())):
            if word not in MOTIFS:
                note = msg(
                    "Tabi has no drawing called {word}, so it is left out of the picture.", word=quote(word)
                )
                self.note("scene", sentences(note, suggest(word, MOTIFS)))
        return self["scene"][:80]


@dataclass
class Sheet:
    """The rows of a file, cut down to the columns of a layout."""

    name: str
    rows: list[Row]
    notes: list[Fault] = field(default_factory=list)
    """What was guessed or left out in reading the file. `check` adds the rows' own."""
    theme: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)
    """Each as a JPEG, by its id. Pinned rows have only the ids."""

    @classmethod
    def of(cls, name: str, rows: object, layout: Layout) -> "Sheet":
        """From a list of mappings, as a record pins them or a program builds them."""
        if not isinstance(rows, list | tuple) or not all(isinstance(row, Mapping) for row in rows):
            raise ContentError(name, [Fault(NOT_ROWS)])
        if len(rows) > MAX_ROWS:
            raise ContentError(name, [Fault(TOO_MANY_ROWS)])
        cells = ({c: "" if row.get(c) is None else str(row[c]) for c in layout.columns} for row in rows)
        shared, translations = cache(tidy), cache(layout.translations)  # Cells that are alike are one string.
        made = [make_row(number, row, tidy=shared) for number, row in enumerate(cells, 1)]
        for row, given in zip(made, rows, strict=True):
            row.translate({name: str(given[name] or "") for name in translations(tuple(given))})
            if AN_ID.fullmatch(picture := str(given.get(PICTURE_ID))):
                row.cells[PICTURE_ID] = picture
        for before, row in pairwise(made):
            row.copy = before.copy + 1 if row.cells == before.cells else 0
        sheet = cls(name, made)
        for number, given in enumerate(rows, 1):
            if words := {word.key: str(given[word.key]) for word in layout.theme if given.get(word.key)}:
                sheet.take_theme([make_row(number, words)], layout)
        return sheet

    def take_theme(self, lines: Sequence[Row], layout: Layout) -> None:
        for line in lines:
            for word in layout.theme:
                if line.text(word.key, word.limit, required=False):
                    self.theme[word.key] = line[word.key]
        if faults := [fault for line in lines for fault in line.faults]:
            raise ContentError(self.name, faults, self.notes)

    def plain(self) -> list[dict[str, str]]:
        """The rows as JSON data, without their empty cells. The first also holds the theme."""
        rows = [{column: text for column, text in row.cells.items() if text} for row in self.rows]
        return [rows[0] | dict(sorted(self.theme.items())), *rows[1:]] if rows else []

    def check(self, *whole_file: str) -> None:
        """Raise every fault noted in the rows, then those given for the file as a whole."""
        self.notes = list(dict.fromkeys(self.notes + [note for row in self.rows for note in row.notes]))
        faults = list(dict.fromkeys(fault for row in self.rows for fault in row.faults))
        if faults := faults + [Fault(message) for message in whole_file]:
            raise ContentError(self.name, faults, self.notes)


def make_row(
    number: int, cells: dict[str, str], tab: str | None = None, tidy: Callable[[str], str] = tidy
) -> Row:
    row = Row(number, {column: tidy(text[:MAX_CELL]) for column, text in cells.items()}, tab=tab)
    for column, text in cells.items():
        if len(text) > MAX_CELL:
            row.fault(column, _too_long(MAX_CELL))
    return row
