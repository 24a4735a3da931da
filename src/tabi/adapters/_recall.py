"""A game in progress that can tell all that each seat has seen and done in it."""

import json
from hashlib import blake2b
from typing import NamedTuple, Self

from tabi.adapters._chance import Draw, after, generators
from tabi.engine import Move, State


def view_text(state: State, seat: int) -> str:
    return json.dumps(state.view(seat), separators=(",", ":"))


class _Memory(NamedTuple):
    """One seat's memory up to some move. Copies of a game share it, so `state` is never played on."""

    state: State
    moves_seen: int = 0
    own_moves: tuple[str, ...] = ()
    earlier: str = ""
    """A digest of the views before `view`, with the seat's own moves in their places among them."""
    view: str = ""


class Recalled:
    """A memory is brought up to date only when it is asked for, so a playout pays for none."""

    __slots__ = ("_generators", "_memories", "played", "state")

    def __init__(self, state: State) -> None:
        self.state, self._generators = state, generators(state)
        self.played: list[tuple[int, Move, tuple[int, ...]]] = []
        """Each move, with the outcomes of its chance."""
        self._memories = [_Memory(state.copy())] * state.game.players

    def __deepcopy__(self, memo: object) -> Self:
        twin = object.__new__(type(self))
        twin.state, twin.played, twin._memories = self.state.copy(), self.played[:], self._memories[:]
        twin._generators = self._generators
        return twin

    def play(self, seat: int, move: Move, outcomes: tuple[int, ...]) -> Draw | None:
        """If the move needs more chance than `outcomes`, nothing changes, and it gives the next draw."""
        if isinstance(state := after(self.state, self._generators, seat, move, outcomes), Draw):
            return state
        self.state = state
        self.played.append((seat, move, outcomes))
        return None

    def sample(self, seat: int, seed: int) -> "Recalled":
        """The seat keeps its memory. The others' start here, because their real ones hold their secrets."""
        memory, world = self._memory(seat), Recalled(self.state.sample(seat, seed))
        world._memories[seat] = memory._replace(state=world._memories[seat].state, moves_seen=0)
        return world

    def recall(self, seat: int) -> str:
        """The same text for two games only if the seat has seen and done the same in both."""
        memory = self._memory(seat)
        return f"moves: {', '.join(memory.own_moves)}\nearlier: {memory.earlier}\nview: {memory.view}"

    def _memory(self, seat: int) -> _Memory:
        state, moves_seen, own_moves, earlier, view = self._memories[seat]
        view = view or view_text(state, seat)
        for mover, move, outcomes in self.played[moves_seen:]:
            moved = after(state, self._generators, mover, move, outcomes)
            assert isinstance(moved, State)
            state = moved
            before, view = view, view_text(state, seat)
            # Another's move that leaves the view alone leaves no trace: even that it was made is secret.
            if mover == seat or view != before:
                own = (move,) if mover == seat else ()
                earlier = blake2b("\n".join((earlier, before, *own)).encode(), digest_size=16).hexdigest()
                own_moves += own
        memory = self._memories[seat] = _Memory(state, len(self.played), own_moves, earlier, view)
        return memory
