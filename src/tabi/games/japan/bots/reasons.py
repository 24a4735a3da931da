"""Why a move is a good one, for a hint."""

from tabi.engine import Move
from tabi.games.japan.card_words import points
from tabi.games.japan.figures import CARDS_A_DAY
from tabi.games.japan.names import CONDITION_NAMES, DAY_NAMES
from tabi.games.japan.preview import Progress, SlotPreview, preview_week
from tabi.games.japan.state import Position
from tabi.words import msg, plural, sentences

REASONS = {
    "walk": msg("A walk brings a research token, and should serve your week better than that card."),
    "draw": msg("That city's cards are likely to suit your last free slot better."),
    "research": msg("Three fresh cards are likely to be worth more than the token."),
    "discard": msg("Your week can best do without that card."),
    "bonus mood": msg("One more step takes your mood closer to happiness points."),
    "bonus research": msg("Two tokens are two points, or two fresh looks at the decks."),
    "bonus wild": msg("A wild can complete a highlight, or lift an experience to its next step."),
    "bonus train": msg("It turns a crossing into 2 points and a calm moment."),
    "bonus walk": msg("A fourth card on this day should be worth more than a token."),
    "pass": msg("Your cards are played, and research is likely to cost more than it gains."),
    "give": msg("This way the agent should get the least from your cards."),
    "face": msg("That side should give the higher total by the end of the week."),
    "agent": msg("The agent scores least with that token."),
}
ON_THE_TRIP = msg(
    "It should give the highest total, counting on nothing from the walks that are still hidden."
)


def reason(state: Position, seat: int, move: Move) -> str:
    if move.kind not in ("place", "place walk"):
        return REASONS.get(move.kind, ON_THE_TRIP)
    *_, day, place = move.args
    preview, held = preview_week(state, seat), len(state.players[seat].week[day])
    slot = preview["slots"][move]
    merits = [
        _matches(state, day, slot) if held < CARDS_A_DAY else None,
        _highlight(day, slot["highlight"]) if place == held and move.kind == "place" else None,
        msg("It adds {points} as things stand.", points=points(slot["points"]))
        if slot["points"] > 0
        else None,
        msg("It needs no extra train.") if slot["trains"] <= 0 else None,
    ]
    return sentences(*merits) if any(merits) else msg("It should leave the best room for the cards to come.")


def _matches(state: Position, day: int, slot: SlotPreview) -> str | None:
    if not slot["matches"]:
        return None
    values = {"day": DAY_NAMES[day], "condition": CONDITION_NAMES[state.conditions[day]]}
    if slot["bonus"]:
        return plural(
            slot["matches"],
            "It finishes {day} with {n} {condition} icon, for {bonus}.",
            "It finishes {day} with {n} {condition} icons, for {bonus}.",
            bonus=slot["bonus"],
            **values,
        )
    return plural(
        slot["matches"],
        "{day} then has {n} {condition} icon towards its bonus.",
        "{day} then has {n} {condition} icons towards its bonus.",
        **values,
    )


def _highlight(day: int, highlight: Progress | None) -> str | None:
    if highlight is None:
        return None
    if not highlight["met"]:
        return msg(
            "{day}'s highlight then stands at {progress}.", day=DAY_NAMES[day], progress=highlight["say"]
        )
    return msg("It gives {day} a highlight that is already met.", day=DAY_NAMES[day])
