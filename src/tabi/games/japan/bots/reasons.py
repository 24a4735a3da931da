"""Why a move is a good one, for a hint."""

from tabi.engine import Move
from tabi.engine.wording import listing
from tabi.games.japan import words
from tabi.games.japan.figures import CARDS_A_DAY, CONDITIONS, DAYS
from tabi.games.japan.rules import Rules
from tabi.games.japan.sums import preview

REASONS = {
    "walk": "Nothing in your hand suits your week as well as a walk and the research token that it brings.",
    "draw": "That city's cards suit your last free slot better.",
    "research": "Three fresh cards are likely to be worth more than the token.",
    "discard": "Your week can best do without that card.",
    "bonus mood": "One more step takes your mood closer to happiness points.",
    "bonus research": "Two tokens are two points, or two fresh looks at the decks.",
    "bonus wild": "A wild can complete a highlight, or lift an experience to its next step.",
    "bonus train": "It turns a crossing into 2 points and a calm moment.",
    "bonus walk": "A fourth card on this day is worth more than a token.",
    "pass": "Your cards are played, and research would cost more than it gains.",
    "give": "This way the agent gets the least from your cards.",
    "face": "That side should give the higher total by the end of the week.",
    "agent": "The agent scores least with that token.",
}
ON_THE_TRIP = "It gives the highest total, counting on nothing from the walks that are still hidden."


def explain(state: Rules, seat: int, move: Move) -> str:
    sums = preview(state, seat, True) if move.kind in ("place", "place walk") else None
    if not sums:
        return REASONS.get(move.kind, ON_THE_TRIP)
    day, place = move.args[-2:]
    slot, before, held = sums["slots"][move], sums["days"][day], len(state.weeks[seat][day])
    good = [f"adds {words.points(slot['points'])} as things stand"] * (slot["points"] > 0)
    if slot["matches"] and slot["bonus"]:
        good.append(f"earns {slot['bonus']}")
    elif slot["matches"] > before["matches"] and held < CARDS_A_DAY:
        good.append(f"matches {DAYS[day]}'s {CONDITIONS[state.conditions[day]]} condition")
    if place == held and move.kind == "place":
        how = "is already met" if slot["highlight"]["met"] else f"stands at {slot['highlight']['say']}"
        good.append(f"gives {DAYS[day]} a highlight that {how}")
    if slot["trains"] <= 0:
        good.append("needs no extra train")
    return f"It {listing(good)}." if good else "It leaves the most room for the cards to come."
