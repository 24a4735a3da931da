"""What needs no table: the list of games, their words, uploads, games' own tools, and replays."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NotRequired, TypedDict

from tabi.api import jobs
from tabi.api.call import Call
from tabi.api.fields import Count
from tabi.api.game_entry import GameEntry, game_entry
from tabi.api.operation import operation
from tabi.api.written import Written, write
from tabi.content import to_csv
from tabi.engine import Content, Game, Json
from tabi.engine.exporting import as_file
from tabi.engine.installed import find_game, games
from tabi.errors import TabiError, unknown
from tabi.tables.guide import guided_game
from tabi.tables.refusals import Refusal
from tabi.tables.setup import content_options
from tabi.tables.shown import GuidedGame, Replay
from tabi.words import Language, language, msg


class Words(TypedDict):
    code: str
    lines: dict[str, list[str]]
    forms: list[int]


class Uploaded(TypedDict):
    upload: str
    rows: int
    notes: list[str]
    added_to: NotRequired[str | None]


class FileRows(TypedDict):
    rows: list[dict[str, str]]
    notes: list[str]


class CsvText(TypedDict):
    csv: str


def named_game(call: Call, name: str) -> type[Game]:
    try:
        game = find_game(name)
    except TabiError as error:
        raise Refusal("no_such_game", error.message) from None
    call.concerns(game)
    return game


def _kind_of_file(game: type[Game], option: str) -> Content:
    if option not in (files := content_options(game)):
        raise Refusal("no_such_file", unknown(option, msg("a file of {game}", game=game.title), files))
    return files[option]


@lru_cache(maxsize=128)
def _unchanging(make: Callable[[Any], object], subject: object, asked: Language) -> Written[Any]:
    return write(make(subject), asked)


def _usual_catalog(game: type[Game]) -> Json:
    return game().catalog()


@operation("GET /games", "public")
async def get_games(call: Call) -> list[GameEntry]:
    """List the installed games, with their player counts and options."""
    return [language(call.code, game.locales).say_all(game_entry(game)) for game in games().values()]


@operation("GET /words", "public")
async def get_words(call: Call, game: str | None = None) -> Written[Words]:
    """Get the pages' translations for the language `lang`. Those of the `game` override Tabi's own."""
    if game is not None:
        named_game(call, game)
    return _unchanging(Language.for_page, call.language, call.language)


@operation("GET /games/{game}/catalog", "public")
async def get_usual_catalog(call: Call, game: str) -> Written[Json]:
    """Get a game's catalog for its default options and content."""
    return _unchanging(_usual_catalog, named_game(call, game), call.language)


@operation("GET /games/{game}/guide", "public")
async def get_guide(call: Call, game: str) -> Written[GuidedGame]:
    """Get a game's tutorial, as the sequence of frames that the player sees."""
    return _unchanging(guided_game, named_game(call, game), call.language)


@operation("POST /games/{game}/uploads/{option}", "public", takes="file", seconds=90)
async def upload(
    call: Call,
    game: str,
    option: str,
    name: str | None = None,
    add_to: str | None = None,
    if_needed: bool = False,
) -> Uploaded:
    """Check a content file, sent as the body, and get the option value that uses it at a new table.

    `add_to` names a preset to add the file to. With `if_needed`, the file is added to that preset only if it
    cannot be played on its own.
    """
    kind = _kind_of_file(rules := named_game(call, game), option)
    presets = kind.presets if kind.joins else ()
    if add_to is not None and add_to not in presets:
        raise TabiError(unknown(add_to, msg("a preset that a file can be added to"), presets))
    call.request.count("uploads")
    file, name = await call.request.file(name or ""), msg("The file") if name is None else name
    digest, text, read = await call.host.jobs.run(
        "files", jobs.read_upload, rules, option, name, file, add_to, if_needed
    )
    answer: Uploaded = {"upload": digest, "rows": read.own_rows, "notes": list(read.notes)}
    if not await call.host.tables.store.keep_upload(digest, text, read.pictures):
        answer["notes"].append(
            msg("This server has no room for more pictures, so the cards will use Tabi's own drawings.")
        )
    return answer if add_to is None else answer | {"added_to": read.added_to}


@operation("POST /games/{game}/rows/{option}", "public", takes="file", seconds=90)
async def read_rows(call: Call, game: str, option: str, name: str | None = None) -> Written[FileRows]:
    """Check a content file of any size, sent as the body, and get its rows. Nothing is stored."""
    kind = _kind_of_file(rules := named_game(call, game), option)
    call.request.count("uploads")
    file, name = await call.request.file(name or ""), msg("The file") if name is None else name
    return await call.host.jobs.run("files", jobs.read_rows, rules, kind.name, name, file, call.code)


@operation("POST /games/{game}/csv/{option}", "public")
async def write_rows(call: Call, game: str, option: str, rows: list[dict[str, str]] | None = None) -> CsvText:
    """Write rows as the text of a content file. Without `rows`, it is a template that has Tabi's own."""
    kind = _kind_of_file(named_game(call, game), option)
    if rows is None:
        return {"csv": as_file(kind.load(kind.default), kind.layout, ".csv").decode()}
    return {"csv": to_csv(kind.layout.columns, rows).decode()}


@operation("POST /games/{game}/tools/{name}", "public", takes="input")
async def tool(call: Call, game: str, name: str) -> Written[Any]:
    """Run one of a game's tools that need no table, such as the score calculator."""
    rules = named_game(call, game)
    if not isinstance(data := await call.request.json(), dict):
        raise TabiError(msg("The body must be a JSON object."))
    return await call.host.jobs.run("advice", jobs.tool, rules, name, data, call.code)


@operation("POST /replays", "public", takes="file")
async def replay(call: Call, seat: Count | None = None) -> Written[Replay]:
    """Replay the record that is sent as the body, as one player or a spectator saw it at each step."""
    call.concerns(*games().values())  # Only the job learns which of them it is.
    return await call.host.jobs.run("advice", jobs.replay_file, await call.request.file(""), seat, call.code)
