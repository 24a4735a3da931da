"""What a place is called where it is, which a card shows to readers of every language."""

import csv
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from tabi.words.cards import own_translation


class Local(TypedDict):
    lang: str
    name: str


class CardName(TypedDict):
    """What a page needs of a card's name, beside the name in its reader's language."""

    subject: str
    """The name as it was typed. The picture follows from it, and so is the same in every language."""
    local: Local | None


class LocalNames:
    """The `file` repeats the names in that language's catalog, so that English never has to load it."""

    def __init__(self, code: str, file: Path) -> None:
        self.code, self.file = code, file

    @cached_property
    def ours(self) -> dict[str, str]:
        with self.file.open(encoding="utf-8", newline="") as stream:
            return {row["typed"]: row["local"] for row in csv.DictReader(stream)}

    def of(self, name: str) -> Local | None:
        local = own_translation(name, self.code) or self.ours.get(name)
        return {"lang": self.code, "name": local} if local else None
