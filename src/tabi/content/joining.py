"""Several files as one: a deck and its expansions."""

import os
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tabi.content.sheet import MAX_ROWS, TOO_MANY_ROWS, ContentError, Fault, Sheet
from tabi.errors import TabiError
from tabi.words import msg

MAX_FILES = 20


def parts_of(value: object, presets: Collection[str]) -> list[object]:
    """The presets, files and lists of rows that an option's value names, as a list or joined by `+`."""
    parts: list[object] = [value]
    if isinstance(value, str):
        parts = [*_split(value, presets)]
    elif isinstance(value, list | tuple) and value and not any(isinstance(row, Mapping) for row in value):
        parts = [*value]
    if len(parts) > MAX_FILES:
        raise TabiError(msg("At most {most} files can be joined.", most=MAX_FILES))
    return parts


def _split(text: str, presets: Collection[str]) -> list[str]:
    """A file's own name may hold a `+`, so the longest name that exists comes first."""

    def exists(name: str) -> bool:
        return name in presets or os.path.exists(name)  # noqa: PTH110 - `Path` raises for a long name

    pieces, parts = text.split("+", 4 * MAX_FILES), []
    while pieces:
        names = ["+".join(pieces[:taken]).strip() for taken in range(len(pieces), 0, -1)]
        at = next((at for at, name in enumerate(names) if exists(name)), len(names) - 1)
        parts.append(names[at])
        pieces = pieces[len(names) - at :]
    return parts if len(parts) > 1 and all(parts) and any(map(exists, parts)) else [text]


def join(sheets: Sequence[Sheet]) -> Sheet:
    """Each row, fault and note remembers its own file."""
    if len(sheets) == 1:
        return sheets[0]
    joined = Sheet("+".join(sheet.name for sheet in sheets), [])
    for sheet in sheets:
        joined.notes += [replace(note, file=note.file or sheet.name) for note in sheet.notes]
        joined.theme |= sheet.theme
        joined.pictures |= sheet.pictures
        for row in sheet.rows:
            faults = [replace(fault, file=sheet.name) for fault in row.faults]
            notes = [replace(note, file=sheet.name) for note in row.notes]
            joined.rows.append(replace(row, file=sheet.name, faults=faults, notes=notes))
    if len(joined.rows) > MAX_ROWS:
        raise ContentError(joined.name, [Fault(TOO_MANY_ROWS)])
    return joined
