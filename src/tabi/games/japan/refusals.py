"""Why a move is not legal, from what its seat can see."""

import re

from tabi.errors import quote
from tabi.games.japan.board import AGENT, BONUS, DISCARD, DRAW, GIVE, PASSING, PLACE_WALK, PLAY, TRIP
from tabi.games.japan.figures import CARDS_A_DAY, CITIES, DAY_CODES, DAYS, EITHER
from tabi.games.japan.rules import Rules
from tabi.games.japan.week import matches

FIRST = {
    DRAW: "First draw a card from Tokyo or Kyoto.",
    PLAY: "You still have a card to play.",
    PLACE_WALK: "First place your walk.",
    BONUS: "First choose your day bonus.",
    DISCARD: "First finish your research by discarding three cards.",
    PASSING: "You have played all of this round's cards. Pass the rest.",
    GIVE: "Give your other card to the agent.",
    AGENT: "Choose which of the agent's leading tokens moves.",
    "city": "First choose a city for your yellow card.",
    "train": "First choose a train for this crossing.",
    "face": "First choose the face of this walk.",
    "wild": "First spend your wilds or keep them.",
}
VERBS = ("draw", "research", "discard", "place", "walk", "bonus", "pass", "give", "agent", "keep", *FIRST)


def why_not(state: Rules, seat: int, notation: str) -> str | None:
    verb, *rest = notation.split() or [""]
    step = state.steps[seat]
    offered = {move.split()[0] for move in state.moves(seat)}
    if verb == "research" and step in (PLAY, PASSING):
        if not state.tokens[seat].research:
            return "You have no research token."
        return (
            "The decks cannot give that many cards."
            if re.fullmatch("research [0-3] tokyo", notation)
            else None
        )
    if verb == "pass" and "give" in offered:
        return "In a solo game, give your cards to the agent one at a time."
    if verb in VERBS and verb not in offered:
        return FIRST[str(state.journeys[seat].question) if step == TRIP else step]
    if not rest:
        return None
    if verb == "place" and (rest[0] == "walk") != (step == PLACE_WALK):
        return FIRST[step] if step == PLACE_WALK else "To go for a walk, first discard a card."
    hand = [state.game.ids[card] for card in state.hands[seat] if card >= 0]
    if verb in ("place", "walk", "discard", "give") and rest[0] not in ("walk", *hand):
        return f"{quote(rest[0])} is not in your hand."
    if rest[-1] in CITIES[:EITHER] and not state.stock(CITIES.index(rest[-1])):
        return f"The {rest[-1].title()} deck is empty."
    if verb == "place" and len(rest) == 3 and rest[1] in DAY_CODES:
        return _slot(state, seat, DAY_CODES.index(rest[1]))
    if verb == "bonus" and rest[0] in ("train", "walk") and (day := state.bonus_day(seat)) is not None:
        matched = matches(state.game.cards, state.weeks[seat][day], state.conditions[day])
        return f"That bonus needs 3 matching icons, and {DAYS[day]} has {matched}." if matched < 3 else None
    return (
        f"You have no {rest[0]} train left."
        if verb == "train" and rest[0] in ("starting", "luxury")
        else None
    )


def _slot(state: Rules, seat: int, day: int) -> str:
    held, bonus_day = len(state.weeks[seat][day]), state.bonus_day(seat)
    if bonus_day not in (None, day):
        return "An extra walk goes on the day that earned it."
    if held >= CARDS_A_DAY and bonus_day is None:
        return f"{DAYS[day]} already has {'three' if held == CARDS_A_DAY else 'four'} cards."
    return f"The last place on {DAYS[day]} is {held + 1}."
