"""The game and its state, as the engine sees them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from tabi.engine import BotMaker, Choice, Content, Game, Json, Move, Number
from tabi.errors import TabiError
from tabi.games.jalan import cards, drawing, moves, sampling, take_back, words
from tabi.games.jalan.rules import Rules
from tabi.games.jalan.study import JalanStudy
from tabi.games.jalan.view import view

HERE = Path(__file__).parent
TURNS_AS_LEADER = {"short": 1, "long": 2}


class JalanState(Rules):
    __slots__ = ()

    def view(self, seat: int | None) -> Json:
        self.game.check_seat(seat)
        return view(self, None if seat is None else int(seat))

    def sample(self, seat: int, seed: int) -> Self:
        self.game.check_seat(seat)
        twin = self.copy()
        sampling.redeal(twin, int(seat), seed)
        return twin

    def can_take_back(self, seat: int) -> bool:
        return take_back.allowed(self, seat)

    def undo(self, seat: int) -> None:
        take_back.undo(self, seat)

    def pause(self, seat: int) -> bool:
        return self.phase == "mama" and seat in self.acting

    def why_not(self, seat: int, notation: str) -> str | None:
        return words.why_not(self, seat, notation)

    def label(self, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
        return words.label(self, seat, move, self.game.seat_names(names))

    def log(self, seat: int | None, names: Sequence[str] | None = None, last: int | None = None) -> list[str]:
        self.game.check_seat(seat)
        return words.log(self, seat, self.game.seat_names(names), last)

    def draw(self, seat: int | None = None, names: Sequence[str] | None = None) -> str:
        return drawing.draw(self.view(seat), self.game.destinations, self.game.seat_names(names))


class Jalan(Game):
    name = "jalan"
    title = "Jalan-Jalan"
    blurb = "Plan one holiday in Indonesia together, and quietly make it the one that you wanted."
    credit = (
        "An unofficial version of the card game Jalan-Jalan, whose rules belong to its makers. "
        "The destinations, texts and pictures here are Tabi's own."
    )
    player_counts = range(3, moves.MOST_PLAYERS + 1)
    default_players = 4
    endings = ("most_satisfied", "tie_break", "everybody_wins")
    latest_revision = 2
    """In revision 1, Coffee cannot target its owner."""
    page = HERE / "page"
    locales = HERE / "locales"
    study = JalanStudy
    accepts = (
        Choice("length", "Length", "short", tuple(TURNS_AS_LEADER)),
        Number("first", "Who last had a holiday?", None, 0, moves.MOST_PLAYERS - 1, seat=True),
        Content(
            "destinations",
            "Destinations",
            "indonesia",
            cards.LAYOUT,
            cards.parse_destinations,
            {"indonesia": HERE / "data" / "destinations.csv"},
            cards.as_rows,
            former_presets={"f12109b945002e778feb082f7d4238060b6d4555fdf92ae4e101282370c43a31": "indonesia"},
        ),
    )

    def prepare(self) -> None:
        self.destinations: tuple[cards.Destination, ...] = self.content["destinations"]
        self.rounds = self.players * TURNS_AS_LEADER[self.options["length"]]
        if len(self.destinations) < (needed := self.rounds + cards.SPARE_DESTINATIONS):
            raise TabiError(
                f"A {self.options['length']} game for {self.players} needs {needed} destinations, "
                f"and there are only {len(self.destinations)}."
            )
        self.seats = tuple(range(self.players))
        self.after = tuple(self.seats[seat + 1 :] + self.seats[:seat] for seat in self.seats)
        """The other seats, clockwise from each."""
        self.worth = tuple(zip(*(place.points for place in self.destinations), strict=True))
        """Points by interest, then by destination."""

    def start(self, seed: int = 0) -> JalanState:
        state = JalanState(self, seed)
        state.research()
        return state

    def all_moves(self) -> Sequence[Move]:
        return moves.all_moves(self.players)

    def longest_game(self) -> int:
        # A number takes a pick, an aim and a choice of cards. All are asked about it, and about each Mama.
        number = 3 + (1 + cards.ACTION_DECK.count(cards.MAMA)) * (self.players - 1)
        # A round is a drop, two votes and a placing each, the numbers, and a tie to break.
        return self.rounds * (1 + 3 * self.players + (cards.MAMA - 1) * number + 1)

    @classmethod
    def always_has_winner(cls, players: int) -> bool:
        return True

    @classmethod
    def own_bots(cls) -> Mapping[str, BotMaker]:
        from tabi.games.jalan import bots

        return {"easy": bots.Easy, "greedy": bots.Greedy, "expert": bots.Expert}

    def make_encoder(self) -> Any:
        from tabi.games.jalan.arrays import JalanEncoder

        return JalanEncoder(self)

    def catalog(self) -> Json:
        actions = zip(cards.ACTIONS, cards.ACTION_NAMES, cards.ACTION_TEXTS, strict=True)
        return {
            "interests": [
                {"id": key, "name": name}
                for key, name in zip(cards.INTERESTS, cards.INTEREST_NAMES, strict=True)
            ],
            "actions": [{"id": key, "name": name, "text": text} for key, name, text in actions],
            "destinations": [
                {
                    "name": d.name,
                    "region": d.region,
                    "points": list(d.points),
                    "text": d.text,
                    "scene": d.scene,
                }
                for d in self.destinations
            ],
        }
