"""Hints, and the review of a finished game. Both ask one judge with one seed, so they cannot disagree."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, ClassVar, Literal, NamedTuple

from tabi.bots.base import Bot, GameBot, S, Sampling
from tabi.engine import TAKE_BACK, Json, Move, Record, State
from tabi.engine.record import perform

LESSONS = 3
SECOND_LOOKS = 6
"""How many of the worst decisions are rated again, since picking by noisy ratings overstates a cost."""
CLOSER = 2.0
"""The budget of a second look."""


class Judge(GameBot[S]):
    """A bot that can also say how good each move is. Like any other, it is handed only samples."""

    unit: ClassVar[Literal["points", "percent"]] = "percent"
    """Points of the final score, or the chance of winning."""
    worth_a_word: ClassVar[float]
    """A smaller difference between two moves may be the judge's own error."""

    def weigh(self, state: S, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
        raise NotImplementedError

    def prospects(self, state: S, seat: int, ratings: dict[Move, float]) -> float:
        """What the seat can expect before it moves."""
        return max(ratings.values())

    def fault(self, state: S, seat: int, played: Move, better: Move) -> str | None:
        """What was wrong with the move that was played. Without it, a lesson explains the better move."""
        return None

    def moment(self, state: S) -> str:
        """Such as "Round 3"."""
        raise NotImplementedError


class _Decision(NamedTuple):
    step: int
    seed: int
    played: Move
    seen: list[State]
    """Each position in which a hint could be had, as others moved. The move was made in the last."""


def hint_seed(moves: Sequence[tuple[int, str]], seat: int) -> int:
    """It counts the seat's own moves that stand, so it owes nothing to the deal or the rivals."""
    return sum(-1 if move == TAKE_BACK else 1 for mover, move in moves if mover == seat)


def _decisions(record: Record, seat: int) -> tuple[list[_Decision], State]:
    """The seat's real choices that were not taken back, and the last state."""
    state, made, seen = record.game.start(record.seed), list[_Decision](), list[State]()
    for step, (mover, move) in enumerate(record.moves):
        if seat in state.to_act():
            seen.append(state.copy())
        perform(state, mover, move)
        if mover == seat:
            if move == TAKE_BACK:
                del made[-1:]
            else:
                played = next(legal for legal in seen[-1].moves(seat) if legal == move)
                made.append(_Decision(step, hint_seed(record.moves[:step], seat), played, seen))
            seen = []
    record.rank_if_over(state)
    return [decision for decision in made if len(decision.seen[-1].moves(seat)) > 1], state


@dataclass(frozen=True, slots=True)
class Coaching:
    """What a game's `own_coach` returns, to have hints, lessons and a chart from its judge."""

    judge: type[Judge[Any]]

    def adviser(self, seed: int) -> Bot:
        return Sampling(self.judge(seed), seed)

    def review(self, record: Record, seat: int, not_chosen: Collection[int] = ()) -> Json:
        """`not_chosen` are the steps whose moves were made for the player."""
        decisions, end = _decisions(record, seat)
        prospects, own = list[Json](), list[tuple[_Decision, dict[Move, float]]]()
        for decision in decisions:
            judge, then = self.judge(decision.seed), decision.seen[-1].sample(seat, decision.seed)
            ratings = judge.weigh(then, seat, then.moves(seat))
            value = round(judge.prospects(then, seat, ratings), 1)
            prospects.append({"step": decision.step, "when": judge.moment(then), "value": value})
            if decision.step not in not_chosen:
                own.append((decision, ratings))
        if end.result:
            winners = end.result.winners
            share = 100 / len(winners) if seat in winners else 0
            value = end.result.scores[seat] if self.judge.unit == "points" else round(share, 1)
            prospects.append({"step": len(record.moves), "when": None, "value": value})

        doubted = sorted(own, key=lambda each: -_shortfall(*each))[:SECOND_LOOKS]
        lessons = [
            lesson
            for decision, ratings in doubted
            if _shortfall(decision, ratings) >= self.judge.worth_a_word
            and (lesson := self._lesson(decision, seat, record.names))
        ]
        sound = [each for each in own if not _shortfall(*each)]
        finest = max(sound, key=lambda each: _lead(each[0].played, each[1]), default=None)
        return {
            "unit": self.judge.unit,
            "decisions": len(own),
            "lessons": sorted(lessons, key=lambda lesson: -lesson["cost"])[:LESSONS],
            "best": finest and self._praise(finest[0], seat, record.names),
            "prospects": prospects,
        }

    def _look_again(self, decision: _Decision, seat: int, moves: Sequence[Move]) -> dict[Move, float]:
        then = decision.seen[-1].sample(seat, ~decision.seed)
        return self.judge(~decision.seed, CLOSER).weigh(then, seat, moves)

    def _lesson(self, decision: _Decision, seat: int, names: Sequence[str] | None) -> Json | None:
        *earlier, state = decision.seen
        adviser, played = self.adviser(decision.seed), decision.played
        if (better := adviser.choose(state, seat)) == played:
            return None
        ratings = self._look_again(decision, seat, (played, better))
        if (cost := ratings[better] - ratings[played]) < self.judge.worth_a_word:
            return None
        if any(self.adviser(decision.seed).choose(before, seat) == played for before in earlier):
            return None
        fault = self.judge(decision.seed).fault(state.sample(seat, decision.seed), seat, played, better)
        return self._describe(decision, seat, names) | {
            "better": state.label(seat, better, names),
            "better_move": str(better),
            "why": fault or adviser.explain(state, seat, better),
            "cost": round(cost, 1),
        }

    def _praise(self, decision: _Decision, seat: int, names: Sequence[str] | None) -> Json | None:
        state = decision.seen[-1]
        gain = _lead(decision.played, self._look_again(decision, seat, state.moves(seat)))
        if gain < self.judge.worth_a_word:
            return None
        why = self.adviser(decision.seed).explain(state, seat, decision.played)
        return self._describe(decision, seat, names) | {"why": why, "gain": round(gain, 1)}

    def _describe(self, decision: _Decision, seat: int, names: Sequence[str] | None) -> Json:
        state = decision.seen[-1]
        return {
            "step": decision.step,
            "when": self.judge().moment(state.sample(seat, decision.seed)),
            "played": state.label(seat, decision.played, names),
            "played_move": str(decision.played),
        }


def _shortfall(decision: _Decision, ratings: dict[Move, float]) -> float:
    return max(ratings.values()) - ratings[decision.played]


def _lead(move: Move, ratings: dict[Move, float]) -> float:
    """Over the average of the other moves."""
    return ratings[move] - fmean(rating for other, rating in ratings.items() if other != move)
