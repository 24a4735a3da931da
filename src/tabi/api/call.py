"""One request, as its operation sees it."""

import json
import re
from collections.abc import Callable
from typing import TypeVarTuple

from tabi.api.community import Community
from tabi.api.host import Host
from tabi.api.needs import Request
from tabi.api.open_table import OpenTable
from tabi.api.written import Written
from tabi.engine import Game, Json
from tabi.errors import TabiError
from tabi.tables.clubs.club import Club, not_a_member
from tabi.tables.events import TableEvent
from tabi.tables.ids import digest, is_personal
from tabi.tables.refusals import STATUS, Refusal, describe
from tabi.tables.shown import ShownTable
from tabi.tables.table import BEARER, Table
from tabi.tables.view import ShownParts
from tabi.words import Language, language, msg
from tabi.words.message import for_people

Args = TypeVarTuple("Args")
TheTable = Written[ShownTable]
IDEMPOTENCY_KEY = re.compile("[!-~]{16,200}")


class Call:
    opened: OpenTable
    """The table that the route names."""

    def __init__(self, host: Host, request: Request) -> None:
        self.host, self.request = host, request
        self.code = request.query.get("lang")
        self.token = ""
        self.key: str | None = None
        self.once: str | None = None
        """The same for each sending of one request that has an Idempotency-Key. It hides the key."""
        self._games: tuple[Game | type[Game], ...] = ()

    def concerns(self, *games: Game | type[Game]) -> None:
        """From here on it is answered, or refused, with these games' translations too."""
        self._games = games

    @property
    def language(self) -> Language:
        return language(self.code, *(game.locales for game in self._games))

    @property
    def table(self) -> Table:
        return self.opened.table

    @property
    def community(self) -> Community:
        return self.host.community

    @property
    def person(self) -> str:
        if not self.key or not is_personal(self.key):
            raise Refusal("no_token", msg("This needs a person's token, as {header}.", header=BEARER))
        return self.key

    async def identify(self) -> None:
        if (header := self.request.header("authorization")) is not None:
            scheme, _, token = header.partition(" ")
            if scheme.lower() != "bearer":
                raise Refusal("no_token", msg("Send a seat's token as {header}.", header=BEARER))
            self.token = token.strip()
            self.key = await self.host.key(self.token)

    def note_once(self, fields: Json) -> None:
        if (given := self.request.header("idempotency-key")) is None:
            return
        if not IDEMPOTENCY_KEY.fullmatch(given):
            raise TabiError(
                msg(
                    "An {header} is 16 to 200 random characters without spaces, such as a UUID.",
                    header="Idempotency-Key",
                )
            )
        sent = json.dumps(fields, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
        self.once = digest(f"{given} /api{self.request.path} {self.key} {sent}")[:32]

    def parts(self, language: Language) -> ShownParts:
        return self.opened.show(self.key, self.host.tables.time.downtime, self.host.to_json, language)

    def shown(self) -> TheTable:
        return Written(self.parts(self.language).text(), is_gzipped=False)

    async def change(
        self, action: Callable[[Table, str | None, *Args], list[TableEvent]], *args: *Args
    ) -> TheTable:
        """Carry out one of `tables.actions` for whoever asks, and answer with the table."""
        await self.host.tables.change(self.opened, lambda table: action(table, self.key, *args))
        return self.shown()

    def company(self) -> tuple[list[int], dict[int, float], float]:
        """Who is connected to the table, when the others last were, and the time by the same clock."""
        presence = self.host.presence
        return (
            presence.at(self.table.id)["connected"],
            presence.last_seen(self.opened),
            self.host.clock.monotonic(),
        )

    async def own_club(self, club_id: str) -> Club:
        """To anyone but a member, a club that exists and one that does not are alike."""
        key = self.person
        if (club := await self.community.clubs.find(club_id)) is None:
            raise not_a_member()
        club.member(key)
        return club

    async def check_not_removed(self) -> frozenset[str]:
        """From the table's club, if it has one. Gives the keys of those who were."""
        club = await self.community.clubs.find(self.table.club) if self.table.club else None
        if club:
            club.require_not_removed(self.key)
        return club.removed if club else frozenset()

    def problem(self, error: TabiError) -> tuple[int, Json]:
        """The status and the answer of a refusal."""
        problem = describe(error)
        if self.code is not None:
            problem["detail"] = for_people(problem["detail"])
        return STATUS[problem["code"]], self.language.say_all(problem)
