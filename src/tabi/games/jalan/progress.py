"""Jalan-Jalan's part of a player's passport."""

from tabi.engine import Achieved, Place, Progress
from tabi.games.jalan.components import Components
from tabi.games.jalan.state import Position


class JalanProgress(Progress):
    @staticmethod
    def places(game: Components) -> list[Place]:
        return [
            Place(id=str(each.name), name=each.name, text=each.text, subject=str(each.name), scene=each.scene)
            for each in game.destinations
        ]

    @staticmethod
    def achieved(state: Position, seat: int) -> Achieved:
        return Achieved([str(state.game.destinations[place].name) for place in state.plan])
