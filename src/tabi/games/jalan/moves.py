"""Every move, made once and shared."""

from functools import cache

from tabi.engine import Move
from tabi.games.jalan.figures import (
    ACTIONS,
    ANTICLOCKWISE,
    CLOCKWISE,
    COFFEE,
    DRAWN_TO_CHOOSE,
    MAMA,
    MOST_PLAYERS,
    NO_CARD,
)

Moves = tuple[Move, ...]

DROP = tuple(Move(f"drop {at + 1}", "drop", at) for at in range(DRAWN_TO_CHOOSE))
VOTE = tuple(Move(f"vote {at + 1}", "vote", at) for at in range(2))
PLACE = tuple(Move(f"place {ACTIONS[card]}", "place", card) for card in range(NO_CARD, MAMA))
PICK = tuple(Move(f"pick {seat}", "pick", seat) for seat in range(MOST_PLAYERS))
TARGET = tuple(Move(f"target {seat}", "aim", seat) for seat in range(MOST_PLAYERS))
ROTATE = (Move("rotate clockwise", "aim", CLOCKWISE), Move("rotate anticlockwise", "aim", ANTICLOCKWISE))
PASS, SAY_NO = Move("pass", "pass"), Move("mama", "mama")
DISCARD = {card: Move(f"discard {ACTIONS[card]}", "discard", card) for card in range(COFFEE, MAMA + 1)}
DECIDE = tuple(Move(f"decide {at + 1}", "decide", at) for at in range(2))
ONLY_PASS, PASS_OR_NO = (PASS,), (PASS, SAY_NO)


def all_moves(players: int) -> Moves:
    seats = (*PICK[:players], *TARGET[:players])
    return (*DROP, *VOTE, *PLACE, *seats, *ROTATE, *PASS_OR_NO, *DISCARD.values(), *DECIDE)


@cache
def placements(hand: tuple[int, ...]) -> Moves:
    return tuple(move for card, move in enumerate(PLACE) if card == NO_CARD or card in hand)


@cache
def picks(seats: tuple[int, ...]) -> Moves:
    return tuple(PICK[seat] for seat in seats)


@cache
def targets(players: int, but: int) -> Moves:
    return tuple(TARGET[seat] for seat in range(players) if seat != but)


@cache
def discards(drawn: tuple[int, ...]) -> Moves:
    return tuple(move for card, move in DISCARD.items() if card in drawn)
