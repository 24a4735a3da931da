"""A hint and a review for any game, whatever kind of coach it has."""

from collections.abc import Collection
from operator import index

from tabi.bots.coaching import Coaching, hint_seed
from tabi.bots.roster import bot, coach
from tabi.engine import Json, Record


def hint(record: Record, seat: int) -> Json:
    """The `move`, its `label` and a `reason`, after the record's last move. Following it earns no lesson."""
    record.game.check_seat(seat)
    state, own, seed = record.replay(), record.game.own_coach(), hint_seed(record.moves, seat)
    adviser = own.adviser(seed) if isinstance(own, Coaching) else bot("normal", seed)
    move = adviser.choose(state, seat)
    label = state.label(seat, move, record.names)
    return {"move": str(move), "label": label, "reason": adviser.explain(state, seat, move)}


def review(record: Record, seat: int, not_chosen: Collection[int] = ()) -> Json:
    """The seat's `lessons`, `best` move and `prospects`. Moves at the steps `not_chosen` are not judged."""
    record.game.check_seat(seat)
    if isinstance(own := record.game.own_coach(), Coaching):
        return own.review(record, index(seat), not_chosen)
    lessons = [lesson for lesson in coach(record, seat) if lesson["step"] not in not_chosen]
    decisions = sum(mover == seat and step not in not_chosen for step, (mover, _) in enumerate(record.moves))
    return {"unit": "points", "decisions": decisions, "lessons": lessons, "best": None, "prospects": []}
