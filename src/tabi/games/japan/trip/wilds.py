"""The ways of spending wilds that are worth a thought."""

from functools import lru_cache

from tabi.games.japan.cards import Highlight
from tabi.games.japan.figures import EXPERIENCE_STEPS, EXPERIENCE_TOP, EXPERIENCES
from tabi.games.japan.tracks import Counts, count, experience_points, experience_spaces, pack

Spend = tuple[int, ...]
"""One experience for each wild."""
MOST_SPENDS = 2000


def for_highlight(highlight: Highlight, counts: Counts, wilds: int, revision: int) -> list[Spend]:
    """Every least spending that changes what the highlight gives. Any other wild can wait and lose nothing.

    In revision 1 a wild can fail it on purpose, since what it grants may be unwelcome. The list stops just
    past `MOST_SPENDS`, so a caller that needs them all checks for that.
    """
    spends: dict[Spend, None] = {(): None}
    needed: Spend = ()
    for thing, least in highlight.requires:
        if thing < len(EXPERIENCES):
            needed += (thing,) * (least - count(counts, thing))
            if revision == 1 and not least and wilds and highlight.grants:
                spends[thing,] = None
    if len(needed) > wilds or not highlight.is_met(counts + pack(needed)):
        return [()]
    found = [tuple(sorted(needed))]
    spends[found[0]] = None
    for spend in found:
        have = counts + pack(spend)
        for _, things in highlight.per:
            sets = min(count(have, thing) for thing in things)
            short = tuple(thing for thing in things if count(have, thing) == sets)
            more = tuple(sorted(spend + short))
            if max(short) < len(EXPERIENCES) and len(more) <= wilds and more not in spends:
                spends[more] = None
                found.append(more)
        if len(spends) > MOST_SPENDS:
            break
    return list(spends)


def at_the_end(counts: Counts, wilds: int) -> tuple[int, Spend]:
    """The most that the experience track can score, and the fewest wilds that get it."""
    return _best(tuple(min(space, EXPERIENCE_TOP) for space in experience_spaces(counts)), wilds)


@lru_cache(maxsize=1 << 15)
def _best(spaces: tuple[int, ...], wilds: int) -> tuple[int, Spend]:
    if not spaces:
        return 0, ()
    space, icon = spaces[-1], len(spaces) - 1
    best: tuple[int, Spend] = (-1, ())
    for target in (space, *(step for step in EXPERIENCE_STEPS if 0 < step - space <= wilds)):
        points, spend = _best(spaces[:-1], wilds - (target - space))
        points, spend = points + experience_points(target), spend + (icon,) * (target - space)
        if (points, -len(spend)) > (best[0], -len(best[1])):
            best = points, spend
    return best
