"""What `tabi check` tells a designer about cards that are allowed, but surely not as they were meant."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import combinations, product
from math import ceil

from tabi.content import Sheet
from tabi.content.fitting import height, note_if_crowded
from tabi.games.japan.card_syntax import write_need
from tabi.games.japan.card_words import gives
from tabi.games.japan.card_words import needs as needs_in_words
from tabi.games.japan.cards import FACE_DOWN, Card, Need
from tabi.games.japan.figures import (
    BACKS,
    CALM,
    CARDS_A_DAY,
    CITY_DAY,
    DAYS,
    EITHER,
    EXPERIENCES,
    ICONS,
    TRAIN,
    WALK,
    WILD,
)
from tabi.words import msg

ROOM_MM = 67
SLOTS_A_DAY = CARDS_A_DAY + 1
SLOTS = SLOTS_A_DAY * len(DAYS)


def review(sheet: Sheet, cards: tuple[Card, ...]) -> None:
    reach = _Reach(cards)
    for row, card in zip(sheet.rows, cards, strict=True):
        note_if_crowded(row, _printed_height(card), ROOM_MM)
        reasons = [_why_never(needs, card, reach) for needs in product(*card.highlight.clauses)]
        if all(reasons):
            row.note("requires", msg("This highlight can never be met: {reason}.", reason=reasons[0]))
        elif reason := next(filter(None, (_why_never([n], card, reach) for n in card.highlight.needs)), None):
            row.note("requires", msg("One side of this 'or' can never be met: {reason}.", reason=reason))


def _printed_height(card: Card) -> float:
    """Of all but the picture, in millimetres, with the sizes of `page/print.css`."""
    highlight = card.highlight
    words = f"With {needs_in_words(highlight)}: {gives(highlight)}."
    terms = [(2, need.today) for need in highlight.needs] + [
        (1.5 + 1.6 * len(r.parts), r.today) for r in highlight.rates
    ]
    ems = 3 + 1.3 * len(highlight.grants) + sum(wide + 2.3 * today for wide, today in terms)
    ems += 1.5 * (len(highlight.needs) - len(highlight.clauses))
    return (
        5.9 * max(1, ceil(len(card.icons) / 5))
        + height(card.name, 11, 52, bold=True, leading=1.2)
        + height(card.text, 8, 52.5, leading=1.2)
        + 5.6 * ceil(ems / 13)
        + height(words, 9, 53.5, leading=1.2)
    )


class _Reach:
    """The most of a thing that any week with these cards could count. It errs only on the high side."""

    def __init__(self, cards: Sequence[Card]) -> None:
        def richest(thing: int) -> list[Card]:
            return nlargest(SLOTS, [*cards, *[FACE_DOWN] * SLOTS], key=lambda card: card.icons.count(thing))

        def granted(*gifts: int) -> int:
            each = (sum(map(card.highlight.grants.count, gifts)) for card in cards)
            return sum(nlargest(len(DAYS) - 1, each))

        self.richest = [richest(icon) for icon in range(len(ICONS))]
        # Each day's bonus may be a wild, or a luxury train with its calm.
        self.besides = [
            granted(icon, WILD) + len(DAYS)
            if icon < len(EXPERIENCES)
            else granted(icon) + len(DAYS) * (icon == CALM)
            for icon in range(len(ICONS))
        ]

    def most(self, card: Card, thing: int, today: bool) -> int:
        slots = SLOTS_A_DAY if today else SLOTS
        if thing >= CITY_DAY:
            return len(DAYS) - (card.city != EITHER and thing - CITY_DAY not in (card.city, card.back))
        if thing in (WALK, TRAIN):
            return slots - (thing == TRAIN)
        others = [card, *[other for other in self.richest[thing] if other is not card]][:slots]
        return sum(other.icons.count(thing) for other in others) + (0 if today else self.besides[thing])


def _why_never(needs: Sequence[Need], card: Card, reach: _Reach) -> str | None:
    for need in needs:
        if need.at_most and card.icons.count(need.thing) > need.number:
            return msg("the card's own icons rule out '{need}'", need=write_need(need))
        if not need.at_most and need.number > (most := reach.most(card, need.thing, need.today)):
            return msg(
                "it asks for '{need}', and no trip can have more than {n}", need=write_need(need), n=most
            )
    for one, other in combinations(needs, 2):
        if _clash(one, other) or _clash(other, one):
            return msg("'{a}' and '{b}' cannot both be true", a=write_need(one), b=write_need(other))
    if Need(TRAIN, 0, at_most=True) in needs and not any(_stays_in(city, needs, card) for city in BACKS):
        return msg("a trip with no trains spends every day in this card's city")
    return None


def _stays_in(city: int, needs: Sequence[Need], card: Card) -> bool:
    """Whether a week that is all in one city can hold this card, and agrees with what it asks of the days."""
    days = [need for need in needs if need.thing >= CITY_DAY]
    return (card.city == EITHER or city in (card.city, card.back)) and all(
        need.number > 0 if need.thing == CITY_DAY + city else need.at_most for need in days
    )


def _clash(least: Need, other: Need) -> bool:
    if least.at_most:
        return False
    if not other.at_most:
        return CITY_DAY <= least.thing < other.thing and least.number + other.number > len(DAYS)
    if least.thing != other.thing or least.number <= other.number or (other.today and not least.today):
        return False
    # A wild, or a luxury train's calm, counts towards the one and not against the other.
    return least.today or not (least.thing < len(EXPERIENCES) or least.thing == CALM)
