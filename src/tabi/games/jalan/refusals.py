"""Why a move is not legal, from what its seat can see."""

from tabi.games.jalan import moves
from tabi.games.jalan.figures import ACTIONS, BRAINSTORM, Phase
from tabi.games.jalan.state import Position
from tabi.games.jalan.words import ACTION_NAMES
from tabi.words import msg

WANTED: dict[Phase, str] = {
    "research": msg("Remove one of the three destinations that you drew: drop 1, 2 or 3."),
    "hype": msg("Remove one of the three destinations that you drew: drop 1, 2 or 3."),
    "vote": msg("Everyone must vote: vote 1 or vote 2."),
    "pick": msg("Choose one of the players who revealed this number."),
    "ideas": msg("Discard one of the three cards that you drew."),
    "decision": msg("The vote is tied, and you are the Tour Leader: decide 1 or decide 2."),
}


def why_not(state: Position, seat: int, notation: str) -> str | None:
    if state.phase == "discussion":
        return _why_not_place(notation)
    if state.phase == "mama":
        return msg("You do not have Mama Says No.") if notation == moves.SAY_NO else None
    if state.phase != "aim":
        return WANTED[state.phase]
    if state.called == BRAINSTORM:
        return msg("Choose a direction: rotate clockwise or rotate anticlockwise.")
    if moves.TARGET[seat] in state.legal:
        return msg("Coffee must target one of the players.")
    return msg("{card} must target another player.", card=ACTION_NAMES[state.called])


def _why_not_place(notation: str) -> str | None:
    verb, _, card = notation.partition(" ")
    if notation in ("place mama", "mama"):
        return msg("Mama Says No is never placed face down. Keep it until another card is played.")
    if verb == "place" and card in ACTIONS:
        return msg("You do not have {card}.", card=ACTION_NAMES[ACTIONS.index(card)])
    return None
