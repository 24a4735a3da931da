"""What the lab measures in Jalan-Jalan."""

from collections.abc import Mapping, Sequence
from typing import Any

from tabi.engine import Alarm, Cards, Check, Gauge, Measure, Move, Note, Study
from tabi.games.jalan.components import Components
from tabi.games.jalan.events import Chosen, Offered
from tabi.games.jalan.figures import INTERESTS
from tabi.games.jalan.state import Position
from tabi.games.jalan.words import ACTION_NAMES
from tabi.words import msg

PARTS = 60
"""Any number of winners or of players divides it."""


def place_names(game: Components) -> list[str]:
    return [place.name for place in game.destinations]


def narrow(row: Mapping[str, Any], points: int, others: Sequence[Mapping[str, Any]]) -> dict[str, int]:
    """A place keeps what it is best for, and offers a little more to the interests that it suits least."""
    cells = {interest: row[interest] for interest in INTERESTS}
    for _ in range(-points):
        if cells[least := min(cells, key=cells.__getitem__)] < max(other[least] for other in others):
            cells[least] += 1
    return cells


def _gap(value: str, usual: str) -> str:
    return msg(
        "It gives one player {value} points more than another. For a typical destination, it is {usual}.",
        value=value,
        usual=usual,
    )


def _uneven_interests(interest: str, value: str, usual: str) -> str:
    return msg(
        "Players with the interest {interest} win {value} of their games, and the average is {usual}. "
        "Give each interest about the same total of points.",
        interest=interest,
        value=value,
        usual=usual,
    )


class JalanStudy(Study):
    measures = (
        Measure(
            "interest",
            "Wins by interest",
            "How often the player who holds this interest at the end of the game wins. A shared win is "
            "split.",
            share=True,
            scale=PARTS,
            high=Alarm(
                0.015,
                "{subject} is a strong interest: it wins {value} of games, and the average is {usual}.",
                True,
            ),
            low=Alarm(
                -0.015,
                "{subject} is a weak interest: it wins {value} of games, and the average is {usual}.",
                True,
            ),
        ),
        Measure(
            "action",
            "Worth of an action card",
            "How many Satisfaction Points a player who is dealt this card scores above the average for "
            "that game.",
            scale=PARTS,
            high=Alarm(0, "{subject} is a strong card: being dealt one is worth {value} points."),
            low=Alarm(0, "{subject} is a weak card: being dealt one is worth {value} points."),
        ),
        Measure(
            "place",
            "Worth of a destination",
            "The Satisfaction Points that the destination would give a player, using their interests "
            "at the end of the game. Only games in which it was drawn count.",
        ),
        Measure(
            "gap",
            "Advantage from a destination",
            "How many more Satisfaction Points the destination would give the player whom it suits best than "
            "the one whom it suits least. Points that everyone gets decide nothing.",
        ),
        Measure(
            "chosen",
            "Votes won",
            "How often the destination was added to the plan when it was put to a vote.",
            share=True,
        ),
    )
    cards = Cards(
        "destinations",
        place_names,
        (Gauge("gap", 0.4, high=4, says=_gap),),
        narrow,
        hands=8000,
        checks=(Check("interest", 0.08, _uneven_interests),),
    )

    @staticmethod
    def stage(state: Position) -> int:
        return state.round

    @staticmethod
    def standing(state: Position) -> list[int]:
        return [state.satisfaction(seat) for seat in state.game.seats]

    def __init__(self, state: Position, note: Note) -> None:
        self.state, self.note, self.dealt = state, note, list(state.hands)
        self.drawn: set[int] = set()

    def before(self, seat: int, move: Move) -> None:
        if move.kind == "drop":
            self.drawn.update(self.state.drawn)

    def finish(self) -> None:
        state, result = self.state, self.state.result
        assert result is not None
        mean = sum(result.scores) * PARTS // len(result.scores)
        for seat, score in enumerate(result.scores):
            for tile in (state.open_tiles[seat], state.secret_tiles[seat]):
                self.note(
                    "interest",
                    state.game.interest_names[tile],
                    (seat in result.winners) * PARTS // len(result.winners),
                )
            for card in self.dealt[seat]:
                self.note("action", ACTION_NAMES[card], score * PARTS - mean)
        self._destinations()

    def _destinations(self) -> None:
        state, places = self.state, self.state.game.destinations
        for place in self.drawn:
            worths = [state.worth_to(seat, place) for seat in state.game.seats]
            for worth in worths:
                self.note("place", places[place].name, worth)
            self.note("gap", places[place].name, max(worths) - min(worths))
        options: tuple[int, ...] = ()
        for event in state.events:
            if isinstance(event, Offered):
                options = event.options
            elif isinstance(event, Chosen):
                for place in options:
                    self.note("chosen", places[place].name, place == event.place)
