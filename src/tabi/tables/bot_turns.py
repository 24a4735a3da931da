"""A move that the server makes: for a bot, for a clock that has run out, or for a person with nothing to say.

How long it should take, how it is chosen, and whether it is still wanted afterwards.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from tabi import bots
from tabi.engine import Record, Rng
from tabi.tables.actions.holdups import STAND_IN
from tabi.tables.events import Moved, TableEvent
from tabi.tables.table import Table

TRIES = 3
POKER_FACE = (0.6, 1.8)
IN_TURN = (0.5, 0.8)
AT_ONCE = (0.15, 0.35)
SECONDS_TO_ANSWER = 8
"""For a question that all are asked. A page counts them down, or the server does if it is out of sight."""
POKER_FACE_BUDGET = 0.25
"""Thinking must fit inside the shortest wait, or a long wait would mean that there was a choice."""

Why = Literal["bot", "routine", "unseen", "clock"]


def moves_due(table: Table, now: float | None = None, unseen: Collection[int] = ()) -> dict[int, Why]:
    """`unseen` are the seats whose pages are closed or hidden. Without the time, no clock runs out."""
    due: dict[int, Why] = {}
    deadlines = table.deadlines()
    for at in table.to_act():
        if table.occupant(at).bot:
            due[at] = "bot"
        elif table.routine_move(at):
            due[at] = "routine"
        elif at in unseen and table.started().by_order(at, ()):
            due[at] = "unseen"
        elif now is not None and at in deadlines and deadlines[at] <= now:
            due[at] = "clock"
    return due


@dataclass(frozen=True, slots=True)
class BotTurn:
    seat: int
    why: Why
    level: str
    number: int
    legal: list[str]
    seed: int
    budget: float
    seconds: float
    """How long the move should take, thinking included."""
    settled: str | None
    """The move, if it takes no thinking."""
    searches: bool
    """Whether thinking may take seconds."""

    def think(self, record: Record) -> str:
        return str(bots.built_in(self.level, self.seed, self.budget).choose(record.replay(), self.seat))

    def play(
        self, table: Table, move: str, now: float | None = None, unseen: Collection[int] = ()
    ) -> list[TableEvent]:
        """Nothing, if the table has meanwhile changed so that the bot must think again, or need not move."""
        if (
            moves_due(table, now, unseen).get(self.seat) != self.why
            or table.numbers[self.seat] != self.number
        ):
            return []
        if list(table.started().moves(self.seat)) != self.legal:
            return []
        return [
            Moved(
                self.seat, move, None if self.why == "bot" else "clock" if self.why == "clock" else "routine"
            )
        ]


def _seconds(table: Table, seat: int, why: Why, watched: bool, chance: Rng) -> float:
    state = table.started()
    if why == "clock":
        return 0
    if why == "unseen":
        return SECONDS_TO_ANSWER
    if state.pause(seat) and why == "bot":
        low, high = POKER_FACE
    elif watched:
        moves_again = bool(table.moves) and table.moves[-1][0] == seat
        low, high = AT_ONCE if moves_again or len(state.to_act()) > 1 else IN_TURN
    else:
        return 0
    return low + (high - low) * chance.below(1000) / 1000


def plan(table: Table, seat: int, chance: Rng, watched: bool, failures: int = 0, why: Why = "bot") -> BotTurn:
    """For one of `moves_due`. A bot that has failed too often makes any legal move."""
    state, level = table.started(), table.occupant(seat).bot or STAND_IN
    legal, guarded = [str(move) for move in state.moves(seat)], state.pause(seat)
    settled: str | None
    if why in ("routine", "unseen"):
        settled = str(table.routine_move(seat) or state.by_order(seat, table.orders.get(seat, ())))
    else:
        # A guarded seat with no choice thinks all the same, so that a busy machine gives nothing away.
        settled = None if failures < TRIES and (len(legal) > 1 or guarded) else chance.choice(legal)
    return BotTurn(
        seat=seat,
        why=why,
        level=level,
        number=table.numbers[seat],
        legal=legal,
        seed=table.private_seed(seat),
        budget=POKER_FACE_BUDGET if guarded else 1.0,
        seconds=_seconds(table, seat, why, watched, chance),
        settled=settled,
        searches=bots.LEVELS.get(level, level) in ("expert", "master") and not guarded,
    )


def seconds_to_retry(failures: int) -> float:
    """If even plain legal moves fail, the game itself is broken, and hurrying will not help."""
    return 0.1 if failures <= 2 * TRIES else 30
