"""A table is the sum of its events. Once others can see one, it never changes: `after` makes the next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self, assert_never

from tabi.engine import Json, Record, State
from tabi.engine.record import perform
from tabi.tables.events import (
    Adjusted,
    Chatted,
    Event,
    HandedOver,
    Left,
    Moved,
    Opened,
    Rematched,
    SatDown,
    Started,
)
from tabi.tables.ids import digest
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup
from tabi.words import msg

HOST = 0
BEARER = "Authorization: Bearer TOKEN"


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    key: str | None = None
    """The digest of a person's token."""
    bot: str | None = None
    """The bot that plays it. With a key too, the bot is standing in."""


@dataclass(slots=True)
class Table:
    id: str
    setup: Setup
    seed: int
    daily: str | None
    version: int = 0
    """How many events it has."""
    hints: bool = True
    sums: bool = True
    seats: list[Seat | None] = field(default_factory=list)
    state: State | None = None
    moves: list[tuple[int, str]] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    """How many moves each seat has made."""
    chat: tuple[Json, ...] = ()
    rematch: str | None = None
    handovers: tuple[HandedOver, ...] = ()
    stood_in: frozenset[int] = frozenset()
    """The people's seats in which a bot has moved."""
    requests: Mapping[str, int] = field(default_factory=dict)
    """The requests that must not be carried out twice, each with the seat that it was about."""

    @classmethod
    def build(cls, table_id: str, events: Sequence[Event], play: bool = True) -> Self:
        """Without `play` the moves are listed but not made, which is enough for a record."""
        first = events[0]
        if not isinstance(first, Opened):
            raise ValueError("Its first event does not open it.")
        table = cls(table_id, first.setup, first.seed, first.daily)
        for event in events:
            table._apply(event, play)
        return table

    def after(self, events: Iterable[Event]) -> Self:
        """An illegal move raises here, so call this before storing the events."""
        state = None if self.state is None else self.state.copy()
        table = replace(self, state=state, seats=self.seats[:], moves=self.moves[:], numbers=self.numbers[:])
        for event in events:
            table._apply(event, True)
        return table

    def _apply(self, event: Event, play: bool) -> None:
        self.version += 1
        match event:
            case Moved():
                self._move(event.seat, event.move, play)
            case Opened() | Adjusted():
                self.setup, self.hints, self.sums = event.setup, event.hints, event.sums
                self._fit_seats(event.setup.game.players)
            case SatDown():
                self.seats[event.seat] = Seat(event.name, event.key, event.bot)
                self._remember(event)
            case HandedOver():
                self.seats[event.seat] = Seat(event.name, event.key, event.bot)
                self.handovers += (event,)
            case Left():
                self.seats[event.seat] = None
            case Started():
                self.state = self.setup.game.start(self.seed)
            case Chatted():
                line = {"seat": event.seat, "name": event.name, "text": event.text}
                self.chat += (line | {"reaction": event.reaction} if event.reaction else line,)
                self._remember(event)
            case Rematched():
                self.rematch = event.table
            case _:
                assert_never(event)

    def _move(self, seat: int, move: str, play: bool) -> None:
        if play:
            assert self.state is not None
            perform(self.state, seat, move)
        self.moves.append((seat, move))
        self.numbers[seat] += 1
        if (mover := self.seats[seat]) and mover.bot and mover.key:
            self.stood_in |= {seat}

    def _fit_seats(self, players: int) -> None:
        if players != len(self.seats):
            taken = [seat for seat in self.seats if seat]
            self.seats = [*taken, *[None] * (players - len(taken))]
            self.numbers = [0] * players

    def _remember(self, event: SatDown | Chatted) -> None:
        if event.request:
            self.requests = {**self.requests, event.request: event.seat}

    @property
    def status(self) -> Literal["waiting", "playing", "over"]:
        return "waiting" if self.state is None else "playing" if self.state.result is None else "over"

    @property
    def names(self) -> list[str]:
        return [seat.name if seat else "" for seat in self.seats]

    def bots_to_move(self) -> dict[int, str]:
        acting = self.state.to_act() if self.state else ()
        return {at: seat.bot for at in acting if (seat := self.seats[at]) and seat.bot}

    def find(self, key: str | None) -> int | None:
        if key:
            for at, seat in enumerate(self.seats):
                if seat and seat.key == key:
                    return at
        return None

    def viewer(self, key: str | None) -> int | None:
        """The seat of a token, or `None` for a spectator. A wrong token is an error, not a spectator."""
        return None if key is None else self.player(key)

    def player(self, key: str | None) -> int:
        if not key:
            raise Refusal("no_token", msg("This needs a seat's token, as {header}.", header=BEARER))
        if (seat := self.find(key)) is None:
            raise Refusal("wrong_token", msg("That token holds no seat at this table."))
        return seat

    def started(self) -> State:
        if self.state is None:
            raise Refusal("not_started", msg("The game has not started yet."))
        return self.state

    def record(self) -> Record:
        """It holds the seed. Players get it from `view.final_record`."""
        return Record(self.setup.game, self.seed, self.moves, self.names)

    def private_seed(self, seat: int) -> int:
        """For a bot's next choice. Nothing of the game's seed can be worked out from it."""
        return int(digest(f"{self.seed} {seat} {self.numbers[seat]}")[:13], 16)
