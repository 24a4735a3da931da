"""What anyone may know: all but the cards and dice to come. docs/lockdown.md describes the fields."""

from tabi.engine import Json
from tabi.games.lockdown.table import DEAD, Table

RECENT_EVENTS = 24


def view(state: Table, seat: int | None) -> Json:
    return {
        "seat": seat,
        "phase": state.phase,
        "acting": list(state.acting),
        "turn": state.turn,
        "turns": state.turns,
        "threat": state.threat,
        "players": [
            {
                "mood": mood,
                "alive": mood != DEAD,
                "square": state.squares[each],
                "hospital": state.in_hospital[each],
                "amulet": each in state.amulets,
                "masks": state.masks[each],
            }
            for each, mood in enumerate(state.mood)
        ],
        "home": state.home[:],
        "work": state.work[:],
        "card": state.card,
        "due": list(map(list, state.due)),
        "loss": _loss(state) if state.phase == "deflect" else None,
        "stake": state.stake,
        "given": list(state.given),
        "pool": list(state.pool),
        "met": state.met,
        "told": len(state.events),
        "events": list(map(list, state.events[-RECENT_EVENTS:])),
    }


def _loss(state: Table) -> Json:
    seat = state.acting[0]
    points = state.losing(seat)
    return {"points": points, "dies": points > state.mood[seat], "dies_anyway": points - 1 > state.mood[seat]}
