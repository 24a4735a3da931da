"""The sums that a player could do on paper while planning. Every walk counts as face down."""

from tabi.engine import Json
from tabi.games.japan import words
from tabi.games.japan.account import tracks
from tabi.games.japan.board import TRIP
from tabi.games.japan.figures import CARDS_A_DAY, DAYS, TRAIN, TRAINS
from tabi.games.japan.journey import NO_TRAIN, Journey, projection
from tabi.games.japan.rules import Rules
from tabi.games.japan.solver import best_for_me
from tabi.games.japan.tracks import count
from tabi.games.japan.week import Week, matches, stops_of

BONUS_FOR = ("no bonus", "a step of good mood", "a wild or research", "a luxury train or an extra walk")


def _project(state: Rules, seat: int) -> Journey:
    stops = stops_of(state.game.cards, state.weeks[seat], hide_walks=True)
    return projection(stops, state.tokens[seat], state.game.revision, tell=True)


def _day(state: Rules, week: Week, trip: Journey, day: int) -> Json:
    # An extra walk comes after the bonus, so a day of four cards may show a match more than it had.
    matched = matches(state.game.cards, week[day], state.conditions[day])
    told: Json = {"total": trip.days[day], "matches": matched, "highlight": None}
    for event in trip.events or ():
        if event.kind == "highlight" and trip.stops[event.at].day == day:
            highlight = trip.stops[event.at].card.highlight
            told["highlight"] = {
                "met": bool(event.detail),
                "points": event.points,
                "have": highlight.held(event.counts),
                "say": words.progress(highlight, event.counts)
                + f" by {DAYS[day]}" * bool(highlight.requires),
            }
    return told


def preview(state: Rules, seat: int, sums: bool) -> Json | None:
    """On the trip, the answers of "best for me". Before it, the week so far and what each slot changes."""
    state.game.check_seat(seat)
    if state.steps[seat] == TRIP:
        return {"best": [str(move) for move in best_for_me(state.journeys[seat])]}
    if state.journeys or not sums:
        return None
    week = state.weeks[seat]
    now = _project(state, seat)
    total, slots = now.scorepad().total, {}
    for move in state.moves(seat):
        if move.kind in ("place", "place walk"):
            # The move is really made, so that whatever follows from it unasked is counted too.
            trial = state.copy()
            trial.apply(seat, move)
            day, after, trip = move.args[-2], trial.weeks[seat], _project(trial, seat)
            slot = slots[str(move)] = _day(state, after, trip, day)
            slot["points"] = trip.scorepad().total - total
            slot["trains"] = count(trip.counts, TRAIN) - count(now.counts, TRAIN)
            slot["bonus"] = BONUS_FOR[min(slot["matches"], 3)] if len(after[day]) == CARDS_A_DAY else None
    return {
        "scorepad": now.scorepad().to_json(),
        **tracks(now.counts, now.mood),
        "trains": [None if train == NO_TRAIN else TRAINS[train] for train in now.trains],
        "days": [_day(state, week, now, day) for day in range(len(DAYS))],
        "slots": slots,
    }
