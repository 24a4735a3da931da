"""Which moves can be undone, and how. The other seats' moves stand."""

from tabi.games.japan.state import Position
from tabi.games.japan.trip.journey import Journey

FINAL = frozenset(("draw", "research", "pass", "give"))
"""Moves that show a card or pass one on. A walk is not among them: nobody has seen its card."""


def can_take_back(state: Position, seat: int) -> bool:
    if seat not in state.acting:
        return False
    if state.players[seat].step == "trip":
        journey = state.journeys[seat]
        return bool(journey.answers) and _walks_seen(_one_answer_ago(state, seat)) == _walks_seen(journey)
    return bool(state.before[seat])


def _one_answer_ago(state: Position, seat: int) -> Journey:
    return state.journey_of(seat, state.journeys[seat].answers[:-1])


def _walks_seen(journey: Journey) -> int:
    return sum(stop.walk and journey.has_seen(at) for at, stop in enumerate(journey.stops))


def undo(state: Position, seat: int) -> None:
    state.legal_seat, player = None, state.players[seat]
    if player.step == "trip":
        state.journeys[seat] = _one_answer_ago(state, seat)
        return
    state.players[seat] = before = state.before[seat][-1]
    state.before[seat] = state.before[seat][:-1]
    for card in player.discarded[len(before.discarded) :]:
        back = state.game.backs[card]
        state.piles[back] = tuple(other for other in state.piles[back] if other != card)
    if player.walk and not before.walk:
        state.decks[player.walk.back].append(state.under_walks[seat][-1])
        state.under_walks[seat] = state.under_walks[seat][:-1]
    # A move that was made without asking goes back together with the one that led to it.
    if len(state.moves(seat)) == 1 and can_take_back(state, seat):
        undo(state, seat)
