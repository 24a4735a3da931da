"""What a player could work out on paper. While planning, every walk counts as face down."""

from typing import NotRequired, TypedDict

from tabi.engine import Move
from tabi.games.japan import card_words, standings
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.figures import BEST_BONUS_MATCHES, CARDS_A_DAY, EITHER, TOKYO, TRAIN, TRAINS
from tabi.games.japan.names import DAY_NAMES, ROW_NAMES
from tabi.games.japan.state import Position
from tabi.games.japan.tracks import count
from tabi.games.japan.trip.journey import NO_TRAIN, Tokens, finish_plainly, projection
from tabi.games.japan.trip.plain import PlainTrip, Reached, Stops
from tabi.games.japan.trip.plan import Plan, plan, read_changes
from tabi.games.japan.trip.view import Scorepad, Tracks, describe_scorepad, describe_tracks
from tabi.games.japan.week import Day, matches, stops_of
from tabi.words import msg

BONUS_FOR = (
    msg("no bonus"),
    msg("a better mood"),
    msg("a Wild token or Research tokens"),
    msg("a Luxury Train or an Extra Walk"),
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
    parts: dict[str, int]
    """Where the `points` come from: the `card`, `highlights`, and the scorepad's last four rows."""
    trains: int
    bonus: str | None


class Preview(Tracks, standings.Standings):
    scorepad: Scorepad
    trains: list[str | None]
    days: list[DayPreview]
    slots: dict[str, SlotPreview]
    gives: NotRequired[dict[str, int]]
    gives_both: NotRequired[dict[str, int]]


class Best(TypedDict):
    best: list[str]
    plan: Plan
    others: NotRequired[list[int]]
    scorepads: NotRequired[list[Scorepad]]


def preview(state: Position, seat: int, sums: bool) -> Preview | Best | None:
    if state.players[seat].step == "trip":
        return preview_trip(state, seat, sums, "")
    return preview_week(state, seat) if sums and state.phase == "planning" else None


def preview_trip(state: Position, seat: int, sums: bool, changes: str) -> Best:
    answers, planned = plan(state.journeys[seat], read_changes(changes))
    found: Best = {"best": [str(move) for move in answers], "plan": planned}
    if sums:
        now = standings.standings(state)
        found["others"], found["scorepads"] = now["others"], now["scorepads"]
    return found


def score_so_far(state: Position, seat: int) -> int:
    """The score of the week as it lies, if the rest of the trip is made with no cleverness."""
    if state.journeys:
        return finish_plainly(state.journeys[seat].copy()).scorepad().total
    player, game = state.players[seat], state.game
    return projection(stops_of(game.cards, player.week), player.tokens, game.revision).scorepad().total


def preview_week(state: Position, seat: int) -> Preview:
    """The week so far, and what each slot would change."""
    week = _Week(state, seat)
    now = week.trip
    before, trains = now.scorepad(), count(now.counts, TRAIN)
    slots: dict[str, SlotPreview] = {}
    for move in state.moves(seat):
        if move.kind in ("place", "place walk"):
            after, trip, full = week.after(move)
            card, pad = state.game.cards[move.args[0]] if move.kind == "place" else FACE_DOWN, trip.scorepad()
            slots[str(move)] = {
                **after,
                "points": pad.total - before.total,
                "parts": {
                    "card": card.points,
                    "highlights": sum(pad.days) - sum(before.days) - card.points,
                    **{row: getattr(pad, row) - getattr(before, row) for row in ROW_NAMES},
                },
                "trains": count(trip.counts, TRAIN) - trains,
                "bonus": BONUS_FOR[min(after["matches"], BEST_BONUS_MATCHES)] if full else None,
            }
    totals, tracks = standings.standings(state), describe_tracks(now.counts, now.mood)
    found: Preview = {
        "scorepad": describe_scorepad(now),
        "counts": tracks["counts"],
        "mood": tracks["mood"],
        "trains": [None if train == NO_TRAIN else TRAINS[train] for train in week.trains],
        "days": week.days,
        "slots": slots,
        "others": totals["others"],
        "scorepads": totals["scorepads"],
    }
    if state.game.solo:
        found["gives"], found["gives_both"] = standings.gives(state), standings.gives_both(state)
    return found


class _Week:
    """One seat's week. Its slots share the trip up to their day."""

    def __init__(self, state: Position, seat: int) -> None:
        self._state, self._seat, self._player = state, seat, state.players[seat]
        self._stops = [self._stops_of(day, entries) for day, entries in enumerate(self._player.week)]
        start = _first_city(self._stops), self._player.tokens
        self.trip = PlainTrip(*start, state.game.revision)
        self._mornings: dict[tuple[int, Tokens], list[PlainTrip]] = {start: []}
        self.days: list[DayPreview] = []
        self.trains: list[int] = []
        for day, stops in enumerate(self._stops):
            self._mornings[start].append(self.trip.copy())
            self.days.append(self._spend(self.trip, day, self._player.week[day], stops))
            self.trains += self.trip.trains

    def after(self, move: Move) -> tuple[DayPreview, PlainTrip, bool]:
        """The day that it goes in, the whole trip, and whether it fills the day."""
        *card, day, place = move.args
        player, before = self._player, self._player.week[day]
        entry = card[0] if card else player.walk
        assert entry is not None
        entries = (*before[:place], entry, *before[place:])
        if full := len(entries) == CARDS_A_DAY:
            # The move is really made, so that a bonus that follows from it unasked is counted too.
            trial = self._state.copy()
            trial.apply(self._seat, move)
            player = trial.players[self._seat]
        stops = self._stops[:]
        stops[day] = self._stops_of(day, entries)
        trip = self._morning(day, _first_city(stops), player.tokens).copy()
        described = self._spend(trip, day, entries, stops[day])
        for later in stops[day + 1 :]:
            trip.spend_day(later)
        return described, trip, full

    def _stops_of(self, day: int, entries: Day) -> Stops:
        return stops_of(self._state.game.cards, (entries,), first_day=day)

    def _morning(self, day: int, first_city: int, tokens: Tokens) -> PlainTrip:
        mornings = self._mornings.setdefault((first_city, tokens), [])
        if not mornings:
            mornings.append(PlainTrip(first_city, tokens, self._state.game.revision))
        while len(mornings) <= day:
            mornings.append(mornings[-1].copy())
            mornings[-1].spend_day(self._stops[len(mornings) - 2])
        return mornings[day]

    def _spend(self, trip: PlainTrip, day: int, entries: Day, stops: Stops) -> DayPreview:
        reached = trip.spend_day(stops)
        # An extra walk comes after the bonus, so a day of four cards may show a match more than it had.
        matched = matches(self._state.game.cards, entries, self._state.conditions[day])
        return {
            "total": trip.days[day],
            "matches": matched,
            "highlight": _progress(reached, day) if reached else None,
        }


def _first_city(week: list[Stops]) -> int:
    for stops in week:
        for stop in stops:
            if stop.city != EITHER:
                return stop.city
    return TOKYO


def _progress(reached: Reached, day: int) -> Progress:
    highlight, counts, met, points = reached
    say = card_words.progress(highlight, counts)
    if highlight.clauses and not highlight.looks_at_today:
        say = msg("{progress} by {day}", progress=say, day=DAY_NAMES[day])
    return {"met": met, "points": points, "have": highlight.held(counts), "say": say}
