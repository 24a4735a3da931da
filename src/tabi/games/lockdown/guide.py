"""The guided first game: a short one, which meets a card, a fortune, an amulet and the end."""

from tabi.engine import Ask, Guide, Play, Tell
from tabi.words import msg

GUIDE = Guide(
    players=3,
    seed=3403,
    options={"first": 0},
    steps=(
        Tell(msg("Tokyo is in lockdown. Hearts show your mood, and whoever has the most at the end wins.")),
        Ask("roll", msg("Your piece is the rice ball, on GO. Roll the die to move clockwise.")),
        Tell(msg("On Home and Work squares you draw a card. This one raises your mood to 6, the maximum.")),
        Play("1 roll, 2 roll"),
        Ask("roll", msg("Momo and Yuzu tried their luck at shrines, and got nothing. Your turn.")),
        Tell(msg("You got a mask! It is shown beside your hearts, and can keep you out of hospital once.")),
        Play("1 roll, 2 roll"),
        Ask(
            "roll",
            msg("Cards can lower your mood too. A player whose mood falls below 0 is out. Roll again."),
        ),
        Ask(
            "give 1",
            msg("At the Fortune Teller, an odd roll means that you choose who loses mood. Take 1 from Momo."),
        ),
        Ask("give 1", msg("Take 1 more from Momo.")),
        Ask(
            "give 2",
            msg("The points must be split between at least two players, so take the last one from Yuzu."),
        ),
        Play("1 roll, 2 roll"),
        Tell(
            msg(
                "A 5 or 6 at a Shrine gives an amulet. Players can combine their amulets to lower"
                " the threat level."
            )
        ),
        Play("2 pool, 1 join"),
        Tell(
            msg("At threat level 6, everyone loses. It is now 0, so the game ends when someone reaches GO.")
        ),
        Ask("roll", msg("Keep your lead until then. Roll.")),
        Tell(
            msg("You got an amulet! You also met Momo. When players meet, the lowest roll goes to hospital.")
        ),
        Play("1 roll, 2 roll"),
        Ask("roll", msg("Momo can leave hospital by rolling an even number. Roll again.")),
        Play("1 roll, 2 roll"),
        Ask("roll", msg("GO is not far now.")),
        Play("1 roll, 2 roll, 2 name 0"),
        Ask(
            "deflect 1",
            msg("Yuzu's card costs you 2 mood. Use your amulet to make Momo lose 1 of them instead."),
        ),
        Ask("roll", msg("GO is the next square. Lift the lockdown!")),
    ),
    closing=msg("You win! In a real game, tap any square or icon to learn what it does."),
)
