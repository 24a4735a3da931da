"""The guided first game."""

from tabi.engine import Ask, Guide, Play, Tell
from tabi.words import msg

GUIDE = Guide(
    players=2,
    seed=2,
    options={"crossings": 3},
    steps=(
        Ask("send 5", msg("A bag scores its weight, if it gets aboard. Send your heaviest.")),
        Play("1 send 5"),
        Tell(msg("There was room for only one. In a tie the captain's bag goes first, and that is you.")),
        Ask("send 4", msg("Lighter bags go aboard first, so they are safer. Send a 4.")),
        Play("1 send 3"),
        Ask("send 4", msg("Both fitted. Now send your last bag.")),
        Play("1 send 2"),
    ),
    closing=msg("All three of your bags sailed, and you win."),
)
