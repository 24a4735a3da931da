"""Previews, hints and the coach. Asking is quick. Answering is slow, and needs only the table's record."""

from dataclasses import dataclass

from tabi import bots
from tabi.bots.roster import no_coach
from tabi.engine import Json, Record
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import msg


@dataclass(frozen=True, slots=True)
class Preview:
    seat: int
    sums: bool

    def answer(self, record: Record) -> Json | None:
        return record.replay().preview(self.seat, self.sums)


@dataclass(frozen=True, slots=True)
class Hint:
    seat: int
    seed: int

    def answer(self, record: Record) -> Json:
        state, bot = record.replay(), bots.bot("normal", self.seed)
        move = bot.choose(state, self.seat)
        label = state.label(self.seat, move, record.names)
        return {"move": str(move), "label": label, "reason": bot.explain(state, self.seat, move)}


@dataclass(frozen=True, slots=True)
class Lessons:
    seat: int

    def answer(self, record: Record) -> list[Json]:
        return bots.coach(record, self.seat)


def ask_preview(table: Table, key: str | None) -> Preview | None:
    """There is none before the start or after the end."""
    seat = table.player(key)
    return Preview(seat, table.sums) if table.status == "playing" else None


def ask_hint(table: Table, key: str | None) -> Hint:
    seat = table.player(key)
    if not table.hints:
        raise Refusal("hints_off", msg("The host has turned hints off at this table."))
    if seat not in table.started().to_act() or table.ended:
        raise Refusal("not_your_move", msg("It is not your move."))
    return Hint(seat, table.private_seed(seat))


def ask_coach(table: Table, key: str | None) -> Lessons:
    seat, game = table.player(key), table.setup.game
    if game.own_coach() is None:
        raise Refusal("no_coach", no_coach(game))
    if table.status != "over" or table.ended:
        raise Refusal("not_over", msg("The coach comes when the game is over."))
    return Lessons(seat)
