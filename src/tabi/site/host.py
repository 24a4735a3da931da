"""Answers a static site's pages, as the routes do on a server. `transport-types.js` names the requests."""

import json
import secrets
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from tabi.content import Upload
from tabi.engine import Game, Json, Record
from tabi.engine.installed import find_game, games
from tabi.errors import TabiError
from tabi.site.autoplay import Autoplay
from tabi.site.storage import Database, Tables
from tabi.tables import actions, advice, replay, uploads, view
from tabi.tables.actions.practice import current_try, open_practice
from tabi.tables.events import Event
from tabi.tables.ids import digest, id_from, key_of
from tabi.tables.refusals import STATUS, Refusal, describe
from tabi.tables.setup import Setup, pin, resolve
from tabi.tables.table import Table
from tabi.words import Language, language, msg
from tabi.words.message import for_people

SEED_BITS = 53


@dataclass
class Request:
    name: str
    lang: str
    data: Any = None
    table: str = ""
    token: str | None = None
    file: bytes = b""
    game: Game | type[Game] | None = None
    """Once it is known, the answer is said with its catalogs too."""

    @property
    def key(self) -> str | None:
        return key_of(self.token) if self.token else None

    @property
    def language(self) -> Language:
        return language(self.lang, self.game.locales if self.game else None)


def _configure(table: Table, key: str | None, data: Json) -> list[Event]:
    actions.check_may_adjust(table, key)
    players, options = data.get("players", len(table.seats)), data.get("options", {})
    setup = (
        actions.adjusted_setup(table, players, options) if options or players != len(table.seats) else None
    )
    return actions.adjust(table, key, setup, data.get("hints"), data.get("sums"))


def _preview(table: Table, key: str | None) -> Json:
    asked = advice.ask_preview(table, key)
    return {"number": table.numbers[table.player(key)], "preview": asked and asked.answer(table.record())}


CHANGES: dict[str, Callable[[Table, str | None, Json], list[Event]]] = {
    "table": lambda *_: [],
    "move": lambda table, key, data: actions.move(
        table, table.player(key), data["number"], data["move"], data.get("orders") or ()
    ),
    "configure": _configure,
    "start": lambda table, key, _: actions.start(table, key),
    "freeSeat": lambda table, key, data: actions.leave(table, key, data["seat"]),
    "rename": lambda table, key, data: actions.rename(table, key, data["name"]),
    "cancel": lambda table, key, _: actions.cancel(table, key),
    "resign": lambda table, key, _: actions.resign(table, key),
    "handOver": lambda table, key, data: actions.hand_over(
        table, key, data["seat"], data["bot"], range(len(table.seats)), {}, 0
    ),
    "tell": lambda table, key, data: actions.tell(table, key, data["step"]),
    "vote": lambda table, key, data: actions.vote(table, key, data["against"], data["agree"], 0),
}
READS: dict[str, Callable[[Table, str | None, Json], object]] = {
    "catalog": lambda table, *_: table.setup.game.catalog(),
    "log": lambda table, key, data: view.whole_log(table, table.viewer(key), data.get("after", 0)),
    "chat": lambda table, _, data: view.chat(table, data["after"]),
    "preview": lambda table, key, _: _preview(table, key),
    "hint": lambda table, key, _: advice.ask_hint(table, key).answer(table.record()),
    "review": lambda table, key, _: advice.ask_coach(table, key).answer(table.record()),
    "record": lambda table, *_: view.final_record(table).to_json(),
}


def _needs_a_server() -> Refusal:
    return Refusal("no_such_route", msg("This needs a Tabi server."))


def warm_up() -> None:
    """What is imported here is in the snapshot from which later visits start."""
    for game in games().values():
        setup = Setup(game())
        view.show(Table.build("", actions.open_table(setup, 0, "Tabi", "key")), 0)
        setup.game.catalog()


