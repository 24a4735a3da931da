"""Where each move of one decision leads, and what each part of the score can then be expected to bring."""

from collections.abc import Sequence
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from tabi.engine import Move
from tabi.games.japan.bots import master_plan as p
from tabi.games.japan.bots import parts
from tabi.games.japan.bots.master_search import Search
from tabi.games.japan.bots.parts import Parts
from tabi.games.japan.bots.rating import MoveRater, without
from tabi.games.japan.figures import CARDS_A_DAY
from tabi.games.japan.state import Position
from tabi.games.japan.tracks import experience_points, experience_spaces
from tabi.games.japan.trip.journey import Journey, Tokens
from tabi.games.japan.trip.solver import best_for_me
from tabi.games.japan.week import Cards, Walk, Week


class Outcome(NamedTuple):
    parts: Parts
    given: Cards = ()
    """The cards that the travel agent or the next player receives."""


class RoundEnds:
    """Follows a move with the master's best play to the end of the round. The move must draw no cards."""

    def __init__(self, state: Position, seat: int, search: Search, rater: MoveRater) -> None:
        self.search, self.judge, self.rater, self.step = search, search.judge, rater, state.players[seat].step
        self.plan = p.plan_of(state, seat, search.book)

    def value(self, move: Move) -> float:
        """The final score that the master expects, less the harm done by the cards that are given away."""
        plan, hand = self._end(move)
        return self.judge.value(plan) - self.search.harm(hand)

    def outcome(self, move: Move) -> Outcome:
        """The master's network gives only a total, so the parts are the expert's estimates."""
        plan, hand = self._end(move)
        rater, week, tokens = self.rater, p.week_of(plan, self.search.book), p.tokens_of(plan)
        if self.step == "bonus":
            found = self._parts(week, tokens)
        else:
            # Whatever a Day Bonus brings counts as the bonus, and not as mood, trains or tokens.
            walks = _walks_played(week) - _walks_played(rater.week) - (self.step == "place_walk")
            found = self._parts(week, rater.tokens._replace(research=rater.tokens.research + max(0, walks)))
            found[parts.BONUSES] += sum(self._parts(week, tokens)) - sum(found)
        given = min(permutations(hand, rater.to_pass), key=self.search.harm)
        if rater.agent is None:
            found[parts.GIVEN] = -self.search.harm(given)
            return Outcome(found, given)
        given = hand if move.kind == "give" else min(permutations(given), key=rater.agent.value)
        found[parts.GIVEN] = -rater.agent.value(given)
        return Outcome(found, given[:1] if move.kind == "give" else given)

    def _parts(self, week: Week, tokens: Tokens) -> Parts:
        found = self.rater.outlook.parts(week, tokens.luxury_trains, tokens.wilds, tokens.mood_bonuses)
        found[parts.TOKENS] += self.rater.token(tokens.research - self.rater.tokens.research)
        return found

    def _end(self, move: Move) -> tuple[p.Plan, Cards]:
        plan, hand, to_play = self.plan, self.rater.hand, self.rater.to_play
        if move.kind in ("place", "walk"):
            plan, hand, to_play = (
                self._play(plan, move.kind, move.args),
                without(hand, move.args[0]),
                to_play - 1,
            )
        elif move.kind == "discard":
            hand = without(hand, move.args[0])
        elif move.kind == "give":
            hand = (move.args[0], *without(hand, move.args[0]))
        elif self.rater.walk:
            plan = self.judge.placed(plan, self.search.book.walks[self.rater.walk.back], *move.args)
        else:
            plan = max(self.search.after_bonus(plan, move), key=self.judge.value)
        for left in range(to_play, 0, -1):
            plan = self.search.settled(plan)
            line = self.search.best_line(plan, hand, left) if left > 1 else self.search.last_card(plan, hand)
            kind, args = line.first
            plan, hand = self._play(plan, kind, args), without(hand, args[0])
        return self.search.settled(plan), hand

    def _play(self, plan: p.Plan, kind: str, args: Cards) -> p.Plan:
        book = self.search.book
        if kind == "place":
            return self.judge.placed(plan, book.cards[args[0]], *args[1:])
        plan, walk = p.with_more(plan, p.RESEARCH, 1), book.walks[args[1]]
        _, slot = max(zip(self.judge.in_each_slot(plan, walk), p.slots(plan), strict=True))
        return self.judge.placed(plan, walk, *slot)


def _walks_played(week: Week) -> int:
    """Those that earned a Research token, which an Extra Walk does not."""
    return sum(sum(isinstance(entry, Walk) for entry in day) - (len(day) > CARDS_A_DAY) for day in week)


def trip_outcome(trips: Sequence[Journey], move: Move) -> Outcome:
    """The average over some samples of one trip, each finished without looking at a walk before its turn."""
    finished = [trip_parts(_finished(trip, move)) for trip in trips]
    return Outcome([fmean(part) for part in zip(*finished, strict=True)])


def _finished(journey: Journey, move: Move) -> Journey:
    trip = journey.copy()
    trip.answer(move)
    while trip.question:
        for answer in best_for_me(trip):
            trip.answer(answer)
            if trip.question == "face":
                break
    return trip


def trip_parts(trip: Journey) -> Parts:
    pad, found = trip.scorepad(), [0.0] * parts.SIZE
    found[parts.TRAINS], found[parts.MOOD], found[parts.TOKENS] = pad.trains, pad.mood, pad.research
    found[parts.HIGHLIGHTS :] = [*pad.days, *map(experience_points, experience_spaces(trip.counts))]
    for stop, face in zip(trip.stops, trip.faces(), strict=True):
        found[parts.CARDS] += face.points
        found[parts.HIGHLIGHTS + stop.day] -= face.points
    return found
