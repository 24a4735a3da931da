"""The names and figures of the game, each given once."""

from typing import Literal

REVISION = 2
"""In revision 1, Coffee cannot target its owner."""

MOST_PLAYERS = 5
TURNS_AS_LEADER = {"short": 1, "long": 2}
INTERESTS = ("dare_devil", "waterbug", "foodie", "culture_buff", "nature_lover")
TILES = tuple(range(len(INTERESTS))) * 2
MOST_POINTS = 3

# An action card is its number. Mama Says No has none, so it comes after the last that is called.
NO_CARD, COFFEE, BRAINSTORM, HYPE, INFLUENCE, MANLY_VOICE, IDEAS, MAMA = range(8)
ACTIONS = ("none", "coffee", "brainstorm", "hype", "influence", "manly_voice", "ideas", "mama")
ACTION_DECK = tuple(card for card in range(COFFEE, MAMA + 1) for _ in range(6))
STARTING_HAND = 3
DRAWN_TO_CHOOSE = 3
"""Of destinations, and of action cards for Ideas. All but one are kept."""
CLOCKWISE, ANTICLOCKWISE = 1, -1
NOBODY = EVERYONE = NO_VOTE = -1

Phase = Literal["research", "vote", "discussion", "pick", "aim", "mama", "hype", "ideas", "decision", "over"]
Ending = Literal["most_satisfied", "tie_break", "everybody_wins"]
