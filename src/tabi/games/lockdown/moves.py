"""Every move, made once and shared. A move that names a seat has it as its argument."""

from functools import cache

from tabi.engine import Move
from tabi.games.lockdown.figures import DIE, MOST_PLAYERS

Moves = tuple[Move, ...]

ROLL, POOL = Move("roll", "roll"), Move("pool", "pool")
JOIN, DECLINE = Move("join", "join"), Move("decline", "decline")
WEAR_MASK, GO_TO_HOSPITAL = Move("mask", "mask"), Move("hospital", "hospital")
ACCEPT = Move("accept", "accept")
AT_SEAT = {
    kind: tuple(Move(f"{kind} {seat}", kind, seat) for seat in range(MOST_PLAYERS))
    for kind in ("name", "give", "deflect")
}
ONLY_ROLL, ROLL_OR_POOL = (ROLL,), (ROLL, POOL)
POOL_OR_DECLINE, JOIN_OR_DECLINE = (POOL, DECLINE), (JOIN, DECLINE)
MASK_OR_HOSPITAL = (WEAR_MASK, GO_TO_HOSPITAL)
WALK = {die: Move(f"walk {die}", "walk", die) for die in range(1, DIE + 1)}
TAKE_MOOD, SHIFT_THREAT = Move("mood", "mood"), Move("threat", "threat")
MOOD_OR_THREAT = (TAKE_MOOD, SHIFT_THREAT)


def all_moves(players: int) -> Moves:
    at_seats = (move for row in AT_SEAT.values() for move in row[:players])
    second_edition = (*WALK.values(), *MOOD_OR_THREAT)
    return (*ROLL_OR_POOL, *JOIN_OR_DECLINE, *MASK_OR_HOSPITAL, ACCEPT, *at_seats, *second_edition)


@cache
def at_seats(kind: str, living: tuple[int, ...], but: int | None) -> Moves:
    chosen = tuple(AT_SEAT[kind][seat] for seat in living if seat != but)
    return (*chosen, ACCEPT) if kind == "deflect" else chosen
