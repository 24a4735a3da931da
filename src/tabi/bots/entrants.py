"""Any bot, people's own included. Unlike `roster` this imports code by name, so no server uses it."""

import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from tabi.bots.base import Bot
from tabi.bots.roster import built_in, check_budget
from tabi.engine import Move, State
from tabi.errors import TabiError, quote

Entrant = str | type[Bot] | Bot
"""The name of one of Tabi's bots, `module:Class`, a class or an instance."""
_TABI = str(Path(__file__).parents[1])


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


def failure(name: str, error: Exception, where: str = "") -> str:
    """A sentence, and the traceback from where it enters the bot's own code, if it does."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith((_TABI, inspect.getfile(contextmanager))):
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames) if frames else []
    return f"The bot {quote(name)} failed{where}: {type(error).__name__}: {error}\n{''.join(lines)}".strip()


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """What goes wrong in someone's own bot is told as its failure."""
    try:
        yield
    except Exception as error:
        if not is_outside(name):
            raise
        raise TabiError(failure(name, error)) from None


def _imported(name: str) -> Bot:
    """`module:Class` is looked for in the working folder too."""
    module, _, attribute = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found: Bot = getattr(import_module(module.removesuffix(".py")), attribute)
    except Exception as error:
        raise TabiError(f"Cannot load the bot {quote(name)}: {type(error).__name__}: {error}") from None
    return found


def check(name: Entrant, budget: float = 1.0) -> type[Bot] | Bot:
    """The class or instance that it stands for. No instance of someone's own class is made yet."""
    check_budget(budget)
    if isinstance(name, str) and not is_outside(name):
        return built_in(name)
    found = _imported(name) if isinstance(name, str) else name
    if not callable(getattr(found, "choose", None)):
        raise TabiError(f"{quote(name)} is not a bot: it needs a method choose(state, seat).")
    return found


def bot(name: Entrant, seed: int = 0, budget: float = 1.0) -> Bot:
    """A player that only ever sees samples. `module:Class` runs that module, so pass only names you trust."""
    if isinstance(name, str) and not is_outside(name):
        return built_in(name, seed, budget)
    found = check(name, budget)
    if isinstance(found, type):
        wanted = inspect.signature(found).parameters
        settings: dict[str, Any] = {"seed": seed, "budget": budget}
        found = found(**{key: value for key, value in settings.items() if key in wanted})
    return _Outside(found, seed)
