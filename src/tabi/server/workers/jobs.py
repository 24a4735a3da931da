"""What worker processes do."""

import zlib
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple, TypeVar

from tabi.content import ContentError, Upload
from tabi.engine import Game, Json, Record, game_class
from tabi.errors import TabiError
from tabi.server.packing import Packed, pack
from tabi.server.serialise import to_json
from tabi.server.workers.positions import Position, game_of
from tabi.tables import replay
from tabi.tables.bot_turns import BotTurn
from tabi.tables.refusals import MAX_FAULTS
from tabi.tables.setup import pin
from tabi.tables.uploads import ReadContent, read_content
from tabi.words import language, msg

T = TypeVar("T")
MAX_REPLAY_BYTES = 32 << 20
MAX_STORED_BYTES = 4 << 20
"""Of a file's rows. A workbook can name one long text in every cell, so its own size is no bound."""


def choose(position: Position, turn: BotTurn) -> str:
    return turn.think(position.record())


def advise(position: Position, answer: Callable[[Record], T]) -> T:
    return answer(position.record())


def catalog(setup: bytes, code: str | None) -> Packed:
    game = game_of(setup)
    return pack(to_json(language(code, game.locales).say_all(game.catalog())))


class ReadUpload(NamedTuple):
    digest: str
    text: str
    read: ReadContent
    """Without its rows, which take far less memory as `text`."""


def read_upload(
    game: type[Game], option: str, file: Upload, add_to: str | None, if_needed: bool
) -> ReadUpload:
    try:
        read = read_content(game, option, file, add_to, if_needed)
    except ContentError as error:
        # Faults past the limit are only counted, and one that is repeated is sent once.
        told, untold = error.faults[:MAX_FAULTS], error.faults[MAX_FAULTS:]
        raise ContentError(error.file, told + untold[:1] * len(untold), error.notes) from None
    digest, text = pin(read.rows)
    if len(text.encode()) > MAX_STORED_BYTES:
        raise file.error(
            msg("The limit for a file's cells is {most} MB in all.", most=MAX_STORED_BYTES >> 20)
        )
    return ReadUpload(digest, text, read._replace(rows=[]))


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


def _replay(record: Record, seat: int | None, code: str | None) -> Iterator[bytes]:
    asked, size = language(code, record.game.locales), 0
    yield to_json(asked.say_all(replay.heading(record.game, record.names)))[:-1] + b',"frames":['
    for frame in replay.frames(record, seat):
        yield b"," * bool(size) + (text := to_json(asked.say_all(frame)))
        if (size := size + len(text)) > MAX_REPLAY_BYTES:
            raise TabiError(msg("The limit for a replay is {most} MB.", most=MAX_REPLAY_BYTES >> 20))
    yield b"]}"


def replay_file(file: Upload, seat: int | None, code: str | None) -> bytes:
    """As gzipped JSON."""
    zipping = zlib.compressobj(5, wbits=31)
    return b"".join([*map(zipping.compress, _replay(Record.load(file), seat, code)), zipping.flush()])
