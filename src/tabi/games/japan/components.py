"""The game with its options and content settled: all that its states share."""

from tabi.engine import Choice, Flag, Game
from tabi.errors import TabiError
from tabi.games.japan.cards import Card
from tabi.games.japan.deck import DECK, too_small
from tabi.games.japan.figures import BACKS, DIFFICULTIES, MOST_PLAYERS, REVISION
from tabi.games.japan.moves import MoveBook
from tabi.games.japan.names import DIFFICULTY_NAMES
from tabi.words import msg


class Components(Game):
    player_counts = range(1, MOST_PLAYERS + 1)
    default_players = 2
    latest_revision = REVISION
    accepts = (
        Choice(
            "difficulty",
            msg("The travel agent's level (your opponent in a solo game)"),
            "normal",
            DIFFICULTIES,
            solo=True,
            labels=DIFFICULTY_NAMES,
        ),
        Flag("tiebreak", msg("Break ties by the most experience icons"), False),
        Flag("run_ahead", msg("Play on without waiting for the others"), False, turn_based=True),
        DECK,
    )

    def prepare(self) -> None:
        self.cards: tuple[Card, ...] = self.content["deck"]
        if reason := too_small(self.cards, self.players):
            raise TabiError(reason)
        self.seats = tuple(range(self.players))
        self.solo = self.players == 1
        self.runs_ahead: bool = self.options["run_ahead"] and not self.solo
        self.ids = tuple(card.id for card in self.cards)
        self.backs = tuple(card.back for card in self.cards)
        self.by_back = [[at for at, card in enumerate(self.cards) if card.back == back] for back in BACKS]
        self.book = MoveBook(self.cards)
