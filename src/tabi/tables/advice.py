"""Previews, hints and the coach. Asking is quick. Answering is slow, and needs only the table's record."""

from dataclasses import dataclass

from tabi import bots
from tabi.bots.roster import no_coach
from tabi.engine import Json, Record
from tabi.engine.parcel import wrap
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

    def answer(self, record: Record) -> Json:
        return bots.hint(record, self.seat)


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    not_chosen: frozenset[int]

    def answer(self, record: Record) -> Json:
        return bots.review(record, self.seat, self.not_chosen)


@dataclass(frozen=True, slots=True)
class Sample:
    seat: int
    number: int
    seed: int
    """It can be read from the sample, so it must owe nothing to the deal."""

    def answer(self, record: Record) -> Json:
        sample = record.replay().sample(self.seat, self.seed)
        moves = [*map(str, sample.moves(self.seat))]
        return {"seat": self.seat, "number": self.number, "moves": moves, "sample": wrap(sample)}


def _check_sends_samples(table: Table) -> None:
    if not (game := table.setup.game).sends_samples:
        raise Refusal("no_samples", f"{game.title} cannot be played by a bot on another machine.")


def ask_setup(table: Table) -> bytes:
    _check_sends_samples(table)
    return table.setup.packed


def ask_sample(table: Table, key: str | None, seed: int) -> Sample:
    seat = table.player(key)
    _check_sends_samples(table)
    _check_to_move(table, seat)
    return Sample(seat, table.numbers[seat], seed)


def _check_to_move(table: Table, seat: int) -> None:
    if seat not in table.started().to_act() or table.ended:
        raise Refusal("not_your_move", msg("It is not your move."))


def ask_preview(table: Table, key: str | None) -> Preview | None:
    """There is none before the start or after the end."""
    seat = table.player(key)
    return Preview(seat, table.sums) if table.status == "playing" else None


def ask_hint(table: Table, key: str | None) -> Hint:
    seat = table.player(key)
    if not table.hints:
        raise Refusal("hints_off", msg("The host has turned hints off at this table."))
    _check_to_move(table, seat)
    return Hint(seat)


def ask_coach(table: Table, key: str | None) -> Review:
    seat, game = table.player(key), table.setup.game
    if game.own_coach() is None:
        raise Refusal("no_coach", no_coach(game))
    if table.status != "over" or table.ended:
        raise Refusal("not_over", msg("The coach comes when the game is over."))
    return Review(seat, frozenset(table.not_chosen))
