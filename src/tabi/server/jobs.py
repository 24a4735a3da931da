"""What worker processes do. A game reaches them as its record, so no state needs to be picklable."""

import gzip
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

import orjson

from tabi import bots
from tabi.content import Upload, read_sheet
from tabi.content.sheet import describe_notes
from tabi.engine import Content, Game, Json, Record, State, game_class, restore
from tabi.errors import IllegalMove, TabiError
from tabi.server.frames import frame, to_json
from tabi.words import language

T = TypeVar("T")
MAX_MEMORY = 1 << 30
MAX_STEPS = 10_000
MAX_REPLAY_BYTES = 32 << 20


class Position(NamedTuple):
    setup: bytes
    seed: int
    moves: list[tuple[int, str]]
    names: list[str]

    def record(self) -> Record:
        return Record(_game(self.setup), self.seed, self.moves, self.names)


@lru_cache(maxsize=16)
def _game(setup: bytes) -> Game:
    return restore(orjson.loads(setup))


@cache
def _confine() -> None:
    signal.signal(
        signal.SIGINT, signal.SIG_IGN
    )  # Ctrl-C reaches the whole group; the server stops its workers.
    if sys.platform != "win32":
        import resource

        os.nice(3)  # Answering players comes first. Much lower, and a busy machine would starve the bots.
        with suppress(ValueError, OSError):  # macOS refuses, and so does a stricter limit set by the host.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))


def confined(job: Callable[..., T], args: tuple[Any, ...]) -> T:
    _confine()
    return job(*args)


def choose(position: Position, seat: int, level: str, seed: int, budget: float) -> str:
    return str(bots.bot(level, seed, budget).choose(position.record().replay(), seat))


def hint(position: Position, seat: int, seed: int) -> Json:
    state, bot = position.record().replay(), bots.bot("normal", seed)
    move = bot.choose(state, seat)
    label = state.label(seat, move, position.names)
    return {"move": str(move), "label": label, "reason": bot.explain(state, seat, move)}


def preview(position: Position, seat: int, sums: bool) -> Json | None:
    return position.record().replay().preview(seat, sums)


def coach(position: Position, seat: int) -> list[Json]:
    return bots.coach(position.record(), seat)


def read_content(game: str, name: str, file: Upload) -> tuple[list[dict[str, str]], list[str]]:
    """The rows to pin, and the notes on how they were read."""
    option = next(o for o in game_class(game).accepts if isinstance(o, Content) and o.name == name)
    option.parse(sheet := read_sheet(file, option.layout))
    return sheet.plain(), describe_notes(file.name, sheet.notes)


def try_setup(game: str, players: int | None, options: Json) -> None:
    """Show that uploaded content makes a game in good time, before the server builds it itself."""
    game_class(game)(players, options).start(0).view(None)


@cache
def _plain_game(name: str) -> Game:
    return game_class(name)()


def tool(game: str, name: str, data: Json, code: str | None) -> bytes:
    rules = _plain_game(game)
    asked = language(code, rules.locales)
    with asked.speaking():
        return to_json(asked.say_all(rules.tool(name, data)))


def _steps(record: Record) -> Iterator[State]:
    try:
        yield from record.steps()
    except IllegalMove as error:  # The file is at fault, not a move at a table.
        raise TabiError(error.message) from None


def replay(file: Upload, seat: int | None, code: str | None) -> bytes:
    """What a seat saw at each step of a record, as compressed JSON."""
    record = Record.load(file)
    game = record.game
    game.check_seat(seat)
    if len(record.moves) > MAX_STEPS:
        raise TabiError(f"The limit for stepping through a record is {MAX_STEPS:,} moves.")
    names = list(game.seat_names(record.names))
    asked = language(code, game.locales)
    frames, size = [], 0
    for state in _steps(record):
        frames.append(orjson.Fragment(text := to_json(asked.say_all(frame(state, seat, names)))))
        if (size := size + len(text)) > MAX_REPLAY_BYTES:
            raise TabiError(f"The limit for a replay is {MAX_REPLAY_BYTES >> 20} MB.")
    answer = {"game": game.name, "names": names, "options": game.options, "catalog": game.catalog()}
    return gzip.compress(to_json(asked.say_all(answer) | {"frames": frames}), 5)
