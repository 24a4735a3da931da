"""A bot's move: how long it should take, how it is chosen, and whether it is still wanted afterwards."""

from dataclasses import dataclass

from tabi import bots
from tabi.engine import Record, Rng, State
from tabi.tables import actions
from tabi.tables.events import Event
from tabi.tables.table import Table

TRIES = 3
POKER_FACE = (0.6, 1.8)
IN_TURN = (0.5, 0.8)
AT_ONCE = (0.15, 0.35)
POKER_FACE_BUDGET = 0.25
"""Thinking must fit inside the shortest wait, or a long wait would mean that there was a choice."""


@dataclass(frozen=True, slots=True)
class BotTurn:
    seat: int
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
        return str(bots.bot(self.level, self.seed, self.budget).choose(record.replay(), self.seat))

    def play(self, table: Table, move: str) -> list[Event]:
        """Nothing, if the table has meanwhile changed so that the bot must think again, or need not move."""
        if self.seat not in table.bots_to_move() or table.numbers[self.seat] != self.number:
            return []
        if list(table.started().moves(self.seat)) != self.legal:
            return []
        return actions.move(table, self.seat, self.number, move)


def _seconds(state: State, seat: int, watched: bool, chance: Rng) -> float:
    if state.pause(seat):
        low, high = POKER_FACE
    elif watched:
        low, high = AT_ONCE if len(state.to_act()) > 1 else IN_TURN
    else:
        return 0
    return low + (high - low) * chance.below(1000) / 1000


def plan(table: Table, seat: int, chance: Rng, watched: bool, failures: int = 0) -> BotTurn:
    """For one of `table.bots_to_move()`. A bot that has failed too often makes any legal move."""
    state, level = table.started(), table.bots_to_move()[seat]
    legal, guarded = [str(move) for move in state.moves(seat)], state.pause(seat)
    # A guarded seat with no choice thinks all the same, so that a busy machine gives nothing away.
    thinks = failures < TRIES and (len(legal) > 1 or guarded)
    return BotTurn(
        seat=seat,
        level=level,
        number=table.numbers[seat],
        legal=legal,
        seed=table.private_seed(seat),
        budget=POKER_FACE_BUDGET if guarded else 1.0,
        seconds=_seconds(state, seat, watched, chance),
        settled=None if thinks else chance.choice(legal),
        searches=bots.LEVELS.get(level, level) == "expert" and not guarded,
    )


def seconds_to_retry(failures: int) -> float:
    """If even plain legal moves fail, the game itself is broken, and hurrying will not help."""
    return 0.1 if failures <= 2 * TRIES else 30
