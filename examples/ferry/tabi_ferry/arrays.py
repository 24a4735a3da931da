"""A view as numbers, which is all that PettingZoo still needs."""

from tabi.engine import Game, Json
from tabi.engine.encoder import Encoder, Part, Parts
from tabi_ferry.state import HEAVIEST


class FerryEncoder(Encoder[Game]):
    def lay_out(self, game: Game) -> dict[str, Part]:
        crossings = game.options["crossings"]
        return {
            "scores": Part((game.players,), crossings * HEAVIEST),
            "has_sent": Part((game.players,)),
            "bags": Part((HEAVIEST,), crossings),
            "on_the_quay": Part((1,), HEAVIEST),
        }

    def fill(self, parts: Parts, view: Json, rows: list[int]) -> None:
        parts["scores"][rows], parts["has_sent"][rows] = view["scores"], view["has_sent"]
        parts["on_the_quay"][0] = view["on_the_quay"] or 0
        for weight in view["your_bags"]:
            parts["bags"][weight - 1] += 1
