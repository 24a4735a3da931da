"""What the adapters share."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from operator import index
from typing import Any, TypeVar

from tabi.engine import Result
from tabi.errors import IllegalMove, TabiError, quote, unknown

T = TypeVar("T")
RENDER_MODES = ("ansi", "human")


@contextmanager
def needs(extra: str, library: str) -> Iterator[None]:
    """Turn a failed import into a sentence that says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = (
            f"This adapter needs {library}. To install it, run this in Tabi's folder: pip install "
            f"'.[{extra}]'"
        )
        raise ModuleNotFoundError(message, name=error.name) from None


def named(action: Any, names: Sequence[T]) -> T:
    """What an action stands for."""
    with suppress(TypeError, IndexError):
        if (number := index(action)) >= 0:
            return names[number]
    raise IllegalMove(
        f"{quote(action)} is not an action. Actions are whole numbers from 0 to {len(names) - 1}."
    )


def win_shares(result: Result, players: int) -> list[float]:
    """1 for a win, split among those who share it."""
    return [1 / len(result.winners) if seat in result.winners else 0.0 for seat in range(players)]


def check_choice(given: str, what: str, choices: Sequence[str]) -> str:
    if given not in choices:
        raise TabiError(unknown(given, what, choices))
    return given


def rendered(text: str, mode: str | None) -> str | None:
    if mode is None:
        warnings.warn(
            "There is nothing to render. Create the environment with render_mode='ansi'.", stacklevel=3
        )
    elif mode == "human":
        print(text, end="\n\n")
    return text if mode == "ansi" else None


def is_lenient(illegal: str) -> bool:
    """Whether an action that the mask forbids is replaced at random. The libraries' own checks need that."""
    return check_choice(illegal, "a way to handle an illegal action", ("random", "raise")) == "random"
