"""What can happen. docs/jalan.md lists the fields."""

from dataclasses import dataclass
from typing import Literal

from tabi.engine import Event
from tabi.games.jalan.figures import Ending

Ints = tuple[int, ...]
How = Literal["votes", "voice", "leader"]


@dataclass(slots=True)
class RoundBegan(Event):
    kind = "lead"
    seat: int
    round: int


@dataclass(slots=True)
class Offered(Event):
    kind = "offer"
    seat: int
    options: Ints


@dataclass(slots=True)
class Voted(Event):
    kind = "vote"
    seat: int
    place: int
    option: int


@dataclass(slots=True)
class Placed(Event):
    seats: Ints


@dataclass(slots=True)
class Called(Event):
    card: int
    seats: Ints


@dataclass(slots=True)
class Picked(Event):
    seat: int
    card: int
    owner: int
    others: Ints


@dataclass(slots=True)
class Aimed(Event):
    kind = "aim"
    seat: int
    card: int
    aim: int


@dataclass(slots=True)
class SaidNo(Event):
    kind = "mama"
    seat: int
    card: int
    owner: int
    saves: bool
    """Whether the called card acts, if nobody answers this."""


@dataclass(slots=True)
class Cancelled(Event):
    seat: int
    card: int
    link: int
    """Its place in the chain: 0 for the called card, 1 for the first Mama."""


@dataclass(slots=True)
class SentForCoffee(Event):
    kind = "coffee"
    seat: int
    target: int


@dataclass(slots=True)
class Returned(Event):
    seat: int


@dataclass(slots=True)
class Brainstormed(Event):
    kind = "brainstorm"
    seat: int
    step: int
    to: Ints
    """For each seat, the one that its cards went to."""


@dataclass(slots=True)
class Hyped(Event):
    kind = "hype"
    seat: int


@dataclass(slots=True)
class Influenced(Event):
    kind = "influence"
    seat: int
    target: int


@dataclass(slots=True)
class Insisted(Event):
    kind = "manly_voice"
    seat: int
    place: int


@dataclass(slots=True)
class HadIdeas(Event):
    kind = "ideas"
    seat: int
    drawn: int
    kept: int


@dataclass(slots=True)
class Chosen(Event):
    seat: int
    place: int
    how: How
    votes_for: int
    votes_against: int
    totals: Ints
    """What the plan now gives to each interest."""


@dataclass(slots=True)
class Reshuffled(Event):
    kind = "reshuffle"
    deck: Literal["destination", "action"]


@dataclass(slots=True)
class TookBack(Event):
    seat: int
    what: Literal["vote", "picked", "aim"]
    others: Ints
    """The seats whose cards come back out, for a pick."""


@dataclass(slots=True)
class Revealed(Event):
    kind = "reveal"
    secrets: Ints
    scores: Ints


@dataclass(slots=True)
class Tied(Event):
    kind = "tie"
    place: int
    totals: Ints
    scores: Ints


@dataclass(slots=True)
class Ended(Event):
    kind = "end"
    ending: Ending
    winners: Ints
    score: int


# What one seat alone sees


@dataclass(slots=True)
class Dropped(Event):
    seat: int
    place: int


@dataclass(slots=True)
class PassedOn(Event):
    seat: int
    face_down: int
    hand: Ints


@dataclass(slots=True)
class SwappedTile(Event):
    seat: int
    new: int
    old: int


@dataclass(slots=True)
class Kept(Event):
    seat: int
    cards: Ints


@dataclass(slots=True)
class Drew(Event):
    seat: int
    card: int


Secret = Dropped | PassedOn | SwappedTile | Kept | Drew
