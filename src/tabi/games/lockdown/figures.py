"""The names and figures of the game, each given once."""

from typing import Literal

REVISION = 2
"""In revision 1, amulets are pooled only before the roll, and deflect no meeting and no death."""

MOST_PLAYERS = 6
DIE = 6
PASSING_GO, LANDING_ON_GO = 1, 2
AMULET_ROLL = 5
TRIES_TO_LEAVE = 2
BAD_START = 2
"""In the second edition, the threat level starts this much higher, and every mood this much lower."""
DEAD = -1
"""The mood of a player who has died."""

Phase = Literal["roll", "pool", "name", "fortune", "deflect", "mask", "over", "walk", "either"]
Cause = Literal["go", "card", "fortune", "meeting", "hospital", "amulet", "grief"]
Ending = Literal["lifted", "cards_out", "panic", "all_dead"]
