"""Which moves can be undone, and how.

A face-down card can be changed until all have chosen. A vote, a pick or an aim can be until somebody
answers it. The other moves show a card, draw one, or are a pass.
"""

from tabi.games.jalan import moves
from tabi.games.jalan.cards import NO_CARD
from tabi.games.jalan.rules import Rules
from tabi.games.jalan.table import NO_VOTE


def allowed(state: Rules, seat: int) -> bool:
    # A tie after The Hype's new vote comes with no event, but the calling of the numbers is over by then.
    if seat not in state.game.seats or state.phase == "decision":
        return False
    if state.phase == "discussion" and len(state.acting) < state.game.players:
        return seat not in state.acting
    kind, mover = state.events[-1][:2]
    if mover != seat or kind not in ("vote", "picked", "aim"):
        return False
    if state.phase == "mama":
        others = state.game.after[state.chain[0]]
        return state.asking[0] == next(each for each in others if state.hands[each] and each != state.away)
    return True


def undo(state: Rules, seat: int) -> None:
    if seat not in state.acting and state.phase == "discussion":
        state.face_down[seat] = NO_CARD
        state.acting = tuple(each for each in state.game.seats if each == seat or each in state.acting)
        return
    kind, seat, *details = state.events[-1]
    others = details[2:] if kind == "picked" else []
    state.asking = ()
    if kind == "vote":
        state.votes[seat] = NO_VOTE
        state.ask_for_vote(seat)
    elif kind == "aim":
        state.aim = None
        state.activate(seat)
    else:
        for other in others:
            state.from_hand(other, state.called)
        state.shown, state.chain = tuple(sorted(details[1:])), ()
        state.ask(seat, "pick", moves.picks(state.shown))
    state.events.append(("took_back", seat, kind, *others))
