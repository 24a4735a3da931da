"""An itinerary as a state holds it: six tuples of card numbers, in which a walk is `~number`."""

from collections.abc import Sequence

from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.figures import CARDS_A_DAY, DAYS
from tabi.games.japan.scoring import Stop

Week = tuple[tuple[int, ...], ...]
EMPTY_WEEK: Week = ((),) * len(DAYS)


def inserted(week: Week, day: int, place: int, entry: int) -> Week:
    days, cards = [*week], [*week[day]]
    cards.insert(place, entry)
    days[day] = tuple(cards)
    return tuple(days)


def removed(week: Week, day: int, place: int) -> Week:
    days, cards = list(week), week[day]
    days[day] = cards[:place] + cards[place + 1 :]
    return tuple(days)


def shape_of(week: Week) -> int:
    """How many of its three cards each day has, in two bits a day."""
    return sum(min(len(cards), CARDS_A_DAY) << 2 * day for day, cards in enumerate(week))


def matches(cards: Sequence[Card], entries: Sequence[int], condition: int) -> int:
    """The icons of a day that match its condition. A walk shows only its back."""
    total = 0
    for entry in entries:
        total += (cards[entry] if entry >= 0 else FACE_DOWN).matches[condition]
    return total


def stops_of(cards: Sequence[Card], week: Week, hide_walks: bool = False) -> tuple[Stop, ...]:
    stops = []
    for day, entries in enumerate(week):
        last = len(entries) - 1
        for place, entry in enumerate(entries):
            if entry >= 0:
                card = cards[entry]
                stop = (day, card, card.city, False, place == last)
            else:
                card = cards[~entry]
                stop = (day, FACE_DOWN if hide_walks else card, card.back, True, place == last)
            stops.append(tuple.__new__(Stop, stop))  # Three times as fast as Stop(...).
    return tuple(stops)
