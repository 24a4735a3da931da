"""A game's `page/types.d.ts`, made from the types in its Python, so that mypy and tsc check one shape.

`python -m tabi.testing.page_types PACKAGE ...` writes it. It holds each `TypedDict` that the package's `view`
module defines or leads to, and each event of its `events` module. JSON has no tuples, so a pair is
`Annotated[list[str | int], tuple[str, int]]`: mypy checks the first type, and the page is given the second.
"""

import json
import sys
import typing
from collections.abc import Mapping, Sequence
from datetime import date
from importlib import import_module
from pathlib import Path
from types import ModuleType, NoneType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from tabi.api.shapes import Rule, choices
from tabi.api.written import Written
from tabi.engine import Event, Move

_SIMPLE = {
    int: "number",
    float: "number",
    bool: "boolean",
    str: "string",
    Move: "string",
    date: "string",
    NoneType: "null",
    Any: "any",
}


class Declarations:
    def __init__(self) -> None:
        self.named: dict[str, type] = {}
        self.lines: list[str] = []

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if origin in (Annotated, NotRequired, Written):
            return self.spell(parts[0] if isinstance(parts[-1], Rule) else parts[-1])
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if sides := choices(hint):
            return " | ".join(dict.fromkeys(map(self.spell, sides)))
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            return f"Array<{self.spell(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.spell(parts[1])}>"
        if is_typeddict(hint):
            return self.declare(hint, {}, hint.__optional_keys__)
        raise TypeError(f"{hint!r} has no form in JSON.")

    def declare(self, shape: type, first: Mapping[str, str], optional: frozenset[str] = frozenset()) -> str:
        name = shape.__name__
        if name not in self.named:
            self.named[name] = shape
            every = get_type_hints(shape, include_extras=True)
            hints = {k: v for k, v in every.items() if get_origin(v) is not typing.ClassVar}
            fields = {**first, **{key: self.spell(hint) for key, hint in hints.items()}}
            body = "".join(f"  {key}{'?' * (key in optional)}: {text};\n" for key, text in fields.items())
            self.lines.append(f"export interface {name} {{\n{body}}}\n")
        elif self.named[name] is not shape:
            raise TypeError(f"Two types are called {name}.")
        return name


def _defined_in(module: ModuleType) -> list[type]:
    return [v for v in vars(module).values() if isinstance(v, type) and v.__module__ == module.__name__]


def declarations(package: str) -> str:
    found = Declarations()
    for shape in filter(is_typeddict, vars(import_module(f"{package}.view")).values()):
        found.spell(shape)
    events = [
        found.declare(event, {"kind": json.dumps(event.kind), "number": "number", "say": "string"})
        for event in _defined_in(import_module(f"{package}.events"))
        if issubclass(event, Event)
    ]
    union = "export type GameEvent =" + "".join(f"\n  | {name}" for name in events) + ";\n"
    return "\n".join(["// Made from view.py and events.py by `make generated`.\n", *found.lines, union])


def file_of(package: str) -> Path:
    return Path(import_module(package).__path__[0], "page", "types.d.ts")


if __name__ == "__main__":
    for named in sys.argv[1:]:
        file_of(named).write_text(declarations(named), encoding="utf-8", newline="\n")
