"""Moves and events as messages. `card_words` has the highlights, and `trip.story` tells a trip."""

from collections.abc import Sequence

from tabi.engine import Event, Move
from tabi.games.japan import events as e
from tabi.games.japan.card_words import points
from tabi.games.japan.figures import CARDS_A_DAY, LAST_ROUND, LUXURY, REGULAR, RESEARCH_CARDS, TRAIN_POINTS
from tabi.games.japan.names import AGENT, CITY_NAMES, DAY_NAMES, EXPERIENCE_NAMES, PLACE_NAMES
from tabi.games.japan.state import Position
from tabi.words import Voice, listing, msg

BONUSES = {
    "bonus mood": msg("a better mood"),
    "bonus research": msg("two Research tokens"),
    "bonus wild": msg("a Wild token"),
    "bonus train": msg("a Luxury Train"),
}
TRAIN_LABELS = (
    msg("Use your Starting Train (free)"),
    msg("Take a Luxury Train (+{n} points and a calm icon)", n=TRAIN_POINTS[LUXURY]),
    msg("Take a Regular Train ({n} points)", n=TRAIN_POINTS[REGULAR]),
)


def agent_place(day: int, place: int) -> str:
    if place == CARDS_A_DAY - 1:
        return msg("{day}'s highlight", day=DAY_NAMES[day])
    return msg("{day}'s {place} card", day=DAY_NAMES[day], place=PLACE_NAMES[place])


def label(state: Position, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
    cards, player = state.game.cards, state.players[seat]
    match move.kind, move.args:
        case "place", (card, day, place):
            return placing(cards[card].name, day, place, len(player.week[day]))
        case "place walk", (day, place):
            return placing(msg("the walk"), day, place, len(player.week[day]))
        case "walk", (card, back):
            return msg(
                "Discard {card} and go for a walk in {city}", card=cards[card].name, city=CITY_NAMES[back]
            )
        case "discard", (card,):
            return msg("Discard {card}", card=cards[card].name)
        case "give", (card, back) if move in state.game.book[card].give_and_draw:
            return msg(
                "Give {card} to the agent and draw from {city}", card=cards[card].name, city=CITY_NAMES[back]
            )
        case "give", (card, _):
            return msg("Give {card} to the agent", card=cards[card].name)
        case "pass", _ if state.round_of(seat) == LAST_ROUND:
            return msg("Discard your last card and finish planning")
        case "pass", _:
            name = state.game.seat_names(names)[state.neighbour(seat)]
            return msg(
                "Pass {cards} to {name}", cards=listing(cards[card].name for card in player.hand), name=name
            )
        case "city", (city,):
            return msg(
                "Count {card} as being in {city}", card=_asked_about(state, seat), city=CITY_NAMES[city]
            )
        case "face", (up,) if up:
            return msg("Turn the walk face up: {card}", card=_asked_about(state, seat))
    return _cardless_label(move)


def placing(card: str, day: int, place: int, held: int) -> str:
    if not held:
        return msg("Put {card} on {day}", card=card, day=DAY_NAMES[day])
    if place == held:
        return msg("Put {card} on {day}, as its highlight", card=card, day=DAY_NAMES[day])
    return msg(
        "Put {card} on {day}, as its {place} card", card=card, day=DAY_NAMES[day], place=PLACE_NAMES[place]
    )


def _asked_about(state: Position, seat: int) -> str:
    journey = state.journeys[seat]
    return journey.stops[journey.asking].card.name


def _cardless_label(move: Move) -> str:
    match move.kind, move.args:
        case "draw", (back,):
            return msg("Draw from {city}", city=CITY_NAMES[back])
        case "research", (tokyo,):
            return msg(
                "Research: draw {tokyo} from Tokyo and {kyoto} from Kyoto",
                tokyo=tokyo,
                kyoto=RESEARCH_CARDS - tokyo,
            )
        case "bonus walk", (back,):
            return msg("Take an Extra Walk in {city}", city=CITY_NAMES[back])
        case "train", (train,):
            return TRAIN_LABELS[train]
        case "face", _:
            return msg("Leave the walk face down")
        case "wild", (icon,):
            return msg("Use a Wild token for {icon}", icon=EXPERIENCE_NAMES[icon])
        case "keep", _:
            return msg("Save your Wild tokens for later")
        case "agent", (icon,):
            return msg("Move the agent's {icon} track", icon=EXPERIENCE_NAMES[icon])
    return msg("Take {bonus}", bonus=BONUSES[move.kind])


def tell(state: Position, event: Event, voice: Voice) -> str:
    """Every seat is told the same, so the reader too is called by name."""
    names = voice.names
    match event:
        case e.Planned(number, seat, moves):
            deeds = dict.fromkeys(deed for move in moves if (deed := _deed(state, move)))
            return msg(
                "Round {number}: {name} {deeds}.", number=number, name=names[seat], deeds=listing(deeds)
            )
        case e.TripBegan():
            return msg("The planning is done, and the trip begins.")
        case e.CameHome(seat, score):
            name = AGENT if seat is None else names[seat]
            return msg("{name} finished the trip with {points}.", name=name, points=points(score))
        case e.Ended((), False):
            return msg("Nobody wins.")
        case e.Ended((seat,), True):
            return msg("{name} and the travel agent share the win.", name=names[seat])
        case e.Ended(winners) if len(winners) > 1:
            return msg("{names} share the win.", names=listing(names[seat] for seat in winners))
        case e.Ended(winners):
            return msg("{name} had the best trip.", name=names[winners[0]] if winners else AGENT)
    raise ValueError(event)


def _deed(state: Position, move: Move) -> str | None:
    cards = state.game.cards
    match move.kind, move.args:
        case "place", (card, day, _):
            return msg("put {card} on {day}", card=cards[card].name, day=DAY_NAMES[day])
        case "walk", (card, back):
            return msg("discarded {card} for a walk in {city}", card=cards[card].name, city=CITY_NAMES[back])
        case "bonus walk", (back,):
            return msg("took an Extra Walk in {city}", city=CITY_NAMES[back])
        case "give", (card, _):
            return msg("gave {card} to the agent", card=cards[card].name)
        case "research", _:
            return msg("used a Research token")
    return msg("took {bonus}", bonus=BONUSES[move.kind]) if move.kind in BONUSES else None
