"""What worker processes do."""

import gzip
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import orjson

from tabi.content import Upload
from tabi.engine import Game, Json, Record, game_class
from tabi.errors import TabiError
from tabi.server.serialise import to_json
from tabi.server.workers.positions import Position
from tabi.tables import replay
from tabi.tables.bot_turns import BotTurn
from tabi.words import language, msg

T = TypeVar("T")
MAX_MEMORY = 1 << 30
MAX_REPLAY_BYTES = 32 << 20


@cache
def _confine() -> None:
    # Ctrl-C reaches the whole group; the server stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        import resource

        os.nice(3)  # Answering players comes first. Much lower, and a busy machine would starve the bots.
        with suppress(ValueError, OSError):  # macOS refuses, and so does a stricter limit set by the host.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))


def confined(job: Callable[..., T], args: tuple[Any, ...]) -> T:
    _confine()
    return job(*args)


def choose(position: Position, turn: BotTurn) -> str:
    return turn.think(position.record())


def advise(position: Position, answer: Callable[[Record], T]) -> T:
    return answer(position.record())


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


def replay_file(file: Upload, seat: int | None, code: str | None) -> bytes:
    """As compressed JSON."""
    record = Record.load(file)
    asked = language(code, record.game.locales)
    frames, size = [], 0
    for frame in replay.frames(record, seat):
        frames.append(orjson.Fragment(text := to_json(asked.say_all(frame))))
        if (size := size + len(text)) > MAX_REPLAY_BYTES:
            raise TabiError(msg("The limit for a replay is {most} MB.", most=MAX_REPLAY_BYTES >> 20))
    return gzip.compress(
        to_json(asked.say_all(replay.heading(record.game, record.names)) | {"frames": frames}), 5
    )
