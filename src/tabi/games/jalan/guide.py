"""The guided first game: three rounds, won with Manly Voice, a Mama and The Hype."""

from tabi.engine import Ask, Guide, Play, Tell
from tabi.words import msg

GUIDE = Guide(
    players=3,
    seed=42905,
    options={"first": 0},
    steps=(
        Tell(
            msg(
                "The three of you are planning one holiday. Whoever gets the most Satisfaction "
                "Points from it wins."
            )
        ),
        Tell(
            msg(
                "You have two interests, shown beside your score. Everyone can see Waterbug, but "
                "Foodie is your secret."
            )
        ),
        Ask(
            "drop 2",
            msg(
                "As Tour Leader, you choose two of these for the vote. Remove Tanjung Puting: it "
                "gives you only 1 point."
            ),
        ),
        Ask(
            "vote 2",
            msg("Under each destination are the points that it gives. Uluwatu gives you 4, so vote for it."),
        ),
        Play("1 vote 1, 2 vote 1"),
        Tell(msg("You are losing the vote! But now everyone may place one action card face down.")),
        Play("1 place none, 2 place none"),
        Ask(
            "place manly_voice",
            msg("Manly Voice makes your destination win, however the others vote. Place it."),
        ),
        Play("1 pass, 2 pass"),
        Tell(
            msg(
                "Uluwatu is in the plan, and you have 4 points. Everyone draws a card, and Momo "
                "becomes Tour Leader."
            )
        ),
        Play("1 drop 3, 1 vote 1, 2 vote 2"),
        Ask("vote 1", msg("Your vote decides this round. Gili Trawangan gives you 4 points.")),
        Play("1 place none, 2 place coffee"),
        Ask("place none", msg("You are ahead in the vote, so save your cards.")),
        Play("2 target 0"),
        Ask("mama", msg("Yuzu's Coffee would cancel your vote. Mama Says No blocks any card, so play it!")),
        Play("1 pass, 2 pass"),
        Tell(msg("Only another Mama Says No can block yours. You have 8 points, with one round to go.")),
        Play("2 drop 1, 2 vote 2"),
        Ask("vote 1", msg("Yuzu, a Culture Buff, wants Borobudur. You would rather eat in Padang.")),
        Play("1 vote 2, 1 place none, 2 place none"),
        Ask("place hype", msg("Momo votes with Yuzu. The Hype replaces both destinations, so try it.")),
        Play("1 pass, 2 pass"),
        Ask(
            "drop 3",
            msg("Now you choose the two for the vote. Remove Mount Bromo: both of the others suit you."),
        ),
        Play("2 vote 2"),
        Ask(
            "vote 1",
            msg(
                "Vote for Wakatobi. Then the secret interests are revealed, and both of your interests score."
            ),
        ),
        Play("1 vote 1"),
    ),
    closing=msg("You win! In a real game, watch how people vote to guess their secret interests."),
)
