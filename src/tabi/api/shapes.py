"""Checking what was sent against a type hint. The same hints make the OpenAPI document."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache
from types import EllipsisType, NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from tabi.errors import TabiError
from tabi.words import msg
from tabi.words.message import in_english

_CALLED = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    NoneType: "null",
    date: "a date such as 2030-01-31",
    list: "a list",
    dict: "an object",
}
_HOLDS: dict[str, Callable[[Any, Any], object]] = {
    "minimum": lambda value, least: value >= least,
    "maximum": lambda value, most: value <= most,
    "maxLength": lambda text, most: len(text) <= most,
    "minItems": lambda items, least: len(items) >= least,
    "maxItems": lambda items, most: len(items) <= most,
    "pattern": lambda text, pattern: re.fullmatch(pattern, text),
}
_FLAGS = dict.fromkeys(("true", "1", "yes", "on"), True) | dict.fromkeys(("false", "0", "no", "off"), False)


class Rule:
    """For `Annotated`: keywords of JSON Schema that a value must meet, or a function to `read` it."""

    def __init__(self, read: Callable[[Any], Any] | None = None, refusal: str = "", **keywords: Any) -> None:
        self.read, self.refusal, self.keywords = read, refusal, keywords


class _Misfit(Exception):
    """It says what the value should be."""


def choices(hint: Any) -> tuple[Any, ...]:
    """The sides of a union. `...` is only a default, for a field in which null means something else."""
    is_union = get_origin(hint) in (Union, UnionType)
    return tuple(each for each in get_args(hint) if each is not EllipsisType) if is_union else ()


@cache
def fields_of(shape: type) -> dict[str, tuple[Any, bool]]:
    """Each field of a `TypedDict`, with its hint, and whether it is required."""
    return {
        name: (get_args(hint)[0], False) if get_origin(hint) is NotRequired else (hint, True)
        for name, hint in get_type_hints(shape, include_extras=True).items()
    }


def _from_text(hint: Any, text: str) -> Any:
    if hint is date:
        with suppress(ValueError):
            return date.fromisoformat(text)
    if hint is int and re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text)
    return _FLAGS.get(text.lower(), text) if hint is bool else text


def _ruled(hint: Any, rule: Rule, value: Any, is_text: bool) -> Any:
    try:
        value = _read(hint, value, is_text)
    except _Misfit:
        if rule.refusal:
            raise TabiError(rule.refusal) from None
        raise
    if rule.read:
        return rule.read(value)
    for keyword, bound in rule.keywords.items():
        if not _HOLDS[keyword](value, bound):
            raise _Misfit(f"within its {keyword}, {bound}")
    return value


def _read(hint: Any, value: Any, is_text: bool = False) -> Any:
    if is_text and isinstance(hint, type):
        value = _from_text(hint, value)
    if type(value) is hint or hint is Any or (hint is float and type(value) is int):
        return value
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _ruled(parts[0], parts[1], value, is_text)
    if origin is Literal:
        if value in parts:
            return value
        raise _Misfit(" or ".join(map(repr, parts)))
    if sides := choices(hint):
        wanted = []
        for side in sides:
            try:
                return _read(side, value, is_text)
            except _Misfit as misfit:
                wanted.append(str(misfit))
        raise _Misfit(" or ".join(wanted))
    if origin is list and isinstance(value, list):
        return [_read(parts[0], item) for item in value]
    if origin is dict and isinstance(value, dict):
        return {name: _read(parts[1], item) for name, item in value.items()}
    if origin is None and issubclass(hint, dict) and isinstance(value, dict):
        fields = fields_of(hint)
        if missing := [name for name, (_, required) in fields.items() if required and name not in value]:
            raise _Misfit(f"given with '{missing[0]}'")
        return {name: _read(fields[name][0], item) for name, item in value.items() if name in fields}
    raise _Misfit(_CALLED.get(origin or hint, "an object"))


def read(field: str, hint: Any, value: Any, is_text: bool = False) -> Any:
    """Unknown fields are left out. An error repeats nothing that was sent. An address has only text."""
    try:
        return _read(hint, value, is_text)
    except _Misfit as misfit:
        english = f"'{field}' should be {misfit}."
        raise TabiError(in_english(english, msg("'{field}' is not valid.", field=field))) from None
