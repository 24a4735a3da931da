"""From a file to its text, however it was saved."""

import codecs
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabi.content.sheet import ContentError, Fault, tidy

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_KANJI_IN_A_LATIN_WORD = re.compile(r"(?<=[A-Za-z])[\u4e00-\uffff]|[\u4e00-\uffff](?=[A-Za-z])")
_JAPANESE_RUN = re.compile(r"[\u3000-\u9fff\uff01-\uff5e]{2,}")


@dataclass(frozen=True)
class Upload:
    """A file's name and bytes, wherever they came from."""

    name: str
    data: bytes

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy(self.name)[:120])
        if len(self.data) > MAX_BYTES:
            raise self.error("The limit for a file is 2 MB.")

    @classmethod
    def open(cls, source: "str | os.PathLike[str] | Upload") -> "Upload":
        if isinstance(source, Upload):
            return source
        path = Path(source)
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise ContentError(tidy(str(path)), [Fault(f"Cannot read this file: {reason}.")]) from None
        return cls(path.name, data)

    def error(self, message: str) -> ContentError:
        return ContentError(self.name, [Fault(message)])


def decode(file: Upload) -> str:
    """UTF-8, UTF-16, Windows-1252 or Shift-JIS, with or without a byte order mark."""
    data = file.data
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 8:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    text = _try(data, encoding or "utf-8")
    if text is None and encoding is None:
        text = _legacy(data)
    if text is None:
        raise file.error("This is not text that Tabi can read. Save it as UTF-8.")
    return text


def _try(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def _legacy(data: bytes) -> str | None:
    # Statistical detectors guess badly on a nearly ASCII file with one accent. Between these two
    # encodings there is a direct sign: Western text misread as Shift-JIS has kanji inside its words.
    japanese, western = _try(data, "cp932"), _try(data, "cp1252")
    if japanese is None or western is None:
        return japanese or western
    runs = sum(map(len, _JAPANESE_RUN.findall(japanese)))
    strays = len(_KANJI_IN_A_LATIN_WORD.findall(japanese)) + len(re.findall("[\uff61-\uff9f]", japanese))
    wide = len(re.findall(r"[\u3000-\u9fff]", japanese))
    return japanese if runs > strays or (wide and not strays) else western


def read_json(source: "str | os.PathLike[str] | Upload") -> Any:
    """A JSON file in any of the encodings of `decode`, within the limits of size and depth."""
    file = Upload.open(source)
    too_deep = file.error(f"This is nested more than {MAX_DEPTH} deep.")
    try:
        data = json.loads(decode(file))
    except json.JSONDecodeError as error:
        raise file.error(
            f"This is not JSON: {error.msg} (line {error.lineno}, column {error.colno})."
        ) from None
    except RecursionError:
        raise too_deep from None
    except ContentError:
        raise
    except ValueError:
        raise file.error("This holds a number that is far too long.") from None
    level = [data]
    for _ in range(MAX_DEPTH):
        nests = (item for item in level if isinstance(item, dict | list))
        level = [inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)]
    if any(isinstance(item, dict | list) for item in level):
        raise too_deep
    return data
