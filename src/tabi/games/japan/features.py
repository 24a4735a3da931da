"""A card as a row of whole numbers that say what it does, and never which card it is."""

from tabi.engine.compact import pack
from tabi.games.japan.cards import Card, Highlight
from tabi.games.japan.figures import COUNTED, EXPERIENCES, ICONS, KYOTO, MOOD_STEP, TOKYO, WILD

RATE_UNIT = 6
"""Rates are in sixths of a point, so that `1 per 2 nature` and a set of two or three come out whole."""
FACE_BOUNDS = [1, 1, 1, 6] + [2] * len(ICONS)
HIGHLIGHT_BOUNDS = (
    [6] * len(COUNTED) + [1, 1, 16] + [4 * RATE_UNIT] * len(COUNTED) + [1, 1] + [2] * (len(EXPERIENCES) + 2)
)
"""A number is divided by its bound. One that is larger reads as the bound."""
_LARGEST = 1000


def face(card: Card) -> bytes:
    """There is a card; it can be in Tokyo; in Kyoto. Then its points, and how many of each icon it has."""
    return pack(1, card.city != KYOTO, card.city != TOKYO, card.points, *icons(card))


def icons(card: Card) -> list[int]:
    return [card.icons.count(icon) for icon in range(len(ICONS))]


def highlight(highlight: Highlight) -> bytes:
    needs, rates = [0] * len(COUNTED), [0] * len(COUNTED)
    for need in highlight.needs:
        needs[need.thing] = -1 - need.number if need.at_most else need.number
    for rate in highlight.rates:
        for thing, number in rate.parts:
            rates[thing] += round(RATE_UNIT * rate.points / number / len(rate.parts))
    grants = highlight.grants
    return pack(
        *needs,
        any(len(clause) > 1 for clause in highlight.clauses),
        any(need.today for need in highlight.needs),
        highlight.points,
        *(max(-_LARGEST, min(rate, _LARGEST)) for rate in rates),
        any(len(rate.parts) > 1 or rate.parts[0][1] > 1 for rate in highlight.rates),
        any(rate.today for rate in highlight.rates),
        *map(grants.count, range(len(EXPERIENCES))),
        sum(MOOD_STEP.get(icon, 0) for icon in grants),
        grants.count(WILD),
    )
