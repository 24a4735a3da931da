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
        Tell(msg("Plan six days in Japan, three cards a day. Then everyone goes, and the best trip wins.")),
        Tell(msg("This is your hand. A card has points, icons and a city. Tap one to read it.")),
        Ask(
            "place K03 mon 1",
            msg("Each day favours an icon. This temple matches Monday: drag it there, or tap the slot."),
        ),
        Ask("pass", msg("The card that you did not play goes to Momo, for a later round. Pass it.")),
        Play("1 place T31 wed 1, 1 pass"),
        Tell(msg("A day's bottom card is its highlight. Yours scores 5 more if Monday has three temples.")),
        Ask("place K07 mon 1", msg("Another temple! Put it above the first, so that the highlight stays.")),
        Ask("pass", msg("Everyone plans at once, and a round ends when all have passed.")),
        Play("1 place K46 fri 1, 1 pass"),
        Ask(
            "place K08 mon 1", msg("Each slot shows what it would add. On top, this one meets the highlight.")
        ),
        Ask(
            "bonus train",
            msg("A full day earns a bonus for its matches. Three earn the best: take the luxury train."),
        ),
        Ask("pass", msg("Monday is worth 14: 9 for its cards, and 5 for the highlight. Pass.")),
        Play("1 place K60 wed 1, 1 pass"),
        Ask(
            "place T63 tue 1",
            msg("Monday was in Kyoto (K), and this card is in Tokyo (T). A change of city needs a train."),
        ),
        Tell(msg("Your luxury train earns 2. One more train is free, and each after that costs 2.")),
        Tell(msg("Icons also move your tracks. Four of one experience score, and so does a good mood.")),
        Ask("pass", msg("That is the game. Pass, and we will plan the other nine rounds for you.")),
        THE_REST,
    ),
    closing=msg("Last, the trips are scored a day at a time. The most points win."),
)
