"""Scores a trip file, and accounts for every point."""

from collections.abc import Iterator, Sequence

from tabi.engine import Json
from tabi.games.japan import words
from tabi.games.japan.account import describe_card, describe_trip
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.figures import (
    DAYS,
    EITHER,
    EXPERIENCES,
    HAPPINESS_POINTS,
    ICONS,
    REVISION,
    STRESS_POINTS,
    TRAINS,
)
from tabi.games.japan.journey import Journey
from tabi.games.japan.scoring import Event
from tabi.games.japan.solver import best_answers
from tabi.games.japan.tracks import MOODS, experience_points, experience_spaces
from tabi.games.japan.trip_file import Trip, read_trip


def score(trip: Trip) -> Journey:
    """The trip with the best of the choices that it leaves open."""
    answers = best_answers(Journey(trip.stops, trip.tokens, REVISION), trip.faces)
    return Journey(trip.stops, trip.tokens, REVISION, answers, tell=True)


def _event_line(trip: Trip, journey: Journey, event: Event, face: Card) -> tuple[str, str | None]:
    """What happened, and the choice in it if the scorer made one."""
    if event.kind == "wild":
        when = (
            f"before {DAYS[trip.stops[event.at].day]}'s highlight"
            if event.at < len(trip.stops)
            else "after Saturday"
        )
        return f"Wild: 1 {EXPERIENCES[event.detail]}", f"Spend a wild on {EXPERIENCES[event.detail]} {when}."
    stop, city = trip.stops[event.at], words.CITY_NAMES[journey.cities[event.at]]
    day, name = DAYS[stop.day], stop.card.name
    if event.kind == "train":
        train = TRAINS[event.detail]
        place = words.PLACES[sum(other.day == stop.day for other in trip.stops[: event.at])]
        which = f"{'the' if train == 'starting' else 'a'} {train} train"
        choice = f"Take {which} to {city} before {day}'s {place} card."
        return f"{train.title()} train to {city}", choice
    if event.kind == "gift":
        return f"It grants {words.gifts(face.highlight)}", None
    if event.kind == "highlight":
        if face is FACE_DOWN:
            return "Highlight: a walk", None
        progress = words.progress(face.highlight, event.counts)
        return f"Highlight, {progress}: {words.gives(face.highlight) if event.detail else 'not met'}", None
    icons = "".join(f", {ICONS[icon]}" for icon in face.icons)
    if not stop.walk:
        return f"{name} ({city}{icons})", f"Count {name} on {day} as {city}." if stop.city == EITHER else None
    verb, side = ("Turn", "up") if event.detail else ("Leave", "down")
    choice = f"{verb} {day}'s walk, {name}, face {side}."
    line = f"A walk, face {side}{f': {name}' * event.detail} ({city}{icons})"
    return line, choice if len(trip.faces[event.at]) > 1 else None


def account(trip: Trip, journey: Journey) -> tuple[list[Json], list[str]]:
    """Each row of the scorepad with the lines that make it up; and the choices that were made."""
    pad = journey.scorepad()
    rows: dict[str, list[tuple[str, int | None]]] = {name: [] for name in (*DAYS, "Experience", "Trains")}
    choices, face = [], FACE_DOWN
    for event in journey.events or ():
        if event.kind == "card":
            face = trip.stops[event.at].card if event.detail else FACE_DOWN
        line, choice = _event_line(trip, journey, event, face)
        row = DAYS[trip.stops[event.at].day] if event.at < len(trip.stops) else "Experience"
        rows[row].append((line, event.points if event.kind in ("card", "highlight") else None))
        if event.kind == "train":
            rows["Trains"].append((f"{row}: {line}", event.points))
        choices += [choice] if choice else []
    for name, spaces in zip(EXPERIENCES, experience_spaces(journey.counts), strict=True):
        rows["Experience"].append((f"{name.title()} on space {spaces}", experience_points(spaces)))
    _, stress, happiness = MOODS[journey.mood]
    rows["Mood"] = [
        (f"Happiness on step {happiness}", HAPPINESS_POINTS[happiness]),
        (f"Stress on step {stress}", STRESS_POINTS[stress]),
    ]
    rows["Research"] = [("One for each token left", pad.research)] if pad.research else []
    totals = zip((*DAYS, "Mood", "Experience", "Trains", "Research"), (*pad.days, *pad[1:]), strict=True)
    return [
        {"row": row, "points": total, "lines": [list(line) for line in rows[row]]} for row, total in totals
    ], choices


def account_text(trip: Trip, journey: Journey) -> Iterator[str]:
    rows, choices = account(trip, journey)
    for row in rows:
        yield f"{row['row']}: {row['points']}"
        yield from (f"  {'' if points is None else points:>3}  {line}" for line, points in row["lines"])
    yield f"\nTotal: {journey.scorepad().total}\n"
    yield "Chosen for the highest total:" if choices else "The file left nothing to choose."
    yield from (f"  {choice}" for choice in choices)


def score_for_page(data: Json, deck: Sequence[Card]) -> Json:
    """The account, and the file as it was understood with each card spelled out."""
    trip = read_trip(data, deck)
    journey = score(trip)
    rows, choices = account(trip, journey)
    stops = describe_trip(journey, story=False)["stops"]
    for at, (stop, told) in enumerate(zip(trip.stops, stops, strict=True)):
        faces = trip.faces.get(at, ())
        told["card"] = None if stop.card is FACE_DOWN else describe_card(stop.card)
        told["given_city"] = words.CITY_NAMES[stop.city].lower()
        told["given_face"] = ("down", "up")[faces[0]] if len(faces) == 1 else None
    pad = journey.scorepad().to_json()
    return {
        "scorepad": pad,
        "rows": rows,
        "choices": choices,
        "stops": stops,
        "tokens": trip.tokens._asdict(),
    }
