"""A page of prose, such as a game's rules, as messages: one for each paragraph, heading, item and cell."""

import re

from tabi.words.language import Language

_BLOCKS = "p|h[1-6]|li|dt|dd|th|td|caption|figcaption|title"
_INNERMOST = re.compile(rf"(<({_BLOCKS})\b[^>]*>)((?:(?!<(?:{_BLOCKS})\b).)*?)(</\2>)", re.DOTALL)


def _key(block: re.Match[str]) -> str:
    return " ".join(block[3].split())


def keys(html: str) -> list[str]:
    """Each keeps its inline tags. One with no letter in it, such as a figure, needs no translating."""
    return [key for key in map(_key, _INNERMOST.finditer(html)) if re.search(r"[^\W\d]", key)]


def translated(html: str, language: Language) -> str:
    """A catalog is part of what is installed, as the page is, so its markup is trusted."""
    return _INNERMOST.sub(
        lambda block: f"{block[1]}{language.lines.get(_key(block), [block[3]])[0]}{block[4]}", html
    )
