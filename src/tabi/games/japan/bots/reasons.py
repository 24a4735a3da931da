"""Why a move is a good one, for a hint."""

from tabi.engine import Move
from tabi.games.japan.card_words import points
from tabi.games.japan.figures import CARDS_A_DAY
from tabi.games.japan.names import CONDITION_NAMES, DAY_NAMES
from tabi.games.japan.preview import preview_week
from tabi.games.japan.state import Position
from tabi.words import listing, msg

REASONS = {
    "walk": msg(
        "Nothing in your hand suits your week as well as a walk and the research token that it brings."
    ),
    "draw": msg("That city's cards suit your last free slot better."),
    "research": msg("Three fresh cards are likely to be worth more than the token."),
    "discard": msg("Your week can best do without that card."),
    "bonus mood": msg("One more step takes your mood closer to happiness points."),
    "bonus research": msg("Two tokens are two points, or two fresh looks at the decks."),
    "bonus wild": msg("A wild can complete a highlight, or lift an experience to its next step."),
    "bonus train": msg("It turns a crossing into 2 points and a calm moment."),
    "bonus walk": msg("A fourth card on this day is worth more than a token."),
    "pass": msg("Your cards are played, and research would cost more than it gains."),
    "give": msg("This way the agent gets the least from your cards."),
    "face": msg("That side should give the higher total by the end of the week."),
    "agent": msg("The agent scores least with that token."),
}
ON_THE_TRIP = msg("It gives the highest total, counting on nothing from the walks that are still hidden.")


def reason(state: Position, seat: int, move: Move) -> str:
    if move.kind not in ("place", "place walk"):
        return REASONS.get(move.kind, ON_THE_TRIP)
    if merits := _merits_of_slot(state, seat, move):
        return msg("It {merits}.", merits=listing(merits))
    return msg("It leaves the most room for the cards to come.")


def _merits_of_slot(state: Position, seat: int, move: Move) -> list[str]:
    *_, day, place = move.args
    preview, name, held = preview_week(state, seat), DAY_NAMES[day], len(state.players[seat].week[day])
    slot, merits = preview["slots"][move], list[str]()
    if slot["points"] > 0:
        merits.append(msg("adds {points} as things stand", points=points(slot["points"])))
    if slot["matches"] and slot["bonus"]:
        merits.append(msg("earns {bonus}", bonus=slot["bonus"]))
    elif slot["matches"] > preview["days"][day]["matches"] and held < CARDS_A_DAY:
        condition = CONDITION_NAMES[state.conditions[day]]
        merits.append(msg("matches {day}'s {condition} condition", day=name, condition=condition))
    if place == held and move.kind == "place" and (highlight := slot["highlight"]):
        merits.append(
            msg("gives {day} a highlight that is already met", day=name)
            if highlight["met"]
            else msg("gives {day} a highlight that stands at {progress}", day=name, progress=highlight["say"])
        )
    if slot["trains"] <= 0:
        merits.append(msg("needs no extra train"))
    return merits
