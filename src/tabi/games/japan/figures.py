"""The names and figures of the game, each given once."""

from typing import Literal, NamedTuple

MOST_PLAYERS = 4

CITIES = ("tokyo", "kyoto", "either")
TOKYO, KYOTO, EITHER = range(3)
BACKS = (TOKYO, KYOTO)
DAYS = ("mon", "tue", "wed", "thu", "fri", "sat")
CARDS_A_DAY = 3

EXPERIENCES = ("temple", "food", "nature", "shopping", "unique")
ICONS = (*EXPERIENCES, "costly", "tiring", "thrifty", "calm")
COUNTED = (*ICONS, "walk", "train", "tokyo_day", "kyoto_day")
"""All that a highlight can ask for. The code refers to each by its place in this list."""
COSTLY, TIRING, THRIFTY, CALM, WALK, TRAIN, CITY_DAY = range(5, 12)
WILD = len(COUNTED)
MOOD_STEP = {COSTLY: -1, TIRING: -1, THRIFTY: 1, CALM: 1}

CONDITIONS = (*EXPERIENCES, "happiness")
MATCHING = (*((icon,) for icon in range(len(EXPERIENCES))), (THRIFTY, CALM))

MOOD_REACH = 3
HAPPINESS_POINTS = (0, 5, 12, 20)
STRESS_POINTS = (0, -3, -8, -15)
EXPERIENCE_STEPS = {4: 4, 7: 8, 10: 12, 12: 15}
EXPERIENCE_TOP = max(EXPERIENCE_STEPS)

TRAINS = ("starting", "luxury", "regular")
STARTING, LUXURY, REGULAR = range(3)
TRAIN_POINTS = (0, 2, -2)

WALK_POINTS = 1
WALK_HIGHLIGHT_POINTS = 2
BEST_BONUS_MATCHES = 3
BONUS_RESEARCH = 2
RESEARCH_POINTS = 1
RESEARCH_CARDS = 3
AGENT_HEAD_START = 2
DIFFICULTIES = ("easy", "normal", "hard")


class Round(NamedTuple):
    fresh: int
    """Cards drawn from each deck. With none, you take up your stack."""
    play: int
    """Cards played, and cards passed."""


ROUNDS = (
    *[Round(1, 1)] * 4,
    *(Round(0, 2), Round(2, 2), Round(0, 2), Round(2, 2), Round(0, 2)),
    *(Round(0, 1), Round(1, 1), Round(0, 1), Round(0, 1)),
)
PLAYS = tuple(round.play for round in ROUNDS)
LAST_ROUND = len(ROUNDS) - 1
ROUNDS_PASSING_LEFT = 7
STACK_BEGUN = tuple(
    max((before for before in range(round) if not ROUNDS[before].fresh), default=0)
    for round in range(len(ROUNDS))
)
"""For each round, the round from which the cards in the stacks were passed."""

REVISION = 2
"""In revision 1, any icon broke a `no ...`, on a card or not, and a solo tie was the player's win."""

CARDS_A_PLAYER = 28
"""The most that one week can tie up: 18 cards, 6 extra walks, a card to pass and 3 under research."""

Phase = Literal["planning", "trip", "over"]
Step = Literal["draw", "play", "place_walk", "bonus", "discard", "pass", "give", "trip", "agent", "done"]
"""Where one seat is within the phase. All seats act at once, so each has its own."""
Question = Literal["city", "train", "face", "wild"]
"""What a seat is asked at the step `trip`."""
