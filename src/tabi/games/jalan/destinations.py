"""The destination cards, as a table file holds them."""

from collections.abc import Mapping
from dataclasses import dataclass

from tabi.content import Column, Layout, Row, Sheet, ThemeWord, fold
from tabi.content.fitting import height, note_if_crowded
from tabi.engine import Json
from tabi.errors import quote
from tabi.games.jalan.figures import INTERESTS, MOST_POINTS
from tabi.words import msg

INTEREST_WORDS = tuple(
    ThemeWord(
        f"{interest}_name",
        16,
        f"Optional. The name that players see for the interest in the column {interest}.",
    )
    for interest in INTERESTS
)
_POINTS = tuple(map(str, range(MOST_POINTS + 1)))
LAYOUT = Layout(
    ("name", "region", *INTERESTS, "text", "scene", "picture"),
    optional=("region", "text", "scene", "picture"),
    explained=(
        Column("name", "The destination's name, in up to 40 characters. Each name must be different."),
        Column("region", "Optional. The region that the destination is in, in up to 40 characters."),
        *(
            Column(
                interest,
                "The Satisfaction Points that the destination gives to a player with this interest.",
                _POINTS,
                True,
            )
            for interest in INTERESTS
        ),
    ),
    theme=(*Layout.theme, *INTEREST_WORDS),
)
USUAL_NAMES = (msg("Dare Devil"), msg("Waterbug"), msg("Foodie"), msg("Culture Buff"), msg("Nature Lover"))
SPARE_DESTINATIONS = 3
"""Beyond one for each round: the last round needs a rival, and two more for The Hype."""
FEWEST_DESTINATIONS = 3 + SPARE_DESTINATIONS
MOST_DESTINATIONS = 500
ROOM_MM = 50


@dataclass(frozen=True, slots=True)
class Destination:
    name: str
    region: str
    points: tuple[int, ...]
    """What it is worth to each of `INTERESTS`."""
    text: str
    scene: str
    picture: str = ""


def interest_names(theme: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(theme.get(word.key, name) for word, name in zip(INTEREST_WORDS, USUAL_NAMES, strict=True))


def _taken(name: str, by: Row) -> str:
    if by.file:
        return msg(
            "{name} is already the name in row {row} of {file}.", name=name, row=by.number, file=by.file
        )
    return msg("{name} is already the name in row {row}.", name=name, row=by.number)


def parse_destinations(sheet: Sheet) -> tuple[Destination, ...]:
    deck = []
    first_row: dict[str, Row] = {}
    for row in sheet.rows:
        name = row.words("name", 40)
        if name and not row.copy and (first := first_row.setdefault(fold(name), row)) is not row:
            row.fault("name", _taken(quote(name), first))
        region = row.words("region", 40, required=False)
        points = tuple(row.integer(interest, 0, MOST_POINTS, default=0) for interest in INTERESTS)
        if not any(row[interest] for interest in INTERESTS):
            row.fault(
                None, msg("This row has no points at all. If it is a destination, write 0 in one column.")
            )
        text = row.words("text", 160, required=False)
        row.text("scene", 80, required=False)
        deck.append(Destination(name, region, points, text, row.scene(), row.picture()))
    faults = []
    if not FEWEST_DESTINATIONS <= len(deck) <= MOST_DESTINATIONS:
        faults.append(
            msg(
                "A game needs {fewest} to {most} destinations, not {n}.",
                fewest=FEWEST_DESTINATIONS,
                most=MOST_DESTINATIONS,
                n=len(deck),
            )
        )
    if deck and not any(any(place.points) or row.faults for place, row in zip(deck, sheet.rows, strict=True)):
        faults.append(msg("No destination is worth a point, so every game would be a tie."))
    names = [fold(name) for name in interest_names(sheet.theme)]
    if len(set(names)) < len(names):
        faults.append(msg("Two interests have the same name."))
    sheet.check(*faults)
    return tuple(deck)


def review(sheet: Sheet, deck: tuple[Destination, ...]) -> None:
    """The sizes are those of a card in `web/shared/sheets.css`."""
    for row, place in zip(sheet.rows, deck, strict=True):
        words = (
            height(place.name, 13, 58, bold=True) + height(place.region, 9, 58) + height(place.text, 9, 58)
        )
        note_if_crowded(row, words, ROOM_MM)


def as_rows(deck: tuple[Destination, ...]) -> list[Json]:
    return [
        {
            "name": d.name,
            "region": d.region,
            **dict(zip(INTERESTS, d.points, strict=True)),
            "text": d.text,
            "scene": d.scene,
        }
        for d in deck
    ]
