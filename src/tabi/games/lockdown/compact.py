"""Tokyo Lockdown as small, scaled arrays. They have one shape for both editions, and for any content."""

from collections.abc import Sequence
from itertools import chain
from operator import itemgetter

from tabi.engine import Move
from tabi.engine.compact import CompactEncoder, SeatedActions, by_seat, pack, tally
from tabi.engine.encoder import Part
from tabi.games.lockdown import moves
from tabi.games.lockdown.arrays import PHASES
from tabi.games.lockdown.board import SQUARES
from tabi.games.lockdown.components import Components
from tabi.games.lockdown.figures import DEAD, DIE, TRIES_TO_LEAVE
from tabi.games.lockdown.scenarios import KINDS, MOST_MOOD, PILES
from tabi.games.lockdown.state import Position

MASKS, SQUARES_TO_GO, OF_A_KIND = 3, 40, 16
"""More than these read the same."""
_PHASES = {phase: tally(len(PHASES), at) for at, phase in enumerate(PHASES)}
_FACES = tuple(range(1, DIE + 1))


class CompactLockdown(CompactEncoder[Components, Position]):
    def lay_out(self, game: Components) -> dict[str, Part]:
        seats = game.players
        self._in_order = [itemgetter(*around) for around in self.around]
        self._kinds = bytes(KINDS.index(card.kind) for card in game.scenarios)
        self._cards: dict[int | None, bytes] = {
            at: tally(len(KINDS), self._kinds[at]) + pack(card.mood, card.risk)
            for at, card in enumerate(game.scenarios)
        }
        self._cards[None] = tally(len(KINDS) + 2)
        kinds = [tally(len(SQUARES), [*SQUARES].index(kind)) for kind in game.kinds]
        self._squares = [
            pack(len(kinds) - square) + b"".join(kinds[each] for each in ahead)
            for square, ahead in enumerate(game.ahead)
        ]
        self._piles: list[tuple[list[int], bytes]] = [([], tally(len(KINDS)))] * len(PILES)
        self._nothing_due = tally(seats)
        return {
            "phase": Part((len(PHASES),)),
            "marks": Part((4, seats)),
            "given": Part((seats,), DIE),
            "threat": Part((1,), game.panic_at),
            "stake": Part((1,), DIE, -DIE),
            "met": Part((1,)),
            "mood": Part((seats,), game.max_mood, DEAD),
            "hospital": Part((seats,), TRIES_TO_LEAVE),
            "masks": Part((seats,), MASKS),
            "due": Part((seats,), DIE, -DIE),
            "dice": Part((DIE,), 2),
            "card_kind": Part((len(KINDS),)),
            "card_figures": Part((2,), MOST_MOOD, -MOST_MOOD),
            "piles": Part((len(PILES), len(KINDS)), OF_A_KIND),
            "road": Part((seats, 1 + DIE * len(SQUARES)), [SQUARES_TO_GO] + [1] * DIE * len(SQUARES)),
        }

    def read(self, state: Position, seat: int) -> Sequence[bytes]:
        around, in_order = self.around[seat], self._in_order[seat]
        mood, hospital, masks = in_order(state.mood), in_order(state.in_hospital), in_order(state.masks)
        return (
            _PHASES[state.phase],
            by_seat(around, state.turn),
            by_seat(around, *state.living),
            by_seat(around, *state.amulets),
            by_seat(around, *state.pool),
            by_seat(around, *state.given),
            pack(state.threat, state.stake, state.met, *mood, *hospital, *masks),
            _due(state, around) if state.due else self._nothing_due,
            by_seat(_FACES, *state.dice),
            self._cards[state.card],
            self._pile(0, state.home),
            self._pile(1, state.work),
            *map(self._squares.__getitem__, in_order(state.squares)),
        )

    def _pile(self, at: int, cards: list[int]) -> bytes:
        if cards != self._piles[at][0]:
            kinds = bytes(map(self._kinds.__getitem__, cards))
            self._piles[at] = cards[:], pack(*map(kinds.count, range(len(KINDS))))
        return self._piles[at][1]

    def name_actions(self, game: Components) -> Sequence[str]:
        listed = moves.all_moves(game.players)
        self._actions = SeatedActions(listed, game.players, [*chain(*moves.AT_SEAT.values())])
        return self._actions.names

    def actions(self, state: Position, seat: int, moves: Sequence[Move]) -> tuple[int, ...]:
        return self._actions.of(seat, moves)


def _due(state: Position, around: tuple[int, ...]) -> bytes:
    changes = dict.fromkeys(around, 0)
    for due in state.due:
        changes[due.seat] += due.change
    return pack(*changes.values())
