"""The destination cards, as a table file holds them."""

from dataclasses import asdict, dataclass

from tabi.content import Layout, Row, Sheet, fold
from tabi.engine import Json
from tabi.errors import quote
from tabi.games.jalan.figures import INTERESTS, MOST_POINTS
from tabi.words import msg

LAYOUT = Layout(("name", "region", *INTERESTS, "text", "scene"), optional=("region", "text", "scene"))
SPARE_DESTINATIONS = 3
"""Beyond one for each round: the last round needs a rival, and two more for The Hype."""
FEWEST_DESTINATIONS = 3 + SPARE_DESTINATIONS
MOST_DESTINATIONS = 500


@dataclass(frozen=True, slots=True)
class Destination:
    name: str
    region: str
    points: tuple[int, ...]
    """What it is worth to each of `INTERESTS`."""
    text: str
    scene: str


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
        name = row.text("name", 40)
        if name and not row.copy and (first := first_row.setdefault(fold(name), row)) is not row:
            row.fault("name", _taken(quote(name), first))
        region = row.text("region", 40, required=False)
        points = tuple(row.integer(interest, 0, MOST_POINTS, default=0) for interest in INTERESTS)
        if not any(row[interest] for interest in INTERESTS):
            row.fault(
                None, msg("This row has no points at all. If it is a destination, write 0 in one column.")
            )
        text = row.text("text", 160, required=False)
        row.text("scene", 80, required=False)
        deck.append(Destination(name, region, points, text, row.scene()))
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
    sheet.check(*faults)
    return tuple(deck)


def as_rows(deck: tuple[Destination, ...]) -> list[Json]:
    return [asdict(place) | dict(zip(INTERESTS, place.points, strict=True)) for place in deck]
