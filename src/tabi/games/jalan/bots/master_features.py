"""What the master's network is told of an imagined game, between two rounds. It sees every tile and hand.

A change here needs new weights, from `bench/train_jalan.py`.
"""

from functools import lru_cache
from math import sqrt
from statistics import fmean

from tabi.bots.network import ON, Features, Inputs, within
from tabi.games.jalan.components import Components
from tabi.games.jalan.figures import ACTIONS, INFLUENCE, MOST_PLAYERS
from tabi.games.jalan.state import Ints, Position

STAGES = 4
"""By the rounds left to play: one, two, three, or more."""
RANKS = 3
"""Rivals go from the highest score down. All after the third count as the third."""

INPUTS = Inputs()
TABLE = INPUTS.table(MOST_PLAYERS + 1, STAGES)
NEXT_LEAD = INPUTS.table(MOST_PLAYERS, STAGES)
TWIN_TILES = INPUTS.table(STAGES)
MY_CARD = INPUTS.table(len(ACTIONS), STAGES, 3)
LEAD = INPUTS.table(RANKS, STAGES, 17)
SAFETY = INPUTS.table(STAGES, 17)
SPREAD = INPUTS.table(STAGES, 8, 3)
DRIFT = INPUTS.table(STAGES)
RIVAL_LEADS = INPUTS.table(RANKS, STAGES)
RIVAL_CARD = INPUTS.table(2, STAGES, len(ACTIONS))
SWAP = INPUTS.table(STAGES, 2, 2, 9)


@lru_cache(maxsize=2048)
def _gap(game: Components, mine: Ints, theirs: Ints) -> tuple[float, float]:
    """What a destination gives one pair of tiles beyond another: the mean, and the root mean square."""
    gaps = [
        sum(place.points[tile] for tile in mine) - sum(place.points[tile] for tile in theirs)
        for place in game.destinations
    ]
    return fmean(gaps), sqrt(fmean([gap * gap for gap in gaps]))


def describe(state: Position, seat: int) -> Features:
    game, totals, hands = state.game, state.totals, state.hands
    rounds_left = game.rounds - state.round + 1
    stage = min(rounds_left, STAGES) - 1
    tiles = list(zip(state.open_tiles, state.secret_tiles, strict=True))
    scores = [totals[shown] + totals[secret] for shown, secret in tiles]
    mine, hand = tiles[seat], hands[seat]

    on = [TABLE[game.players][stage], NEXT_LEAD[(seat - state.leader) % game.players][stage]]
    on += [MY_CARD[card][stage][min(hand.count(card), 2)] for card in set(hand)]
    if mine[0] == mine[1]:
        on.append(TWIN_TILES[stage])
    drifts = 0.0
    for rank, rival in enumerate(sorted(game.after[seat], key=scores.__getitem__, reverse=True)):
        role, lead = min(rank, RANKS - 1), scores[seat] - scores[rival]
        drift, spread = _gap(game, mine, tiles[rival])
        drifts += drift
        swap_gain = totals[tiles[rival][1]] - totals[mine[1]]
        on.append(LEAD[role][stage][within(lead, 8)])
        on.append(SAFETY[stage][within(round(4 * lead / (0.5 + spread * sqrt(rounds_left))), 8)])
        on.append(SPREAD[stage][min(int(2 * spread), 7)][within(lead, 1)])
        on.append(SWAP[stage][INFLUENCE in hand][INFLUENCE in hands[rival]][within(swap_gain, 4)])
        if (rival - state.leader) % game.players < rounds_left:
            on.append(RIVAL_LEADS[role][stage])
        cards = RIVAL_CARD[spread > 2][stage]
        on += [cards[card] for card in set(hands[rival])]
    return [(DRIFT[stage], round(ON * drifts)), *[(each, ON) for each in on]]
