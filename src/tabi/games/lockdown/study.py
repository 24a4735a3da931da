"""What the lab measures in Tokyo Lockdown."""

from tabi.engine import Alarm, Measure, Move, Note, Study
from tabi.games.lockdown.events import Deflected, Pooled, ShrineVisited
from tabi.games.lockdown.figures import DEAD
from tabi.games.lockdown.state import Position

EARLY_TURNS = 5
"""For each player."""


class LockdownStudy(Study):
    measures = (
        Measure(
            "threat",
            "Threat level",
            "Its mean at the start of each turn, in games still going.",
            chart="line",
        ),
        Measure(
            "death",
            "Games with a death",
            "The share of games in which at least one player dies.",
            share=True,
            summary="Somebody dies in {value} of games.",
        ),
        Measure("deaths", "Deaths in a game", "How many players die.", chart="spread"),
        Measure(
            "wait",
            "How long the dead wait",
            "Turns from a death to the end of the game.",
            summary="A dead player watches for {value} turns.",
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
            "The share of games in which each happens at least once.",
            share=True,
            low=Alarm(0.05, "It is rare that an amulet is {subject}: {value} of games."),
        ),
    )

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
        note("death", "", bool(self.died))
        note("deaths", len(self.died), 1)
        note("early", "", self.turns <= EARLY_TURNS * self.state.game.players)
        for turn in self.died.values():
            note("wait", "", self.turns - turn)
        note("amulet", "won", any(isinstance(e, ShrineVisited) and e.amulet for e in events))
        note("amulet", "used to deflect", any(isinstance(e, Deflected) for e in events))
        note("amulet", "pooled", any(isinstance(e, Pooled) and e.spent for e in events))
