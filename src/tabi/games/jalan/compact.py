"""Jalan-Jalan as small, scaled arrays. A destination is its points, so they have one shape for any deck."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from tabi.engine import Move
from tabi.engine.compact import REMEMBERED, CompactEncoder, SeatedActions, by_seat, pack, tally
from tabi.engine.encoder import Part
from tabi.games.jalan import moves
from tabi.games.jalan.arrays import PHASES
from tabi.games.jalan.components import Components
from tabi.games.jalan.figures import (
    ACTIONS,
    ANTICLOCKWISE,
    BRAINSTORM,
    CLOCKWISE,
    DRAWN_TO_CHOOSE,
    EVERYONE,
    INTERESTS,
    MOST_POINTS,
    NO_VOTE,
    STARTING_HAND,
)
from tabi.games.jalan.state import Discards, Ints, Position

Tiles = tuple[tuple[int, int | None], ...]
"""For each seat, its open interest and its secret one, if that is known."""
CARDS, COPIES = len(ACTIONS), 6
_PHASES = {phase: tally(len(PHASES), at) for at, phase in enumerate(PHASES)}
_VOTES = {vote: tally(2, vote) for vote in (NO_VOTE, 0, 1)}
_CARDS, _NO_CARDS = [tally(CARDS, card) for card in range(CARDS)], tally(CARDS)
_WAYS = (CLOCKWISE, ANTICLOCKWISE)


class CompactJalan(CompactEncoder[Components, Position]):
    def lay_out(self, game: Components) -> dict[str, Part]:
        self._points = [place.points for place in game.destinations]
        seats, interests, planned = game.players, len(INTERESTS), MOST_POINTS * game.rounds
        place = [MOST_POINTS] * interests + [2 * MOST_POINTS] * seats
        self._in_order = [itemgetter(*around) for around in self.around]
        self._plans: list[tuple[object, Tiles, bytes]] = [(None, (), b"")] * seats
        """For each seat, what its tiles, plan and options were last made from, and what came of it."""
        self._none_placed = [0] * seats
        self._nothing_drawn = tally(DRAWN_TO_CHOOSE * len(place))
        return {
            "phase": Part((len(PHASES),)),
            "tiles": Part((seats, 2, interests)),
            "plan": Part((interests + seats,), [planned] * interests + [2 * planned] * seats),
            "options": Part((2, len(place)), place),
            "drawn": Part((DRAWN_TO_CHOOSE, len(place)), place),
            "marks": Part((7, seats)),
            "mamas": Part((seats,), 2),
            "rotation": Part((2,)),
            "called": Part((CARDS,)),
            "placed": Part((CARDS,)),
            "hand": Part((CARDS,), STARTING_HAND),
            "ideas": Part((CARDS,), DRAWN_TO_CHOOSE),
            "action_discards": Part((CARDS,), COPIES),
            "rounds_left": Part((1,), game.rounds),
            "cards": Part((seats,), 2 * STARTING_HAND),
            "face_down": Part((seats,)),
            "votes": Part((seats, 2)),
        }

    def read(self, state: Position, seat: int) -> Sequence[bytes]:
        around, phase, in_order = self.around[seat], state.phase, self._in_order[seat]
        plan = (
            state.open_tiles,
            state.secret_tiles,
            state.seen_by,
            phase == "over",
            state.totals,
            state.options,
        )
        if plan != self._plans[seat][0]:
            self._plans[seat] = plan, *self._plan(state, around)
        _, known, planned = self._plans[seat]
        drawn, ideas = self._nothing_drawn, _NO_CARDS
        if state.drawn and seat in state.acting:
            if phase == "ideas":
                ideas = tally(CARDS, *state.drawn)
            else:
                drawn = _worth(known, DRAWN_TO_CHOOSE, [self._points[place] for place in state.drawn])
        hand, placed, face_down = state.hands[seat], state.face_down[seat], state.face_down
        if phase == "discussion":  # The card is only chosen so far, and nobody is told that there is one.
            face_down = self._none_placed
            if placed:
                hand = hand[: hand.index(placed)] + hand[hand.index(placed) + 1 :]
        return (
            _PHASES[phase],
            planned,
            drawn,
            by_seat(around, *state.acting),
            _marks(
                around,
                state.leader,
                state.away,
                state.loudest,
                state.shown,
                state.chain,
                state.aim,
                state.called,
            ),
            _CARDS[placed],
            tally(CARDS, *hand),
            ideas,
            _seen_to_go(state.action_discards, seat),
            pack(
                state.game.rounds - state.round,
                *map(len, in_order(state.hands)),
                *map(bool, in_order(face_down)),
            ),
            *map(_VOTES.__getitem__, in_order(state.votes)),
        )

    def _plan(self, state: Position, around: Ints) -> tuple[Tiles, bytes]:
        known, tiles = _tiles(
            around, state.open_tiles, state.secret_tiles, state.seen_by, state.phase == "over"
        )
        return known, tiles + _worth(
            known, 3, [state.totals, *[self._points[place] for place in state.options]]
        )

    def name_actions(self, game: Components) -> Sequence[str]:
        self._actions = SeatedActions(moves.all_moves(game.players), game.players, moves.PICK + moves.TARGET)
        return self._actions.names

    def actions(self, state: Position, seat: int, moves: Sequence[Move]) -> tuple[int, ...]:
        return self._actions.of(seat, moves)


@lru_cache(REMEMBERED)
def _tiles(
    around: Ints, shown: Ints, secret: Ints, seen_by: tuple[frozenset[int], ...], over: bool
) -> tuple[Tiles, bytes]:
    known = [(shown[each], secret[each] if over or around[0] in seen_by[each] else None) for each in around]
    return tuple(known), b"".join([tally(len(INTERESTS), tile) for pair in known for tile in pair])


def _worth(known: Tiles, rows: int, places: Sequence[Ints]) -> bytes:
    """A row for each place: its points, then what it is worth to each seat by the tiles that are known."""
    numbers: list[int] = []
    for points in places:
        numbers += points
        numbers += [points[shown] + (0 if secret is None else points[secret]) for shown, secret in known]
    return pack(*numbers) + tally((rows - len(places)) * (len(INTERESTS) + len(known)))


@lru_cache(REMEMBERED)
def _marks(
    around: Ints, leader: int, away: int, loudest: int, shown: Ints, chain: Ints, aim: int | None, called: int
) -> bytes:
    target, way = (None, aim) if called == BRAINSTORM else (aim, None)
    return b"".join(
        (
            by_seat(around, leader),
            by_seat(around, away),
            by_seat(around, loudest),
            by_seat(around, *shown),
            by_seat(around, *chain[:1]),
            by_seat(around, target),
            by_seat(around, *chain[1:]),
            by_seat(_WAYS, way),
            _CARDS[called],
        )
    )


@lru_cache(REMEMBERED)
def _seen_to_go(discards: Discards, seat: int) -> bytes:
    counts = [0] * CARDS
    for card, by in discards:
        counts[card] += by in (seat, EVERYONE)
    return pack(*counts)
