"""The game with its options and content settled: all that its states share."""

from dataclasses import replace
from pathlib import Path

from tabi.engine import Choice, Content, Game, Number
from tabi.errors import TabiError
from tabi.games.lockdown import board, scenarios
from tabi.games.lockdown.figures import BAD_START, DIE, MOST_PLAYERS, REVISION
from tabi.words import msg, plural

DATA = Path(__file__).with_name("data")


class Components(Game):
    player_counts = range(2, MOST_PLAYERS + 1)
    default_players = 4
    latest_revision = REVISION
    accepts = (
        Number(
            "first",
            msg("Who starts? (whoever last washed their hands)"),
            None,
            0,
            MOST_PLAYERS - 1,
            seat=True,
        ),
        Number("start_mood", msg("Starting mood"), 5, 0, 12),
        Number("max_mood", msg("Maximum mood"), 6, 1, 12),
        Number("start_threat", msg("Starting threat level"), 1, 0, 11),
        Number("panic_at", msg("Threat level at which everyone loses"), 6, 1, 13),
        Content(
            "board",
            msg("Board"),
            "tokyo",
            board.LAYOUT,
            board.parse_board,
            {"tokyo": DATA / "board.csv", "monopoly": DATA / "monopoly.csv"},
            board.as_rows,
            joins=False,
            labels={"tokyo": msg("Tokyo"), "monopoly": msg("Monopoly")},
            cautions={
                "monopoly": msg(
                    "With the default threat levels, this 40-square board can almost never be won, "
                    "because Tokyo panics first."
                )
            },
        ),
        Content(
            "scenarios",
            msg("Scenario cards"),
            "tokyo",
            scenarios.LAYOUT,
            scenarios.parse_scenarios,
            {"tokyo": DATA / "scenarios.csv"},
            scenarios.as_rows,
            review=scenarios.review,
            labels={"tokyo": msg("Tokyo")},
            former_presets={"9359dd350af9fd7fc46d9af3b32e4a39fd6d17076ad068684b1415cd7fa5b59c": "tokyo"},
        ),
        Choice(
            "edition",
            msg("Edition"),
            "beta",
            ("beta", "tabi"),
            labels={"beta": msg("Original (beta)"), "tabi": msg("Second edition")},
            descriptions={
                "beta": msg(
                    "The rules as their authors published them. You roll one die, and the game is "
                    "mostly luck."
                ),
                "tabi": msg(
                    "Tabi's second edition has more choices. You pick one of two dice, and many cards"
                    " let you change either your mood or the threat level. The starting mood is {n} "
                    "lower and the starting threat level {n} higher than set here, and ties are "
                    "broken.",
                    n=BAD_START,
                ),
            },
        ),
    )

    def prepare(self) -> None:
        self.board: tuple[board.Square, ...] = self.content["board"]
        self.scenarios: tuple[scenarios.Scenario, ...] = self.content["scenarios"]
        self.second_edition: bool = self.options["edition"] == "tabi"
        if self.second_edition:
            self.scenarios = tuple(
                replace(card, kind="either") if card.kind == "self" else card for card in self.scenarios
            )
        self.max_mood: int = self.options["max_mood"]
        self.panic_at: int = self.options["panic_at"]
        self.kinds = tuple(square.kind for square in self.board)
        self.hospital = self.kinds.index("hospital")
        size = len(self.board)
        self.ahead = tuple(tuple((at + step) % size for step in range(1, DIE + 1)) for at in range(size))
        """From each square, those that a roll can step on."""
        cards = list(enumerate(self.scenarios))
        self.piles = tuple(tuple(at for at, card in cards if card.pile == pile) for pile in scenarios.PILES)
        self.effects = tuple((card.kind, card.mood, card.risk) for card in self.scenarios)
        """Cards that are equal here play alike."""
        self.worst_loss = max(-card.mood for card in self.scenarios)
        self.threats = frozenset(at for at, card in cards if card.kind == "threat")
        self.seats = tuple(range(self.players))
        self.clockwise = tuple(self.seats[seat:] + self.seats[:seat] for seat in self.seats)
        """All seats, clockwise, starting with each."""
        self._check_options()
        worse = BAD_START * self.second_edition
        self.start_mood: int = max(0, self.options["start_mood"] - worse)
        self.start_threat: int = min(
            self.options["start_threat"] + worse, self.panic_at - 1, len(self.threats)
        )

    def _check_options(self) -> None:
        mood, threat = self.options["start_mood"], self.options["start_threat"]
        if mood > self.max_mood:
            raise TabiError(
                msg(
                    "{start_mood} ({mood}) cannot be higher than {max_mood} ({most}).",
                    start_mood=self.mention("start_mood"),
                    mood=mood,
                    max_mood=self.mention("max_mood"),
                    most=self.max_mood,
                )
            )
        if threat >= self.panic_at:
            raise TabiError(
                msg(
                    "{start_threat} ({threat}) must be lower than {panic_at} ({panic}).",
                    start_threat=self.mention("start_threat"),
                    panic_at=self.mention("panic_at"),
                    threat=threat,
                    panic=self.panic_at,
                )
            )
        if threat > len(self.threats):
            raise TabiError(
                plural(
                    len(self.threats),
                    "{start_threat} is {threat}, but there is only {n} threat card.",
                    "{start_threat} is {threat}, but there are only {n} threat cards.",
                    start_threat=self.mention("start_threat"),
                    threat=threat,
                )
            )
