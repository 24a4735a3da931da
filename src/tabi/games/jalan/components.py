"""The game with its options and content settled: all that its states share."""

from pathlib import Path

from tabi.engine import Choice, Content, Game, Number
from tabi.errors import TabiError
from tabi.games.jalan import destinations
from tabi.games.jalan.figures import MOST_PLAYERS, REVISION, TURNS_AS_LEADER
from tabi.words import msg

DATA = Path(__file__).with_name("data")
DESTINATIONS = Content(
    "destinations",
    msg("Destinations"),
    "indonesia",
    destinations.LAYOUT,
    destinations.parse_destinations,
    {"indonesia": DATA / "destinations.csv"},
    destinations.as_rows,
    review=destinations.review,
    labels={"indonesia": msg("Indonesia")},
    former_presets={"f12109b945002e778feb082f7d4238060b6d4555fdf92ae4e101282370c43a31": "indonesia"},
)


class Components(Game):
    player_counts = range(3, MOST_PLAYERS + 1)
    default_players = 4
    latest_revision = REVISION
    accepts = (
        Choice(
            "length",
            msg("Game length"),
            "short",
            tuple(TURNS_AS_LEADER),
            labels={"short": msg("Short"), "long": msg("Long")},
        ),
        Number(
            "first", msg("Who starts? (whoever last had a holiday)"), None, 0, MOST_PLAYERS - 1, seat=True
        ),
        DESTINATIONS,
    )

    def prepare(self) -> None:
        self.destinations: tuple[destinations.Destination, ...] = self.content["destinations"]
        self.interest_names = destinations.interest_names(self.theme)
        ours = {place.name for place in DESTINATIONS.read(DESTINATIONS.default)[1]}
        if 2 * sum(place.name in ours for place in self.destinations) < min(
            len(self.destinations), len(ours)
        ):
            self.blurb = msg(
                "Plan one holiday together, and secretly steer it towards the places that you like."
            )
        self.rounds = self.players * TURNS_AS_LEADER[self.options["length"]]
        self.seats = tuple(range(self.players))
        self.after = tuple(self.seats[seat + 1 :] + self.seats[:seat] for seat in self.seats)
        """The other seats, clockwise from each."""
        self._check_options()

    def _check_options(self) -> None:
        needed, held = self.rounds + destinations.SPARE_DESTINATIONS, len(self.destinations)
        if held < needed:
            game = msg("A short game") if self.options["length"] == "short" else msg("A long game")
            raise TabiError(
                msg(
                    "{game} for {players} needs {needed} destinations, and there are only {held}.",
                    game=game,
                    players=self.players,
                    needed=needed,
                    held=held,
                )
            )
