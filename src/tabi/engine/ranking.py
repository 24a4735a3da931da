"""The order in which the players of a finished game are placed."""

from collections.abc import Collection, Sequence


def places(scores: Sequence[int], winners: Collection[int], resigned: Collection[int]) -> list[int]:
    """A place for each score. 1 is first, and equal players share a place, as in 1, 1, 3.

    The winners come first, then the others by score. All who resigned are level in last place.
    """
    merits = [
        (0, 0) if at in resigned else (2, 0) if at in winners else (1, score)
        for at, score in enumerate(scores)
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def best_of(scores: Sequence[int], winners: Collection[int], seats: Collection[int]) -> tuple[int, ...]:
    """Who wins if only `seats` can, judged from nothing but the scores and the winners among everyone.

    A winner stays a winner, and a game that nobody won stays so. Otherwise the highest score wins,
    or the lowest if that is what the winners had.
    """
    staying = tuple(seat for seat in winners if seat in seats)
    if staying or not winners or not seats:
        return staying
    lowest_wins = {scores[seat] for seat in winners} == {min(scores)}
    best = (min if lowest_wins else max)(scores[seat] for seat in seats)
    return tuple(seat for seat in seats if scores[seat] == best)
