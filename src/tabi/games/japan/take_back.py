"""Undoing a seat's last move, while the other seats' moves stand."""

from tabi.games.japan.board import BONUS, DISCARD, PLACE_WALK, PLAY, TRIP
from tabi.games.japan.journey import Journey
from tabi.games.japan.rules import BONUS_TOKENS, RESEARCH, Rules
from tabi.games.japan.week import removed, shape_of

FINAL = ("draw", "research", "pass", "give")
"""Moves that show a card or pass one on. A walk is not among them: nobody has seen its card."""


def is_allowed(state: Rules, seat: int) -> bool:
    if state.steps[seat] == TRIP:
        journey = state.journeys[seat]
        return bool(journey.answers) and _walks_seen(_one_answer_ago(journey)) == _walks_seen(journey)
    made = state.made[seat]
    return len(made) > state.settled[seat] and made[-1].kind not in FINAL


def _one_answer_ago(journey: Journey) -> Journey:
    return Journey(journey.stops, journey.tokens, journey.revision, journey.answers[:-1])


def _walks_seen(journey: Journey) -> int:
    return sum(stop.walk and journey.has_seen(at) for at, stop in enumerate(journey.stops))


def undo(state: Rules, seat: int) -> None:
    state.legal_seat = None
    if state.steps[seat] == TRIP:
        state.journeys[seat] = _one_answer_ago(state.journeys[seat])
        return
    move, state.made[seat] = state.made[seat][-1], state.made[seat][:-1]
    if move.kind in ("place", "place walk"):
        day, place = move.args[-2:]
        state.add_to_hand(seat, state.weeks[seat][day][place])
        state.weeks[seat] = removed(state.weeks[seat], day, place)
        state.shapes[seat] = shape_of(state.weeks[seat])
        state.steps[seat] = PLAY if move.kind == "place" else PLACE_WALK
    elif move.kind in BONUS_TOKENS:
        kind, number = BONUS_TOKENS[move.kind]
        state.add_tokens(seat, kind, -number)
        state.steps[seat] = BONUS
    elif move.kind == "discard":
        _pick_up(state, seat, move.args[0])
        state.steps[seat] = DISCARD
    else:
        walk = state.hands[seat][0]
        state.take_from_hand(seat, walk)
        state.decks[move.args[-1]].append(~walk)
        state.steps[seat] = BONUS
        if move.kind == "walk":
            _pick_up(state, seat, move.args[0])
            state.add_tokens(seat, RESEARCH, -1)
            state.steps[seat] = PLAY
    # A move that was made without asking goes back together with the one that led to it.
    if len(state.moves(seat)) == 1 and is_allowed(state, seat):
        undo(state, seat)


def _pick_up(state: Rules, seat: int, card: int) -> None:
    back = state.game.cards[card].back
    state.piles[back] = tuple(other for other in state.piles[back] if other != card)
    state.add_to_hand(seat, card)
