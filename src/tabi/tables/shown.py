"""The shapes in which a table is shown. docs/http.md says what each field means."""

from typing import Any, Literal, NotRequired, TypedDict

from tabi.tables.events import Ending, Pace
from tabi.tables.setup import Theme


class Offer(TypedDict):
    move: str
    label: str


class Result(TypedDict):
    scores: list[int]
    winners: list[int]
    ending: str
    resigned: NotRequired[list[int]]
    places: NotRequired[list[int]]


class Occupant(TypedDict):
    name: str
    bot: str | None
    person: bool
    resigned: NotRequired[bool]


class ShownNotice(TypedDict):
    number: int
    kind: str
    seat: int | None
    say: str


class Nudge(TypedDict):
    seat: int
    until: float


Vote = TypedDict("Vote", {"against": int | None, "for": list[int], "needed": int})


class NamedSeat(TypedDict):
    seat: int
    name: str


class ShownClaim(NamedSeat):
    id: int


class NextTable(TypedDict):
    table: str
    game: str
    seat: int


class OrderChoice(TypedDict):
    order: str
    label: str


class ShownOrders(TypedDict):
    question: str
    choices: list[OrderChoice]


class ChatLine(TypedDict):
    seat: int | None
    name: str
    text: str
    reaction: NotRequired[str]
    removed: NotRequired[bool]


class Outline(TypedDict):
    """What a table and a line of a list of tables both have."""

    table: str
    game: str
    status: Literal["waiting", "playing", "over"]
    host: int | None
    seats: list[Occupant | None]
    names: list[str]
    options: dict[str, Any]
    pace: Pace
    deadlines: list[float | None]
    daily: str | None
    stood_in: list[int]
    result: Result | None
    theme: NotRequired[Theme]
    practice: NotRequired[bool]


class Summary(Outline):
    seat: int | None
    waits_for: list[int]
    club: str | None
    ended: Ending | None
    claims: int
    newcomer: bool
    updated: float
    finished: float | None


class ForEveryone(Outline):
    version: int
    era: int
    hints: bool
    sums: bool
    clock: int | None
    chat: int
    rematch: str | None
    to_act: list[int]
    # These are left out while they have nothing to say, since each move is sent to every seat.
    ended: NotRequired[Ending]
    notices: NotRequired[list[ShownNotice]]
    nudges: NotRequired[list[Nudge]]
    votes: NotRequired[list[Vote]]
    claims: NotRequired[list[ShownClaim]]
    invited: NotRequired[list[str]]
    reserved: NotRequired[list[NamedSeat]]
    next: NotRequired[NextTable]
    club: NotRequired[str]
    telling: NotRequired[int]


class ForSeat(TypedDict):
    seat: int | None
    number: int
    take_back: bool
    newcomer: NotRequired[int]
    limited: NotRequired[bool]
    orders: NotRequired[ShownOrders]
    last_chose: NotRequired[int]
    lets_pass: NotRequired[str]
    seconds_to_answer: NotRequired[int]


class Latest(TypedDict):
    log: list[str]
    logged: int
    events: list[Any]


class ShownTable(ForEveryone, ForSeat, Latest):
    view: Any
    moves: list[Offer]


class Frame(Latest):
    """One step of a replay."""

    view: Any
    to_act: list[int]
    result: Result | None
    preview: Any


class GuidedFrame(Frame):
    say: str | None
    move: str | None
    moves: list[Offer]


class Heading(TypedDict):
    """What all of a game's frames share."""

    game: str
    names: list[str]
    options: dict[str, Any]
    catalog: Any
    theme: NotRequired[Theme]


class Replay(Heading):
    frames: list[Frame]


class GuidedGame(Heading):
    frames: list[GuidedFrame]
