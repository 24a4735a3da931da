"""An itinerary: six days, each a tuple of card numbers and walks from top to bottom."""

from collections.abc import Sequence
from typing import NamedTuple

from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.figures import DAYS
from tabi.games.japan.trip.scoring import Stop


class Walk(NamedTuple):
    """A card lying face down. It holds only what anybody can see, so a week gives nothing away."""

    back: int
    number: int = 0
    """How many walks its owner took before it, which finds its card in `Position.under_walks`."""


Cards = tuple[int, ...]
Entry = int | Walk
Day = tuple[Entry, ...]
Week = tuple[Day, ...]
EMPTY_WEEK: Week = ((),) * len(DAYS)


def inserted(week: Week, day: int, place: int, entry: Entry) -> Week:
    days, cards = [*week], [*week[day]]
    cards.insert(place, entry)
    days[day] = tuple(cards)
    return tuple(days)


def face_up(week: Week) -> list[int]:
    return [entry for day in week for entry in day if isinstance(entry, int)]


def matches(cards: Sequence[Card], day: Day, condition: int) -> int:
    """The icons of a day that match its condition. A walk shows only its back."""
    total = 0
    for entry in day:
        total += (cards[entry] if isinstance(entry, int) else FACE_DOWN).matches[condition]
    return total


def stops_of(
    cards: Sequence[Card], week: Week, under_walks: Cards = (), first_day: int = 0
) -> tuple[Stop, ...]:
    """Without `under_walks`, no walk has a card."""
    stops = []
    for day, entries in enumerate(week, first_day):
        last = len(entries) - 1
        for place, entry in enumerate(entries):
            if isinstance(entry, int):
                card = cards[entry]
                stop = (day, card, card.city, False, place == last)
            else:
                card = cards[under_walks[entry.number]] if under_walks else FACE_DOWN
                stop = (day, card, entry.back, True, place == last)
            stops.append(tuple.__new__(Stop, stop))  # Three times as fast as Stop(...).
    return tuple(stops)
