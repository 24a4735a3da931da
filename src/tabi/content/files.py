"""From a file to its text."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabi.content.sheet import ContentError, Fault, tidy
from tabi.words import msg
from tabi.words.message import in_english

MAX_BYTES = 2 * 1024 * 1024
TOO_LARGE = msg("The limit for a file is 2 MB.")
MAX_ZIP_BYTES = 20 * 1024 * 1024
ZIP_TOO_LARGE = msg("The limit for a zip is 20 MB.")
MAX_DEPTH = 20
TABLE_NOT_UTF8 = msg('This file is not UTF-8 text. Save it as xlsx or as "CSV UTF-8".')
JSON_NOT_UTF8 = msg("This file is not UTF-8 text. Save it again with the encoding UTF-8.")
_FENCE = re.compile(r"```\w*\s*")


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


def decode(file: Upload, not_utf8: str = TABLE_NOT_UTF8) -> str:
    """UTF-8, with or without a mark. The fence round text copied from a chat becomes empty lines."""
    if len(file.data) > MAX_BYTES:  # Only its name was that of a zip.
        raise file.error(TOO_LARGE)
    try:
        text = file.data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise file.error(not_utf8) from None
    if "\0" in text:  # No text has this, but UTF-16 without a mark does, and can pass for UTF-8.
        raise file.error(not_utf8)
    lines = text.rstrip().splitlines(keepends=True)
    if len(lines) > 1 and _FENCE.fullmatch(lines[0]) and lines[-1] == "```":
        text = "".join(["\n", *lines[1:-1]])
    return text


def read_json(source: "str | os.PathLike[str] | Upload") -> Any:
    """A JSON file, within the limits of size and depth."""
    file = Upload.open(source)
    too_deep = file.error(msg("This file is nested more than {most} levels deep.", most=MAX_DEPTH))
    text = decode(file, JSON_NOT_UTF8)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        english = f"This is not JSON: {error.msg} (line {error.lineno}, column {error.colno})."
        fault = msg("This is not JSON (line {line}, column {column}).", line=error.lineno, column=error.colno)
        raise file.error(in_english(english, fault)) from None
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise file.error(msg("This file contains a number that is far too long.")) from None
    level = [data]
    for _ in range(MAX_DEPTH):
        nests = (item for item in level if isinstance(item, dict | list))
        level = [inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)]
    if any(isinstance(item, dict | list) for item in level):
        raise too_deep
    return data
