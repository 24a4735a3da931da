"""The game and its state as the engine sees them, joined up from the other files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from tabi.engine import BotMaker, Coach, Guide, Json, Move
from tabi.games.lockdown import bots, drawing, moves, refusals, sample, take_back, view, words
from tabi.games.lockdown.components import Components
from tabi.games.lockdown.figures import Ending
from tabi.games.lockdown.guide import GUIDE
from tabi.games.lockdown.rules import Rules
from tabi.games.lockdown.study import LockdownStudy
from tabi.words import msg

if TYPE_CHECKING:
    from tabi.games.lockdown.arrays import LockdownEncoder
    from tabi.games.lockdown.compact import CompactLockdown


class LockdownState(Rules):
    __slots__ = ()
    sample = sample.sample
    can_take_back = take_back.can_take_back
    undo = take_back.undo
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

    def score_so_far(self, seat: int) -> int:
        return self.mood[seat]


class Lockdown(Components):
    name = "lockdown"
    title = msg("Tokyo Lockdown")
    blurb = msg(
        "Roll the dice around a locked-down Tokyo, and be the most cheerful player when the city opens again."
    )
    credit = msg(
        "An unofficial version of Tokyo Lockdown, a beta that a group of friends in Tokyo published in 2020. "
        "The rules are theirs. The board, cards and pictures here are Tabi's own."
    )
    endings = get_args(Ending)
    page = Path(__file__).with_name("page")
    locales = Path(__file__).with_name("locales")
    study = LockdownStudy
    sends_samples = True
    has_secrets = False

    def start(self, seed: int = 0) -> LockdownState:
        state = LockdownState(self, seed)
        state.begin_turn(state.turn)
        return state

    def catalog(self) -> Json:
        return {**view.catalog(self)}

    def all_moves(self) -> Sequence[Move]:
        return moves.all_moves(self.players)

    @classmethod
    def own_bots(cls) -> Mapping[str, BotMaker]:
        return {"easy": bots.Easy, "greedy": bots.Greedy, "expert": bots.Expert, "master": bots.Master}

    @classmethod
    def own_coach(cls) -> Coach:
        return bots.coach

    @classmethod
    def guide(cls) -> Guide:
        return GUIDE

    def make_encoder(self) -> "LockdownEncoder":
        from tabi.games.lockdown.arrays import LockdownEncoder  # It needs NumPy, which a player may lack.

        return LockdownEncoder(self)

    def make_compact_encoder(self) -> "CompactLockdown":
        from tabi.games.lockdown.compact import CompactLockdown

        return CompactLockdown(self)
