"""What everybody sees happen. docs/japan.md lists the fields, and `trip.events` has those within a trip."""

from dataclasses import dataclass

from tabi.engine import Event, Json, Move


@dataclass(slots=True)
class Planned(Event):
    """One seat's round. It is told once the round is over, when all of it is public."""

    round: int
    seat: int
    moves: tuple[Move, ...]
    """Without the discards of a research, which a reshuffle may have hidden again."""

    def to_json(self) -> Json:
        return Event.to_json(self) | {"moves": [str(move) for move in self.moves]}


@dataclass(slots=True)
class TripBegan(Event):
    pass


@dataclass(slots=True)
class CameHome(Event):
    seat: int | None
    """`None` is the travel agent."""
    score: int


@dataclass(slots=True)
class Ended(Event):
    kind = "end"
    winners: tuple[int, ...]
    agent_won: bool
    """Alone or not."""
