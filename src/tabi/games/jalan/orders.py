"""Saying beforehand what Mama would stop, for a table that cannot wait at each card.

Everyone with a card is asked, holder or not, so that being asked shows nothing.
"""

from collections.abc import Collection

from tabi.engine import Move, Orders
from tabi.games.jalan import moves
from tabi.games.jalan.figures import ACTIONS, COFFEE, INFLUENCE
from tabi.games.jalan.rules import Rules
from tabi.words import msg

ORDERS = Orders(
    msg(
        "Mama Says No blocks another player's card. In a turn-based game, you choose in "
        "advance which cards you would block. Everyone is asked, whether or not they have"
        " the card, and nobody sees your answer."
    ),
    {
        "coffee at me": msg("Coffee, if it targets me"),
        "coffee": msg("Any opponent's Coffee"),
        "brainstorm": msg("Brainstorm"),
        "hype": msg("The Hype"),
        "influence at me": msg("Influence, if it targets me"),
        "influence": msg("Any opponent's Influence"),
        "manly_voice": msg("Manly Voice"),
        "ideas": msg("Ideas"),
        "mama": msg("A Mama Says No that blocks my card"),
    },
)


def orders(state: Rules, seat: int) -> Orders | None:
    return ORDERS if state.phase == "discussion" and seat in state.acting and state.hands[seat] else None


def by_order(state: Rules, seat: int, given: Collection[str]) -> Move | None:
    if state.phase != "mama" or seat not in state.acting:
        return None
    card, stands = ACTIONS[state.called], len(state.chain) % 2 == 1
    if state.chain[0] == seat:
        wanted = "mama" in given and not stands
    else:
        at_me = state.called in (COFFEE, INFLUENCE) and state.aim == seat
        wanted = stands and (card in given or (at_me and f"{card} at me" in given))
    return moves.SAY_NO if wanted and moves.SAY_NO in state.legal else moves.PASS
