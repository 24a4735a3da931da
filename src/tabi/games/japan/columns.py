"""What an exported workbook says about the columns of a deck."""

from tabi.content import Column
from tabi.games.japan.figures import CITIES, COUNTED, EITHER, ICONS

COLUMNS = (
    Column("id", "Optional. A one-word id that no other card has. Leave it empty on a new card."),
    Column(
        "deck", "The deck that the card belongs to, which is shown on its back.", CITIES[:EITHER], only=True
    ),
    Column("city", "The city that the activity is in. A card for either city is yellow.", CITIES, only=True),
    Column("name", "The card's name, in up to 80 characters."),
    Column(
        "points",
        "The card's points, from -99 to 99. Tabi's own cards have 0 to 7.",
        tuple(map(str, range(-2, 8))),
    ),
    Column(
        "icons",
        "The card's icons, in the order in which they take effect. For example: temple temple tiring.",
        ICONS,
    ),
    Column(
        "requires",
        "The requirement for the Highlight of the Day. Leave it empty for none. It can count "
        f"{', '.join(COUNTED)}. A comma means 'and', so 'A or B, C' needs C and one of A and B. 'no' "
        "and 'at most' ignore Wild tokens and Luxury Trains. 'today' counts only what is printed on "
        "that day's cards.",
        (
            "3 temple",
            "2 food, 1 train",
            "no costly",
            "3 temple or 3 nature",
            "at most 1 costly",
            "3 food today",
        ),
    ),
    Column(
        "reward",
        "What the highlight gives. Separate several rewards with commas. 'per' gives the points for "
        "each complete set. '2 calm' gives two calm icons, and '2 wild' gives two Wild tokens.",
        (
            *(
                "7 points",
                "3 points, 1 per food",
                "2 per (temple + nature)",
                "1 per 2 nature",
                "2 per food today",
            ),
            *(
                "12 points, -2 per costly",
                "-2 per costly",
                "3 per tokyo_day",
                "5 points, 2 wild",
                "6 points, 2 calm",
            ),
        ),
    ),
)
