"""The errors that a user can cause, each with a sentence meant for that user."""

from collections.abc import Iterable
from difflib import get_close_matches


class TabiError(ValueError):
    """Bad input of any kind."""

    @property
    def message(self) -> str:
        """What `str` gives, but as a `Message` if it is one, so that it can be said in another language."""
        return self.args[0] if len(self.args) == 1 and isinstance(self.args[0], str) else str(self)


class IllegalMove(TabiError):
    """A move that the rules do not allow now. The state is unchanged."""


def quote(value: object, limit: int = 60) -> str:
    """A user's value, short and free of control characters, for use in a message."""
    text = value if isinstance(value, str) else repr(value)
    text = "".join(c if c.isprintable() else "?" for c in text[:limit]) + "…" * (len(text) > limit)
    return f"'{text}'" if isinstance(value, str) else text


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists them all if they are few."""
    by_folded = {name.casefold(): name for name in known}
    if near := get_close_matches(word[:80].casefold(), by_folded, n=1):
        return f"Did you mean {quote(by_folded[near[0]])}?"
    return f"Choose from: {', '.join(by_folded.values())}." if 0 < len(by_folded) <= 16 else ""


def unknown(word: object, what: str, known: Iterable[str]) -> str:
    """Say that `word` is not `what` ("an icon"), and offer the nearest word that is."""
    return f"{quote(word)} is not {what}. {suggest(str(word), known)}".rstrip()
