"""Why a move is not legal, from what its seat can see."""

from tabi.games.lockdown import moves
from tabi.games.lockdown.figures import DEAD, Phase
from tabi.games.lockdown.state import Position
from tabi.words import msg

WANTED: dict[Phase, str] = {
    "roll": msg("Roll the die first."),
    "pool": msg("A player wants to combine amulets: join or decline."),
    "name": msg("Choose another player for this card."),
    "fortune": msg("Give out the Fortune Teller's points, one at a time."),
    "deflect": msg("You are about to lose mood: deflect a point to another player, or accept it."),
    "mask": msg("You are sent to hospital: use a mask, or go."),
    "walk": msg("Choose one of the two dice that you rolled."),
    "either": msg("The card gives you a choice: your own mood, or the threat level."),
}


def why_not(state: Position, seat: int, notation: str) -> str | None:
    if notation == moves.POOL and state.phase == "roll":
        return _why_not_pool(state, seat)
    if state.legal == moves.POOL_OR_DECLINE:
        return msg("You may combine your new amulet with others: pool or decline.")
    at_seats = moves.AT_SEAT.get(state.legal[0].kind, ())[: state.game.players]
    if notation not in at_seats:
        return WANTED[state.phase]
    if state.mood[at_seats.index(notation)] == DEAD:
        return msg("That player has dropped out.")
    if state.phase == "fortune":
        return msg("The Fortune Teller's points must be split between at least two players.")
    return msg("Choose another player.")


def _why_not_pool(state: Position, seat: int) -> str:
    if seat not in state.amulets:
        return msg("You do not have an amulet.")
    if state.threat == 0:
        return msg("The threat level is already 0.")
    if len(state.amulets) == 1:
        return msg("Nobody else has an amulet.")
    return msg("You can offer to combine amulets only once before you roll.")
