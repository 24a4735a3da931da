"""What the operations need for people and clubs. Only a server has it."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol, TypedDict

from tabi.engine import Json
from tabi.tables.clubs.club import Club
from tabi.tables.clubs.results import Result
from tabi.tables.clubs.shown import Rated
from tabi.tables.clubs.standings import Standings, Try
from tabi.tables.daily import FirstTry


class Listed(NamedTuple):
    table: str
    version: int
    updated: int
    finished: int | None


class ListedClub(TypedDict):
    club: str
    name: str
    members: int
    here: int
    games: int


class MovedClub(TypedDict):
    club: str
    name: str
    merge: int


class ClubLine(TypedDict):
    number: int
    member: int
    name: str
    text: str
    sent: int


class Activity(NamedTuple):
    """What changes in a club without changing its version."""

    here: set[int]
    admins_seen: float
    """When an admin last looked."""


class Subscription(NamedTuple):
    person: str
    link: str
    """The digest of the token that made it, with which it lapses."""
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str
    """The host name at which the device reaches Tabi."""


CardRow = dict[str, str]


class ClubLibrary(TypedDict):
    name: str
    cards: list[CardRow]


class Column(TypedDict):
    column: str
    yours: bool
    entry: str


class Scorepad(TypedDict):
    game: str
    yours: bool
    columns: list[Column]


class People(Protocol):
    async def key(self, token: str) -> str: ...
    async def keys(self, links: Collection[str]) -> dict[str, str | None]: ...
    async def replace(self, old_link: str, new_link: str) -> None: ...
    async def combine(self, link: str, other_link: str) -> None: ...


class TableLists(Protocol):
    async def page(self, key: str, skip: int, count: int) -> list[Listed]: ...
    async def of_club(self, club: Club, count: int) -> list[Listed]: ...
    async def hide(self, key: str, table_id: str) -> None: ...
    async def drop(self, key: str, table_id: str) -> None: ...
    async def unfinished(self, key: str) -> list[str]: ...
    async def perhaps_shared(self, key: str) -> list[str]: ...
    async def not_yet_merged(self, key: str) -> list[tuple[str, str]]: ...


class Clubs(Protocol):
    async def find(self, club_id: str | None) -> Club | None: ...
    async def by_link(self, link: str) -> Club: ...
    async def create(self, club: Club) -> None: ...
    async def change(self, club_id: str, action: Callable[[Club], Club]) -> Club: ...
    async def of_person(self, key: str) -> list[ListedClub]: ...
    async def moved_from(self, key: str) -> list[MovedClub]: ...
    async def visit(self, club: Club, member: int, stays: bool) -> Activity: ...

    def activity(self, club: Club) -> Activity:
        """Only inside the action of a `change`."""


class ClubChat(Protocol):
    async def say(self, club_id: str, key: str, text: str, request: str | None) -> None: ...
    async def lines(self, club: Club, after: int, before: int) -> list[ClubLine]: ...


class Results(Protocol):
    async def count(self, club: Club) -> int: ...
    async def standings(self, club: Club) -> Standings: ...
    async def ratings(self, standings: Standings, game: str) -> list[Rated]: ...
    async def add(
        self, club_id: str, key: str, result_id: str, game: str, scores: Sequence[Json], finished: int | None
    ) -> None: ...
    async def strike(self, club_id: str, key: str, result_id: str) -> None: ...
    async def tries(self, club: Club, game: str, day: str) -> list[Try]: ...
    async def tries_of(self, club: Club, key: str) -> list[Result]: ...
    async def first_try(self, key: str | None, game: str, day: str) -> FirstTry | None: ...


class Push(Protocol):
    async def public_key(self) -> str: ...
    async def subscribe(self, new: Subscription) -> str: ...
    async def unsubscribe(self, person: str, subscription: str) -> None: ...


class Libraries(Protocol):
    async def cards(self, key: str, game: str) -> list[CardRow]: ...
    async def change(
        self, key: str, game: str, remove: Sequence[CardRow], add: Sequence[CardRow]
    ) -> None: ...
    async def share(self, key: str, game: str, club: str, shared: bool) -> None: ...
    async def shared_with(self, key: str, game: str) -> list[str]: ...
    async def from_clubs(self, key: str, game: str) -> list[ClubLibrary]: ...


class Scorepads(Protocol):
    async def create(self, scorepad: str, game: str, key: str) -> None: ...
    async def read(self, scorepad: str, key: str) -> Scorepad: ...
    async def write(self, scorepad: str, column: str, key: str, entry: str, most: int) -> None: ...
    async def delete(self, scorepad: str, column: str, key: str) -> None: ...

    async def origin(self, scorepad: str) -> tuple[str, str]:
        """Its game, and the key of whoever started it."""


class Community(NamedTuple):
    people: People
    lists: TableLists
    clubs: Clubs
    chat: ClubChat
    results: Results
    push: Push
    libraries: Libraries
    scorepads: Scorepads
