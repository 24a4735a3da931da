"""The ways of spending wilds that are worth a thought."""

from functools import lru_cache
from itertools import product

from tabi.games.japan.cards import Highlight, Need
from tabi.games.japan.figures import EXPERIENCE_STEPS, EXPERIENCE_TOP, EXPERIENCES
from tabi.games.japan.tracks import Counts, count, experience_points, experience_spaces, off_card_gains, pack

Spend = tuple[int, ...]
"""One experience for each wild."""
MOST_SPENDS = 2000


def for_highlight(highlight: Highlight, counts: Counts, wilds: int, revision: int) -> list[Spend]:
    """Every least spending that changes what the highlight gives. Any other wild can wait and lose nothing.

    In revision 1 a wild can fail it on purpose, since what it grants may be unwelcome. The list stops just
    past `MOST_SPENDS`, so a caller that needs them all checks for that.
    """
    if not wilds:
        return [()]
    gains = off_card_gains(revision)
    found = []
    for needs in product(*highlight.clauses):
        needed = _enough([need for need in needs if not need.at_most], counts)
        met = len(needed) <= wilds and highlight.is_met(counts + sum([gains[icon] for icon in needed]))
        if met and needed not in found:
            found.append(needed)
    if not found:
        return [()]
    spends: dict[Spend, None] = {(): None}
    if revision == 1 and (highlight.grants or not highlight.is_plain):
        for clause in highlight.clauses:
            spoiled = _enough([n._replace(number=n.number + 1) for n in clause if n.at_most], counts)
            if len(spoiled) <= wilds:
                spends[spoiled] = None
    spends |= dict.fromkeys(found)
    rates = [rate for rate in highlight.rates if rate.points > 0 and not rate.today]
    grown = set(found)
    for spend in found:
        have = counts + pack(spend)
        for rate in rates:
            sets = rate.sets(have) + 1
            short = [thing for thing, number in rate.parts for _ in range(sets * number - count(have, thing))]
            more = tuple(sorted((*spend, *short)))
            if max(short) < len(EXPERIENCES) and len(more) <= wilds and more not in grown:
                spends[more] = None
                grown.add(more)
                found.append(more)
        if len(spends) > MOST_SPENDS:
            break
    return list(spends)


def _enough(needs: list[Need], counts: Counts) -> Spend:
    """The fewest wilds that bring each need up to its number, of those that wilds count for."""
    short = [0] * len(EXPERIENCES)
    for thing, number, _, today in needs:
        if thing < len(EXPERIENCES) and not today:
            short[thing] = max(short[thing], number - count(counts, thing))
    return tuple([icon for icon, number in enumerate(short) for _ in range(number)])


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
