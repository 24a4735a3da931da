"""What anyone may know: all but the cards and dice to come. docs/lockdown.md describes the fields.

The page's `types.d.ts` is made from the types here.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TypedDict

from tabi.content.local_names import CardName, LocalNames
from tabi.engine import Event
from tabi.games.lockdown import events as e
from tabi.games.lockdown import figures, words
from tabi.games.lockdown.board import ring
from tabi.games.lockdown.components import Components
from tabi.games.lockdown.figures import DEAD, Cause, Phase
from tabi.games.lockdown.preview import Preview, preview
from tabi.games.lockdown.rules import Rules
from tabi.games.lockdown.state import Position

RECENT_EVENTS = 12
TURN_STARTS = {e.Moved, e.Rolled, e.Waited}

LOCAL_NAMES = LocalNames("ja", Path(__file__).with_name("data") / "local_names.csv")


class Square(TypedDict):
    kind: str
    name: str
    help: str
    x: int
    y: int


class Scenario(CardName):
    card: str
    pile: str
    kind: str
    mood: int
    risk: int
    title: str
    text: str
    scene: str
    picture: str
    effect: str


class Catalog(TypedDict):
    board: list[Square]
    columns: int
    rows: int
    scenarios: list[Scenario]
    second_edition: bool
    start_mood: int
    start_threat: int
    max_mood: int
    panic_at: int
    most_players: int
    passing_go: int
    landing_on_go: int
    amulet_roll: int


class Player(TypedDict):
    mood: int
    alive: bool
    square: int
    hospital: int
    amulet: bool
    masks: int


class Loss(TypedDict):
    points: int
    dies: bool
    dies_anyway: bool


class OwnView(TypedDict):
    seat: int | None


class CommonView(TypedDict):
    phase: Phase
    acting: list[int]
    turn: int
    turns: int
    threat: int
    players: list[Player]
    home: list[int]
    work: list[int]
    dice: list[int]
    reach: list[int]
    previews: list[Preview]
    card: int | None
    round_cards: list[list[int]]
    due: list[list[int | Cause]]
    loss: Loss | None
    stake: int
    given: list[int]
    pool: list[int]
    met: bool


class View(OwnView, CommonView):
    pass


def catalog(game: Components) -> Catalog:
    columns, rows, places = ring(len(game.board))
    return {
        "board": [
            {"kind": square.kind, "name": square.name, "help": words.SQUARE_HELP[square.kind], "x": x, "y": y}
            for square, (x, y) in zip(game.board, places, strict=True)
        ],
        "columns": columns,
        "rows": rows,
        "scenarios": [
            {
                "card": card.card,
                "pile": card.pile,
                "kind": card.kind,
                "mood": card.mood,
                "risk": card.risk,
                "title": card.title,
                "subject": str(card.title),
                "local": LOCAL_NAMES.of(card.title),
                "text": card.text,
                "scene": card.scene,
                "picture": card.picture,
                "effect": words.effect(card),
            }
            for card in game.scenarios
        ],
        "second_edition": game.second_edition,
        "start_mood": game.start_mood,
        "start_threat": game.start_threat,
        "max_mood": game.max_mood,
        "panic_at": game.panic_at,
        "most_players": figures.MOST_PLAYERS,
        "passing_go": figures.PASSING_GO,
        "landing_on_go": figures.LANDING_ON_GO,
        "amulet_roll": figures.AMULET_ROLL,
    }


def view(state: Rules, seat: int | None) -> View:
    return {**own_view(state, seat), **common_view(state)}


def own_view(state: Position, seat: int | None) -> OwnView:
    return {"seat": seat}


def common_view(state: Rules) -> CommonView:
    return {
        "phase": state.phase,
        "acting": list(state.acting),
        "turn": state.turn,
        "turns": state.turns,
        "threat": state.threat,
        "players": [
            {
                "mood": mood,
                "alive": mood != DEAD,
                "square": state.squares[each],
                "hospital": state.in_hospital[each],
                "amulet": each in state.amulets,
                "masks": state.masks[each],
            }
            for each, mood in enumerate(state.mood)
        ],
        "home": state.home[:],
        "work": state.work[:],
        "dice": list(state.dice),
        "reach": [state.reach(die) for die in state.dice],
        "previews": [preview(state, die) for die in state.dice],
        "card": state.card,
        "round_cards": _round_cards(state),
        "due": [[due.seat, due.change, due.cause] for due in state.due],
        "loss": _loss(state) if state.phase == "deflect" else None,
        "stake": state.stake,
        "given": list(state.given),
        "pool": list(state.pool),
        "met": state.met,
    }


def _round_cards(state: Position) -> list[list[int]]:
    """The seat and card of each draw in the last turns, of which there are as many as players still in."""
    cards: list[list[int]] = []
    turns = len(state.living)
    for event in reversed(state.events):
        if type(event) is e.CardDrawn:
            cards.insert(0, [event.seat, event.card])
        turns -= type(event) in TURN_STARTS
        if turns <= 0:
            break
    return cards


def _loss(state: Position) -> Loss:
    seat = state.acting[0]
    points = state.losing(seat)
    return {"points": points, "dies": points > state.mood[seat], "dies_anyway": points - 1 > state.mood[seat]}


def count_recent(state: Position, events: Sequence[Event]) -> int:
    """The last few, and more if it takes more to tell all of the latest turn."""
    for back, event in enumerate(reversed(events), 1):
        if type(event) in TURN_STARTS:
            return max(RECENT_EVENTS, back)
    return RECENT_EVENTS
