"""Decks for Japan that nobody has played: the shipped one, dealt again by a seed."""

import csv
import random
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import tabi
from tabi.games import japan
from tabi.games.japan.figures import EXPERIENCES

SHIPPED = Path(japan.__file__).with_name("data") / "deck.csv"
RICHER = (
    ("3 {0} or 3 {1}", "7 points"),
    ("at most 1 costly", "4 points, 1 per {0}"),
    ("2 {0} today", "9 points"),
    ("2 {0}", "4 points, 2 per {1} today"),
    ("3 {0}", "12 points, -1 per tiring"),
    ("2 {0}, at most 2 tiring", "5 points, 2 per 2 {1}"),
)
"""Highlights in the forms that the printed game lacks. One card in eight gets one."""


def redealt(seed: int, players: int = 2, balanced: bool = False) -> tabi.Game:
    """Icons, points and highlights each go to other cards, and each card's experiences change places.

    In a `balanced` deck the points stay with their icons, as a designer would have them.
    """
    rng = random.Random(seed)
    with SHIPPED.open(encoding="utf-8", newline="") as file:
        cards = list(csv.DictReader(file))
    apart = [("points", "icons")] if balanced else [("points",), ("icons",)]
    for columns in (*apart, ("requires", "reward")):
        dealt = [{column: card[column] for column in columns} for card in rng.sample(cards, len(cards))]
        cards = [card | cells for card, cells in zip(cards, dealt, strict=True)]
    for card in cards:
        order = rng.sample(EXPERIENCES, len(EXPERIENCES))
        names = dict(zip(EXPERIENCES, order, strict=True))
        for column in ("icons", "requires", "reward"):
            card[column] = "".join(names.get(word, word) for word in re.split(r"(\w+)", card[column]))
        if not rng.randrange(8):
            card["requires"], card["reward"] = (text.format(*order) for text in rng.choice(RICHER))
    with TemporaryDirectory() as folder:
        path = Path(folder, "deck.csv")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(cards[0]))
            writer.writeheader()
            writer.writerows(cards)
        return tabi.load("japan", players=players, deck=path)
