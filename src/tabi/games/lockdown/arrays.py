"""Tokyo Lockdown as numbers."""

from typing import get_args

import numpy as np

from tabi.engine import Json
from tabi.engine.encoder import Encoder, Part, Parts
from tabi.games.lockdown.board import SQUARES
from tabi.games.lockdown.components import Components
from tabi.games.lockdown.figures import DEAD, DIE, TRIES_TO_LEAVE, Phase
from tabi.games.lockdown.scenarios import KINDS, MOST_MOOD, PILES

PHASES = get_args(Phase)
MARKS = ("acting", "turn", "alive", "amulet", "pooling")


class LockdownEncoder(Encoder[Components]):
    def lay_out(self, game: Components) -> dict[str, Part]:
        seats, squares, cards = game.players, len(game.board), game.scenarios
        kinds = np.array([[kind == each for each in SQUARES] for kind in game.kinds], np.float32)
        self._ahead = kinds[np.array(game.ahead)]
        self._kinds = np.array([[card.kind == kind for kind in KINDS] for card in cards], np.float32)
        self._figures = np.array([(card.mood, card.risk) for card in cards], np.float32)
        most = max(MOST_MOOD, DIE)
        return {
            "phase": Part((len(PHASES),)),
            "threat": Part((1,), game.panic_at),
            "marks": Part((seats, len(MARKS))),
            "mood": Part((seats,), game.max_mood, DEAD),
            "hospital": Part((seats,), TRIES_TO_LEAVE),
            "masks": Part((seats,), sum(card.kind == "mask" for card in cards)),
            "square": Part((seats, squares)),
            "to_go": Part((seats,), squares),
            "ahead": Part((seats, DIE, len(SQUARES))),
            # A deflected point, and one for each death, join whatever was already due.
            "due": Part((seats,), most, -most - seats),
            "given": Part((seats,), DIE),
            "stake": Part((1,), DIE, -DIE),
            "met": Part((1,)),
            "card_kind": Part((len(KINDS),)),
            "card_figures": Part((2,), most, -most),
            "piles": Part((len(PILES), len(KINDS)), len(cards)),
            "left": Part((len(cards),)),
            "dice": Part((DIE,)),
        }

    def fill(self, parts: Parts, view: Json, rows: list[int]) -> None:
        parts["phase"][PHASES.index(view["phase"])] = 1
        for name in ("threat", "stake", "met"):
            parts[name][0] = view[name]
        for seat, player in enumerate(view["players"]):
            row, square = rows[seat], player["square"]
            acting, turn, pooling = seat in view["acting"], seat == view["turn"], seat in view["pool"]
            parts["marks"][row] = acting, turn, player["alive"], player["amulet"], pooling
            for name in ("mood", "hospital", "masks"):
                parts[name][row] = player[name]
            parts["square"][row, square] = 1
            parts["to_go"][row] = len(self._ahead) - square
            parts["ahead"][row] = self._ahead[square]
        for die in view["dice"]:
            parts["dice"][die - 1] = 1
        for seat, change, _ in view["due"]:
            parts["due"][rows[seat]] += change
        for seat in view["given"]:
            parts["given"][rows[seat]] += 1
        if (card := view["card"]) is not None:
            parts["card_kind"][:], parts["card_figures"][:] = self._kinds[card], self._figures[card]
        for at, pile in enumerate(PILES):
            parts["piles"][at] = self._kinds[view[pile]].sum(axis=0)
            parts["left"][view[pile]] = 1
