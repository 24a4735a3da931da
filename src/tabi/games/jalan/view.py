"""What one seat may know, built up from nothing. docs/jalan.md describes the fields."""

from tabi.engine import Json
from tabi.games.jalan.table import EVERYONE, NO_VOTE, NOBODY, Event, Table

RECENT_EVENTS = 16


def view(state: Table, seat: int | None) -> Json:
    over = state.result is not None
    discussing = state.phase == "discussion"
    me = 0 if seat is None else 1 << seat
    return {
        "seat": seat,
        "phase": state.phase,
        "acting": list(state.acting),
        "round": state.round,
        "rounds": state.game.rounds,
        "leader": state.leader,
        "options": list(state.options),
        "plan": list(state.plan),
        "players": [
            {
                "open": state.open_tiles[each],
                "secret": state.secret_tiles[each] if over or state.seen_by[each] & me else None,
                "cards": len(state.hands[each]),
                "vote": None if state.votes[each] == NO_VOTE else state.votes[each],
                "face_down": not discussing and bool(state.face_down[each]),
            }
            for each in state.game.seats
        ],
        "called": state.called or None,
        "shown": list(state.shown),
        "chain": list(state.chain),
        "aim": state.aim,
        "away": None if state.away == NOBODY else state.away,
        "loudest": None if state.loudest == NOBODY else state.loudest,
        "deck": len(state.deck),
        "action_deck": len(state.action_deck),
        "discards": [card for card, by in state.discards if by in (seat, EVERYONE)],
        "action_discards": [card for card, by in state.action_discards if by in (seat, EVERYONE)],
        "you": None if seat is None else _own(state, seat),
        "told": len(state.events),
        "events": list(map(list, _recent(state.events))),
    }


def _recent(events: list[Event]) -> list[Event]:
    """The last few, and more if it takes more to tell all of the latest calling of the numbers."""
    start = len(events) - 1
    while start > 0 and events[start][0] != "placed":
        start -= 1
    return events[max(0, min(start, len(events) - RECENT_EVENTS)) :]


def _own(state: Table, seat: int) -> Json:
    hand = list(state.hands[seat])
    if state.phase == "discussion" and state.face_down[seat]:
        hand.remove(state.face_down[seat])
    return {
        "hand": hand,
        "face_down": state.face_down[seat] or None,
        "drawn": list(state.drawn) if seat in state.acting else [],
        "score": state.satisfaction(seat),
    }
