"""A deck and a seat's week as flat rows of whole numbers, with a name for each place in them.

Training needs tens of thousands of games, so it compiles the master's features with Numba, which takes such
rows and not `Card` objects. A *book* holds the deck, and a card is known by where its numbers start:
`book[card + CITY]` is its city. A *plan* holds one seat's week and tokens, with the days' conditions.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tabi.games.japan.bots.by_deck import once_a_deck
from tabi.games.japan.cards import FACE_DOWN, Card, Highlight
from tabi.games.japan.figures import BACKS, BEST_BONUS_MATCHES, CARDS_A_DAY, CONDITIONS, COUNTED, DAYS
from tabi.games.japan.state import Position
from tabi.games.japan.tracks import MOOD_POINTS, MOODS, STEP_LEFT, STEP_RIGHT
from tabi.games.japan.trip.journey import Tokens
from tabi.games.japan.week import Entry, Walk, Week, matches

Plan = tuple[int, ...]
WEEK, THINGS = len(DAYS), len(COUNTED)

DAY = CARDS_A_DAY + 2
"""In a plan, a day is how many cards it holds, and then those cards, with room for an extra walk."""
LUXURY, WILDS, RESEARCH, MOOD_BONUSES, OWED, OWED_DAY, CONDITION = range(WEEK * DAY, WEEK * DAY + 7)
"""After the days. `OWED` is the matches of a day whose bonus is still to be chosen."""

LEFT, RIGHT, MOOD_SCORE, PROMISE = range(0, 4 * len(MOODS), len(MOODS))
"""The tables at the head of a book: each mood's steps and score, and `_promise` for each thing and number."""
MOST_COUNTED = 12
POINTS, CITY, IS_WALK, HIGHLIGHT, MATCHES = range(5)
ICONS = MATCHES + len(CONDITIONS)
"""A card's numbers. Every list among them, such as its icons, starts with its length."""
NEED_SIZE, RATE_HEAD, PART_SIZE = 4, 2, 2
"""A need is the fields of `Need`. A rate is its points and `today`, then a list of (thing, number) parts."""


class Book(NamedTuple):
    numbers: list[int]
    cards: list[int]
    walks: list[int]
    """Where each card starts, and a walk of each back."""


def _promise(highlights: Counter[Highlight], thing: int, held: int) -> int:
    """What holding so many of a thing adds to a highlight drawn from this deck, in 64ths of a point."""
    total = 0
    for highlight, copies in highlights.items():
        for need in highlight.needs:
            if need.thing == thing and not need.today:
                share = 64 * (highlight.points + 4 * len(highlight.rates)) // len(highlight.needs)
                if need.at_most:
                    total += copies * share * (held <= need.number)
                else:
                    total += copies * (share * min(held, need.number) ** 2 // max(1, need.number) ** 2)
        for rate in highlight.rates:
            for part, number in rate.parts:
                if part == thing and not rate.today:
                    total += copies * (48 * rate.points * held // (number * len(rate.parts)))
    return total // highlights.total()


def _numbers_of(highlight: Highlight) -> list[int]:
    """Its points, then three lists: clauses, each a list of needs; rates; and grants."""
    numbers = [highlight.points, len(highlight.clauses)]
    for clause in highlight.clauses:
        numbers += [len(clause), *(int(number) for need in clause for number in need)]
    numbers.append(len(highlight.rates))
    for rate in highlight.rates:
        numbers += [rate.points, int(rate.today), len(rate.parts), *(n for part in rate.parts for n in part)]
    return [*numbers, len(highlight.grants), *highlight.grants]


@once_a_deck
def book_of(cards: tuple[Card, ...]) -> Book:
    numbers, highlights = [*STEP_LEFT, *STEP_RIGHT, *MOOD_POINTS], Counter(card.highlight for card in cards)
    numbers += [
        _promise(highlights, thing, held) for thing in range(THINGS) for held in range(MOST_COUNTED + 1)
    ]

    def write(card: Card, city: int) -> int:
        start = len(numbers)
        numbers.extend([card.points, city, int(card is FACE_DOWN), start + ICONS + 1 + len(card.icons)])
        numbers.extend([*card.matches, len(card.icons), *card.icons, *_numbers_of(card.highlight)])
        return start

    return Book(numbers, [write(card, card.city) for card in cards], [write(FACE_DOWN, b) for b in BACKS])


def plan_of(state: Position, seat: int, book: Book) -> Plan:
    player, plan = state.players[seat], list[int]()
    for day in player.week:
        held = [book.cards[entry] if isinstance(entry, int) else book.walks[entry.back] for entry in day]
        plan += [len(day), *held, *[0] * (DAY - 1 - len(day))]
    owed = [0, 0]
    if player.step == "bonus" and (at := player.bonus_day) is not None:
        owed = [min(BEST_BONUS_MATCHES, matches(state.game.cards, player.week[at], state.conditions[at])), at]
    return (*plan, *player.tokens, *owed, *state.conditions)


def week_of(plan: Plan, book: Book) -> Week:
    def entry(start: int) -> Entry:
        return Walk(book.walks.index(start)) if start in book.walks else book.cards.index(start)

    return tuple(tuple(map(entry, plan[first_on(day) : end_of(plan, day)])) for day in range(WEEK))


def tokens_of(plan: Plan) -> Tokens:
    return Tokens(*plan[LUXURY:OWED])


def room_on(plan: Sequence[int], day: int) -> int:
    return max(0, CARDS_A_DAY - plan[day * DAY])


def first_on(day: int) -> int:
    """Where in a plan the day's first card is."""
    return day * DAY + 1


def end_of(plan: Sequence[int], day: int) -> int:
    """Where in a plan the day's cards stop."""
    return first_on(day) + plan[day * DAY]


def slots(plan: Plan) -> list[tuple[int, int]]:
    """Each day with room, and each place in it."""
    return [
        (day, place)
        for day in range(WEEK)
        if plan[day * DAY] < CARDS_A_DAY
        for place in range(plan[day * DAY] + 1)
    ]


def insert(plan: list[int], book: Sequence[int], card: int, day: int, place: int) -> None:
    """A single match has only one bonus, so that is taken. A better one is left owed."""
    first, held = first_on(day), plan[day * DAY]
    for at in range(first + held, first + place, -1):
        plan[at] = plan[at - 1]
    plan[first + place], plan[first - 1] = card, held + 1
    if held + 1 == CARDS_A_DAY:
        matched = 0
        for at in range(first, first + CARDS_A_DAY):
            matched += book[plan[at] + MATCHES + plan[CONDITION + day]]
        if matched == 1:
            plan[MOOD_BONUSES] += 1
        elif matched:
            plan[OWED], plan[OWED_DAY] = min(matched, BEST_BONUS_MATCHES), day


def with_more(plan: Plan, token: int, number: int) -> Plan:
    return (*plan[:token], plan[token] + number, *plan[token + 1 :])


def nothing_owed(plan: Plan) -> Plan:
    return (*plan[:OWED], 0, 0, *plan[CONDITION:])
