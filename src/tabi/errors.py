"""The errors that a user can cause, each with a sentence meant for that user."""

from collections.abc import Iterable
from difflib import get_close_matches

from tabi.words import commas, msg, sentences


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


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant."""
    by_folded = {name.casefold(): name for name in known}
    near = get_close_matches(word[:80].casefold(), by_folded, n=1)
    return by_folded[near[0]] if near else None


def choose_from(known: Iterable[str]) -> str:
    return msg("Choose from: {choices}.", choices=commas(known))


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists them all if they are few."""
    names = {name.casefold(): name for name in known}.values()
    if (near := nearest(word, names)) is not None:
        return msg("Did you mean {word}?", word=quote(near))
    return choose_from(names) if 0 < len(names) <= 16 else ""


def unknown(word: object, what: str, known: Iterable[str]) -> str:
    """Say that `word` is not `what`, a message like "an icon", and offer the nearest word that is."""
    return sentences(msg("{word} is not {what}.", word=quote(word), what=what), suggest(str(word), known))
