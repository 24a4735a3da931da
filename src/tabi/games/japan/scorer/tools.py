"""What the scorer's page asks of the server. docs/scorer.md describes the fields."""

from base64 import b64decode
from collections.abc import Sequence
from typing import Annotated, TypedDict

from tabi.content import Upload, fold, read_json
from tabi.content.sheet import make_row
from tabi.engine import Json
from tabi.errors import TabiError
from tabi.games.japan import cards
from tabi.games.japan.card_view import Card, describe_card
from tabi.games.japan.cards import FACE_DOWN
from tabi.games.japan.deck import read_card
from tabi.games.japan.figures import CITIES, KYOTO
from tabi.games.japan.scorer.account import account, score
from tabi.games.japan.scorer.trip_file import UNNAMED, Trip, read_trip
from tabi.games.japan.trip.scoring import highest
from tabi.games.japan.trip.view import (
    Face,
    Scorepad,
    Stop,
    Tokens,
    describe_scorepad,
    describe_stops,
    describe_tokens,
)
from tabi.words import msg


class ScoredRow(TypedDict):
    row: str
    points: int
    lines: list[Annotated[list[str | int | None], tuple[str, int | None]]]


class ScoredStop(TypedDict):
    day: int
    card: Card | None
    city: str
    walk: bool
    face: Face | None
    train: str | None
    given_city: str
    given_face: Face | None
    given_name: str | None


class ScoredWeek(TypedDict):
    scorepad: Scorepad
    rows: list[ScoredRow]
    choices: list[str]
    stops: list[ScoredStop]
    tokens: Tokens
    agent: str | None
    spaces: int
    """Moved on the five Experience Tracks, which breaks a tie for those who insist."""


class ScoredFile(ScoredWeek):
    name: str | None
    notes: list[str]


def score_week(data: Json, deck: Sequence[cards.Card]) -> ScoredWeek:
    return _scored(read_trip(data, deck))


def score_file(data: Json, deck: Sequence[cards.Card]) -> ScoredFile:
    """The same for a file that is sent as it was saved."""
    try:
        file = Upload(data["name"], b64decode(data["base64"], validate=True))
    except TabiError:
        raise
    except (AttributeError, KeyError, TypeError, ValueError):
        raise TabiError(msg("Send the file's 'name', and its bytes in 'base64'.")) from None
    trip = read_trip(read_json(file), deck, file.name)
    return {**_scored(trip), "name": trip.name, "notes": []}


def _numbers(data: Json, name: str, count: int | None = None) -> list[int]:
    numbers = data.get(name) if isinstance(data, dict) else None
    if (
        not isinstance(numbers, list)
        or any(type(n) is not int for n in numbers)
        or count not in (None, len(numbers))
    ):
        raise TabiError(msg("Send the players' '{field}', as a list of whole numbers.", field=name))
    return numbers


def winners(data: Json) -> list[int]:
    """Which of some totals win. One week alone has beaten nobody."""
    totals = _numbers(data, "totals")
    best = highest(totals) if len(totals) > 1 else []
    if len(best) < 2 or data.get("spaces") is None:
        return best
    spaces = _numbers(data, "spaces", len(totals))
    return [best[at] for at in highest([spaces[player] for player in best])]


def describe_rows(data: Json) -> list[Card | None]:
    """Each row of a deck file as a card, or `None` if it is not one. It may lack its name and its deck."""
    rows = data.get("rows") if isinstance(data, dict) else None
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise TabiError(msg("Send the 'rows', as a list of objects."))
    described: list[Card | None] = []
    for cells in rows:
        row = make_row(0, {"name": UNNAMED} | {name: str(cell) for name, cell in cells.items()})
        card = read_card(row, "", int(fold(row["deck"] or row["city"]) == CITIES[KYOTO]))
        described.append(None if row.faults else describe_card(card))
    return described


def _scored(trip: Trip) -> ScoredWeek:
    """The account, and the file as it was understood with each card spelled out."""
    journey = score(trip)
    rows, choices = account(trip, journey)
    return {
        "scorepad": describe_scorepad(journey),
        "rows": [
            {"row": row.name, "points": row.points, "lines": [[*line] for line in row.lines]} for row in rows
        ],
        "choices": choices,
        "stops": [_stop(trip, at, told) for at, told in enumerate(describe_stops(journey))],
        "tokens": describe_tokens(trip.tokens),
        "agent": trip.agent,
        "spaces": journey.spaces_moved(),
    }


def _stop(trip: Trip, at: int, told: Stop) -> ScoredStop:
    stop, settled = trip.stops[at], len(trip.faces.get(at, ())) == 1
    known = stop.card is not FACE_DOWN
    return {
        "day": told["day"],
        "card": describe_card(stop.card) if known else None,
        "city": told["city"],
        "walk": told["walk"],
        "face": told["face"],
        "train": told["train"],
        "given_city": CITIES[stop.city],
        "given_face": told["face"] if settled else None,
        "given_name": stop.card.name if known and stop.card.name is not UNNAMED else None,
    }
