"""From a file to its text, however it was saved."""

import codecs
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabi.content.encodings import attempt, guess
from tabi.content.sheet import ContentError, Fault, tidy, warn
from tabi.errors import quote
from tabi.words import msg
from tabi.words.message import in_english

MAX_BYTES = 2 * 1024 * 1024
TOO_LARGE = msg("The limit for a file is 2 MB.")
MAX_ZIP_BYTES = 20 * 1024 * 1024
ZIP_TOO_LARGE = msg("The limit for a zip is 20 MB.")
MAX_DEPTH = 20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_FENCE = re.compile(r"```\w*\s*")
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f][^\s,;|\"]{0,20}")


def size_limit(name: str) -> tuple[int, str]:
    """The most bytes that a file of this name may have, and the refusal of more."""
    return (MAX_ZIP_BYTES, ZIP_TOO_LARGE) if name.lower().endswith(".zip") else (MAX_BYTES, TOO_LARGE)


@dataclass(frozen=True)
class Upload:
    """A file's name and bytes, wherever they came from."""

    name: str
    data: bytes

    def __post_init__(self) -> None:
        limit, too_large = size_limit(self.name)
        if (name := tidy(self.name)[:120]) != self.name:  # A name that is a message stays one.
            object.__setattr__(self, "name", name)
        if len(self.data) > limit:
            raise self.error(too_large)

    @classmethod
    def open(cls, source: "str | os.PathLike[str] | Upload") -> "Upload":
        if isinstance(source, Upload):
            return source
        path = Path(source)
        try:
            with path.open("rb") as file:
                data = file.read(size_limit(path.name)[0] + 1)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            fault = in_english(f"Cannot read this file: {reason}.", msg("Cannot read this file."))
            raise ContentError(tidy(str(path)), [Fault(fault)]) from None
        return cls(path.name, data)

    def error(self, message: str) -> ContentError:
        return ContentError(self.name, [Fault(message)])


def read_text(file: Upload) -> tuple[str, list[Fault]]:
    """The text, and any note on it. The fence round text copied from a chat becomes empty lines."""
    text, notes = _decode(file)
    lines = text.rstrip().splitlines(keepends=True)
    if len(lines) > 1 and _FENCE.fullmatch(lines[0]) and lines[-1] == "```":
        text = "".join(["\n", *lines[1:-1]])
    return text, notes


def _decode(file: Upload) -> tuple[str, list[Fault]]:
    """The text, with or without a byte order mark, and a note if its encoding is a guess."""
    if len(data := file.data) > MAX_BYTES:  # Only its name was that of a zip.
        raise file.error(TOO_LARGE)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 8:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    if (text := attempt(data, encoding or "utf-8")) is not None:
        return text, []
    if encoding or not (reading := guess(data)):
        raise file.error(msg("This is not text that Tabi can read. Save it as UTF-8."))
    word = _FOREIGN_WORD.search(reading.text)
    if reading.sure or not word:
        return reading.text, []
    note = msg(
        "This file was read as {encoding}, which gives {word}. If that is wrong,"
        ' save it as UTF-8, which a spreadsheet calls "CSV UTF-8".',
        encoding=reading.encoding,
        word=quote(word[0]),
    )
    return reading.text, [Fault(note)]


def decode(file: Upload) -> str:
    """The text alone, with any note as a warning."""
    text, notes = read_text(file)
    warn(file.name, notes)
    return text


def read_json(source: "str | os.PathLike[str] | Upload") -> Any:
    """A JSON file in any of the encodings of `decode`, within the limits of size and depth."""
    file = Upload.open(source)
    too_deep = file.error(msg("This is nested more than {most} deep.", most=MAX_DEPTH))
    text = decode(file)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        english = f"This is not JSON: {error.msg} (line {error.lineno}, column {error.colno})."
        fault = msg("This is not JSON (line {line}, column {column}).", line=error.lineno, column=error.colno)
        raise file.error(in_english(english, fault)) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise file.error(msg("This holds a number that is far too long.")) from None
    level = [data]
    for _ in range(MAX_DEPTH):
        nests = (item for item in level if isinstance(item, dict | list))
        level = [inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)]
    if any(isinstance(item, dict | list) for item in level):
        raise too_deep
    return data
