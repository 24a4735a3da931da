"""A card as JSON data, for the catalog and the scorer."""

from pathlib import Path
from typing import Annotated, NotRequired, TypedDict

from tabi.content.local_names import CardName, LocalNames
from tabi.games.japan import card_words, cards
from tabi.games.japan.card_syntax import name_of
from tabi.games.japan.figures import CITIES, COUNTED

LOCAL_NAMES = LocalNames("ja", Path(__file__).with_name("data") / "local_names.csv")


class Need(TypedDict):
    thing: str
    number: int
    at_most: bool
    today: bool


class Rate(TypedDict):
    points: int
    things: list[Annotated[list[str | int], tuple[str, int]]]
    """Each thing of one complete set, and how many of it."""
    today: bool


class Reward(TypedDict):
    points: int
    rates: list[Rate]
    grants: list[str]


class Card(CardName):
    id: str
    name: str
    deck: str
    city: str
    points: int
    icons: list[str]
    clauses: list[list[Need]]
    """One need of each clause must hold."""
    reward: Reward
    needs: str
    gives: str
    text: str
    scene: str
    picture: NotRequired[str]


def describe_card(card: cards.Card) -> Card:
    highlight = card.highlight
    described: Card = {
        "id": card.id,
        "name": card.name,
        "subject": str(card.name),
        "local": LOCAL_NAMES.of(card.name),
        "deck": CITIES[card.back],
        "city": CITIES[card.city],
        "points": card.points,
        "icons": [COUNTED[icon] for icon in card.icons],
        "clauses": [[_need(need) for need in clause] for clause in highlight.clauses],
        "reward": {
            "points": highlight.points,
            "rates": [_rate(rate) for rate in highlight.rates],
            "grants": [name_of(gift) for gift in highlight.grants],
        },
        "needs": card_words.needs(highlight),
        "gives": card_words.gives(highlight),
        "text": card.text,
        "scene": card.scene,
    }
    if card.picture:
        described["picture"] = card.picture
    return described


def _need(need: cards.Need) -> Need:
    return {"thing": COUNTED[need.thing], "number": need.number, "at_most": need.at_most, "today": need.today}


def _rate(rate: cards.Rate) -> Rate:
    things: list[list[str | int]] = [[COUNTED[thing], number] for thing, number in rate.parts]
    return {"points": rate.points, "things": things, "today": rate.today}
