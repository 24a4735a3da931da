"""What the game declares. It needs only its name, title, player counts and `start`: the rest is optional."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tabi.engine import BotMaker, Coach, Game, Guide, Json, Move, Number, Rng
from tabi.words import msg
from tabi_ferry import bots
from tabi_ferry.guide import GUIDE
from tabi_ferry.state import HEAVIEST, SEND, Quay, deal
from tabi_ferry.study import FerryStudy

if TYPE_CHECKING:
    from tabi_ferry.arrays import FerryEncoder


class Ferry(Game):
    name = "ferry"
    title = msg("Last Ferry")
    blurb = msg(
        "Secretly send a bag to the quay. The ferry holds 2 kg a player, plus a die. "
        "Bags go aboard lightest first, and score their weight."
    )
    credit = msg("An example game that comes with Tabi.")
    player_counts = range(1, 5)
    default_players = 3
    endings = ("sailed",)
    accepts = (
        Number("crossings", msg("Crossings"), 5, 1, 20),
        Number("captain", msg("Whose bag goes first in a tie"), 0, 0, 3, seat=True),
    )
    page = Path(__file__).with_name("page")
    locales = Path(__file__).with_name("locales")
    study = FerryStudy

    def start(self, seed: int = 0) -> Quay:
        rng = Rng(seed)
        bags = [deal(rng, self.options["crossings"]) for _ in range(self.players)]
        return Quay(self, rng, bags, [0] * self.players, [0] * self.players)

    def catalog(self) -> Json:
        return {"heaviest": HEAVIEST}

    def all_moves(self) -> Sequence[Move]:
        return list(SEND.values())

    def longest_game(self) -> int:
        return int(self.players * self.options["crossings"])

    @classmethod
    def always_has_winner(cls, players: int) -> bool:
        return True

    @classmethod
    def has_preview(cls) -> bool:
        return True

    @classmethod
    def own_bots(cls) -> Mapping[str, BotMaker]:
        return {"greedy": bots.Greedy}

    @classmethod
    def own_coach(cls) -> Coach:
        return bots.coach

    @classmethod
    def guide(cls) -> Guide:
        return GUIDE

    def make_encoder(self) -> "FerryEncoder":
        from tabi_ferry.arrays import FerryEncoder  # It needs NumPy, which a player may lack.

        return FerryEncoder(self)
