"""A table is the sum of its events. Once others can see one, it never changes: `after` makes the next."""

import hashlib
import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from tabi.engine import Json, Record, State
from tabi.engine.record import perform
from tabi.server.errors import Refusal
from tabi.server.frames import frame
from tabi.server.setups import Setup, Shelf

HOST = 0
TABLE_ID = re.compile(r"[a-z2-9]{16}")
ERA_VERSIONS = 1_000_000
"""More than any table has, so that the version shown rises even when the table has gone back."""
ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id(bits: bytes | None = None) -> str:
    """80 random bits, in letters that survive being read aloud, a chat app and a command line."""
    return "".join(ID_LETTERS[byte % 32] for byte in (bits or secrets.token_bytes(16))[:16])


def digest(token: str) -> str:
    """What is stored of a token. It is random and long, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    key: str | None = None
    """The digest of a person's token."""
    bot: str | None = None
    """The bot that plays it. With a key too, the bot is standing in."""


@dataclass(frozen=True, slots=True)
class Handover:
    seat: int
    by: int
    to_bot: bool
    told: list[int]
    """How long the game's log was then, for each seat and lastly for a spectator."""

    def sentence(self, names: list[str]) -> str:
        player, asker = names[self.seat], names[self.by]
        if self.by == self.seat:
            return (
                f"{player} hands their seat to a bot." if self.to_bot else f"{player} takes their seat back."
            )
        if self.to_bot:
            return f"{asker} hands {player}'s seat to a bot."
        return f"{asker} stops the bot that was playing for {player}."


@dataclass(slots=True)
class Table:
    id: str
    setup: Setup
    seed: int
    daily: str | None
    version: int = 0
    hints: bool = True
    sums: bool = True
    seats: list[Seat | None] = field(default_factory=list)
    state: State | None = None
    moves: list[tuple[int, str]] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    chat: tuple[Json, ...] = ()
    rematch: str | None = None
    handovers: tuple[Handover, ...] = ()
    stood_in: frozenset[int] = frozenset()
    """The people's seats in which a bot has moved."""
    requests: Mapping[str, int] = field(default_factory=dict)
    """The requests that must not be carried out twice, each with the seat that it was about."""
    era: int = 0
    mark: str | None = None

    @classmethod
    def build(cls, table_id: str, events: list[Json], shelf: Shelf, play: bool = True) -> Self:
        """Without `play` the moves are listed but not made, which is enough for a record."""
        first = events[0]
        table = cls(table_id, shelf.restore(first["setup"]), first["seed"], first["daily"])
        for event in events:
            table._apply(event, shelf, play)
        return table

    def after(self, events: Iterable[Json], shelf: Shelf) -> Self:
        state = None if self.state is None else self.state.copy()
        table = replace(self, state=state, seats=self.seats[:], moves=self.moves[:], numbers=self.numbers[:])
        for event in events:
            table._apply(event, shelf, True)
        return table

    def _apply(self, event: Json, shelf: Shelf, play: bool) -> None:
        self.version += 1
        self.mark = event.get("mark")
        if "request" in event:
            self.requests = {**self.requests, event["request"]: event["seat"]}
        match event["type"]:
            case "move":
                seat = event["seat"]
                if play:
                    assert self.state is not None
                    perform(self.state, seat, event["move"])
                self.moves.append((seat, event["move"]))
                self.numbers[seat] += 1
                if (mover := self.seats[seat]) and mover.bot and mover.key:
                    self.stood_in |= {seat}
            case "open" | "adjust":
                self.setup = shelf.restore(event["setup"])
                self.hints, self.sums = event["hints"], event["sums"]
                if (players := self.setup.game.players) != len(self.seats):
                    taken = [seat for seat in self.seats if seat]
                    self.seats = [*taken, *[None] * (players - len(taken))]
                    self.numbers = [0] * players
            case "seat":
                self.seats[event["seat"]] = Seat(event["name"], event["key"], event["bot"])
                if "by" in event:
                    self.handovers += (
                        Handover(event["seat"], event["by"], bool(event["bot"]), event["told"]),
                    )
            case "leave":
                self.seats[event["seat"]] = None
            case "start":
                self.state = self.setup.game.start(self.seed)
            case "chat":
                self.chat += ({key: event[key] for key in ("seat", "name", "text")},)
            case "rematch":
                self.rematch = event["table"]
            case other:
                raise ValueError(f"Unknown event {other!r}.")

    @property
    def status(self) -> str:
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
        seat = self.find(key)
        if seat is None:
            wrong = "That token holds no seat at this table."
            raise Refusal(401, wrong if key else "This needs a seat's token, as Authorization: Bearer TOKEN.")
        return seat

    def started(self) -> State:
        if self.state is None:
            raise Refusal(409, "The game has not started yet.")
        return self.state

    def require_over(self, what: str) -> None:
        if self.status != "over":
            raise Refusal(409, f"{what} comes when the game is over.")

    def record(self) -> Record:
        return Record(self.setup.game, self.seed, self.moves, self.names)

    def log(self, seat: int | None) -> list[str]:
        """The game's log as the seat knows it, with each handover in its place."""
        names = self.names
        told = self.state.log(seat, names) if self.state else []
        lines: list[str] = []
        done = 0
        for handover in self.handovers:
            upto = max(done, handover.told[-1 if seat is None else seat])
            lines += [*told[done:upto], handover.sentence(names)]
            done = upto
        return lines + told[done:]

    def private_seed(self, seat: int) -> int:
        """For a bot's next choice. Nothing of the game's seed can be worked out from it."""
        return int(digest(f"{self.seed} {seat} {self.numbers[seat]}")[:13], 16)

    def show(self, seat: int | None) -> Json:
        """The table, built up from what the seat may know."""
        state, names = self.state, self.names
        shown = {
            "table": self.id,
            "game": self.setup.game.name,
            "version": self.era * ERA_VERSIONS + self.version,
            "era": self.era,
            "status": self.status,
            "seat": seat,
            "number": 0 if seat is None else self.numbers[seat],
            "seats": [s and {"name": s.name, "bot": s.bot, "person": bool(s.key)} for s in self.seats],
            "names": names,
            "options": self.setup.options,
            "hints": self.hints,
            "sums": self.sums,
            "daily": self.daily,
            "chat": len(self.chat),
            "rematch": self.rematch,
            "stood_in": sorted(self.stood_in),
            "moves": [],
            "take_back": False,
        } | frame(state, seat, names)
        if state is not None and seat is not None and state.result is None:
            shown["moves"] = [{"move": m, "label": state.label(seat, m, names)} for m in state.moves(seat)]
            shown["take_back"] = state.can_take_back(seat)
        return shown
