"""Keeping right-to-left text, such as an Arabic name, from reordering the words and numbers beside it."""

import re

ISOLATE, END_ISOLATE = "\u2068", "\u2069"
"""Unicode's FIRST STRONG ISOLATE and POP DIRECTIONAL ISOLATE, which have no width."""
RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
"""The blocks of the right-to-left scripts, and the marks that turn text that way. `words.js` has the same."""
_ISOLATED = re.compile(f"{ISOLATE}[^{END_ISOLATE}]*{END_ISOLATE}")


def isolated(text: str) -> str:
    """Text that is safe to join to other text. It is unchanged unless it needs the marks and lacks them."""
    if RIGHT_TO_LEFT.search(text) and RIGHT_TO_LEFT.search(_ISOLATED.sub("", text)):
        return f"{ISOLATE}{text}{END_ISOLATE}"
    return text


def without_isolates(text: str) -> str:
    return text.replace(ISOLATE, "").replace(END_ISOLATE, "")