class Host:
    def __init__(self, database: Database, pace: float = 1) -> None:
        self._database, self._tables = database, Tables(database)
        self.autoplay = Autoplay(self._tables, pace)
        self._others: dict[str, Callable[[Request], Awaitable[object]]] = {
            "newTable": self._new_table,
            "takeSeat": self._take_seat,
            "next": self._next,
            "practice": self._practice,
            "upload": self._upload,
            "tool": self._tool,
            "replay": self._replay,
        }

    async def ask(self, text: str, file: bytes = b"") -> str:
        """JSON in and out: an `answer`, or a `problem` with the `status` that a server would give it."""
        request = Request(**json.loads(text), file=bytes(file))
        request.data = request.data or {}
        try:
            answer = await self._answer(request)
            return json.dumps({"answer": request.language.say_all(answer)})
        except TabiError as error:
            problem = describe(error)
        except ModuleNotFoundError:  # Pillow, for a designer's pictures.
            problem = describe(_needs_a_server())
        except Exception as error:
            traceback.print_exc()
            refusal = Refusal("server_fault", msg("Something went wrong in Tabi. Your games are kept."))
            if type(error).__name__ == "JsException":  # The only JavaScript that is called is the database.
                full = msg("This browser cannot store the game. Make room, or leave private browsing.")
                refusal = Refusal("storage_failed", full)
            problem = describe(refusal)
        problem["detail"] = for_people(problem["detail"])
        return json.dumps({"problem": request.language.say_all(problem), "status": STATUS[problem["code"]]})

    async def _answer(self, request: Request) -> object:
        if request.table:
            table = await self._tables.latest(request.table)
            request.game = table.setup.game
            if request.name != "takeSeat":  # Whoever is invited comes with the last table's token.
                table.viewer(request.key)
            if read := READS.get(request.name):
                return read(table, request.key, request.data)
            if decide := CHANGES.get(request.name):
                return await self._change(request, lambda now: decide(now, request.key, request.data))
        if other := self._others.get(request.name):
            return await other(request)
        raise _needs_a_server()

    async def _change(self, request: Request, decide: Callable[[Table], list[Event]]) -> Json:
        table = await self._tables.change(request.table, decide)
        self.autoplay.wake(table)
        return view.show(table, table.find(request.key))

    async def _new_table(self, request: Request) -> Json:
        data, game = request.data, find_game(request.data["game"])
        request.game, options = game, data.get("options") or {}
        seed, day = secrets.randbits(SEED_BITS), None
        if data.get("daily"):
            actions.check_daily(data["players"], options)
            day = datetime.now(UTC).date().isoformat()
            seed = int(digest(f"{game.name} {day}"), 16) % (1 << SEED_BITS)
        await self._tables.fetch(*(value["upload"] for value in options.values() if isinstance(value, dict)))
        setup = Setup(game(data["players"], resolve(game, options, self._tables.rows)))
        switches = data.get("hints", True), data.get("sums", True)
        events = actions.open_table(setup, seed, data["name"], request.key or "", *switches, day)
        table = await self._tables.create(id_from(secrets.token_bytes(16)), events)
        return {"table": table.id, "seat": 0, "token": request.token}

    async def _take_seat(self, request: Request) -> Json:
        data, token = request.data, request.token or secrets.token_urlsafe(24)
        if "bot" in data:
            await self._change(request, lambda now: actions.add_bot(now, request.key, data["bot"]))
            return {"table": request.table}
        request.token = token
        shown = await self._change(request, lambda now: actions.join(now, data["name"], key_of(token)))
        return {"table": request.table, "seat": shown["seat"], "token": token}

    async def _next(self, request: Request) -> Json:
        old = await self._tables.latest(request.table)
        game, earlier = find_game(request.data.get("game") or old.setup.game.name), old.proposed
        next_id = id_from(bytes.fromhex(digest(f"{old.id} {earlier and earlier.table}")))
        actions.propose(old, request.key, next_id, game.name)
        if earlier and (await self._tables.latest(earlier.table)).status != "over":
            return view.show(old, old.find(request.key))
        events = actions.open_next(
            old, request.key, actions.next_setup(old, game), secrets.randbits(SEED_BITS)
        )
        name = (await self._tables.create(next_id, events)).setup.game.name
        return await self._change(request, lambda now: actions.propose(now, request.key, next_id, name))

    async def _practice(self, request: Request) -> Json:
        old, step = await self._tables.latest(request.table), request.data["step"]
        events = open_practice(old, request.key, step)

        def derive(attempt: str) -> str:
            return id_from(bytes.fromhex(digest(f"{old.id} {attempt}")))

        now = await current_try(request.key, step, derive, self._tables.find)
        self.autoplay.wake(await self._tables.create(now.table, events))
        seated = {"table": now.table, "seat": old.player(request.key), "token": request.token}
        return seated | {"played": now.played, "tries_left": now.tries_left}

    async def _upload(self, request: Request) -> Json:
        data = request.data
        request.game = game = find_game(data["game"])
        file = Upload(data["name"], request.file)
        read = uploads.read_content(
            game, data["option"], file, data.get("add_to"), data.get("if_needed", False)
        )
        kept, content = pin(read.rows)
        await self._database.keep(kept, content)
        return {"upload": kept, "rows": read.own_rows, "notes": read.notes, "added_to": read.added_to}

    async def _tool(self, request: Request) -> Json:
        request.game = game = find_game(request.data["game"])()
        with request.language.speaking():
            return game.tool(request.data["name"], request.data["input"])

    async def _replay(self, request: Request) -> Json:
        record = Record.load(Upload(msg("The record"), request.file))
        request.game, frames = record.game, list(replay.frames(record, request.data["seat"]))
        return replay.heading(record.game, record.names) | {"frames": frames}
