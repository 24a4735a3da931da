"""The coach's words: why a move is better than another, and what was wrong with the move that was played."""

from collections.abc import Sequence

from tabi.engine import Move
from tabi.games.japan.bots import parts
from tabi.games.japan.bots.parts import Gain
from tabi.games.japan.card_words import points
from tabi.games.japan.names import DAY_NAMES, EXPERIENCE_NAMES
from tabi.games.japan.state import Position
from tabi.games.japan.week import Cards
from tabi.words import listing, msg, sentences

PART_NAMES = {
    parts.CARDS: msg("the cards themselves"),
    parts.TRAINS: msg("trains"),
    parts.MOOD: msg("mood"),
    parts.BONUSES: msg("Day Bonuses"),
    parts.TOKENS: msg("Wild and Research tokens"),
}
REASONS = {
    **dict.fromkeys(("place", "place walk"), msg("It leaves the best slots free for later cards.")),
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


def in_general(move: Move) -> str:
    """For a move that is not compared with another."""
    return REASONS.get(move.kind, ON_THE_TRIP)


def better_than(state: Position, other: str, gains: Sequence[Gain], given: Cards) -> str:
    first, *second = (_values(state, gain, given) for gain in gains)
    return sentences(
        msg("Compared with “{move}”, it gains about {points} on {part}.", move=other, **first),
        *(msg("It also gains about {points} on {part}.", **values) for values in second),
    )


def lost(state: Position, gains: Sequence[Gain], given: Cards, cost: float) -> str:
    """`cost` is the whole difference between the two moves."""
    first, *second = (_values(state, gain, given) for gain in gains)
    won_back = sum(round(gain.points) for gain in gains) > max(1, round(cost)) + 1
    return sentences(
        msg("Your move lost about {points} on {part}.", **first),
        *(msg("It also lost about {points} on {part}.", **values) for values in second),
        msg("It won some of that back elsewhere.") if won_back else None,
    )


def solution_gains(gains: Sequence[Gain]) -> str:
    """How a puzzle's best week beats the obvious one."""
    first, *second = ({"points": points(round(gain.points)), "part": _own_part(gain)} for gain in gains)
    return sentences(
        msg("The best plan gains {points} on {part}.", **first),
        *(msg("It also gains {points} on {part}.", **values) for values in second),
    )


def lost_in_general(played: Move, better: Move) -> str:
    if played.kind == better.kind and played.kind in ("draw", "research"):
        return msg("The cards that you chose to draw were less likely to suit your itinerary.")
    if played.kind == "research":
        return msg("Your move spent a Research token, which was probably worth more than three new cards.")
    if better.kind == "research":
        return msg("Your move kept a Research token, but three new cards were probably worth more.")
    return msg("No single part of the score stands out, but your move left you worse options for later.")


def _values(state: Position, gain: Gain, given: Cards) -> dict[str, str]:
    return {"points": points(round(gain.points)), "part": _part(state, gain, given)}


def _own_part(gain: Gain) -> str:
    if gain.part == parts.HIGHLIGHTS:
        return msg("highlights (mainly {day}'s)", day=DAY_NAMES[gain.mainly])
    if gain.part == parts.TRACKS:
        return msg("Experience Tracks (mainly {experience})", experience=EXPERIENCE_NAMES[gain.mainly])
    return PART_NAMES[gain.part]


def _part(state: Position, gain: Gain, given: Cards) -> str:
    if gain.part != parts.GIVEN:
        return _own_part(gain)
    if not given:
        return msg("the travel agent's score")
    cards = listing(state.game.cards[card].name for card in given)
    if state.game.solo:
        return msg("what the travel agent gets ({cards})", cards=cards)
    return msg("what the next player gets ({cards})", cards=cards)
