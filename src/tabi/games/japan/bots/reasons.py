"""Why a move is a good one, for a hint."""

from tabi.engine import Move
from tabi.games.japan.card_words import points
from tabi.games.japan.figures import CARDS_A_DAY
from tabi.games.japan.names import CONDITION_NAMES, DAY_NAMES
from tabi.games.japan.preview import Progress, SlotPreview, preview_week
from tabi.games.japan.state import Position
from tabi.words import msg, plural, sentences

REASONS = {
    "walk": msg("A walk gives you a Research token, and is probably worth more to your trip than that card."),
    "draw": msg("That city's cards are more likely to suit your last free slot."),
    "research": msg("Seeing three new cards is probably worth more than keeping the Research token."),
    "discard": msg("That card would help your trip the least."),
    "bonus mood": msg("Moving your mood one step brings you closer to scoring for happiness."),
    "bonus research": msg("Each Research token is worth 1 point, or lets you look at three new cards."),
    "bonus wild": msg("A Wild token can complete a highlight, or help an Experience Track to score."),
    "bonus train": msg("A Luxury Train gives you 2 points and a calm icon when you change city."),
    "bonus walk": msg("A fourth card on this day is probably worth more than a token."),
    "pass": msg("You have played your cards, and using a Research token now would probably not pay off."),
    "give": msg("This probably gives the travel agent the fewest points."),
    "face": msg("That side of the card should give you the higher final score."),
    "agent": msg("Moving that track gives the travel agent the fewest points."),
}
ON_THE_TRIP = msg("This should give you the highest total, not counting the walks that are still hidden.")


def reason(state: Position, seat: int, move: Move) -> str:
    if move.kind not in ("place", "place walk"):
        return REASONS.get(move.kind, ON_THE_TRIP)
    *_, day, place = move.args
    preview, held = preview_week(state, seat), len(state.players[seat].week[day])
    slot = preview["slots"][move]
    merits = [
        _matches(state, day, slot) if held < CARDS_A_DAY else None,
        _highlight(day, slot["highlight"]) if place == held and move.kind == "place" else None,
        msg("It adds {points} to your current score.", points=points(slot["points"]))
        if slot["points"] > 0
        else None,
        msg("It needs no extra train.") if slot["trains"] <= 0 else None,
    ]
    return sentences(*merits) if any(merits) else msg("It leaves the best slots free for later cards.")


def _matches(state: Position, day: int, slot: SlotPreview) -> str | None:
    if not slot["matches"]:
        return None
    values = {"day": DAY_NAMES[day], "condition": CONDITION_NAMES[state.conditions[day]]}
    if slot["bonus"]:
        return plural(
            slot["matches"],
            "It completes {day} with {n} {condition} icon, which earns {bonus}.",
            "It completes {day} with {n} {condition} icons, which earns {bonus}.",
            bonus=slot["bonus"],
            **values,
        )
    return plural(
        slot["matches"],
        "{day} will have {n} {condition} icon towards its Day Bonus.",
        "{day} will have {n} {condition} icons towards its Day Bonus.",
        **values,
    )


def _highlight(day: int, highlight: Progress | None) -> str | None:
    if highlight is None:
        return None
    if not highlight["met"]:
        return msg(
            "For {day}'s highlight, you will have {progress}.", day=DAY_NAMES[day], progress=highlight["say"]
        )
    return msg("You already meet the requirement for this highlight on {day}.", day=DAY_NAMES[day])
