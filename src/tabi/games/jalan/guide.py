"""The guided first game: three rounds, won with Manly Voice, a Mama and The Hype."""

from tabi.engine import Ask, Guide, Play, Tell
from tabi.words import msg

GUIDE = Guide(
    players=3,
    seed=42905,
    options={"first": 0},
    steps=(
        Tell(msg("You three are planning one holiday. Whoever it suits best wins.")),
        Tell(msg("Your two tiles are at the top: all know you are a Waterbug. Foodie is your secret.")),
        Ask("drop 2", msg("You lead, so you offer two of these. Drop Tanjung Puting: it gives you only 1.")),
        Ask("vote 2", msg("Your interests are marked in gold. Uluwatu gives you 2 for each: vote for it.")),
        Play("1 vote 1, 2 vote 1"),
        Tell(msg("Outvoted! But now everyone may place one action card face down.")),
        Play("1 place none, 2 place none"),
        Ask("place manly_voice", msg("Manly Voice makes your vote win, whatever the count. Place it.")),
        Play("1 pass, 2 pass"),
        Tell(msg("Uluwatu is in the plan, and you have 4 points. All draw a card, and Momo leads.")),
        Play("1 drop 3, 1 vote 1, 2 vote 2"),
        Ask("vote 1", msg("Your vote settles this one. Gili Trawangan gives you 4.")),
        Play("1 place none, 2 place coffee"),
        Ask("place none", msg("You are ahead in the vote, so save your cards.")),
        Play("2 target 0"),
        Ask("mama", msg("Yuzu's Coffee would cost you your vote. Mama stops any card: play her!")),
        Play("1 pass, 2 pass"),
        Tell(msg("Nobody argues with Mama, except another Mama. You have 8, with one round to go.")),
        Play("2 drop 1, 2 vote 2"),
        Ask("vote 1", msg("Yuzu, a Culture Buff, wants Borobudur. You would rather eat in Padang.")),
        Play("1 vote 2, 1 place none, 2 place none"),
        Ask("place hype", msg("Momo sides with Yuzu. The Hype throws out both places: try it.")),
        Play("1 pass, 2 pass"),
        Ask("drop 3", msg("Now you pick the two on offer. Drop Mount Bromo, and either one suits you.")),
        Play("2 vote 2"),
        Ask("vote 1", msg("Vote for Wakatobi. Then the secrets come out, and both tiles score.")),
        Play("1 vote 1"),
    ),
    closing=msg("You win! In a real game, watch the votes: they hint at each friend's secret."),
)
