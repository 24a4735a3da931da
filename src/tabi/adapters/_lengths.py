"""The most moves that a game can take, which OpenSpiel wants to know beforehand."""

from tabi.engine import Game
from tabi.games.jalan.cards import ACTION_DECK, MAMA
from tabi.games.jalan.game import Jalan
from tabi.games.japan import Japan
from tabi.games.japan.figures import BONUS_RESEARCH, CARDS_A_DAY, DAYS, RESEARCH_CARDS

LOCKDOWN_CUT_OFF = 10_000
"""Dice can in theory keep Tokyo Lockdown going for ever, so the adapter ends it here, with no winner."""


def longest(game: Game) -> int:
    if isinstance(game, Japan):
        return _japan(game)
    return _jalan(game) if isinstance(game, Jalan) else LOCKDOWN_CUT_OFF


def _japan(game: Japan) -> int:
    days = len(DAYS)
    cards = days * CARDS_A_DAY
    # Each card may be a walk, which is then placed; so may each day's bonus. Every walk earns a research.
    research = (cards + days * BONUS_RESEARCH) * (1 + RESEARCH_CARDS)
    planning = 2 * (cards + days) + research + cards + 1
    # A stop has a city, a train and a face. Wilds are spent or kept, and the agent's may need a choice too.
    wilds = days * (1 + 2 * max(card.highlight.wilds for card in game.cards))
    return game.players * (planning + 3 * (cards + days) + wilds + days + 1)


def _jalan(game: Jalan) -> int:
    # A number takes a pick, an aim and a choice of cards. All are asked about it, and about each Mama.
    number = 3 + (1 + ACTION_DECK.count(MAMA)) * (game.players - 1)
    # A round is a drop, two votes and a placing each, the numbers, and a tie to break.
    return game.rounds * (1 + 3 * game.players + (MAMA - 1) * number + 1)
