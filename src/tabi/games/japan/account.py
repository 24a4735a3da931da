"""Cards and trips as JSON data, for views and for the scorer."""

from tabi.engine import Json
from tabi.games.japan import words
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.figures import CITIES, COUNTED, EXPERIENCES, TRAINS
from tabi.games.japan.journey import NO_TRAIN, Journey
from tabi.games.japan.phrases import name_of
from tabi.games.japan.scoring import Traveller
from tabi.games.japan.story import sentence
from tabi.games.japan.tracks import (
    CENTRE,
    MOODS,
    experience_points,
    experience_spaces,
    mood_from_bonuses,
    unpack,
)


def describe_card(card: Card) -> Json:
    highlight = card.highlight
    return {
        "id": card.id,
        "name": card.name,
        "deck": CITIES[card.back],
        "city": CITIES[card.city],
        "points": card.points,
        "icons": [COUNTED[icon] for icon in card.icons],
        "requires": [[COUNTED[thing], least] for thing, least in highlight.requires],
        "reward": {
            "points": highlight.points,
            "per": [[each, [COUNTED[thing] for thing in things]] for each, things in highlight.per],
            "grants": [name_of(gift) for gift in highlight.grants],
        },
        "needs": words.needs(highlight),
        "gives": words.gives(highlight),
        "text": card.text,
        "scene": card.scene,
    }


def tracks(counts: int, mood: int) -> Json:
    """`counts` follows the order of `COUNTED`, and `mood` is steps right of centre, stress and happiness."""
    return {"counts": unpack(counts), "mood": list(MOODS[mood])}


def describe_trip(trip: Traveller, story: bool = True) -> Json:
    """A trip that was made with `tell`, as far as it has gone. A walk not yet reached names no card."""
    journey = trip if isinstance(trip, Journey) else None
    stops: list[Json] = []
    for at, stop in enumerate(trip.stops):
        known = stop.card is not FACE_DOWN and not (stop.walk and journey and not journey.has_seen(at))
        train = journey.trains[at] if journey else NO_TRAIN
        stops.append(
            {
                "day": stop.day,
                "card": stop.card.id if known else None,
                "city": CITIES[trip.cities[at]],
                "walk": stop.walk,
                "face": None if stop.walk else "up",
                "train": None if train == NO_TRAIN else TRAINS[train],
            }
        )
    events, face, total = [], FACE_DOWN, 0
    mood = mood_from_bonuses(journey.tokens.mood_bonuses) if journey else CENTRE
    for event in trip.events or ():
        total += event.points
        told: Json = {"kind": event.kind, "stop": event.at, "points": event.points, "total": total}
        if event.kind == "card":
            face = trip.stops[event.at].card if event.detail else FACE_DOWN
            stops[event.at]["face"] = "up" if event.detail else "down"
        elif event.kind == "train":
            stops[event.at]["train"] = TRAINS[event.detail]
        elif event.kind == "wild":
            told["icon"] = EXPERIENCES[event.detail]
        elif event.kind == "highlight":
            told |= {"met": bool(event.detail), "progress": words.progress(face.highlight, event.counts)}
        if story:
            told |= {"say": sentence(trip, event, face, mood), **tracks(event.counts, event.mood)}
        events.append(told)
        mood = event.mood
    return {
        "stops": stops,
        "events": events,
        **tracks(trip.counts, trip.mood),
        "experience": [experience_points(spaces) for spaces in experience_spaces(trip.counts)],
        "scorepad": trip.scorepad().to_json(),
    }
