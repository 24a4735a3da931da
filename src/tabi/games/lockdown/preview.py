"""What moving by a die offers and risks, found by making the move as far as the next die or card."""

from collections.abc import Sequence
from typing import Literal, TypedDict, TypeVar

from tabi.engine import Rng
from tabi.games.lockdown import events as e
from tabi.games.lockdown.figures import AMULET_ROLL, DIE
from tabi.games.lockdown.rules import Rules

T = TypeVar("T")
Luck = Literal["gain", "amulet", "good_fortune", "loss", "threat", "illness", "bad_fortune"]


class Chance(TypedDict):
    of: Luck
    percent: int


class Preview(TypedDict):
    mood: int
    threat: int
    hospital: Literal["no", "yes", "unless_masked"]
    meets: bool
    winners: list[int] | None
    chances: list[Chance]


class _ChanceNeeded(Exception):
    def __init__(self, pile: Sequence[int] = ()) -> None:
        self.pile = pile


class _NoLuck(Rng):
    def below(self, bound: int) -> int:
        raise _ChanceNeeded

    def take(self, items: list[T]) -> T:
        raise _ChanceNeeded(items)  # type: ignore[arg-type]


def preview(state: Rules, die: int) -> Preview:
    seat, world = state.turn, state.copy()
    world.rng, world.events = _NoLuck(0), []
    try:
        world.walk(seat, die)
    except _ChanceNeeded as needed:
        chances, meets = _chances(world, needed.pile), bool(world.company())
    else:
        chances, meets = {}, False
    moods = [event for event in world.events if isinstance(event, e.MoodChanged)]
    admitted = any(isinstance(event, e.Admitted) for event in world.events)
    return {
        "mood": sum(each.change for each in moods if each.seat == seat and each.cause != "meeting"),
        "threat": world.threat - state.threat,
        "hospital": "unless_masked" if world.phase == "mask" else "yes" if admitted else "no",
        "meets": meets,
        "winners": None if world.result is None else list(world.result.winners),
        "chances": [
            {"of": luck, "percent": max(1, round(100 * share))} for luck, share in chances.items() if share
        ],
    }


def _chances(world: Rules, pile: Sequence[int]) -> dict[Luck, float]:
    game, seat = world.game, world.turn
    if pile:
        cards = [game.scenarios[card] for card in pile]
        own = [card.mood for card in cards if card.kind in ("self", "either", "everyone")]
        can_gain = world.mood[seat] < game.max_mood
        return {
            "gain": can_gain * sum(mood > 0 for mood in own) / len(cards),
            "loss": sum(mood < 0 for mood in own) / len(cards),
            "threat": sum(card.kind == "threat" for card in cards) / len(cards),
            "illness": sum(card.risk for card in cards if card.kind == "illness") / DIE / len(cards),
        }
    kind = game.kinds[world.squares[seat]]
    if kind == "shrine" and seat not in world.amulets:
        return {"amulet": (DIE - AMULET_ROLL + 1) / DIE}
    return {"good_fortune": 0.5, "bad_fortune": 0.5} if kind == "fortune" else {}
