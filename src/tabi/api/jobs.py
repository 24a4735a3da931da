"""The slow parts of operations. A server runs them in worker processes."""

import zlib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from tabi import bots
from tabi.api.needs import SentFile
from tabi.api.written import Written, as_json, write
from tabi.content import ContentError, Upload
from tabi.content.sheet import describe_notes
from tabi.engine import Game, Json, Record, game_class
from tabi.engine.parcel import wrap
from tabi.errors import TabiError
from tabi.tables import replay
from tabi.tables.refusals import MAX_FAULTS
from tabi.tables.setup import Setup, content_options, pin, resolve, rows_in
from tabi.tables.shown import Replay
from tabi.tables.uploads import ReadContent, read_content
from tabi.words import ENGLISH, language, msg

MAX_REPLAY_BYTES = 32 << 20
MAX_ROWS_READ = 500
MAX_STORED_BYTES = 4 << 20
"""Of a file's rows. A workbook can name one long text in every cell, so its own size is no bound."""


def catalog(code: str | None, record: Record) -> Written[Json]:
    return write(record.game.catalog(), language(code, record.game.locales))


def setup(record: Record) -> Written[Json]:
    return write(record.game.setup(), ENGLISH)


def preview(seat: int, sums: bool, changes: str, record: Record) -> Json | None:
    return record.replay().preview_with(seat, sums, changes)


def sample(seat: int, seed: int, record: Record) -> tuple[list[str], Any]:
    state = record.replay().sample(seat, seed)
    return [*map(str, state.moves(seat))], wrap(state)


def play_alone(game: str, seed: int) -> int:
    state, bot = game_class(game)(1).start(seed), bots.built_in("hard")
    while state.result is None:
        state.apply(0, bot.choose(state, 0))
    return state.result.scores[0]


def read_upload(
    game: type[Game], option: str, name: str, sent: SentFile, add_to: str | None, if_needed: bool
) -> tuple[str, str, ReadContent]:
    """The hash of its rows, their text, and the rest. As text they take far less memory."""
    file = Upload(name, sent.read_bytes())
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
    return digest, text, read._replace(rows=[])


def read_rows(game: type[Game], option: str, name: str, sent: SentFile, code: str | None) -> Written[Any]:
    kind = content_options(game)[option]
    kind.parse(sheet := kind.sheet(Upload(name, sent.read_bytes())))
    if len(sheet.rows) > MAX_ROWS_READ:
        raise TabiError(msg("This page can open a file of at most {most} rows.", most=MAX_ROWS_READ))
    rows = [{column: row[column] for column in kind.layout.columns if column in row} for row in sheet.plain()]
    return write({"rows": rows, "notes": describe_notes(name, sheet.notes)}, language(code, game.locales))


def make_setup(
    game: type[Game], players: int | None, options: Json, uploads: Mapping[str, str | None]
) -> Setup:
    return Setup(game(players, resolve(game, options, lambda digest: rows_in(uploads.get(digest)))))


def try_setup(
    game: type[Game], players: int | None, options: Json, uploads: Mapping[str, str | None]
) -> None:
    """Show that uploaded content makes a game in good time, before the server builds it itself."""
    make_setup(game, players, options, uploads).game.start(0).view(None)


@cache
def usual(game: type[Game]) -> Game:
    return game()


def tool(game: type[Game], name: str, data: Json, code: str | None) -> Written[Json]:
    with (asked := language(code, game.locales)).speaking():
        return write(usual(game).tool(name, data), asked)


def _replay(record: Record, seat: int | None, code: str | None) -> Iterator[bytes]:
    asked, size = language(code, record.game.locales), 0
    yield as_json(replay.heading(record.game, record.names), asked)[:-1] + b',"frames":['
    for frame in replay.frames(record, seat):
        yield b"," * bool(size) + (text := as_json(frame, asked))
        if (size := size + len(text)) > MAX_REPLAY_BYTES:
            raise TabiError(msg("The limit for a replay is {most} MB.", most=MAX_REPLAY_BYTES >> 20))
    yield b"]}"


def replay_file(sent: SentFile, seat: int | None, code: str | None) -> Written[Replay]:
    record, zipping = (
        Record.load(Upload(msg("The game file"), sent.read_bytes())),
        zlib.compressobj(5, wbits=31),
    )
    return Written(b"".join([*map(zipping.compress, _replay(record, seat, code)), zipping.flush()]))
