"""What the lab measures in Jalan-Jalan."""

from tabi.engine import Alarm, Measure, Note, Study
from tabi.games.jalan.state import Position
from tabi.games.jalan.words import ACTION_NAMES, INTEREST_NAMES

PARTS = 60
"""Any number of winners or of players divides it."""


class JalanStudy(Study):
    measures = (
        Measure(
            "interest",
            "Wins by interest",
            "The share of the win that goes to the holder of a tile, at the end of the game.",
            share=True,
            scale=PARTS,
            high=Alarm(
                0.015, "{subject} is a strong interest: it wins {value}, against a usual {usual}.", True
            ),
            low=Alarm(
                -0.015, "{subject} is a weak interest: it wins {value}, against a usual {usual}.", True
            ),
        ),
        Measure(
            "action",
            "Worth of an action card",
            "Points above the table's mean for a player dealt the card, which the deal picks at random.",
            scale=PARTS,
            high=Alarm(0, "{subject} is a strong card: being dealt one is worth {value} points."),
            low=Alarm(0, "{subject} is a weak card: being dealt one is worth {value} points."),
        ),
    )

    def __init__(self, state: Position, note: Note) -> None:
        self.state, self.note, self.dealt = state, note, list(state.hands)

    def finish(self) -> None:
        state, result = self.state, self.state.result
        assert result is not None
        mean = sum(result.scores) * PARTS // len(result.scores)
        for seat, score in enumerate(result.scores):
            for tile in (state.open_tiles[seat], state.secret_tiles[seat]):
                self.note(
                    "interest", INTEREST_NAMES[tile], (seat in result.winners) * PARTS // len(result.winners)
                )
            for card in self.dealt[seat]:
                self.note("action", ACTION_NAMES[card], score * PARTS - mean)
