"""A trip as JSON data, for views, previews and the scorer."""

from typing import Literal, NotRequired, TypedDict

from tabi.games.japan import card_words, tracks
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.figures import CITIES, EXPERIENCES, TRAINS
from tabi.games.japan.names import ROW_NAMES
from tabi.games.japan.trip import events as e
from tabi.games.japan.trip import journey
from tabi.games.japan.trip.journey import NO_TRAIN, Journey
from tabi.games.japan.trip.scoring import Traveller
from tabi.games.japan.trip.story import Row, looking_back, tell

Face = Literal["up", "down"]


class Tokens(TypedDict):
    luxury_trains: int
    wilds: int
    research: int
    mood_bonuses: int


class Tracks(TypedDict):
    counts: list[int]
    """In the order of `COUNTED`."""
    mood: list[int]
    """Steps right of centre, stress and happiness."""


class Scorepad(TypedDict):
    days: list[int]
    mood: int
    experience: int
    trains: int
    research: int
    total: int


class Stop(TypedDict):
    day: int
    card: str | None
    city: str
    walk: bool
    face: Face | None
    train: str | None


class TripEvent(TypedDict):
    kind: e.Kind
    stop: int
    points: int
    total: int
    icon: NotRequired[str]
    met: NotRequired[bool]
    progress: NotRequired[str]
    say: NotRequired[str]
    counts: NotRequired[list[int]]
    mood: NotRequired[list[int]]


class Closing(TypedDict):
    """A row of the scorepad that is no day."""

    row: Row
    name: str
    points: int
    total: int
    """It runs on from the events' totals, which have the trains in them already."""
    say: str


class Trip(Tracks):
    stops: list[Stop]
    events: list[TripEvent]
    experience: list[int]
    scorepad: Scorepad


def describe_tokens(tokens: journey.Tokens) -> Tokens:
    return {
        "luxury_trains": tokens.luxury_trains,
        "wilds": tokens.wilds,
        "research": tokens.research,
        "mood_bonuses": tokens.mood_bonuses,
    }


def describe_tracks(counts: tracks.Counts, mood: tracks.Mood) -> Tracks:
    return {"counts": tracks.unpack(counts), "mood": list(tracks.MOODS[mood])}


def describe_scorepad(trip: Traveller) -> Scorepad:
    pad = trip.scorepad()
    return {
        "days": list(pad.days),
        "mood": pad.mood,
        "experience": pad.experience,
        "trains": pad.trains,
        "research": pad.research,
        "total": pad.total,
    }


def describe_trip(trip: Traveller, story: bool = True) -> Trip:
    """A trip that was made with `tell`, as far as it has gone."""
    return {
        "stops": describe_stops(trip),
        "events": _events(trip, story),
        **describe_tracks(trip.counts, trip.mood),
        "experience": [tracks.experience_points(spaces) for spaces in tracks.experience_spaces(trip.counts)],
        "scorepad": describe_scorepad(trip),
    }


def describe_closing(trip: Traveller) -> list[Closing]:
    pad, says = trip.scorepad(), looking_back(trip)
    rows: dict[Row, int] = {
        "trains": pad.trains,
        "mood": pad.mood,
        "experience": pad.experience,
        "research": pad.research,
    }
    closing, total = list[Closing](), sum(pad.days)
    for row, points in rows.items():
        total += points
        closing.append(
            {"row": row, "name": ROW_NAMES[row], "points": points, "total": total, "say": says[row]}
        )
    return closing


def describe_stops(trip: Traveller) -> list[Stop]:
    """A walk not yet reached names no card."""
    stops: list[Stop] = []
    for at, stop in enumerate(trip.stops):
        train, seen = (trip.trains[at], trip.has_seen(at)) if isinstance(trip, Journey) else (NO_TRAIN, True)
        stops.append(
            {
                "day": stop.day,
                "card": stop.card.id if stop.card is not FACE_DOWN and (seen or not stop.walk) else None,
                "city": CITIES[trip.cities[at]],
                "walk": stop.walk,
                "face": None if stop.walk else "up",
                "train": None if train == NO_TRAIN else TRAINS[train],
            }
        )
    for event in trip.events or ():
        if isinstance(event, e.CardVisited):
            stops[event.at]["face"] = "down" if event.face is FACE_DOWN else "up"
        elif isinstance(event, e.TrainRidden):
            stops[event.at]["train"] = TRAINS[event.train]
    return stops


def _events(trip: Traveller, story: bool) -> list[TripEvent]:
    events, total = [], 0
    mood = tracks.mood_from_bonuses(trip.tokens.mood_bonuses if isinstance(trip, Journey) else 0)
    for event in trip.events or ():
        total += event.points
        told: TripEvent = {"kind": event.kind, "stop": event.at, "points": event.points, "total": total}
        if isinstance(event, e.WildSpent):
            told["icon"] = EXPERIENCES[event.icon]
        elif isinstance(event, e.HighlightReached):
            told["met"], told["progress"] = event.met, card_words.progress(event.face.highlight, event.counts)
        if story:
            after = describe_tracks(event.counts, event.mood)
            told["say"] = tell(trip, event, mood)
            told["counts"], told["mood"], mood = after["counts"], after["mood"], event.mood
        events.append(told)
    return events
