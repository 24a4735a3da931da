"""The game and its state as the engine sees them, joined up from the other files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tabi.engine import BotMaker, Coach, Guide, Json, Move
from tabi.games.japan import bots, drawing, figures, moves, preview, refusals, sample, take_back, view, words
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.components import Components
from tabi.games.japan.guide import GUIDE
from tabi.games.japan.progress import JapanProgress
from tabi.games.japan.puzzles import tools as puzzles
from tabi.games.japan.rules import Rules
from tabi.games.japan.scorer import tools
from tabi.games.japan.study import JapanStudy
from tabi.words import msg

if TYPE_CHECKING:
    from tabi.games.japan.arrays import JapanEncoder
    from tabi.games.japan.compact import CompactJapan


class JapanState(Rules):
    __slots__ = ()
    sample = sample.sample
    can_take_back = take_back.can_take_back
    undo = take_back.undo
    why_not = refusals.why_not
    score_so_far = preview.score_so_far
    view_key = view.view_key
    label = words.label
    tell = words.tell
    draw = drawing.draw

    def view(self, seat: int | None) -> Json:
        return {**view.view(self, self.game.check_seat(seat))}

    def common_view(self) -> Json:
        return {**view.common_view(self)}

    def own_view(self, seat: int | None) -> Json:
        return {**view.own_view(self, seat)}

    def routine_move(self, seat: int) -> Move | None:
        """Passing ends the chance to take a move back, so it is always the player's own."""
        move = super().routine_move(seat)
        return None if move is moves.PASS else move

    def preview(self, seat: int, sums: bool = True) -> Json | None:
        self.game.check_seat(seat)
        found = preview.preview(self, seat, sums)
        return None if found is None else {**found}

    def preview_with(self, seat: int, sums: bool, changes: str) -> Json | None:
        if self.players[self.game.check_seat(seat) or 0].step != "trip":
            return self.preview(seat, sums)
        return {**preview.preview_trip(self, seat, sums, changes)}

    def preview_is_quick(self, seat: int) -> bool:
        return self.phase == "planning"


class Japan(Components):
    name = "japan"
    title = msg("Let's Go! To Japan")
    blurb = msg("Plan a dream week in Tokyo and Kyoto, card by card. Then go on the trip.")
    credit = msg(
        "An unofficial version of the game designed by Josh Wood and published by Alderac Entertainment "
        "Group. The card texts and pictures here are Tabi's own."
    )
    endings = ("trip",)
    page = Path(__file__).with_name("page")
    locales = Path(__file__).with_name("locales")
    study = JapanStudy
    progress = JapanProgress
    sends_samples = True
    tools = (
        (msg("Puzzle of the day"), "puzzle.html"),
        (msg("Score calculator for the physical game"), "scorer.html"),
    )

    def start(self, seed: int = 0) -> JapanState:
        state = JapanState(self, seed)
        state.begin_round()
        return state

    def catalog(self) -> Json:
        return {**view.catalog(self)}

    def all_moves(self) -> Sequence[Move]:
        return moves.all_moves(self.book)

    def shared_objects(self) -> Sequence[object]:
        return (FACE_DOWN, *self.cards)

    def longest_game(self) -> int:
        days = len(figures.DAYS)
        cards = days * figures.CARDS_A_DAY
        # Each card may be a walk, which is then placed; so may each day's bonus. Every walk earns a research.
        research = (cards + days * figures.BONUS_RESEARCH) * (1 + figures.RESEARCH_CARDS)
        planning = 2 * (cards + days) + research + cards + 1
        # A stop has a city, a train and a face. Wilds are spent or kept, and the agent's may need a choice.
        wilds = days * (1 + 2 * max(card.highlight.wilds for card in self.cards))
        return self.players * (planning + 3 * (cards + days) + wilds + days + 1)

    @classmethod
    def always_has_winner(cls, players: int) -> bool:
        """The travel agent of a solo game has no seat."""
        return players > 1

    @classmethod
    def has_preview(cls) -> bool:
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

    def make_encoder(self) -> "JapanEncoder":
        from tabi.games.japan.arrays import JapanEncoder  # It needs NumPy, which a player may lack.

        return JapanEncoder(self)

    def make_compact_encoder(self) -> "CompactJapan":
        from tabi.games.japan.compact import CompactJapan

        return CompactJapan(self)

    def tool(self, name: str, data: Json) -> Json:
        match name:
            case "figures":
                return {**view.figures()}
            case "score":
                return {**tools.score_week(data, self.cards)}
            case "score_file":
                return {**tools.score_file(data, self.cards)}
            case "puzzle":
                return {**puzzles.for_page(self, data)}
            case "puzzle_try":
                return {**puzzles.score_try(self, data)}
            case "puzzle_file":
                return puzzles.for_terminal(self, data)
            case "cards":
                return {"cards": tools.describe_rows(data)}
            case "winners":
                return {"winners": tools.winners(data)}
        return super().tool(name, data)
