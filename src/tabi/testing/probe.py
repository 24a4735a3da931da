"""Ways to look at a state from outside, which the checks share."""

import json
from collections.abc import Iterator

from tabi.engine import Json, Move, Rng, State

MAX_MOVES = 20_000


class GameFault(AssertionError):
    """A game broke the protocol. The message says how, and in which seeded game."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise GameFault(fault)


def _told(state: State, seat: int | None, view: Json) -> str:
    """Key order counts, since it could carry a secret too."""
    told: list[object] = [view, state.log(seat), list(state.to_act()), repr(state.result)]
    if seat is not None:
        moves = state.moves(seat)
        told += [list(moves), [state.label(seat, move) for move in moves], state.preview(seat)]
        told += [state.can_take_back(seat), state.pause(seat)]
    return json.dumps(told, check_circular=False)


def knowledge(state: State, seat: int | None) -> str:
    """All that the state tells one seat."""
    return _told(state, seat, state.view(seat))


def portrait(state: State) -> list[str]:
    """What the state tells everyone. The common part of the views comes once, in the spectator's."""
    seats = range(state.game.players)
    return [knowledge(state, None), *(_told(state, seat, state.own_view(seat)) for seat in seats)]


def random_move(state: State, rng: Rng) -> tuple[int, Move]:
    seats = state.to_act()
    require(seats, "No seat can move, but the game has no result.")
    seat = rng.choice(seats)
    moves = state.moves(seat)
    require(moves, f"Seat {seat} is in `to_act`, but has no legal move.")
    return seat, rng.choice(moves)


def play_on(state: State, seed: int) -> list[object]:
    """Play to the end at random, in place, and return the moves."""
    rng = Rng(seed)
    story: list[object] = []
    while state.result is None:
        require(len(story) < MAX_MOVES, f"The game does not end within {MAX_MOVES:,} moves.")
        seat, move = random_move(state, rng)
        story.append((seat, len(state.moves(seat)), str(move)))
        state.play(seat, move)
    return story


def play_out(state: State, seed: int) -> list[object]:
    """The same, with enough of the story to tell two games apart."""
    start, moves = portrait(state), play_on(state, seed)
    return [start, *moves, portrait(state)] if moves else [start]


def is_plain(value: object) -> bool:
    """Whether this is JSON data that would come back from a round trip as it went in."""
    if type(value) is dict:
        return all(isinstance(key, str) and is_plain(item) for key, item in value.items())
    if type(value) is list:
        return all(map(is_plain, value))
    if type(value) is float:
        return abs(value) < float("inf")
    return value is None or type(value) in (int, bool) or isinstance(value, str)


def wreck(value: object) -> None:
    """Overwrite every list and dict in JSON data, as a careless caller might."""
    if isinstance(value, dict):
        for item in list(value.values()):
            wreck(item)
        value.clear()
        value["wrecked"] = True
    elif isinstance(value, list):
        for item in list(value):
            wreck(item)
        value[:] = ["wrecked"]


def generators(state: State) -> Iterator[Rng]:
    """The generators that a state holds directly."""
    names = [name for cls in type(state).__mro__ for name in getattr(cls, "__slots__", ())]
    for name in (*names, *getattr(state, "__dict__", ())):
        if isinstance(found := getattr(state, name, None), Rng):
            yield found
