"""A table is the sum of its events. Once others can see one, it never changes: `after` makes the next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self, assert_never

from tabi.engine import EventState, Json, Record, State
from tabi.engine.game_log import GameLog
from tabi.engine.record import perform
from tabi.tables import events as e
from tabi.tables.clocks import Clocks
from tabi.tables.events import TableEvent
from tabi.tables.ids import digest, is_personal
from tabi.tables.refusals import Refusal
from tabi.tables.seats import Claim, Seat, names_at, swapped
from tabi.tables.setup import Setup
from tabi.words import msg

BEARER = "Authorization: Bearer TOKEN"
Noticed = e.HandedOver | e.Resigned | e.Nudged | e.Voted | e.Ended | e.SeatGiven | e.ThrownOut


class Notice(NamedTuple):
    """Something that happened round the game, and that everyone is told."""

    event: Noticed | e.Moved
    names: Sequence[str]
    """As they were just before."""
    logged: tuple[int, ...]
    """How long the game's log was, for each seat and lastly for a spectator. Empty before the start."""


@dataclass
class Table:
    id: str
    setup: Setup
    seed: int
    daily: str | None
    club: str | None
    practice: bool = False
    practises: str | None = None
    version: int = 0
    """How many events it has."""
    hints: bool = True
    sums: bool = True
    pace: e.Pace = "live"
    clock: int | None = None
    seats: list[Seat | None] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    """Each seat's, with two that are alike told apart."""
    host_id: int = 0
    invited: Sequence[Json] = ()
    state: State | None = None
    log: GameLog = field(default_factory=GameLog)
    ended: e.Ending | None = None
    moves: list[tuple[int, str]] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    """How many moves each seat has made."""
    clocks: Clocks = field(default_factory=Clocks)
    orders: Mapping[int, Sequence[str]] = field(default_factory=dict)
    last_chose: Mapping[int, int] = field(default_factory=dict)
    """At a slow table, how long each seat's log was after its person's last move."""
    chat: tuple[Json, ...] = ()
    """Each line's `author` is the id of a seat's occupant."""
    notices: tuple[Notice, ...] = ()
    nudged: Mapping[int, float] = field(default_factory=dict)
    """When each seat was last nudged, if it has not moved since."""
    votes: Mapping[int | None, frozenset[int]] = field(default_factory=dict)
    """Who wants a bot in a seat, and under `None`, who wants to end."""
    claims: tuple[Claim, ...] = ()
    claimed: int = 0
    """How many claims there have ever been."""
    rematch: str | None = None
    proposed: e.Proposed | None = None
    telling: int = 0
    """How far the players have got in telling the ending together. The game's page says what a step is."""
    stood_in: frozenset[int] = frozenset()
    """The people's seats in which a bot has moved."""
    not_chosen: tuple[int, ...] = ()
    """The places in `moves` of those that no person chose here."""
    hinted: frozenset[int] = frozenset()
    """The seats that took a hint, where that is noted."""
    requests: Mapping[str, int] = field(default_factory=dict)
    """The requests that must not be carried out twice, each with the seat that it was about."""

    @classmethod
    def build(cls, table_id: str, events: Sequence[TableEvent], play: bool = True) -> Self:
        """Without `play` the moves are listed but not made, which is enough for a record."""
        first = events[0]
        if not isinstance(first, e.Opened):
            raise ValueError("Its first event does not open it.")
        table = cls(
            table_id, first.setup, first.seed, first.daily, first.club, first.practice, first.practises
        )
        for event in events:
            table._apply(event, play)
        return table

    def after(self, events: Iterable[TableEvent]) -> Self:
        """An illegal move raises here, so call this before storing the events."""
        table = object.__new__(type(self))
        table.__dict__ = self.__dict__.copy()
        table.seats, table.moves, table.numbers = self.seats[:], self.moves[:], self.numbers[:]
        table.state = None if self.state is None else self.state.copy()
        for event in events:
            table._apply(event, True)
        return table

    def timed(self, events: Iterable[TableEvent], now: float) -> list[TableEvent]:
        """The events with the time on them, if this table has a clock."""
        if self.clock is None:
            return list(events)
        at: Any = {"at": round(now, 2)}
        return [replace(event, **at) if hasattr(event, "at") else event for event in events]

    # Events

    def _apply(self, event: TableEvent, play: bool) -> None:
        self.version += 1
        if isinstance(event, e.Moved):
            if event.how == "clock":
                self._notice(event)
            self._move(event, play)
        else:
            if isinstance(event, Noticed):
                self._notice(event)
            self._change(event)
            self.names = names_at(self.seats)
        if (at := getattr(event, "at", None)) is not None:
            self.clocks = self.clocks.wound(self.waits_for(), at, event)

    def _notice(self, event: Noticed | e.Moved) -> None:
        logged = tuple(map(self.logged, (*range(len(self.seats)), None))) if self.state else ()
        self.notices += (Notice(event, self.names, logged),)

    def _move(self, event: e.Moved, play: bool) -> None:
        seat, mover = event.seat, self.seats[event.seat]
        if play:
            assert self.state is not None
            if (event.orders or seat in self.orders) and self.state.orders(seat):
                self.orders = {**self.orders, seat: event.orders}
            self.log = self.log.after(self.state, seat, event.move, self.names)
            perform(self.state, seat, event.move)
            if self.state.result and (resigned := self.resigned):
                self.state.rank(resigned)
        if event.how or (mover and mover.bot):
            self.not_chosen += (len(self.moves),)
        self.moves.append((seat, event.move))
        self.numbers[seat] += 1
        if mover and mover.key and (mover.bot or event.how == "clock"):
            self.stood_in |= {seat}
        elif self.pace == "slow" and not event.how:
            self.last_chose = {**self.last_chose, seat: self.logged(seat)}
        if seat in self.nudged and event.how != "clock":
            self._stop_pressing(seat)

    def _change(self, event: TableEvent) -> None:
        match event:
            case e.Opened() | e.Adjusted():
                self.setup, self.hints, self.sums = event.setup, event.hints, event.sums
                self.pace, self.clock = event.pace, event.clock
                self._fit_seats(event.setup.game.players)
            case e.Invited():
                self.invited = event.people
            case e.SatDown():
                self._sit(event)
            case e.Adopted():
                seat = self.occupant(event.seat)
                self._alter(event.seat, key=event.key, aliases=(*seat.aliases, seat.key))
            case e.Regained():
                aliases = self.occupant(event.seat).aliases
                self._alter(event.seat, key=event.key, aliases=aliases[: aliases.index(event.key)])
            case e.Merged():
                self._merge(event.old, event.new)
            case e.Renamed():
                self._alter(event.seat, name=event.name)
            case e.Left():
                self.seats[event.seat] = None
                self.claims = tuple(claim for claim in self.claims if claim.seat != event.seat)
            case e.TookHost():
                self.host_id = self.occupant(event.seat).id
            case e.Started():
                self.state, self.invited = self.setup.game.start(self.seed), ()
            case e.Hinted():
                self.hinted |= {event.seat}
            case e.HandedOver() | e.Resigned():
                self._alter(event.seat, bot=event.bot, resigned=isinstance(event, e.Resigned))
                self._stop_pressing(event.seat)
            case e.Nudged():
                self.nudged = {**self.nudged, event.seat: event.sent}
            case e.Voted():
                before = self.votes.get(event.against, frozenset())
                after = before | {event.seat} if event.agrees else before - {event.seat}
                self.votes = {**self.votes, event.against: after}
            case e.Ended():
                self.ended, self.invited = event.how, ()
            case e.Claimed():
                self.claims += (Claim(self.version, event.seat, event.name, event.key),)
                self.claimed += 1
            case e.ClaimDropped():
                self.claims = tuple(claim for claim in self.claims if claim.id != event.claim)
            case e.SeatGiven():
                self._give(event)
            case e.ThrownOut():
                self._throw_out(event)
            case e.Chatted():
                line = {"author": self.occupant(event.seat).id, "name": event.name, "text": event.text}
                seldom = {"reaction": event.reaction, "newcomer": event.newcomer}
                self.chat += (line | {name: value for name, value in seldom.items() if value},)
                self._remember(event)
            case e.Rematched():
                self.rematch = event.table
                self.proposed = e.Proposed(self.host or 0, event.table, self.setup.game.name)
            case e.Proposed():
                self.proposed = event
            case e.Told():
                self.telling = event.step
            case e.Moved():
                raise AssertionError
            case _:
                assert_never(event)

    def _alter(self, at: int, **changes: Any) -> None:
        self.seats[at] = replace(self.occupant(at), **changes)

    def _sit(self, event: e.SatDown) -> None:
        if self.seats[event.seat]:
            self._alter(event.seat, bot=event.bot)
        else:
            aliases = tuple(event.aliases)
            self.seats[event.seat] = Seat(event.name, event.key, event.bot, self.version, aliases)
        self._remember(event)

    def _give(self, event: e.SeatGiven) -> None:
        seat = self.occupant(event.seat)
        if seat.key:
            bot = seat.bot if event.by is None else None  # Only a claim that is agreed sends a stand-in home.
            trusted = seat.trusted | {event.key} if event.by == event.seat else seat.trusted - {event.key}
            newcomers = (*seat.newcomers, event.key)
            self._alter(
                event.seat, bot=bot, newcomers=newcomers, trusted=trusted, shared_at=len(self.notices)
            )
        else:
            self.seats[event.seat] = Seat(event.name, event.key, None, self.version, came_late=True)
            self.stood_in |= {event.seat} if self.numbers[event.seat] else set()
        self.claims = tuple(
            claim for claim in self.claims if claim.seat != event.seat and claim.key != event.key
        )

    def _throw_out(self, event: e.ThrownOut) -> None:
        newcomers = self.occupant(event.seat).newcomers
        self._alter(event.seat, newcomers=newcomers[: event.kept])
        self.chat = tuple(
            {"author": line["author"], "name": line["name"], "text": "", "removed": True}
            if line.get("newcomer") in newcomers[event.kept :]
            else line
            for line in self.chat
        )

    def _merge(self, old: str, new: str) -> None:
        self.seats = [seat and seat.with_key(old, new) for seat in self.seats]
        self.claims = tuple(replace(claim, key=new) if claim.key == old else claim for claim in self.claims)
        self.chat = tuple(
            line | {"newcomer": new} if line.get("newcomer") == old else line for line in self.chat
        )
        self.invited = [
            person
            | {name: swapped(person[name], old, new) for name in ("keys", "newcomers") if name in person}
            for person in self.invited
        ]

    def _stop_pressing(self, seat: int) -> None:
        self.nudged = {each: sent for each, sent in self.nudged.items() if each != seat}
        self.votes = {each: voters for each, voters in self.votes.items() if each != seat}

    def _fit_seats(self, players: int) -> None:
        if players != len(self.seats):
            moved = self.closed_up(players)
            self.seats = [*(self.seats[at] for at in moved), *[None] * (players - len(moved))]
            self.numbers = [0] * players
            self.claims = tuple(replace(claim, seat=moved[claim.seat]) for claim in self.claims)
            self.invited = [
                person | {"seat": moved.get(person["seat"])} if "seat" in person else person
                for person in self.invited
            ]

    def _remember(self, event: e.SatDown | e.Chatted) -> None:
        if event.request:
            self.requests = {**self.requests, event.request: event.seat}

    # Questions

    @property
    def status(self) -> Literal["waiting", "playing", "over"]:
        if self.ended:
            return "over"
        return "waiting" if self.state is None else "playing" if self.state.result is None else "over"

    @property
    def host(self) -> int | None:
        """The seat of whoever has taken that on, or else of the person who has been here longest."""
        people = [
            (seat.resigned, seat.id != self.host_id, seat.id, at)
            for at, seat in enumerate(self.seats)
            if seat and seat.key
        ]
        return min(people)[-1] if people else None

    @property
    def resigned(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat and seat.resigned]

    @property
    def contenders(self) -> list[int]:
        """The seats of the people who have not resigned, even those for whom a bot is playing."""
        return [at for at, seat in enumerate(self.seats) if seat and seat.key and not seat.resigned]

    @property
    def reserved(self) -> dict[int, Json]:
        """The empty seats that are kept for someone, each with that person's invitation."""
        return {
            at: person
            for person in self.invited
            if (at := person.get("seat")) is not None
            and self.seats[at] is None
            and all(self.find(key) is None for key in person["keys"])
        }

    def closed_up(self, players: int) -> dict[int, int]:
        """Where each seat that is taken or reserved goes at a table of that size. Reserved ones give way."""
        taken = [at for at, seat in enumerate(self.seats) if seat]
        return {at: new for new, at in enumerate(sorted([*taken, *sorted(self.reserved)][:players]))}

    def invitation(self, key: str | None) -> Json | None:
        return next((person for person in self.invited if key in person["keys"]), None)

    def seat_for(self, key: str) -> int | None:
        """Where someone who has no seat here would sit down.

        That is the seat reserved for them, even if a newcomer from their last seat took it first.
        """
        person = self.invitation(key)
        if person and (at := person.get("seat")) is not None:
            seat, newcomers = self.seats[at], person["newcomers"]
            if seat is None or (seat.key in newcomers and key not in newcomers):
                return int(at)
        reserved = self.reserved
        return next((at for at, seat in enumerate(self.seats) if not seat and at not in reserved), None)

    def to_act(self) -> Sequence[int]:
        return self.state.to_act() if self.state and not self.ended else ()

    def routine_move(self, at: int) -> str | None:
        """What a slow table does for a seat that is to act, if there is nothing to ask its person."""
        if self.pace != "slow" or self.state is None:
            return None
        return self.state.by_order(at, self.orders.get(at, ())) or self.state.routine_move(at)

    def waits_for(self) -> list[int]:
        """The seats whose people have a move to make."""
        return [at for at in self.to_act() if not self.occupant(at).bot and not self.routine_move(at)]

    def deadlines(self) -> dict[int, float]:
        if self.clock is None or self.ended:
            return {}
        return {at: since + self.clock for at, since in self.clocks.since.items()}

    def logged(self, seat: int | None) -> int:
        if isinstance(self.state, EventState):
            return len(self.state.events_for(seat))
        return len(self.log.lines(self.state, seat, self.names)) if self.state else 0

    def occupant(self, at: int) -> Seat:
        if not 0 <= at < len(self.seats) or (seat := self.seats[at]) is None:
            raise Refusal("no_such_seat", msg("Nobody is in seat {seat}.", seat=at))
        return seat

    def find(self, key: str | None) -> int | None:
        if key:
            for at, seat in enumerate(self.seats):
                if seat and (seat.key == key or key in seat.aliases or key in seat.newcomers):
                    return at
        return None

    def viewer(self, key: str | None) -> int | None:
        """The seat of a token, or `None` for a spectator. A seat's token that is wrong is an error."""
        return self.find(key) if key is None or is_personal(key) else self.player(key)

    def player(self, key: str | None) -> int:
        if not key:
            raise Refusal("no_token", msg("This needs a seat's token, as {header}.", header=BEARER))
        if (seat := self.find(key)) is None:
            raise Refusal("wrong_token", msg("That token does not belong to a seat at this table."))
        return seat

    def started(self) -> State:
        if self.state is None:
            raise Refusal("not_started", msg("The game has not started yet."))
        return self.state

    def record(self) -> Record:
        """It holds the seed. Players get it from `view.final_record`."""
        return Record(self.setup.game, self.seed, self.moves, self.names, self.resigned)

    def private_seed(self, seat: int) -> int:
        """For a bot's next choice. Nothing of the game's seed can be worked out from it."""
        return int(digest(f"{self.seed} {seat} {self.numbers[seat]}")[:13], 16)
