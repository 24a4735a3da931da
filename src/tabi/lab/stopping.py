"""Playing only as many games as it takes to get a clear answer."""

from collections.abc import Callable
from math import ceil

SHARES = (1 / 8, 1 / 4, 1 / 2, 1)
FEWEST = 50


def looks(most: int, may_stop: bool) -> list[int]:
    """The numbers of games at which to look. They are fixed, so no result depends on the workers' speed."""
    return [
        games for share in SHARES if (games := ceil(most * share)) == most or (may_stop and games >= FEWEST)
    ]


def until_clear(
    at: list[int], played: Callable[[], int], play_to: Callable[[int], None], is_clear: Callable[[], bool]
) -> None:
    """It can take up a run that was left anywhere. It ends early if `play_to` falls short."""
    for look in at:
        if played() < look:
            play_to(look)
        if played() < look or (played() == look and is_clear()):
            return
