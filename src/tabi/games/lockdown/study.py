"""What the lab measures in Tokyo Lockdown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from tabi.engine import Alarm, Cards, Check, Gauge, Measure, Move, Note, Study
from tabi.games.lockdown.components import Components
from tabi.games.lockdown.events import CardDrawn, Deflected, IllnessRolled, MoodChanged, Pooled, ShrineVisited
from tabi.games.lockdown.figures import DEAD
from tabi.games.lockdown.scenarios import MOOD_KINDS
from tabi.games.lockdown.state import Position
from tabi.words import msg

EARLY_TURNS = 5
"""For each player."""


def card_titles(game: Components) -> list[str]:
    """Copies share a name, and so are judged together."""
    seen, titles = Counter[str](), {}
    for card in dict.fromkeys(game.scenarios):
        seen[card.title] += 1
        titles[card] = card.title + f" ({seen[card.title]})" * (seen[card.title] > 1)
    return [titles[card] for card in game.scenarios]


def shift(row: Mapping[str, Any], points: int, others: Sequence[Mapping[str, Any]]) -> dict[str, int]:
    """Good news stays good, and bad news bad."""
    cells = {}
    for column in ("mood", "risk"):
        if row[column]:
            most = max([1, *(abs(other[column]) for other in others)])
            cells[column] = min(max(abs(row[column]) + points, 1), most) * (1 if row[column] > 0 else -1)
    return cells


def _swing(value: str, usual: str) -> str:
    return msg(
        "It changes a player's mood by {value}. For a typical card, it is {usual}.", value=value, usual=usual
    )


def _illness(value: str, usual: str) -> str:
    return msg(
        "It makes {value} of those who draw it ill. For a typical illness, it is {usual}.",
        value=value,
        usual=usual,
    )


def _raised(value: str, usual: str) -> str:
    return msg(
        "Its copies raise the threat level by {value} in a game. For a typical threat, it is {usual}.",
        value=value,
        usual=usual,
    )


def _panics(_: str, value: str, usual: str) -> str:
    return msg(
        "With these cards, {value} of games end in a panic. Without them, {usual} do.",
        value=value,
        usual=usual,
    )


def _deaths(_: str, value: str, usual: str) -> str:
    return msg(
        "With these cards, a player drops out in {value} of games. Without them, it is {usual}.",
        value=value,
        usual=usual,
    )


class LockdownStudy(Study):
    measures = (
        Measure(
            "threat",
            "Threat level",
            "The mean threat level at the start of each turn, in games that have not ended yet.",
            chart="line",
        ),
        Measure(
            "turns",
            "Turns in a game",
            "The mean number of turns in a game, counting the turns of all players.",
            summary="A game takes {value} turns.",
        ),
        Measure(
            "death",
            "Games in which a player drops out",
            "The share of games in which at least one player drops out.",
            share=True,
            summary="A player drops out in {value} of games.",
        ),
        Measure("deaths", "Players who drop out", "How many players drop out in a game.", chart="spread"),
        Measure(
            "wait",
            "Waiting time after dropping out",
            "The number of turns from when a player drops out until the game ends.",
            summary="A player who drops out waits {value} turns for the game to end.",
        ),
        Measure(
            "early",
            "Early endings",
            f"The share of games that end within {EARLY_TURNS} turns for each player.",
            share=True,
            high=Alarm(0.05, f"{{value}} of games are over within {EARLY_TURNS} turns for each player."),
        ),
        Measure(
            "amulet",
            "How often amulets matter",
            "The share of games in which an amulet is won, used to deflect a loss of mood to another "
            "player, or pooled (combined with other amulets).",
            share=True,
            low=Alarm(0.05, "An amulet is rarely {subject}: this happens in {value} of games."),
        ),
        Measure(
            "swing",
            "Mood change from a card",
            "The largest change that the card itself makes to any one player's mood. Mood above the "
            "maximum counts too.",
        ),
        Measure(
            "illness",
            "Illness from a card",
            "How often the card makes the player who draws it ill.",
            share=True,
        ),
        Measure(
            "raised",
            "Threat from a card",
            "How much the card and its copies raise the threat level in a game.",
        ),
    )
    cards = Cards(
        "scenarios",
        card_titles,
        (
            Gauge("swing", 0.8, high=2.1, says=_swing),
            Gauge("illness", 0.7, high=0.6, says=_illness),
            Gauge("raised", 0.3, high=1, says=_raised, acquits=False),
        ),
        shift,
        hands=4000,
        checks=(Check("ending", 0.15, _panics, "panic"), Check("death", 0.2, _deaths, "")),
    )

    @staticmethod
    def has_choice(state: Position, seat: int) -> bool:
        """It makes no difference who is given a gift, if nobody who could be has room for it."""
        if len(state.legal) < 2:
            return False
        if (state.phase == "fortune" and state.stake > 0) or (
            state.phase == "name" and state.card_mood() > 0
        ):
            moods = (state.mood[each] + state.given.count(each) for move in state.legal for each in move.args)
            return any(mood < state.game.max_mood for mood in moods)
        return True

    @staticmethod
    def stage(state: Position) -> int:
        return (state.turns - 1) // state.game.players

    @staticmethod
    def standing(state: Position) -> list[int]:
        return state.mood

    def __init__(self, state: Position, note: Note) -> None:
        self.state, self.note, self.turns = state, note, 0
        self.died: dict[int, int] = {}

    def before(self, seat: int, move: Move) -> None:
        if self.state.turns > self.turns:
            self._count_the_dead()
            self.turns = self.state.turns
            self.note("threat", self.turns, self.state.threat)

    def _count_the_dead(self) -> None:
        for seat, mood in enumerate(self.state.mood):
            if mood == DEAD:
                self.died.setdefault(seat, self.turns)

    def finish(self) -> None:
        self._count_the_dead()
        note, events = self.note, self.state.events
        note("turns", "", self.state.turns)
        note("death", "", bool(self.died))
        note("deaths", len(self.died), 1)
        note("early", "", self.turns <= EARLY_TURNS * self.state.game.players)
        for turn in self.died.values():
            note("wait", "", self.turns - turn)
        note("amulet", "won", any(isinstance(e, ShrineVisited) and e.amulet for e in events))
        note("amulet", "used to deflect", any(isinstance(e, Deflected) for e in events))
        note("amulet", "pooled", any(isinstance(e, Pooled) and e.spent for e in events))
        self._cards()

    def _cards(self) -> None:
        cards, titles = self.state.game.scenarios, card_titles(self.state.game)
        draws: list[tuple[int, list[int]]] = []
        for event in self.state.events:
            if isinstance(event, CardDrawn):
                draws.append((event.card, [0] * self.state.game.players))
            elif isinstance(event, MoodChanged) and event.cause == "card":
                draws[-1][1][event.seat] += abs(event.change)
            elif isinstance(event, IllnessRolled):
                self.note("illness", titles[draws[-1][0]], event.ill)
        raised = {title: 0 for title, card in zip(titles, cards, strict=True) if card.kind == "threat"}
        for card, changes in draws:
            if cards[card].kind in MOOD_KINDS:
                is_gain = cards[card].mood > 0 and (any(changes) or cards[card].kind != "either")
                self.note("swing", titles[card], cards[card].mood if is_gain else max(changes))
            elif titles[card] in raised:
                raised[titles[card]] += 1
        for title, levels in raised.items():
            self.note("raised", title, levels)
