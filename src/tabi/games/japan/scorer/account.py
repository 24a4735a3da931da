"""Scores a trip file, and accounts for every point."""

from collections.abc import Iterator
from typing import NamedTuple

from tabi.errors import TabiError
from tabi.games.japan import card_words
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.figures import AGENT_HEAD_START, DAYS, EITHER, HAPPINESS_POINTS, REVISION, STRESS_POINTS
from tabi.games.japan.names import (
    CITY_NAMES,
    DAY_NAMES,
    EXPERIENCE_NAMES,
    EXPERIENCE_TITLES,
    ICON_NAMES,
    PLACE_NAMES,
    SCOREPAD_ROWS,
)
from tabi.games.japan.scorer.trip_file import Trip
from tabi.games.japan.tracks import MOODS, experience_points, experience_spaces
from tabi.games.japan.trip import events as e
from tabi.games.japan.trip.agent import AgentTrip
from tabi.games.japan.trip.journey import Journey
from tabi.games.japan.trip.scoring import Traveller
from tabi.games.japan.trip.solver import best_answers
from tabi.words import commas, msg, spoken

Line = tuple[str, int | None]
"""What happened, and its points if they belong to this row."""
Told = tuple[str, str | None]
"""What happened, and the choice in it if the scorer made one."""
TRAIN_TITLES = (msg("Starting Train"), msg("Luxury Train"), msg("Regular Train"))
A_TRAIN = (msg("the Starting Train"), msg("a Luxury Train"), msg("a Regular Train"))


class Row(NamedTuple):
    name: str
    points: int
    lines: list[Line]


def score(trip: Trip) -> Traveller:
    """The trip with the best of the choices that it leaves open. An agent's are the player's to make."""
    if trip.agent:
        if any(trip.tokens) or any(stop.walk for stop in trip.stops):
            raise TabiError(
                msg("The travel agent has no walks and no tokens. Remove them, or score a player.")
            )
        return AgentTrip.at_its_worst(trip.stops, trip.agent, REVISION, tell=True)
    answers = best_answers(Journey(trip.stops, trip.tokens, REVISION), trip.faces)
    return Journey(trip.stops, trip.tokens, REVISION, answers, tell=True)


def account(trip: Trip, journey: Traveller) -> tuple[list[Row], list[str]]:
    """Each row of the scorepad with the lines that make it up; and the choices that were made."""
    pad, choices = journey.scorepad(), list[str]()
    days, experience, trains = [list[Line]() for _ in DAYS], list[Line](), list[Line]()
    for event in journey.events or ():
        line, choice = _tell(trip, journey, event)
        row = days[trip.stops[event.at].day] if event.at < len(trip.stops) else experience
        row.append((line, event.points if isinstance(event, e.CardVisited | e.HighlightReached) else None))
        if isinstance(event, e.TrainRidden):
            trains.append(
                (msg("{day}: {train}", day=DAY_NAMES[trip.stops[event.at].day], train=line), event.points)
            )
        choices += [choice] if choice and not trip.agent else []
    if trip.agent:
        experience.append((msg("The agent starts {n} spaces along each track", n=AGENT_HEAD_START), None))
    for name, spaces in zip(EXPERIENCE_TITLES, experience_spaces(journey.counts), strict=True):
        experience.append((msg("{icon} track at {n}", icon=name, n=spaces), experience_points(spaces)))
    _, stress, happiness = MOODS[journey.mood]
    mood: list[Line] = [
        (msg("Happiness level {n}", n=happiness), HAPPINESS_POINTS[happiness]),
        (msg("Stress level {n}", n=stress), STRESS_POINTS[stress]),
    ]
    research: list[Line] = (
        [(msg("1 point for each unused Research token"), pad.research)] if pad.research else []
    )
    return list(map(Row, SCOREPAD_ROWS, pad.rows, (*days, mood, experience, trains, research))), choices


def account_text(trip: Trip, journey: Traveller) -> Iterator[str]:
    rows, choices = account(trip, journey)
    for row in rows:
        yield f"{spoken(row.name)}: {row.points}"
        yield from (f"  {'' if points is None else points:>3}  {spoken(line)}" for line, points in row.lines)
    yield from ("", spoken(msg("Total: {n}", n=journey.scorepad().total)))
    if trip.agent:
        return
    yield ""
    yield spoken(
        msg("These choices give the highest total:")
        if choices
        else msg("There were no choices left to make in this file.")
    )
    yield from (f"  {spoken(choice)}" for choice in choices)


def _tell(trip: Trip, journey: Traveller, event: e.Happening) -> Told:
    match event:
        case e.WildSpent():
            return _wild(trip, event)
        case e.TrainRidden():
            return _train(trip, event, CITY_NAMES[journey.cities[event.at]])
        case e.CardVisited():
            return _card(trip, event, CITY_NAMES[journey.cities[event.at]])
        case e.GiftsReceived(face=face):
            return msg("It gives {gifts}", gifts=card_words.gifts(face.highlight)), None
        case e.HighlightReached(face=face) if face is FACE_DOWN:
            return msg("Highlight: a walk"), None
        case e.HighlightReached(face=face, met=met):
            progress = card_words.progress(face.highlight, event.counts)
            gives = card_words.gives(face.highlight) if met else msg("requirement not met")
            return msg("Highlight, {progress}: {gives}", progress=progress, gives=gives), None
    raise ValueError(event)


def _wild(trip: Trip, event: e.WildSpent) -> Told:
    icon = EXPERIENCE_NAMES[event.icon]
    line = msg("Wild token: 1 {icon} icon", icon=icon)
    if event.at == len(trip.stops):
        return line, msg("Use a Wild token for {icon} after Saturday.", icon=icon)
    day = DAY_NAMES[trip.stops[event.at].day]
    return line, msg("Use a Wild token for {icon} before {day}'s highlight.", icon=icon, day=day)


def _train(trip: Trip, event: e.TrainRidden, city: str) -> Told:
    day = trip.stops[event.at].day
    choice = msg(
        "Take {train} to {city} before {day}'s {place} card.",
        train=A_TRAIN[event.train],
        city=city,
        day=DAY_NAMES[day],
        place=PLACE_NAMES[sum(other.day == day for other in trip.stops[: event.at])],
    )
    return msg("{train} to {city}", train=TRAIN_TITLES[event.train], city=city), choice


def _card(trip: Trip, event: e.CardVisited, city: str) -> Told:
    stop, shows = trip.stops[event.at], commas([city, *(ICON_NAMES[icon] for icon in event.face.icons)])
    day, card = DAY_NAMES[stop.day], stop.card.name
    if not stop.walk:
        line = msg("{card} ({shows})", card=card, shows=shows)
        choice = msg("Count {card} on {day} as {city}.", card=card, day=day, city=city)
        return line, choice if stop.city == EITHER else None
    if event.face is FACE_DOWN:
        line = msg("A walk, face down ({shows})", shows=shows)
        choice = msg("Leave {day}'s walk, {card}, face down.", day=day, card=card)
    else:
        line = msg("A walk, face up: {card} ({shows})", card=card, shows=shows)
        choice = msg("Turn {day}'s walk, {card}, face up.", day=day, card=card)
    return line, choice if len(trip.faces[event.at]) > 1 else None
