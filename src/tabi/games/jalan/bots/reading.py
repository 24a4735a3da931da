"""Reading secret interests from the way that people vote."""

from itertools import product
from math import exp, prod

from tabi.games.jalan.bots.instinct import UNKNOWN, edges, known_tiles
from tabi.games.jalan.events import Influenced, Offered, TookBack, Voted
from tabi.games.jalan.figures import INTERESTS, TILES
from tabi.games.jalan.state import Ints, Position

SHARPNESS = 2.0
"""How firmly a vote follows the voter's interest, as log odds for each point."""
WHIM = 0.1
"""The share of votes that say nothing, so that one bluff rules nothing out."""


def likely_tiles(state: Position, seat: int, sharpness: float = SHARPNESS) -> dict[Ints, float]:
    """Each way that the secret tiles could lie, with its probability given all that the seat has seen."""
    evidence = _evidence(state, sharpness)
    known = known_tiles(state, seat)
    unseen = [TILES.count(tile) - (*state.open_tiles, *known).count(tile) for tile in range(len(INTERESTS))]
    odds = {}
    for tiles in product(*(range(len(INTERESTS)) if tile == UNKNOWN else (tile,) for tile in known)):
        left, ways = unseen[:], 1
        for tile, seen in zip(tiles, known, strict=True):
            if seen == UNKNOWN:
                ways *= max(0, left[tile])
                left[tile] -= 1
        if ways:
            odds[tiles] = ways * prod(evidence[holder][tile] for holder, tile in enumerate(tiles))
    total = sum(odds.values())
    return {tiles: odd / total for tiles, odd in odds.items()}


def given_away(state: Position, seat: int) -> float:
    """The probability that an onlooker, who has seen only the votes, puts on the seat's true tile."""
    evidence = _evidence(state, SHARPNESS)[seat]
    odds = [(TILES.count(tile) - state.open_tiles.count(tile)) * fit for tile, fit in enumerate(evidence)]
    return odds[state.secret_tiles[seat]] / sum(odds)


def _evidence(state: Position, sharpness: float) -> list[list[float]]:
    """For the tile that each seat holds now, how well each interest explains the votes of its holders."""
    game, events = state.game, state.events
    evidence = [[1.0] * len(INTERESTS) for _ in game.seats]
    options: Ints = ()
    for event, following in zip(events, [*events[1:], None], strict=True):
        if isinstance(event, Offered):
            options = event.options
        elif isinstance(event, Influenced):
            one, other = event.seat, event.target
            evidence[one], evidence[other] = evidence[other], evidence[one]
        elif isinstance(event, Voted) and not isinstance(following, TookBack):
            voter, places = event.seat, (event.place, sum(options) - event.place)
            for tile in range(len(INTERESTS)):
                secrets = tuple(tile if each == voter else UNKNOWN for each in game.seats)
                chosen, spurned = edges(state, voter, places, secrets)
                in_character = 1 / (1 + exp(sharpness * (spurned - chosen)))
                evidence[voter][tile] *= WHIM / 2 + (1 - WHIM) * in_character
    return evidence
