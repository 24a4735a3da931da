"""The kinds of option that a game can have. Each reads a value from Python, JSON or a command line."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tabi.content import Layout, Sheet, Upload, fold, read_sheet, whole_number
from tabi.content.joining import join, parts_of
from tabi.content.sheet import warn
from tabi.errors import TabiError, quote, unknown
from tabi.words import msg

_FILE = (str, os.PathLike, Upload)


@dataclass(frozen=True, eq=False)
class Option:
    name: str
    label: str
    default: Any
    solo: bool = field(default=False, kw_only=True)
    """Whether it matters only to a game for one, so that forms leave it out otherwise."""
    labels: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """What a form calls each choice or preset. Without one, it shows the name itself."""
    about: str = field(default="", kw_only=True)
    """A line that a form shows under a choice."""

    def read(self, value: object) -> Any:
        """The value in its one proper form, or `TabiError`."""
        raise NotImplementedError

    def describe(self) -> dict[str, Any]:
        """What a form needs to ask for it."""
        kind = type(self).__name__.lower()
        return {
            "name": self.name,
            "label": self.label,
            "kind": kind,
            "default": self.default,
            "solo": self.solo,
            "labels": dict(self.labels),
            "about": self.about,
        }


@dataclass(frozen=True, eq=False)
class Choice(Option):
    choices: tuple[str, ...]
    descriptions: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """For a choice, the line that a form shows while it is selected, in place of `about`."""

    def read(self, value: object) -> str:
        if (word := fold(str(value))) not in self.choices:
            raise TabiError(unknown(value, msg("a choice"), self.choices))
        return word

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"choices": list(self.choices), "descriptions": dict(self.descriptions)}


@dataclass(frozen=True, eq=False)
class Number(Option):
    """A whole number. With `seat`, it names a seat, and the page asks for it with the players' names."""

    low: int
    high: int
    seat: bool = False

    def read(self, value: object) -> int:
        return whole_number(value, self.low, self.high)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"low": self.low, "high": self.high, "seat": self.seat}


@dataclass(frozen=True, eq=False)
class Flag(Option):
    turn_based: bool = field(default=False, kw_only=True)
    """Whether a table sets it by its pace, so that forms leave it out."""

    def describe(self) -> dict[str, Any]:
        return super().describe() | ({"turn_based": True} if self.turn_based else {})

    def read(self, value: object) -> bool:
        word = fold(str(value))
        if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise TabiError(msg("{value} is neither true nor false.", value=quote(value)))
        return word in ("true", "yes", "on", "1")


@dataclass(frozen=True, eq=False)
class Content(Option):
    """A table file. `default` names one of the `presets`, the files that come with the game.

    `parse` turns rows into the game's own immutable objects, and ends with `sheet.check()`.
    """

    layout: Layout
    parse: Callable[[Sheet], Any]
    presets: Mapping[str, Path] = field(default_factory=dict)
    understood: Callable[[Any], list[dict[str, Any]]] | None = None
    """The parsed form as rows again, in plain spelling, for `tabi check` to show."""
    cautions: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """For a preset, a sentence that players should read before they play with it."""
    former_presets: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """Presets as earlier releases had them, by the hash of their rows. A table with one is not "custom"."""
    joins: bool = field(default=True, kw_only=True)
    """Whether several files may be played as one, as cards may and a board may not."""
    review: Callable[[Sheet, Any], None] | None = field(default=None, kw_only=True)
    """Given the rows and their parsed form, it notes on the rows what is allowed but surely not meant."""

    def read(self, value: object) -> tuple[list[dict[str, str]], Any]:
        """The rows to pin and their parsed form."""
        return self.load(value)[:2]

    def load(self, value: object) -> "Loaded":
        """From whatever `sheet` takes, or from another game's `loaded`, which is then shared."""
        if isinstance(value, Loaded):
            return value
        if isinstance(value, str) and value in self.presets:
            return _preset(self, value)
        sheet = self.sheet(value)
        loaded = Loaded(sheet.plain(), self.parse(sheet), sheet.theme, sheet.pictures)
        # Pinned rows had their notes when they were read.
        if any(isinstance(part, _FILE) for part in parts_of(value, self.presets)):
            warn(sheet.name, sheet.notes)
        return loaded

    def sheet(self, value: object) -> Sheet:
        """From a preset's name, a path, an upload or rows; or several, in a list or joined by `+`."""
        parts = parts_of(value, self.presets)
        if len(parts) > 1 and not self.joins:
            raise TabiError(msg("This option takes only one file."))
        return join([self._part(part) for part in parts])

    def _part(self, part: object) -> Sheet:
        if isinstance(part, str) and part in self.presets:
            return replace(read_sheet(self.presets[part], self.layout), name=part)
        if isinstance(part, _FILE):
            return read_sheet(part, self.layout)
        return Sheet.of(self.name, part, self.layout)

    def describe(self) -> dict[str, Any]:
        own = {"presets": list(self.presets), "cautions": dict(self.cautions), "joins": self.joins}
        return super().describe() | own


class Loaded(NamedTuple):
    rows: list[dict[str, str]]
    parsed: Any
    theme: dict[str, str]
    pictures: dict[str, bytes]


@cache
def _preset(option: Content, name: str) -> Loaded:
    return option.load(option.presets[name])
