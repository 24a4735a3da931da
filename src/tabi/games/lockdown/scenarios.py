"""The scenario cards, as a table file holds them."""

from dataclasses import asdict, dataclass

from tabi.content import Column, Layout, Row, Sheet
from tabi.content.fitting import height, note_if_crowded
from tabi.engine import Json
from tabi.words import msg

PILES = ("home", "work")
KINDS = ("self", "everyone", "other", "illness", "mask", "threat", "either")
MOOD_KINDS = ("self", "everyone", "other", "either")
MOST_MOOD = 6
ROOM_MM = 53
FEWEST_CARDS, MOST_CARDS = 4, 500
LAYOUT = Layout(
    ("card", "pile", "kind", "mood", "risk", "title", "text", "scene", "picture"),
    optional=("card", "mood", "risk", "text", "scene", "picture"),
    identity=("card", "title"),
    pile="pile",
    explained=(
        Column("card", "Optional. The ordinary playing card that stands for this card."),
        Column("pile", "The pile that the card is shuffled into.", PILES, only=True),
        Column(
            "kind",
            "What the card does. It can change the mood of the player who draws it, of everyone, or of "
            "another player whom they choose. The kind 'either' lets the player change the threat "
            "level instead of their mood. The other kinds are a risk of illness, a mask and a threat.",
            KINDS,
            only=True,
        ),
        Column(
            "mood",
            f"The change in mood, for these kinds of card: {', '.join(MOOD_KINDS)}.",
            tuple(str(mood) for mood in range(-MOST_MOOD, MOST_MOOD + 1) if mood),
        ),
        Column(
            "risk",
            "For an illness card: the player falls ill if they roll this number or lower.",
            tuple("123456"),
        ),
        Column("title", "The card's title, in up to 40 characters."),
    ),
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
    picture: str = ""


def parse_scenarios(sheet: Sheet) -> tuple[Scenario, ...]:
    cards = tuple(map(_scenario, sheet.rows))
    faults = []
    if not FEWEST_CARDS <= len(cards) <= MOST_CARDS:
        faults.append(
            msg(
                "A game needs {fewest} to {most} scenarios, and this has {n}.",
                fewest=FEWEST_CARDS,
                most=MOST_CARDS,
                n=len(cards),
            )
        )
    if cards and all(card.kind == "threat" for card in cards):
        faults.append(msg("Every card is a threat. A game needs some other scenarios too."))
    sheet.check(*faults)
    return cards


def as_rows(cards: tuple[Scenario, ...]) -> list[Json]:
    return [{column: cell for column, cell in asdict(card).items() if column != "picture"} for card in cards]


def review(sheet: Sheet, cards: tuple[Scenario, ...]) -> None:
    """The sizes are those of a card in `web/shared/sheets-card.css`."""
    for row, card in zip(sheet.rows, cards, strict=True):
        note_if_crowded(row, height(card.title, 13, 58, bold=True) + height(card.text, 9, 58), ROOM_MM)


def _scenario(row: Row) -> Scenario:
    card, pile = row.text("card", 20, required=False), row.word("pile", msg("a pile"), PILES)
    faults = len(row.faults)
    kind = row.word("kind", msg("a kind of card"), KINDS)
    mood, risk = row.integer("mood", -MOST_MOOD, MOST_MOOD, default=0), row.integer("risk", 0, 6, default=0)
    if len(row.faults) == faults:
        if kind in MOOD_KINDS and not mood:
            row.fault(
                "mood", msg("A card of kind '{kind}' needs a change of mood, such as 1 or -2.", kind=kind)
            )
        elif kind not in MOOD_KINDS and mood:
            row.fault(
                "mood", msg("A card of kind '{kind}' changes no mood. Leave this cell empty.", kind=kind)
            )
        if kind == "illness" and not risk:
            row.fault(
                "risk",
                msg(
                    "An illness card needs a risk from 1 to 6: the highest roll that sends the player"
                    " to hospital."
                ),
            )
        elif kind != "illness" and risk:
            row.fault("risk", msg("Only an illness card has a risk. Leave this cell empty."))
    title, text = row.words("title", 40), row.words("text", 200, required=False)
    row.text("scene", 80, required=False)
    return Scenario(card, pile, kind, mood, risk, title, text, row.scene(), row.picture())
