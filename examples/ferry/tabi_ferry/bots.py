"""A bot of the game's own, and a coach that judges as it does. The other levels are Tabi's general bots."""

from operator import itemgetter

from tabi import Record
from tabi.bots import GameBot
from tabi.engine import TAKE_BACK, Json, Move
from tabi.words import msg
from tabi_ferry.state import Quay

LESSONS = 3


def worth(state: Quay, seat: int) -> dict[Move, float]:
    """What each bag can expect to score now, less what it would score on an ordinary crossing."""
    return {
        move: state.chance_aboard(seat, move.args[0]) * move.args[0] - move.args[0] / 2
        for move in state.moves(seat)
    }


class Greedy(GameBot[Quay]):
    def choose(self, state: Quay, seat: int) -> Move:
        values = worth(state, seat)
        return max(values, key=values.__getitem__)

    def explain(self, state: Quay, seat: int, move: Move) -> str:
        return msg("For its weight, that bag has the best chance of a place.")


def coach(record: Record, seat: int) -> list[Json]:
    lessons = {}
    for step, ((mover, move), state) in enumerate(zip(record.moves, record.steps(), strict=False)):
        assert isinstance(state, Quay)
        if mover == seat and move != TAKE_BACK:
            values = worth(state.sample(seat, step), seat)
            played, better = (
                next(each for each in values if each == move),
                max(values, key=values.__getitem__),
            )
            # By crossing, so that a move that was taken back is forgiven.
            lessons[state.crossings] = {
                "step": step,
                "when": msg("Crossing {n}", n=state.crossings + 1),
                "played": state.label(seat, played),
                "better": state.label(seat, better),
                "cost": round(values[better] - values[played], 1),
            }
    costly = [lesson for lesson in lessons.values() if lesson["cost"]]
    return sorted(costly, key=itemgetter("cost"), reverse=True)[:LESSONS]
