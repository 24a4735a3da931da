"""What an exported workbook says about the columns of a deck."""

from tabi.content import Column
from tabi.games.japan.figures import CITIES, COUNTED, EITHER, ICONS

COLUMNS = (
    Column("id", "Optional. One word that no other card has. Leave it empty on a new card."),
    Column("deck", "The card's back.", CITIES[:EITHER], only=True),
    Column("city", "Where it happens. A card for either city is yellow.", CITIES, only=True),
    Column("name", "Up to 80 characters."),
    Column("points", "From -99 to 99. Our own cards have 0 to 7.", tuple(map(str, range(-2, 8)))),
    Column("icons", "Any number, in the order in which they act, as in: temple temple tiring.", ICONS),
    Column(
        "requires",
        f"What the highlight needs, or nothing. It can count {', '.join(COUNTED)}. A comma means 'and', and "
        "binds more loosely than 'or'. 'no' and 'at most' ignore wilds and luxury trains. 'today' counts "
        "only what is printed on that day's cards.",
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
        "What the highlight gives. Join parts with commas. 'per' pays for each complete set. "
        "A number before an icon, or before wild, grants it.",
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
