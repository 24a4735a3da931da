"""The game and its state as the engine sees them, joined up from the other files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from tabi.engine import BotMaker, Coach, Guide, Json, Move
from tabi.games.jalan import bots, drawing, moves, orders, refusals, sample, take_back, view, words
from tabi.games.jalan.components import Components
from tabi.games.jalan.figures import ACTION_DECK, MAMA, Ending
from tabi.games.jalan.guide import GUIDE
from tabi.games.jalan.progress import JalanProgress
from tabi.games.jalan.rules import Rules
from tabi.games.jalan.study import JalanStudy
from tabi.words import msg

if TYPE_CHECKING:
    from tabi.games.jalan.arrays import JalanEncoder
    from tabi.games.jalan.compact import CompactJalan


class JalanState(Rules):
    __slots__ = ()
    sample = sample.sample
    can_take_back = take_back.can_take_back
    undo = take_back.undo
    by_order = orders.by_order
    orders = orders.orders
    why_not = refusals.why_not
    label = words.label
    tell = words.tell
    count_recent = view.count_recent
    draw = drawing.draw

    def view(self, seat: int | None) -> Json:
        return {**view.view(self, self.game.check_seat(seat))}

    def common_view(self) -> Json:
        return {**view.common_view(self)}

    def own_view(self, seat: int | None) -> Json:
        return {**view.own_view(self, seat)}

    def routine_move(self, seat: int) -> Move | None:
        """Skipping the discard after Ideas would tell the others that the three cards are alike."""
        return None if self.phase == "ideas" else super().routine_move(seat)

    def score_so_far(self, seat: int) -> int:
        return self.satisfaction(seat)


class Jalan(Components):
    name = "jalan"
    title = msg("Jalan-Jalan")
    blurb = msg(
        "Plan one holiday in Indonesia together, and secretly steer it towards the places that you like."
    )
    credit = msg(
        "An unofficial version of the card game Jalan-Jalan, whose rules belong to its makers. "
        "The destinations, texts and pictures here are Tabi's own."
    )
    endings = get_args(Ending)
    page = Path(__file__).with_name("page")
    locales = Path(__file__).with_name("locales")
    study = JalanStudy
    progress = JalanProgress
    sends_samples = True

    def start(self, seed: int = 0) -> JalanState:
        state = JalanState(self, seed)
        state.research()
        return state

    def catalog(self) -> Json:
        return {**view.catalog(self)}

    def all_moves(self) -> Sequence[Move]:
        return moves.all_moves(self.players)

    def longest_game(self) -> int:
        # A number takes a pick, an aim and a discard. All are asked about it, and about each Mama.
        number = 3 + (1 + ACTION_DECK.count(MAMA)) * (self.players - 1)
        # A round is a drop, two votes and a placing each, the numbers, and a tie to break.
        return self.rounds * (1 + 3 * self.players + (MAMA - 1) * number + 1)

    @classmethod
    def always_has_winner(cls, players: int) -> bool:
        return True

    @classmethod
    def own_bots(cls) -> Mapping[str, BotMaker]:
        return {"easy": bots.Easy, "greedy": bots.Greedy, "expert": bots.Expert, "master": bots.Master}

    @classmethod
    def own_coach(cls) -> Coach:
        return bots.coach

    @classmethod
    def guide(cls) -> Guide:
        return GUIDE

    def make_encoder(self) -> "JalanEncoder":
        from tabi.games.jalan.arrays import JalanEncoder  # It needs NumPy, which a player may lack.

        return JalanEncoder(self)

    def make_compact_encoder(self) -> "CompactJalan":
        from tabi.games.jalan.compact import CompactJalan

        return CompactJalan(self)
