"""Bots by their command-line names. Unlike `tabi.bot` this imports code, so no server uses it."""

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path

from tabi.bots import Bot, bot
from tabi.engine import Move, State
from tabi.errors import TabiError, quote


class _Outside(Bot):
    """Hands someone's own bot a sample for every move, so that even its `copy` holds no real card or die."""

    def __init__(self, inner: Bot, seed: int) -> None:
        super().__init__(~seed)
        self._inner = inner

    def choose(self, state: State, seat: int) -> Move:
        return self._inner.choose(state.sample(seat, self.rng.seed()), seat)


def is_outside(name: str) -> bool:
    return ":" in name


def short_name(name: str) -> str:
    return name.rpartition(":")[2]


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """What goes wrong in someone's own bot is told in a sentence."""
    try:
        yield
    except Exception as error:
        if not is_outside(name):
            raise
        raise TabiError(f"The bot {quote(name)} failed: {type(error).__name__}: {error}") from None


@cache
def maker(name: str) -> Callable[[int, float], Bot]:
    """Makes the bot from a seed and a budget. `module:Class` is looked for in the working folder too."""
    if not is_outside(name):
        bot(name)
        return lambda seed, budget: bot(name, seed, budget)
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        kind = getattr(import_module(module.removesuffix(".py")), attribute)
    except Exception as error:
        raise TabiError(f"Cannot load the bot {quote(name)}: {type(error).__name__}: {error}") from None
    if not callable(getattr(kind, "choose", None)):
        raise TabiError(f"{quote(name)} is not a bot: it needs a method choose(state, seat).")
    wanted = inspect.signature(kind).parameters

    def make(seed: int, budget: float) -> Bot:
        made: Bot = kind(
            **{key: value for key, value in (("seed", seed), ("budget", budget)) if key in wanted}
        )
        return _Outside(made, seed)

    return make
