"""A hint and a review for any game."""

from collections.abc import Collection
from operator import index

from tabi.bots.coaching import hint_seed
from tabi.bots.roster import built_in, no_coach
from tabi.engine import Json, Record
from tabi.errors import TabiError


def hint(record: Record, seat: int) -> Json:
    """The `move`, its `label` and a `reason`, after the record's last move. Following it earns no lesson."""
    record.game.check_seat(seat)
    state, own, seed = record.replay(), record.game.own_coach(), hint_seed(record.moves, seat)
    adviser = own.adviser(seed) if own else built_in("normal", seed)
    move = adviser.choose(state, seat)
    label = state.label(seat, move, record.names)
    return {"move": str(move), "label": label, "reason": adviser.explain(state, seat, move)}


def review(record: Record, seat: int, not_chosen: Collection[int] = ()) -> Json:
    """The seat's `lessons`, `best` move and `prospects`. Moves at the steps `not_chosen` are not judged."""
    if (own := record.game.own_coach()) is None:
        raise TabiError(no_coach(record.game))
    record.game.check_seat(seat)
    return own.review(record, index(seat), not_chosen)


def coach(record: Record, seat: int) -> list[Json]:
    """The `lessons` of the seat's review: its costliest decisions, worst first."""
    return list(review(record, seat)["lessons"])
