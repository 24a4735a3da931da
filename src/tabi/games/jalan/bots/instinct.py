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
from tabi.games.jalan.setup import Setup
from tabi.games.jalan.state import Ints, Position

UNKNOWN = -1
KEEPING_ORDER = (BRAINSTORM, IDEAS, COFFEE, HYPE, INFLUENCE, MAMA, MANLY_VOICE)
"""From the card that is least worth keeping."""
WORTH_A_CARD = 0.5
"""The points that a card must promise before it is spent."""


def known_tiles(state: Position, seat: int) -> Ints:
    return tuple(
        [
            tile if seat in seen else UNKNOWN
            for tile, seen in zip(state.secret_tiles, state.seen_by, strict=True)
        ]
    )


@lru_cache(maxsize=2048)
def edges(game: Setup, seat: int, open_tiles: Ints, secret_tiles: Ints) -> tuple[float, ...]:
    """For each destination, what it gives the seat beyond what it gives the average rival."""
    weights = [0.0] * len(INTERESTS)
    for each, tiles in enumerate(zip(open_tiles, secret_tiles, strict=True)):
        share = 1 if each == seat else -1 / (game.players - 1)
        for tile in tiles:
            if tile == UNKNOWN:
                weights = [weight + share / len(weights) for weight in weights]
            else:
                weights[tile] += share
    return tuple([sum(map(mul, weights, place.points)) for place in game.destinations])


def edges_for(state: Position, seat: int) -> tuple[float, ...]:
    return edges(state.game, seat, state.open_tiles, known_tiles(state, seat))


def favourite(state: Position, without: int = NOBODY) -> int:
    """The option that wins as things stand, or if one vote were gone. A leader is taken at their word."""
    votes = state.votes
    if state.loudest != NOBODY:
        return votes[state.loudest]
    lead = votes.count(1) - votes.count(0) - (0 if without == NOBODY else 2 * votes[without] - 1)
    return int(lead > 0) if lead else max(0, votes[state.leader])


def swap_gain(state: Position, seat: int, other: int) -> float:
    """What the seat expects to gain on the plan so far by swapping secret tiles."""
    likely = state.game.destinations[state.options[favourite(state)]]
    totals = list(map(add, state.totals, likely.points))
    theirs = totals[state.secret_tiles[other]] if seat in state.seen_by[other] else sum(totals) / len(totals)
    return float(theirs - totals[state.secret_tiles[seat]])


def choose(state: Position, seat: int, legal: Sequence[Move]) -> Move:
    if len(legal) == 1:
        return legal[0]
    phase = state.phase
    if phase == "ideas":
        return min(legal, key=lambda move: KEEPING_ORDER.index(move.args[0]))
    if phase in ("research", "hype"):
        edge = edges_for(state, seat)
        return min(legal, key=lambda move: edge[state.drawn[move.args[0]]])
    edge = edges_for(state, seat)
    worth = edge[state.options[0]], edge[state.options[1]]
    if phase in ("vote", "decision"):
        return legal[worth[1] > worth[0]]
    if phase == "discussion":
        return moves.PLACE[_card_to_place(state, seat, worth)]
    if phase == "aim":
        return max(legal, key=lambda move: _effect(state, seat, seat, move.args[0], worth))
    if phase == "pick":
        return max(
            legal, key=lambda move: (_effect(state, seat, move.args[0], None, worth), move.args[0] == seat)
        )
    gain = _effect(state, seat, state.chain[0], state.aim, worth)
    card_stands = len(state.chain) % 2 == 1
    return moves.SAY_NO if (-gain if card_stands else gain) > _price(state) else moves.PASS


def _price(state: Position) -> float:
    return WORTH_A_CARD if state.round < state.game.rounds else 0


def _card_to_place(state: Position, seat: int, worth: tuple[float, float]) -> int:
    best, most = NO_CARD, _price(state)
    for card in dict.fromkeys(state.hands[seat]):
        if card in (COFFEE, INFLUENCE):
            gain = max([_effect(state, seat, seat, other, worth, card) for other in state.game.after[seat]])
        elif card == BRAINSTORM:
            gain = max([_effect(state, seat, seat, step, worth, card) for step in (1, -1)])
        else:
            gain = 0 if card == MAMA else _effect(state, seat, seat, None, worth, card)
        if gain > most:
            best, most = card, gain
    return best


def _effect(
    state: Position, seat: int, owner: int, aim: int | None, worth: tuple[float, float], card: int = NO_CARD
) -> float:
    """The points by which `owner` playing a card, the called one by default, would help `seat`."""
    card = card or state.called
    now = worth[favourite(state)]
    if card == MANLY_VOICE:
        return worth[state.votes[owner]] - now
    if card == HYPE:
        return (1 if owner == seat else 0) - now
    if card == IDEAS:
        return 1.2 * _price(state) if owner == seat else 0
    if aim is None:
        return float(owner == seat)
    if card == COFFEE:
        silenced = (
            0 if not state.face_down[aim] or state.phase == "discussion" else -0.6 if aim == seat else 0.1
        )
        silenced -= 0.1 * (aim == owner == seat)  # At coffee it could play no Mama.
        return silenced + (0 if state.votes[aim] == NO_VOTE else worth[favourite(state, aim)] - now)
    if card == INFLUENCE:
        return swap_gain(state, seat, aim if owner == seat else owner) if seat in (owner, aim) else 0
    mine = len(state.hands[seat]) - (state.phase == "discussion")
    return 0.8 * _price(state) * (len(state.hands[(seat - aim) % state.game.players]) - mine)
