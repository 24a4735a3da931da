"""Why a move is not legal, from what its seat can see."""

from tabi.games.lockdown import moves
from tabi.games.lockdown.figures import DEAD, Phase
from tabi.games.lockdown.state import Position
from tabi.words import msg

WANTED: dict[Phase, str] = {
    "roll": msg("Roll the die first."),
    "pool": msg("A pool is proposed: join or decline."),
    "name": msg("The card needs you to name another player."),
    "fortune": msg("Give out the fortune, one point at a time."),
    "deflect": msg("You are about to lose mood: deflect a point to another player, or accept it."),
    "mask": msg("You are sent to hospital: wear a mask, or go."),
    "walk": msg("Choose one of the two dice that you rolled."),
    "either": msg("The card gives you a choice: your own mood, or the threat level."),
}


def why_not(state: Position, seat: int, notation: str) -> str | None:
    if notation == moves.POOL and state.phase == "roll":
        return _why_not_pool(state, seat)
    if state.legal == moves.POOL_OR_DECLINE:
        return msg("You may pool your new amulet: pool or decline.")
    at_seats = moves.AT_SEAT.get(state.legal[0].kind, ())[: state.game.players]
    if notation not in at_seats:
        return WANTED[state.phase]
    if state.mood[at_seats.index(notation)] == DEAD:
        return msg("That player has joined the kami.")
    if state.phase == "fortune":
        return msg("A fortune must be shared among at least two players.")
    return msg("It must be another player.")


def _why_not_pool(state: Position, seat: int) -> str:
    if seat not in state.amulets:
        return msg("You hold no amulet.")
    if state.threat == 0:
        return msg("The threat level is already 0.")
    if len(state.amulets) == 1:
        return msg("Nobody else holds an amulet.")
    return msg("You may propose pooling only once before you roll.")
