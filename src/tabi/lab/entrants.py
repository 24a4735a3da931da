"""Bots by their command-line names. Unlike `tabi.bot` this imports code, so no server uses it."""

import inspect
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path

from tabi.bots import Bot, bot
from tabi.errors import TabiError, quote


@cache
def maker(name: str) -> Callable[[int, float], Bot]:
    """Makes the bot from a seed and a budget. `module:Class` is looked for in the working folder too."""
    if ":" not in name:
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
        return made

    return make
