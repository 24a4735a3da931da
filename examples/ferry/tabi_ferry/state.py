"""The rules. A state needs `to_act`, `moves`, `apply`, `view`, `copy` and `sample`: the rest is optional."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from tabi.engine import Event, EventState, Game, Json, Move, Result, Rng
from tabi.words import Voice, msg

HEAVIEST = DIE = 6
ROOM_EACH = 2
SEND = {weight: Move(f"send {weight}", "send", weight) for weight in range(1, HEAVIEST + 1)}


@dataclass(slots=True)
class Docked(Event):
    room: int


@dataclass(slots=True)
class Loaded(Event):
    seat: int
    weight: int
    aboard: bool


def deal(rng: Rng, count: int) -> tuple[int, ...]:
    return tuple(sorted(1 + rng.below(HEAVIEST) for _ in range(count)))


@dataclass(slots=True)
class Quay(EventState):
    game: Game
    rng: Rng
    bags: list[tuple[int, ...]]
    sent: list[int]
    """The weight of each seat's bag on the quay, or 0."""
    scores: list[int]
    crossings: int = 0
    events: tuple[Event, ...] = ()
    result: Result | None = None

    def to_act(self) -> Sequence[int]:
        return [] if self.result else [seat for seat, weight in enumerate(self.sent) if not weight]

    def moves(self, seat: int) -> Sequence[Move]:
        return [SEND[weight] for weight in sorted(set(self.bags[seat]))] if seat in self.to_act() else []

    def apply(self, seat: int, move: Move) -> None:
        bags = list(self.bags[seat])
        bags.remove(move.args[0])
        self.bags[seat], self.sent[seat] = tuple(bags), move.args[0]
        if all(self.sent):
            self.sail()

    def queue(self, sent: Sequence[int]) -> list[int]:
        """The seats in the order in which these bags would go aboard."""
        players, captain = self.game.players, self.game.options["captain"]
        return sorted(range(players), key=lambda seat: (sent[seat], (seat - captain) % players))

    def sail(self) -> None:
        players = self.game.players
        left = ROOM_EACH * players + 1 + self.rng.below(DIE)
        self.events += (Docked(left),)
        for seat in self.queue(self.sent):
            left -= self.sent[seat]
            self.events += (Loaded(seat, self.sent[seat], left >= 0),)
            self.scores[seat] += self.sent[seat] if left >= 0 else 0
        self.crossings += 1
        self.sent = [0] * players
        if not self.bags[0]:
            winners = tuple(seat for seat in range(players) if self.scores[seat] == max(self.scores))
            self.result = Result(tuple(self.scores), winners, "sailed")

    def can_take_back(self, seat: int) -> bool:
        return bool(self.sent[seat])

    def undo(self, seat: int) -> None:
        self.bags[seat], self.sent[seat] = tuple(sorted((*self.bags[seat], self.sent[seat]))), 0

    def view(self, seat: int | None) -> Json:
        return self.common_view() | self.own_view(self.game.check_seat(seat))

    def common_view(self) -> Json:
        return {
            "crossings_left": self.game.options["crossings"] - self.crossings,
            "scores": list(self.scores),
            "has_sent": [bool(weight) for weight in self.sent],
        }

    def own_view(self, seat: int | None) -> Json:
        if seat is None:
            return {}
        return {"your_bags": list(self.bags[seat]), "on_the_quay": self.sent[seat] or None}

    def view_key(self, seat: int | None) -> object:
        return None if seat is None else (self.bags[seat], self.sent[seat], self.crossings)

    def copy(self) -> Self:
        return replace(self, rng=self.rng.copy(), bags=self.bags[:], sent=self.sent[:], scores=self.scores[:])

    def sample(self, seat: int, seed: int) -> Self:
        self.game.check_seat(seat)
        world = self.copy()
        world.rng = rng = Rng(seed)
        for other in range(self.game.players):
            if other != seat:
                world.bags[other] = deal(rng, len(self.bags[other]))
                world.sent[other] = deal(rng, 1)[0] if self.sent[other] else 0
        return world

    def preview(self, seat: int, sums: bool = True) -> Json | None:
        """For each move, the chance that the bag goes aboard even if it is the lightest."""
        room = ROOM_EACH * self.game.players
        return {move: _fits(move.args[0], room) for move in self.moves(seat)} if sums else None

    def chance_aboard(self, seat: int, weight: int) -> float:
        """It reads the other bags, so ask only a sample. A seat yet to send sends its middle one."""
        sent = [on_quay or bags[len(bags) // 2] for on_quay, bags in zip(self.sent, self.bags, strict=True)]
        sent[seat] = weight
        queue = self.queue(sent)
        return _fits(
            sum(sent[each] for each in queue[: queue.index(seat) + 1]), ROOM_EACH * self.game.players
        )

    def why_not(self, seat: int, notation: str) -> str | None:
        return msg("You have no bag of that weight.") if notation in SEND.values() else None

    def label(self, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
        return msg("Send the {weight} kg bag", weight=move.args[0])

    def events_for(self, seat: int | None) -> Sequence[Event]:
        return self.events

    def tell(self, event: Event, voice: Voice) -> str:
        match event:
            case Loaded(seat, weight, True):
                return msg("{name}'s {weight} kg bag goes aboard.", name=voice.names[seat], weight=weight)
            case Loaded(seat, weight):
                return msg("{name}'s {weight} kg bag is left behind.", name=voice.names[seat], weight=weight)
        assert isinstance(event, Docked)
        return msg("The ferry has room for {room} kg.", room=event.room)


def _fits(load: int, room: int) -> float:
    return sum(load <= room + die for die in range(1, DIE + 1)) / DIE
