"""Every move and its notation. Moves are made once and shared."""

from collections.abc import Callable, Iterator, Sequence, Sized
from functools import cache
from operator import itemgetter

from tabi.engine import Move
from tabi.games.japan.cards import Card
from tabi.games.japan.figures import (
    BACKS,
    CARDS_A_DAY,
    CITIES,
    DAYS,
    EITHER,
    EXPERIENCES,
    RESEARCH_CARDS,
    TRAINS,
)

Moves = tuple[Move, ...]
KEPT_WHOLE, KEPT_OF_MORE = 1000, 400
"""The cards whose moves are kept: all of a deck up to the first size, and only so many of a larger one."""

SLOTS = tuple((day, place) for day in range(len(DAYS)) for place in range(CARDS_A_DAY))

DRAW_MOVES = tuple(Move(f"draw {CITIES[back]}", "draw", back) for back in BACKS)
RESEARCH_MOVES = tuple(
    Move(f"research {tokyo} tokyo", "research", tokyo) for tokyo in range(RESEARCH_CARDS + 1)
)
WALK_PLACES = tuple(
    tuple(
        Move(f"place walk {code} {place + 1}", "place walk", day, place) for place in range(CARDS_A_DAY + 1)
    )
    for day, code in enumerate(DAYS)
)
WALK_SLOTS = tuple(WALK_PLACES[day][place] for day, place in SLOTS)
BONUS_MOOD, BONUS_RESEARCH, BONUS_WILD, BONUS_TRAIN = (
    Move(f"bonus {name}", f"bonus {name}") for name in ("mood", "research", "wild", "train")
)
BONUS_WALKS = tuple(Move(f"bonus walk {CITIES[back]}", "bonus walk", back) for back in BACKS)
TOKEN_BONUSES: tuple[Moves, ...] = (
    (),
    (BONUS_MOOD,),
    (BONUS_MOOD, BONUS_RESEARCH, BONUS_WILD),
    (BONUS_MOOD, BONUS_RESEARCH, BONUS_WILD, BONUS_TRAIN),
)
"""What a day can earn, by its matching icons. The last may be an extra walk instead."""
PASS = Move("pass", "pass")
ONLY_PASS = (PASS,)

CITY_MOVES = tuple(Move(f"city {CITIES[city]}", "city", city) for city in BACKS)
TRAIN_MOVES = tuple(Move(f"train {name}", "train", train) for train, name in enumerate(TRAINS))
FACE_MOVES = (Move("face down", "face", False), Move("face up", "face", True))
WILD_MOVES = tuple(Move(f"wild {name}", "wild", icon) for icon, name in enumerate(EXPERIENCES))
KEEP_WILDS = Move("keep wilds", "keep")
AGENT_MOVES = tuple(Move(f"agent {name}", "agent", icon) for icon, name in enumerate(EXPERIENCES))

CARDLESS = (
    *DRAW_MOVES,
    *RESEARCH_MOVES,
    *(move for day in WALK_PLACES for move in day),
    *(BONUS_MOOD, BONUS_RESEARCH, BONUS_WILD, BONUS_TRAIN, *BONUS_WALKS, PASS),
    *(*CITY_MOVES, *TRAIN_MOVES, *FACE_MOVES, *WILD_MOVES, KEEP_WILDS, *AGENT_MOVES),
)


class CardMoves:
    """The moves that name one card."""

    __slots__ = ("discard", "give", "give_and_draw", "place", "walk")

    def __init__(self, index: int, card: Card, discard: Move) -> None:
        self.place = tuple(
            Move(f"place {card.id} {DAYS[day]} {place + 1}", "place", index, day, place)
            for day, place in SLOTS
        )
        self.walk = tuple(Move(f"walk {card.id} {CITIES[back]}", "walk", index, back) for back in BACKS)
        self.discard = discard
        self.give = Move(f"give {card.id}", "give", index, card.city)
        backs = BACKS if card.city == EITHER else ()
        self.give_and_draw = tuple(Move(f"give {card.id} {CITIES[b]}", "give", index, b) for b in backs)

    def __iter__(self) -> Iterator[Move]:
        return iter((*self.place, *self.walk, self.discard, self.give, *self.give_and_draw))


class MoveBook(dict[int, CardMoves]):
    """A deck's moves by card, each made when it is first needed."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self.room = len(cards) if len(cards) <= KEPT_WHOLE else KEPT_OF_MORE
        self.discards = tuple(Move(f"discard {card.id}", "discard", at) for at, card in enumerate(cards))

    def __missing__(self, index: int) -> CardMoves:
        if len(self) >= self.room:
            self.clear()
        moves = self[index] = CardMoves(index, self.cards[index], self.discards[index])
        return moves


def all_moves(book: MoveBook) -> Moves:
    return (*CARDLESS, *(move for card in range(len(book.cards)) for move in book[card]))


def open_slots(week: Sequence[Sized]) -> Callable[[Moves], Moves]:
    """Picks, from one move for each of `SLOTS`, those that are open in this week."""
    mon, tue, wed, thu, fri, sat = week
    return _open_slots(len(mon), len(tue), len(wed), len(thu), len(fri), len(sat))


@cache
def _open_slots(*held: int) -> Callable[[Moves], Moves]:
    slots = [at for at, (day, place) in enumerate(SLOTS) if place <= held[day] < CARDS_A_DAY]
    return itemgetter(*slots) if len(slots) > 1 else itemgetter(slice(slots[0], slots[0] + 1))
