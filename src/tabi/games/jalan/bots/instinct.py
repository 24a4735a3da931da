"""Quick judgement with no search: the whole of `Greedy`, and how `Expert` imagines everyone playing.

It reads only what the seat that it plays for may know, though it is handed a whole sampled state.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import add, mul

from tabi.engine import Move
from tabi.games.jalan import moves
from tabi.games.jalan.figures import (
    BRAINSTORM,
    COFFEE,
    HYPE,
    IDEAS,
    INFLUENCE,
    INTERESTS,
    MAMA,
    MANLY_VOICE,
    NO_CARD,
    NO_VOTE,
    NOBODY,
)
from tabi.games.jalan.state import Ints, Position

UNKNOWN = -1
KEEPING_ORDER = (BRAINSTORM, IDEAS, COFFEE, HYPE, INFLUENCE, MAMA, MANLY_VOICE)
"""From the card that is least worth keeping."""
WORTH_A_CARD = 0.5
"""The points that a card must promise before it is spent."""


def known_tiles(state: Position, seat: int) -> Ints:
    return _known(seat, state.secret_tiles, state.seen_by)


@lru_cache(maxsize=4096)
def _known(seat: int, tiles: Ints, seen_by: tuple[frozenset[int], ...]) -> Ints:
    return tuple([tile if seat in seen else UNKNOWN for tile, seen in zip(tiles, seen_by, strict=True)])


@lru_cache(maxsize=2048)
def weights(seat: int, open_tiles: Ints, secret_tiles: Ints) -> tuple[float, ...]:
    """For each interest, what a point gives the seat beyond what it gives the average rival."""
    found = [0.0] * len(INTERESTS)
    for each, tiles in enumerate(zip(open_tiles, secret_tiles, strict=True)):
        share = 1 if each == seat else -1 / (len(open_tiles) - 1)
        for tile in tiles:
            if tile == UNKNOWN:
                found = [weight + share / len(found) for weight in found]
            else:
                found[tile] += share
    return tuple(found)


def edges(state: Position, seat: int, places: Ints, tiles: Ints = ()) -> list[float]:
    """What each destination gives the seat beyond the average rival, by the tiles that it knows."""
    by_interest = weights(seat, state.open_tiles, tiles or known_tiles(state, seat))
    destinations = state.game.destinations
    return [sum(map(mul, by_interest, destinations[place].points)) for place in places]


def favourite(state: Position, without: int = NOBODY) -> int:
    """The option that wins as things stand, or if one vote were gone. A leader is taken at their word."""
    votes = state.votes
    if state.loudest != NOBODY:
        return votes[state.loudest]
    lead = votes.count(1) - votes.count(0) - (0 if without == NOBODY else 2 * votes[without] - 1)
    return int(lead > 0) if lead else max(0, votes[state.leader])


def choose(state: Position, seat: int, legal: Sequence[Move]) -> Move:
    if len(legal) == 1:
        return legal[0]
    phase = state.phase
    if phase == "ideas":
        return min(legal, key=lambda move: KEEPING_ORDER.index(move.args[0]))
    if phase in ("research", "hype"):
        drawn = edges(state, seat, state.drawn)
        return legal[drawn.index(min(drawn))]
    worth = edges(state, seat, state.options)
    if phase in ("vote", "decision"):
        return legal[worth[1] > worth[0]]
    if phase == "discussion":
        return moves.PLACE[_card_to_place(state, seat, worth)]
    called = state.called
    if phase == "aim":
        gains = _effects(state, seat, seat, called, [move.args[0] for move in legal], worth)
        return legal[gains.index(max(gains))]
    if phase == "pick":
        return max(
            legal,
            key=lambda move: (
                _unaimed_effect(state, seat, move.args[0], called, worth),
                move.args[0] == seat,
            ),
        )
    if state.aim is None:
        gain = _unaimed_effect(state, seat, state.chain[0], called, worth)
    else:
        (gain,) = _effects(state, seat, state.chain[0], called, (state.aim,), worth)
    card_stands = len(state.chain) % 2 == 1
    return moves.SAY_NO if (-gain if card_stands else gain) > _price(state) else moves.PASS


def _price(state: Position) -> float:
    return WORTH_A_CARD if state.round < state.game.rounds else 0


def _card_to_place(state: Position, seat: int, worth: list[float]) -> int:
    best, most = NO_CARD, _price(state)
    for card in dict.fromkeys(state.hands[seat]):
        if card in (COFFEE, INFLUENCE):
            gain = max(_effects(state, seat, seat, card, state.game.after[seat], worth))
        elif card == BRAINSTORM:
            gain = max(_effects(state, seat, seat, card, (1, -1), worth))
        else:
            gain = 0 if card == MAMA else _unaimed_effect(state, seat, seat, card, worth)
        if gain > most:
            best, most = card, gain
    return best


def _unaimed_effect(state: Position, seat: int, owner: int, card: int, worth: list[float]) -> float:
    """The points by which `owner` playing a card would help `seat`, before any aim is known."""
    if card == MANLY_VOICE:
        return worth[state.votes[owner]] - worth[favourite(state)]
    if card == HYPE:
        return (1 if owner == seat else 0) - worth[favourite(state)]
    if card == IDEAS:
        return 1.2 * _price(state) if owner == seat else 0
    return float(owner == seat)


def _effects(
    state: Position, seat: int, owner: int, card: int, aims: Sequence[int], worth: list[float]
) -> list[float]:
    """The same for Coffee, Influence or Brainstorm, with each aim."""
    if card == COFFEE:
        now = worth[favourite(state)]
        return [
            _silencing(state, seat, owner, aim)
            + (0 if state.votes[aim] == NO_VOTE else worth[favourite(state, aim)] - now)
            for aim in aims
        ]
    if card == INFLUENCE:
        likely = state.game.destinations[state.options[favourite(state)]]
        totals, tiles = list(map(add, state.totals, likely.points)), state.secret_tiles
        mine, usual = totals[tiles[seat]], sum(totals) / len(totals)
        others = aims if owner == seat else [owner if aim == seat else seat for aim in aims]
        return [(totals[tiles[other]] if seat in state.seen_by[other] else usual) - mine for other in others]
    hands, price = state.hands, 0.8 * _price(state)
    kept = len(hands[seat]) - (state.phase == "discussion")
    return [price * (len(hands[(seat - aim) % len(hands)]) - kept) for aim in aims]


def _silencing(state: Position, seat: int, owner: int, aim: int) -> float:
    silenced = 0 if not state.face_down[aim] or state.phase == "discussion" else -0.6 if aim == seat else 0.1
    return silenced - 0.1 * (aim == owner == seat)  # At coffee it could play no Mama.
