"""Score previews, hints and the coach."""

from functools import partial
from typing import Annotated, Any, Literal, NotRequired, TypedDict, cast

from tabi import bots
from tabi.api import jobs
from tabi.api.call import Call
from tabi.api.operation import operation
from tabi.api.shapes import Rule
from tabi.engine import Json
from tabi.tables import actions, advice
from tabi.tables.shown import Offer

Changes = Annotated[str, Rule(maxLength=2000)]


class Preview(TypedDict):
    number: int
    preview: Any


class Hint(Offer):
    reason: str


class Sample(TypedDict):
    seat: int
    number: int
    moves: list[str]
    sample: Any


class Remark(TypedDict):
    step: int
    when: str
    played: str
    played_move: NotRequired[str]
    why: NotRequired[str]


class Lesson(Remark):
    better: str
    better_move: NotRequired[str]
    cost: float


class Praise(Remark):
    gain: float


class Prospect(TypedDict):
    step: int
    when: str | None
    value: float


class Review(TypedDict):
    unit: Literal["points", "percent"]
    decisions: int
    lessons: list[Lesson]
    best: Praise | None
    prospects: list[Prospect]


@operation("GET /tables/{table}/preview", "player")
async def get_preview(call: Call, changes: Changes = "") -> Preview:
    """Get score previews for your seat, if the game has them and the host allows them."""
    table, seat = call.table, call.table.player(call.key)
    preview: Json | None = None
    if table.status == "playing" and table.started().preview_is_quick(seat):
        preview = table.started().preview_with(seat, table.sums, changes)
    elif table.status == "playing":
        job = partial(jobs.preview, seat, table.sums, changes)
        preview = await call.host.jobs.about("advice", table, job)
    return {"number": table.numbers[seat], "preview": preview}


@operation("GET /tables/{table}/hint", "player")
async def get_hint(call: Call) -> Hint:
    """Get the move that the coach would make in your seat, and the reason for it."""
    seat = advice.seat_for_hint(table := call.table, call.key)
    await call.host.tables.change(call.opened, lambda now: actions.note_hint(now, call.key))
    return cast(Hint, await call.host.jobs.about("advice", table, partial(bots.hint, seat=seat)))


@operation("GET /tables/{table}/sample", "player")
async def get_sample(call: Call) -> Sample:
    """Get the position with everything that is hidden from you dealt again at random, for `tabi join`."""
    seat = advice.seat_for_sample(table := call.table, call.key)
    # The seed can be read from the sample, so it must owe nothing to the deal.
    job = partial(jobs.sample, seat, call.host.chance.seed())
    moves, sample = await call.host.jobs.about("advice", table, job)
    return {"seat": seat, "number": table.numbers[seat], "moves": moves, "sample": sample}


@operation("GET /tables/{table}/review", "player", seconds=180)
async def get_review(call: Call) -> Review:
    """Review your finished game: your worst and best decisions, and how your chances changed."""
    seat, reviews = advice.seat_for_review(table := call.table, call.key), call.opened.reviews
    if seat not in reviews:
        job = partial(bots.review, seat=seat, not_chosen=frozenset(table.not_chosen))
        reviews[seat] = await call.host.jobs.about("coach", table, job)
    return cast(Review, reviews[seat])
