"""The game and its state as the engine sees them, joined up from the other files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tabi.engine import BotMaker, Choice, Coach, Flag, Game, Json, Move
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
    page = Path(__file__).with_name("page")
    locales = Path(__file__).with_name("locales")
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

    def longest_game(self) -> int:
        days = len(figures.DAYS)
        cards = days * figures.CARDS_A_DAY
        # Each card may be a walk, which is then placed; so may each day's bonus. Every walk earns a research.
        research = (cards + days * figures.BONUS_RESEARCH) * (1 + figures.RESEARCH_CARDS)
        planning = 2 * (cards + days) + research + cards + 1
        # A stop has a city, a train and a face. Wilds are spent or kept, and the agent's may need a choice.
        wilds = days * (1 + 2 * max(card.highlight.wilds for card in self.cards))
        return self.players * (planning + 3 * (cards + days) + wilds + days + 1)

    @classmethod
    def always_has_winner(cls, players: int) -> bool:
        """The travel agent of a solo game has no seat."""
        return players > 1

    @classmethod
    def has_preview(cls) -> bool:
        return True

    @classmethod
    def own_bots(cls) -> Mapping[str, BotMaker]:
        from tabi.games.japan import bots

        return {"easy": bots.Easy, "greedy": bots.Greedy, "expert": bots.Expert}

    @classmethod
    def own_coach(cls) -> Coach:
        from tabi.games.japan import bots

        return bots.coach

    def make_encoder(self) -> Any:
        from tabi.games.japan.arrays import JapanEncoder

        return JapanEncoder(self)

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
