"""The game with its options and content settled: all that its states share."""

from pathlib import Path

from tabi.engine import Choice, Content, Game, Number
from tabi.errors import TabiError
from tabi.games.jalan import destinations
from tabi.games.jalan.figures import MOST_PLAYERS, REVISION, TURNS_AS_LEADER
from tabi.words import msg

DATA = Path(__file__).with_name("data")


class Setup(Game):
    player_counts = range(3, MOST_PLAYERS + 1)
    default_players = 4
    latest_revision = REVISION
    accepts = (
        Choice(
            "length",
            msg("Length"),
            "short",
            tuple(TURNS_AS_LEADER),
            labels={"short": msg("Short"), "long": msg("Long")},
        ),
        Number("first", msg("Who last had a holiday?"), None, 0, MOST_PLAYERS - 1, seat=True),
        Content(
            "destinations",
            msg("Destinations"),
            "indonesia",
            destinations.LAYOUT,
            destinations.parse_destinations,
            {"indonesia": DATA / "destinations.csv"},
            destinations.as_rows,
            labels={"indonesia": msg("Indonesia")},
            former_presets={"f12109b945002e778feb082f7d4238060b6d4555fdf92ae4e101282370c43a31": "indonesia"},
        ),
    )

    def prepare(self) -> None:
        self.destinations: tuple[destinations.Destination, ...] = self.content["destinations"]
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
