"""A message is a key and its values. As in gettext, the key is the English wording."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self

CONTEXT = "\x04"
"""Stands between a context and its wording in a key, as it does in gettext."""


class Message(str):
    """It is also its English sentence, so whoever names no language can use it as any string.

    Joining, slicing or formatting one gives a bare string that no catalog can translate. Make it a value of
    another message instead.
    """

    __slots__ = ("form", "key", "values")
    key: str
    form: str
    """The English wording, with a `{placeholder}` for each value."""
    values: Mapping[str, Any]

    def __new__(cls, key: str, form: str, values: Mapping[str, Any]) -> Self:
        message = str.__new__(cls, form.format_map(values))
        message.key, message.form, message.values = key, form, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.key, self.form, self.values)


def msg(wording: str, /, **values: object) -> Message:
    """`msg("{day} already has three cards.", day=day)`. The wording must be a literal, to be extracted."""
    return Message(wording, wording, values)


def msg_as(context: str, wording: str, /, **values: object) -> Message:
    """For a wording that means different things in different places: `msg_as("a square", "Work")`."""
    return Message(f"{context}{CONTEXT}{wording}", wording, values)


def plural(n: int, one: str, many: str, /, **values: object) -> Message:
    """`plural(cards, "{n} card", "{n} cards")`. Another language may have more forms, or fewer."""
    values["n"] = n
    return Message(one, one if abs(n) == 1 else many, values)


class Term(Message):
    """What programs know by a name and people by a label. It reads as the name until `for_people`."""

    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return Term, (self.key, self.form, self.values)


def term(name: str, label: str) -> Term:
    return Term("{name}", "{name}", {"name": name, "label": label})


def for_people(text: str) -> str:
    """The same message, with each term in it as its label."""
    if isinstance(text, Term):
        return for_people(text.values["label"])
    if not isinstance(text, Message):
        return text
    values = {name: for_people(v) if isinstance(v, str) else v for name, v in text.values.items()}
    return Message(text.key, text.form, values)


def in_english(english: str, otherwise: Message) -> Message:
    """For a library's own words, which no catalog has. Another language says `otherwise` in their place."""
    return Message(otherwise.key, "{english}", {**otherwise.values, "english": english})


def _in_pairs(parts: Sequence[str], join: Callable[[str, str], str]) -> str:
    if len(parts) < 2:
        return parts[0] if parts else ""
    half = len(parts) // 2
    return join(_in_pairs(parts[:half], join), _in_pairs(parts[half:], join))


def commas(parts: Iterable[str]) -> str:
    """Like "A, B, C"."""
    return _in_pairs(list(parts), lambda a, b: msg_as("items of a list", "{a}, {b}", a=a, b=b))


def listing(parts: Iterable[str]) -> str:
    """Like "A", "A and B" or "A, B and C"."""
    items = list(parts)
    if len(items) < 2:
        return commas(items)
    return msg_as("the end of a list", "{most} and {last}", most=commas(items[:-1]), last=items[-1])


def lines(parts: Iterable[str]) -> str:
    """Each on a line of its own."""
    return _in_pairs(list(parts), lambda a, b: Message("{a}\n{b}", "{a}\n{b}", {"a": a, "b": b}))


def sentences(*parts: str | None) -> str:
    """One after another, leaving out those that are empty."""
    said = [part for part in parts if part]
    return _in_pairs(said, lambda a, b: msg_as("one sentence after another", "{a} {b}", a=a, b=b))
