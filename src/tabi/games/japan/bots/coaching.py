"""The coach: which decisions cost the most, judged by what the player knew then."""

from tabi.engine import TAKE_BACK, Json, Record
from tabi.engine.record import perform
from tabi.games.japan.bots.expert import Expert
from tabi.games.japan.state import Position
from tabi.words import msg

LESSONS = 3
WORTH_A_WORD = 0.5


def coach(record: Record, seat: int) -> list[Json]:
    state = record.game.start(record.seed)
    assert isinstance(state, Position)
    decisions: list[tuple[int, Position, str]] = []
    for step, (mover, move) in enumerate(record.moves):
        if mover == seat and move == TAKE_BACK:
            del decisions[-1:]
        elif mover == seat:
            decisions.append((step, state.sample(seat, step), move))
        perform(state, mover, move)
    lessons: list[Json] = []
    for step, then, notation in decisions:
        ratings = Expert(seed=step).rate(then, seat)
        played = next(move for move in ratings if move == notation)
        better = max(ratings, key=ratings.__getitem__)
        if (cost := ratings[better] - ratings[played]) >= WORTH_A_WORD:
            lessons.append(
                {
                    "step": step,
                    "when": msg("Round {n}", n=then.round + 1)
                    if then.phase == "planning"
                    else msg("On the trip"),
                    "played": then.label(seat, played, record.names),
                    "better": then.label(seat, better, record.names),
                    "cost": round(cost, 1),
                }
            )
    return sorted(lessons, key=lambda lesson: -lesson["cost"])[:LESSONS]
