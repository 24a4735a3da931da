"""The components: interests, action cards, and destinations as a table file holds them."""

from dataclasses import asdict, dataclass

from tabi.content import Layout, Sheet, fold
from tabi.engine import Json
from tabi.errors import quote

INTERESTS = ("dare_devil", "waterbug", "foodie", "culture_buff", "nature_lover")
INTEREST_NAMES = ("Dare Devil", "Waterbug", "Foodie", "Culture Buff", "Nature Lover")
TILES = tuple(range(len(INTERESTS))) * 2
MOST_POINTS = 3

# An action card is its number. Mama Says No has none, so it comes after the last that is called.
NO_CARD, COFFEE, BRAINSTORM, HYPE, INFLUENCE, MANLY_VOICE, IDEAS, MAMA = range(8)
ACTIONS = ("none", "coffee", "brainstorm", "hype", "influence", "manly_voice", "ideas", "mama")
ACTION_NAMES = ("", "Coffee", "Brainstorm", "The Hype", "Influence", "Manly Voice", "Ideas", "Mama Says No")
ACTION_TEXTS = (
    "",
    "Send a friend for coffee: no vote and no cards from them this round.",
    "All hands and face-down cards move one seat, the way you choose.",
    "Draw three destinations and offer two instead. Everyone votes again.",
    "Swap your secret interest for a friend's.",
    "The destination with your vote on it wins.",
    "Draw three action cards and keep two.",
    "Stop another player's card as it is played. It goes back to their hand.",
)
ACTION_DECK = tuple(card for card in range(COFFEE, MAMA + 1) for _ in range(6))
STARTING_HAND = 3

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


def parse_destinations(sheet: Sheet) -> tuple[Destination, ...]:
    deck = []
    first_row: dict[str, int] = {}
    for row in sheet.rows:
        name = row.text("name", 40)
        if name and not row.copy and (first := first_row.setdefault(fold(name), row.number)) != row.number:
            row.fault("name", f"{quote(name)} is already the name in row {first}.")
        region = row.text("region", 40, required=False)
        points = tuple(row.integer(interest, 0, MOST_POINTS, default=0) for interest in INTERESTS)
        if not any(row[interest] for interest in INTERESTS):
            row.fault(None, "This row has no points at all. If it is a destination, write 0 in one column.")
        text = row.text("text", 160, required=False)
        row.text("scene", 80, required=False)
        deck.append(Destination(name, region, points, text, row.scene()))
    faults = []
    if not FEWEST_DESTINATIONS <= len(deck) <= MOST_DESTINATIONS:
        faults.append(
            f"A game needs {FEWEST_DESTINATIONS} to {MOST_DESTINATIONS} destinations, not {len(deck)}."
        )
    if deck and not any(any(place.points) or row.faults for place, row in zip(deck, sheet.rows, strict=True)):
        faults.append("No destination is worth a point, so every game would be a tie.")
    sheet.check(*faults)
    return tuple(deck)


def as_rows(deck: tuple[Destination, ...]) -> list[Json]:
    return [asdict(place) | dict(zip(INTERESTS, place.points, strict=True)) for place in deck]
