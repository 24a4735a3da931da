"""Declaring an operation, and carrying one out."""

import inspect
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar, get_type_hints

from tabi.api import shapes
from tabi.api.call import Call
from tabi.engine import Json
from tabi.errors import TabiError
from tabi.tables.daily import day_of
from tabi.words import msg, sentences

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])
Who = Literal["public", "anyone", "viewer", "player", "person"]
"""`public` ignores a token, and `anyone` may send one. A `viewer` that sends a seat's token must hold a seat
at the table, as a `player` always must. A `person` needs a person's token."""
AT_A_TABLE = "/tables/{table}"


class Field(NamedTuple):
    name: str
    place: Literal["path", "query", "body"]
    hint: Any
    required: bool


@dataclass(frozen=True)
class Operation:
    """The handler's parameters are its fields. Those that the path does not name are in the JSON body of a
    POST, PUT or PATCH, and otherwise in the query."""

    handler: Callable[..., Awaitable[object]]
    method: str
    path: str
    who: Who
    takes: Literal["file", "input"] | None = None
    """A body that the handler reads itself: bytes, or any JSON object."""
    makes: bool = False
    """Whether it needs an Idempotency-Key to be sent twice."""
    resend: bool = True
    """Whether a page sends it again by itself when no answer comes."""
    seconds: int = 30
    """How long a page waits for the answer."""
    shows_deal: bool = True
    """If it does not, it is open at somebody else's daily challenge."""
    stale_will_do: bool = False
    """Whether a player's request is spared a look for other servers' changes, since storing finds those."""

    @property
    def name(self) -> str:
        """As pages know it: `get_daily_board` is `dailyBoard`."""
        return re.sub("_(.)", lambda found: found[1].upper(), self.handler.__name__.removeprefix("get_"))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(self.path)))

    @property
    def answer(self) -> Any:
        return get_type_hints(self.handler, include_extras=True)["return"]

    @cached_property
    def fields(self) -> list[Field]:
        in_body = self.method in ("POST", "PUT", "PATCH") and not self.takes
        return [
            Field(
                each.name,
                "path" if each.name in self.pattern.groupindex else "body" if in_body else "query",
                each.annotation,
                each.default is each.empty,
            )
            for each in list(inspect.signature(self.handler).parameters.values())[1:]
        ]

    @cached_property
    def has_body(self) -> bool:
        return any(field.place == "body" for field in self.fields)

    def _read(self, call: Call, path: Json, body: Json) -> Json:
        sent, given, faults = {"path": path, "query": call.request.query, "body": body}, {}, []
        for name, place, hint, required in self.fields:
            try:
                if name in sent[place]:
                    given[name] = shapes.read(name, hint, sent[place][name], place != "body")
                elif required:
                    raise TabiError(msg("'{field}' is missing.", field=name))
            except TabiError as error:
                faults.append(error.message)
        if faults:
            raise TabiError(sentences(*faults))
        return given

    async def _go_to_table(self, call: Call, table_id: str) -> None:
        call.opened = await call.host.tables.get(table_id)
        if not self.stale_will_do or call.table.find(call.key) is None or day_of(call.table):
            call.opened = await call.host.tables.latest(table_id)
        call.concerns(call.table.setup.game)
        if self.shows_deal:
            await call.host.check_daily(call.opened, call.key)
        if self.who == "player":
            call.table.player(call.key)
        elif self.who == "viewer":
            call.table.viewer(call.key)

    async def run(self, call: Call, path: Json) -> object:
        body = await call.request.json() if self.method != "GET" and not self.takes else None
        if self.has_body and not isinstance(body, dict):
            raise TabiError(msg("The body must be a JSON object."))
        given = self._read(call, path, body if isinstance(body, dict) else {})
        if self.who != "public":
            await call.identify()
        if self.who == "person":
            _ = call.person
        if self.makes:
            call.note_once({name: value for name, value in given.items() if name not in path})
        if self.path.startswith(AT_A_TABLE):
            await self._go_to_table(call, path["table"])
        return await self.handler(call, **given)


DECLARED: list[Operation] = []


def operation(route: str, who: Who, **more: Any) -> Callable[[Handler], Handler]:
    """`route` is a method and a path below `/api`. `more` are the other fields of `Operation`."""

    def declare(handler: Handler) -> Handler:
        method, path = route.split()
        DECLARED.append(Operation(handler, method, path, who, **more))
        return handler

    return declare
