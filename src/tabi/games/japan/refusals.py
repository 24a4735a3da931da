"""Why a move is not legal, from what its seat can see."""

from tabi.errors import quote
from tabi.games.japan import moves
from tabi.games.japan.figures import BEST_BONUS_MATCHES, CARDS_A_DAY, CITIES, DAYS, EITHER, Question, Step
from tabi.games.japan.names import CITY_NAMES, DAY_NAMES
from tabi.games.japan.state import Player, Position
from tabi.games.japan.week import matches
from tabi.words import msg

WANTED: dict[Step | Question, str] = {
    "draw": msg("First draw a card from Tokyo or Kyoto."),
    "play": msg("You still have a card to play."),
    "place_walk": msg("First place your walk."),
    "bonus": msg("First choose your Day Bonus."),
    "discard": msg("First finish your research by discarding three cards."),
    "pass": msg("You have played all of this round's cards. Pass the rest."),
    "give": msg("Give your other card to the agent."),
    "agent": msg("Choose which of the agent's highest tracks moves."),
    "city": msg("First choose a city for your yellow card."),
    "train": msg("First choose a train for this change of city."),
    "face": msg("First choose which side of this walk to use."),
    "wild": msg("First use your Wild tokens or save them for later."),
}
VERBS = ("research", "place", "walk", "keep", *WANTED)
"""The words of the notation that a move can start with."""
NO_TRAIN_LEFT = {
    "starting": msg("You have already used your Starting Train."),
    "luxury": msg("You have no Luxury Train left."),
}


def why_not(state: Position, seat: int, notation: str) -> str | None:
    verb, *rest = notation.split() or [""]
    player = state.players[seat]
    offered = {move.split()[0] for move in state.moves(seat)}
    if verb == "research" and player.step in ("play", "pass"):
        if not player.research:
            return msg("You have no Research token.")
        return msg("There are not enough cards in the decks.") if notation in moves.RESEARCH_MOVES else None
    if verb == "pass" and "give" in offered:
        return msg("In a solo game, give your cards to the agent one at a time.")
    if verb in VERBS and verb not in offered:
        return WANTED[state.asked(seat)]
    if not rest:
        return None
    if verb == "place" and (rest[0] == "walk") != bool(player.walk):
        return WANTED["place_walk"] if player.walk else msg("To go for a walk, first discard a card.")
    hand = [state.game.ids[card] for card in player.hand]
    if verb in ("place", "walk", "discard", "give") and rest[0] not in ("walk", *hand):
        return msg("{card} is not in your hand.", card=quote(rest[0]))
    if rest[-1] in CITIES[:EITHER] and not state.stock(back := CITIES.index(rest[-1])):
        return msg("The {city} deck is empty.", city=CITY_NAMES[back])
    if verb == "place" and len(rest) == 3 and rest[1] in DAYS:
        return _why_not_there(player, DAYS.index(rest[1]))
    if verb == "bonus" and rest[0] in ("train", "walk") and (day := player.bonus_day) is not None:
        return _why_not_best_bonus(day, matches(state.game.cards, player.week[day], state.conditions[day]))
    return NO_TRAIN_LEFT.get(rest[0]) if verb == "train" else None


def _why_not_there(player: Player, day: int) -> str:
    held, name = len(player.week[day]), DAY_NAMES[day]
    if player.bonus_day not in (None, day):
        return msg("An Extra Walk must go on the day that earned it.")
    if held < CARDS_A_DAY or player.bonus_day == day:
        return msg("On {day}, the position can be at most {n}.", day=name, n=held + 1)
    if held == CARDS_A_DAY:
        return msg("{day} already has three cards.", day=name)
    return msg("{day} already has four cards.", day=name)


def _why_not_best_bonus(day: int, matched: int) -> str | None:
    if matched >= BEST_BONUS_MATCHES:
        return None
    return msg(
        "That bonus needs {least} matching icons, and {day} has {n}.",
        least=BEST_BONUS_MATCHES,
        day=DAY_NAMES[day],
        n=matched,
    )
