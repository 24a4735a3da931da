"""The scenario cards, as a table file holds them."""

from dataclasses import dataclass

from tabi.content import Layout, Row, Sheet

PILES = ("home", "work")
KINDS = ("self", "everyone", "other", "illness", "mask", "threat")
MOOD_KINDS = ("self", "everyone", "other")
MOST_MOOD = 6
FEWEST_CARDS, MOST_CARDS = 4, 500
LAYOUT = Layout(
    ("card", "pile", "kind", "mood", "risk", "title", "text", "scene"),
    optional=("card", "mood", "risk", "text", "scene"),
    identity=("card", "title"),
)


@dataclass(frozen=True, slots=True)
class Scenario:
    card: str
    """The playing card that stands for it, for those who play with a pack."""
    pile: str
    kind: str
    mood: int
    risk: int
    """An illness card sends its drawer to hospital on a roll of this or less."""
    title: str
    text: str
    scene: str

    @property
    def effect(self) -> str:
        change = (
            f"{'gain' if self.mood > 0 else 'lose'}{'' if self.kind == 'self' else 's'} {abs(self.mood)} mood"
        )
        rolls = "a 1" if self.risk == 1 else f"1 to {self.risk}"
        return {
            "self": f"{change.capitalize()}.",
            "everyone": f"Everyone {change}.",
            "other": f"Name another player, who {change}.",
            "illness": f"Roll: on {rolls}, go to hospital.",
            "mask": "Keep a mask. It saves you one trip to hospital.",
            "threat": "The threat level rises by 1.",
        }[self.kind]


def parse_scenarios(sheet: Sheet) -> tuple[Scenario, ...]:
    cards = tuple(map(_scenario, sheet.rows))
    faults = []
    if not FEWEST_CARDS <= len(cards) <= MOST_CARDS:
        faults.append(f"A game needs {FEWEST_CARDS} to {MOST_CARDS} scenarios, and this has {len(cards)}.")
    if cards and all(card.kind == "threat" for card in cards):
        faults.append("Every card is a threat. A game needs some other scenarios too.")
    sheet.check(*faults)
    return cards


def _scenario(row: Row) -> Scenario:
    card, pile = row.text("card", 20, required=False), row.word("pile", "a pile", PILES)
    faults = len(row.faults)
    kind = row.word("kind", "a kind of card", KINDS)
    mood, risk = row.integer("mood", -MOST_MOOD, MOST_MOOD, default=0), row.integer("risk", 0, 6, default=0)
    if len(row.faults) == faults:
        if kind in MOOD_KINDS and not mood:
            row.fault("mood", f"A card of kind '{kind}' needs a change of mood, such as 1 or -2.")
        elif kind not in MOOD_KINDS and mood:
            row.fault("mood", f"A card of kind '{kind}' changes no mood. Leave this cell empty.")
        if kind == "illness" and not risk:
            row.fault("risk", "An illness card needs a risk from 1 to 6: the highest roll that falls ill.")
        elif kind != "illness" and risk:
            row.fault("risk", "Only an illness card has a risk. Leave this cell empty.")
    title, text = row.text("title", 40), row.text("text", 200, required=False)
    row.text("scene", 80, required=False)
    return Scenario(card, pile, kind, mood, risk, title, text, row.scene())
