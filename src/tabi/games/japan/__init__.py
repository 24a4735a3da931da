"""Let's Go! To Japan: plan a week in Tokyo and Kyoto over thirteen rounds, then go on the trip."""

from pathlib import Path

from tabi.engine import Choice, Flag, Game, Json, Move
from tabi.errors import TabiError
from tabi.games.japan import figures
from tabi.games.japan.account import describe_card
from tabi.games.japan.cards import FACE_DOWN, Card
from tabi.games.japan.deck import DECK, too_small
from tabi.games.japan.moves import BACKS, CARDLESS, MoveBook
from tabi.games.japan.scorer import score_for_page
from tabi.games.japan.state import JapanState
from tabi.games.japan.study import JapanStudy


class Japan(Game):
    name = "japan"
    title = "Let's Go! To Japan"
    blurb = "Plan a dream week in Tokyo and Kyoto, card by card. Then go on the trip."
    credit = (
        "An unofficial version of the game designed by Josh Wood and published by Alderac Entertainment "
        "Group. The card texts and pictures here are Tabi's own."
    )
    player_counts = range(1, 5)
    default_players = 2
    endings = ("trip",)
    latest_revision = figures.REVISION
    accepts = (
        Choice("difficulty", "The travel agent, in a solo game", "normal", figures.DIFFICULTIES, solo=True),
        Flag("tiebreak", "Break ties by experience", False),
        DECK,
    )
    page = Path(__file__).parents[2] / "web" / "japan"
    study = JapanStudy
    tools = (("Score a game from the box", "scorer.html"),)

    def prepare(self) -> None:
        self.cards: tuple[Card, ...] = self.content["deck"]
        if reason := too_small(self.cards, self.players):
            raise TabiError(reason)
        self.seats = tuple(range(self.players))
        self.ids = tuple(card.id for card in self.cards)
        self.by_back = [[at for at, card in enumerate(self.cards) if card.back == back] for back in BACKS]
        self.book = MoveBook(self.cards)

    def start(self, seed: int = 0) -> JapanState:
        state = JapanState(self, seed)
        state.begin_round()
        return state

    def all_moves(self) -> tuple[Move, ...]:
        return (*CARDLESS, *(move for card in range(len(self.cards)) for move in self.book[card]))

    def catalog(self) -> Json:
        return {
            "cards": {card.id: describe_card(card) for card in (*self.cards, FACE_DOWN)},
            "rounds": [round._asdict() for round in figures.ROUNDS],
            "rounds_passing_left": figures.ROUNDS_PASSING_LEFT,
            "counted": list(figures.COUNTED),
            "experience": [list(step) for step in figures.EXPERIENCE_STEPS.items()],
            "happiness": list(figures.HAPPINESS_POINTS),
            "stress": list(figures.STRESS_POINTS),
            "mood_reach": figures.MOOD_REACH,
        }

    def tool(self, name: str, data: Json) -> Json:
        return score_for_page(data, self.cards) if name == "score" else super().tool(name, data)
