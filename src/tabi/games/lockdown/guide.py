"""The guided first game: a short one, which meets a card, a fortune, an amulet and the end."""

from tabi.engine import Ask, Guide, Play, Tell
from tabi.words import msg

GUIDE = Guide(
    players=3,
    seed=3403,
    options={"first": 0},
    steps=(
        Tell(msg("Tokyo is shut. Hearts are mood, and whoever has most when it opens wins.")),
        Ask("roll", msg("You are the rice ball, on GO. Roll the die to walk clockwise.")),
        Tell(msg("Home and Work squares deal a card. This one lifts you to 6, the highest mood there is.")),
        Play("1 roll, 2 roll"),
        Ask("roll", msg("Momo and Yuzu tried their luck at shrines, and got nothing. Your turn.")),
        Tell(msg("A mask! It shows beside your hearts, and can save you one trip to hospital.")),
        Play("1 roll, 2 roll"),
        Ask("roll", msg("Cards can cost mood too. Below 0, a player is out. Roll again.")),
        Ask(
            "give 1",
            msg("An odd roll here is bad luck, which you hand out. Give Momo one."),
        ),
        Ask("give 1", msg("And another for Momo.")),
        Ask("give 2", msg("A fortune must be shared by at least two players, so the last goes to Yuzu.")),
        Play("1 roll, 2 roll"),
        Tell(msg("A 5 or 6 at a shrine gives an amulet. Holders can pool them to lower the threat.")),
        Play("2 pool, 1 join"),
        Tell(msg("At threat 6, nobody wins. Now it is 0, so whoever next reaches GO ends the game.")),
        Ask("roll", msg("Keep your lead until then. Roll.")),
        Tell(msg("An amulet for you! And you met Momo: at a meeting, the lowest roll falls ill.")),
        Play("1 roll, 2 roll"),
        Ask("roll", msg("Momo needs an even roll to get out. Walk on.")),
        Play("1 roll, 2 roll"),
        Ask("roll", msg("GO is not far now.")),
        Play("1 roll, 2 roll, 2 name 0"),
        Ask("deflect 1", msg("Yuzu's card costs you 2 mood. Spend your amulet to pass one of them to Momo.")),
        Ask("roll", msg("GO is the next square. Lift the lockdown!")),
    ),
    closing=msg("You win! In a real game, tap any square or icon to learn what it does."),
)
