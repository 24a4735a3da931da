"""A sample as JSON data, so that a bot on another machine can play from it.

Unlike a pickle, a parcel runs no code: it can only fill in the fields of the game's own classes.
"""

import sys
from functools import cache
from typing import Any

from tabi.engine.game import Game, State
from tabi.engine.move import Move
from tabi.errors import TabiError

_PLAIN = (type(None), bool, int, float, str)
_COLLECTIONS: dict[str, Any] = {kind.__name__: kind for kind in (list, tuple, set, frozenset)}
_ENGINE = __name__.rpartition(".")[0]


@cache
def _slots(kind: type) -> tuple[str, ...]:
    return tuple(name for base in reversed(kind.__mro__) for name in vars(base).get("__slots__", ()))


def wrap(sample: State) -> Any:
    """Every field of the state, so it is only ever for a sample. Each value is plain, or `[kind, ...]`."""
    shared = {id(each): at for at, each in enumerate((sample.game, *sample.game.shared_objects()))}

    def wrapped(value: Any) -> Any:
        kind: Any = type(value)
        if kind in _PLAIN:
            return value
        if id(value) in shared:
            return ["shared", shared[id(value)]]
        if kind is Move:
            return ["move", str(value)]
        if kind is dict:
            return ["dict", *map(wrapped, value.items())]
        if kind in _COLLECTIONS.values():
            items = [*map(wrapped, value)]
            # A set's order could tell how it was filled.
            return [kind.__name__, *(items if kind in (list, tuple) else sorted(items, key=repr))]
        name = f"{kind.__module__}:{kind.__name__}"
        if isinstance(value, tuple):
            return [name, *map(wrapped, value)]
        fields = (*_slots(kind), *getattr(value, "__dict__", ()))
        return [name, {field: wrapped(getattr(value, field)) for field in fields if hasattr(value, field)}]

    return wrapped(sample)


def unwrap(game: Game, parcel: object) -> State:
    """The parcel need not be trusted."""
    shared, moves = (game, *game.shared_objects()), {move: move for move in game.all_moves()}
    module = sys.modules[type(game).__module__]
    packages = (f"{_ENGINE}.", f"{module.__package__ or module.__name__}.")

    def own_class(name: str) -> Any:
        home, _, attribute = name.partition(":")
        kind = vars(sys.modules[home])[attribute]
        if not (isinstance(kind, type) and f"{kind.__module__}.".startswith(packages)):
            raise TypeError(name)
        return kind

    def unwrapped(value: Any) -> Any:
        if type(value) in _PLAIN:
            return value
        name, *items = value
        if name in ("shared", "move"):
            return shared[items[0]] if name == "shared" else moves[items[0]]
        if name == "dict" or name in _COLLECTIONS:
            return _COLLECTIONS.get(name, dict)(map(unwrapped, items))
        if issubclass(kind := own_class(name), tuple):
            return tuple.__new__(kind, map(unwrapped, items))
        made = object.__new__(kind)
        for field, item in items[0].items():
            if field in _slots(kind):
                object.__setattr__(made, field, unwrapped(item))
            else:
                vars(made)[field] = unwrapped(item)
        return made

    try:
        if isinstance(state := unwrapped(parcel), State):
            return state
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        pass
    raise TabiError(
        f"This is not a valid sample of {game.title}. Check that the server and the bot run the same "
        "version of Tabi."
    )
