"""The guided first game: four rounds that finish a day and change city, and then straight to the trip."""

from tabi.engine import Ask, Guide, Play, Tell
from tabi.words import msg

THE_REST = Play(
    "1 place K01 fri 2, 1 pass, 0 walk K15 tokyo, 0 place walk thu 1, 0 place T09 sat 1, 0 pass, "
    "1 place T62 fri 3, 1 place K57 tue 1, 1 pass, 0 place T46 sat 1, 0 place K48 fri 1, 0 pass, "
    "1 place K51 sat 1, 1 place T29 wed 1, 1 bonus mood, 1 pass, 0 place T36 tue 1, 0 place T57 thu 1, "
    "0 pass, 1 place T19 tue 2, 1 place T13 tue 1, 1 pass, 0 walk K10 tokyo, 0 place walk tue 3, "
    "0 walk T42 tokyo, 0 place walk wed 1, 0 pass, 1 place K28 sat 2, 1 place T43 mon 1, 1 pass, "
    "0 place T10 sat 2, 0 bonus train, 0 place T59 thu 3, 0 bonus wild, 0 pass, 1 place K23 mon 1, "
    "1 place K31 sat 3, 1 bonus research, 1 pass, 0 place T34 wed 2, 0 pass, 1 place K25 mon 2, 1 pass, "
    "0 place K61 wed 3, 0 pass, 1 place K38 thu 1, 1 pass, 0 place K17 fri 1, 0 pass, 1 place T53 thu 1, "
    "1 pass, 0 draw kyoto, 0 place T50 fri 1, 0 pass, 1 draw kyoto, 1 place T26 thu 1, 1 pass, "
    "0 city tokyo, 0 train luxury, 0 train luxury, 0 train starting, 0 keep wilds, 0 face down, "
    "0 face up, 0 keep wilds, 0 face down, 0 keep wilds, 0 keep wilds, 0 keep wilds, 0 wild shopping, "
    "1 city tokyo, 1 city kyoto, 1 train starting"
)

GUIDE = Guide(
    players=2,
    seed=1340,
    steps=(
        Tell(
            msg(
                "Plan an itinerary of six days in Japan, with three cards a day. The trip with "
                "the most points wins."
            )
        ),
        Tell(msg("This is your hand. Each card has points, icons and a city. Tap a card to read it.")),
        Ask(
            "place K03 mon 1",
            msg(
                "Each day has a Favorable Condition icon. Monday's is the temple: drag this card "
                "there, or tap the slot."
            ),
        ),
        Ask("pass", msg("Pass the card that you did not play to Momo, who can play it in a later round.")),
        Play("1 place T31 wed 1, 1 pass"),
        Tell(
            msg(
                "A day's last card is its Highlight of the Day. This one adds 5 points if you "
                "collect three temple icons."
            )
        ),
        Ask(
            "place K07 mon 1",
            msg("Another temple! Put it before the first one, so that your highlight stays the same."),
        ),
        Ask(
            "pass", msg("Everyone plans at the same time. A round ends when everyone has passed their cards.")
        ),
        Play("1 place K46 fri 1, 1 pass"),
        Ask(
            "place K08 mon 1",
            msg(
                "Each slot shows the points that the card would add there. This third temple "
                "completes your highlight."
            ),
        ),
        Ask(
            "bonus train",
            msg(
                "A full day earns a Day Bonus if its icons match the day. You have three matches,"
                " so take the Luxury Train."
            ),
        ),
        Ask(
            "pass",
            msg(
                "Monday is worth 14 points: 9 for its cards and 5 for the highlight. Now pass "
                "your other card."
            ),
        ),
        Play("1 place K60 wed 1, 1 pass"),
        Ask(
            "place T63 tue 1",
            msg(
                "Monday was in Kyoto (K), and this card is in Tokyo (T). You need a train each "
                "time you change city."
            ),
        ),
        Tell(
            msg(
                "Your Luxury Train earns 2 points. Your Starting Train is free, and any other "
                "train costs 2 points."
            )
        ),
        Tell(
            msg(
                "Icons also move your Experience Tracks. Four or more of one icon score points, "
                "and so does a good mood."
            )
        ),
        Ask(
            "pass",
            msg("Those are the basics. Pass your card, and we will play the other nine rounds for you."),
        ),
        THE_REST,
    ),
    closing=msg("Finally, each trip is scored day by day. The player with the most points wins."),
)
