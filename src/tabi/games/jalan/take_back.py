"""Which moves can be undone, and how.

A face-down card can be changed until all have chosen. A vote, a pick or an aim can be until somebody
answers it. The other moves show a card, draw one, or are a pass.
"""

from tabi.games.jalan import moves
from tabi.games.jalan.events import Aimed, Picked, TookBack, Voted
from tabi.games.jalan.figures import NO_CARD, NO_VOTE
from tabi.games.jalan.rules import Rules


def can_take_back(state: Rules, seat: int) -> bool:
    # A tie after The Hype's new vote comes with no event, but the calling of the numbers is over by then.
    if seat not in state.game.seats or state.phase == "decision":
        return False
    if state.phase == "discussion" and len(state.acting) < state.game.players:
        return seat not in state.acting
    last = state.events[-1]
    if not isinstance(last, Voted | Picked | Aimed) or last.seat != seat:
        return False
    return state.phase != "mama" or state.asking == state.may_say_no()


def undo(state: Rules, seat: int) -> None:
    if seat not in state.acting and state.phase == "discussion":
        state.face_down[seat] = NO_CARD
        state.acting = tuple(each for each in state.game.seats if each == seat or each in state.acting)
        return
    state.asking = ()
    match state.events[-1]:
        case Voted():
            state.votes[seat] = NO_VOTE
            state.ask_for_vote(seat)
            state.events.append(TookBack(seat, "vote", ()))
        case Aimed():
            state.aim = None
            state.activate(seat)
            state.events.append(TookBack(seat, "aim", ()))
        case Picked(_, card, owner, others):
            for other in others:
                state.from_hand(other, card)
            state.shown, state.chain = tuple(sorted((owner, *others))), ()
            state.ask(seat, "pick", moves.picks(state.shown))
            state.events.append(TookBack(seat, "picked", others))
