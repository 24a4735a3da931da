"""Three travel board games. The names below are the public interface; see docs/python.md."""

from importlib import import_module

TYPE_CHECKING = False  # Importing `typing` would take longer than all the rest of this file.
if TYPE_CHECKING:
    from tabi.bots import Bot, bot
    from tabi.content import ContentError, ContentWarning
    from tabi.engine import Game, Move, Record, Result, State, load
    from tabi.engine.checking import check
    from tabi.errors import IllegalMove, TabiError
    from tabi.printing.sheets import kit

__all__ = [
    "Bot",
    "ContentError",
    "ContentWarning",
    "Game",
    "IllegalMove",
    "Move",
    "Record",
    "Result",
    "State",
    "TabiError",
    "bot",
    "check",
    "kit",
    "load",
]
_PARTS = ("errors", "content", "engine", "engine.checking", "bots", "printing.sheets")


def __getattr__(name: str) -> object:
    """Names load on first use, so that the `tabi` command is ready for Ctrl-C before anything slow."""
    if name in _PARTS:
        return import_module(f"tabi.{name}")
    if name not in __all__:
        raise AttributeError(f"module 'tabi' has no attribute {name!r}")
    parts = (import_module(f"tabi.{part}") for part in _PARTS)
    return globals().setdefault(name, next(getattr(part, name) for part in parts if hasattr(part, name)))


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
