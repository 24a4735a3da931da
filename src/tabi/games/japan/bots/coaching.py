"""The coach is the master, and counts in points of the final score."""

from collections.abc import Callable, Sequence
from functools import partial

from tabi.bots import Coaching, Judge
from tabi.engine import Move
from tabi.games.japan.bots import reasons
from tabi.games.japan.bots.master import Master
from tabi.games.japan.bots.master_plan import plan_of
from tabi.games.japan.bots.outcomes import Outcome, RoundEnds, trip_outcome
from tabi.games.japan.bots.parts import GIVEN, SIZE, main_gains
from tabi.games.japan.bots.rating import MoveRater
from tabi.games.japan.preview import preview_week
from tabi.games.japan.state import Position
from tabi.words import msg

UNSEEN = ("draw", "research", "pass")
"""The moves whose worth depends on cards that nobody has seen, so that it cannot be split into parts."""


class MasterJudge(Master, Judge[Position]):
    unit = "points"
    worth_a_word = 1.0

    def weigh(self, state: Position, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
        if state.players[seat].step == "draw":
            ratings = self.draw_values(state, seat)
        elif self.plans(state, seat):
            ratings = self._weigh_plans(state, seat, moves)
        else:
            ratings = self.rate(state, seat)
        return {move: ratings[move] for move in moves}

    def _weigh_plans(self, state: Position, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
        ends = self._round_ends(state, seat)
        ratings = {move: ends.value(move) for move in moves if move.kind != "research"}
        if research := [move for move in moves if move.kind == "research"]:
            search, hand, to_play = ends.search, state.players[seat].hand, state.to_play(seat)
            held = max([search.best_line(ends.plan, hand, to_play).value, *ratings.values()])
            gains = search.research_gains(ends.plan, hand, to_play, self.pools(state))
            ratings |= {move: held + gains[move.args[0]] for move in research}
        return ratings

    def prospects(self, state: Position, seat: int, ratings: dict[Move, float]) -> float:
        step, judge = state.players[seat].step, self.judge(state)
        if step == "trip":
            return max(ratings.values())
        if step == "agent":
            return state.journeys[seat].scorepad().total
        return judge.value(plan_of(state, seat, judge.book))

    def moment(self, state: Position) -> str:
        return msg("Round {n}", n=state.round + 1) if state.phase == "planning" else msg("On the trip")

    def explain(self, state: Position, seat: int, move: Move) -> str:
        """Compares it with the slot that scores most now, or else with the next best move."""
        if move.kind in UNSEEN:
            return reasons.in_general(move)
        ratings = self.weigh(state, seat, [each for each in state.moves(seat) if each.kind not in UNSEEN])
        others = sorted(ratings, key=lambda each: -ratings[each])
        if slots := [each for each in others if each.kind in ("place", "place walk")]:
            previews = preview_week(state, seat)["slots"]
            others.insert(0, max(slots, key=lambda each: previews[each]["points"]))
        outcome = self.outcomes(state, seat)
        advised = outcome(move)
        for other in others:
            if ratings[other] < ratings[move]:
                rejected = outcome(other).parts
                if sum(rejected) < sum(advised.parts) and (gains := main_gains(advised.parts, rejected)):
                    return reasons.better_than(state, state.label(seat, other), gains, advised.given)
        return reasons.in_general(move)

    def fault(self, state: Position, seat: int, played: Move, better: Move) -> str:
        if played.kind not in UNSEEN and better.kind not in UNSEEN:
            worse, advised = map(self.outcomes(state, seat), (played, better))
            if gains := main_gains(advised.parts, worse.parts):
                return reasons.lost(state, gains, worse.given, sum(advised.parts) - sum(worse.parts))
        return reasons.lost_in_general(played, better)

    def outcomes(self, state: Position, seat: int) -> Callable[[Move], Outcome]:
        step = state.players[seat].step
        if step == "trip":
            return partial(trip_outcome, [world.journeys[seat] for world in self.samples(state, seat)])
        if step == "agent":
            ratings = self.rate(state, seat)
            return lambda move: Outcome([ratings[move] * (part == GIVEN) for part in range(SIZE)])
        return self._round_ends(state, seat).outcome

    def _round_ends(self, state: Position, seat: int) -> RoundEnds:
        return RoundEnds(state, seat, self.search(state, seat), MoveRater(state, seat, self.outlook(state)))


coach = Coaching(MasterJudge)
