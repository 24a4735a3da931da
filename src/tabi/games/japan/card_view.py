"""A card as JSON data, for the catalog and the scorer."""

from typing import Annotated, TypedDict

from tabi.games.japan import card_words, cards
from tabi.games.japan.card_syntax import name_of
from tabi.games.japan.figures import CITIES, COUNTED


class Reward(TypedDict):
    points: int
    per: list[Annotated[list[int | list[str]], tuple[int, list[str]]]]
    grants: list[str]


class Card(TypedDict):
    id: str
    name: str
    deck: str
    city: str
    points: int
    icons: list[str]
    requires: list[Annotated[list[str | int], tuple[str, int]]]
    """Each thing, and at least how many. A count of 0 means that there must be none."""
    reward: Reward
    needs: str
    gives: str
    text: str
    scene: str


def describe_card(card: cards.Card) -> Card:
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
        "needs": card_words.needs(highlight),
        "gives": card_words.gives(highlight),
        "text": card.text,
        "scene": card.scene,
    }
