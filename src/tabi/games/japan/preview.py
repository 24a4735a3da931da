"""What a player could work out on paper. While planning, every walk counts as face down."""

from typing import TypedDict

from tabi.games.japan import card_words
from tabi.games.japan.figures import BEST_BONUS_MATCHES, CARDS_A_DAY, DAYS, TRAIN, TRAINS
from tabi.games.japan.names import DAY_NAMES
from tabi.games.japan.state import Position
from tabi.games.japan.tracks import count
from tabi.games.japan.trip.events import HighlightReached
from tabi.games.japan.trip.journey import NO_TRAIN, Journey, finish_plainly, projection
from tabi.games.japan.trip.solver import best_for_me
from tabi.games.japan.trip.view import Scorepad, Tracks, describe_scorepad, describe_tracks
from tabi.games.japan.week import matches, stops_of
from tabi.words import msg

BONUS_FOR = (
    msg("no bonus"),
    msg("a step of good mood"),
    msg("a wild or research"),
    msg("a luxury train or an extra walk"),
)


class Progress(TypedDict):
    met: bool
    points: int
    have: list[int]
    say: str


class DayPreview(TypedDict):
    total: int
    matches: int
    highlight: Progress | None


class SlotPreview(DayPreview):
    points: int
    trains: int
    bonus: str | None


class Preview(Tracks):
    scorepad: Scorepad
    trains: list[str | None]
    days: list[DayPreview]
    slots: dict[str, SlotPreview]


class Best(TypedDict):
    best: list[str]


def preview(state: Position, seat: int, sums: bool) -> Preview | Best | None:
    if state.players[seat].step == "trip":
        return {"best": [str(move) for move in best_for_me(state.journeys[seat])]}
    return preview_week(state, seat) if sums and state.phase == "planning" else None


def score_so_far(state: Position, seat: int) -> int:
    """The score of the week as it lies, if the rest of the trip is made with no cleverness."""
    trip = (
        finish_plainly(state.journeys[seat].copy()) if state.journeys else _project(state, seat, tell=False)
    )
    return trip.scorepad().total


def preview_week(state: Position, seat: int) -> Preview:
    """The week so far, and what each slot would change."""
    now = _project(state, seat)
    total = now.scorepad().total
    slots: dict[str, SlotPreview] = {}
    for move in state.moves(seat):
        if move.kind in ("place", "place walk"):
            # The move is really made, so that whatever follows from it unasked is counted too.
            trial = state.copy()
            trial.apply(seat, move)
            *_, day, _ = move.args
            trip = _project(trial, seat)
            after, full = _day(trial, seat, trip, day), len(trial.players[seat].week[day]) == CARDS_A_DAY
            slots[str(move)] = {
                **after,
                "points": trip.scorepad().total - total,
                "trains": count(trip.counts, TRAIN) - count(now.counts, TRAIN),
                "bonus": BONUS_FOR[min(after["matches"], BEST_BONUS_MATCHES)] if full else None,
            }
    return {
        "scorepad": describe_scorepad(now),
        **describe_tracks(now.counts, now.mood),
        "trains": [None if train == NO_TRAIN else TRAINS[train] for train in now.trains],
        "days": [_day(state, seat, now, day) for day in range(len(DAYS))],
        "slots": slots,
    }


def _project(state: Position, seat: int, tell: bool = True) -> Journey:
    player = state.players[seat]
    return projection(stops_of(state.game.cards, player.week), player.tokens, state.game.revision, tell)


def _day(state: Position, seat: int, trip: Journey, day: int) -> DayPreview:
    # An extra walk comes after the bonus, so a day of four cards may show a match more than it had.
    matched = matches(state.game.cards, state.players[seat].week[day], state.conditions[day])
    highlights = (event for event in trip.events or () if isinstance(event, HighlightReached))
    progress = next((_progress(event, day) for event in highlights if trip.stops[event.at].day == day), None)
    return {"total": trip.days[day], "matches": matched, "highlight": progress}


def _progress(event: HighlightReached, day: int) -> Progress:
    highlight = event.face.highlight
    say = card_words.progress(highlight, event.counts)
    if highlight.clauses and not highlight.looks_at_today:
        say = msg("{progress} by {day}", progress=say, day=DAY_NAMES[day])
    return {"met": event.met, "points": event.points, "have": highlight.held(event.counts), "say": say}
