"""The game and its state, as the engine sees them."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Self

from tabi.engine import Content, Game, Json, Move, Number, Rng
from tabi.errors import TabiError
from tabi.games.lockdown import board, drawing, moves, scenarios, words
from tabi.games.lockdown.rules import Rules
from tabi.games.lockdown.study import LockdownStudy
from tabi.games.lockdown.view import view

HERE = Path(__file__).parent


class LockdownState(Rules):
    __slots__ = ()

    def view(self, seat: int | None) -> Json:
        self.game.check_seat(seat)
        return view(self, None if seat is None else int(seat))

    def sample(self, seat: int, seed: int) -> Self:
        self.game.check_seat(seat)
        twin = self.copy()
        twin.rng = Rng(seed)
        return twin

    def why_not(self, seat: int, notation: str) -> str:
        return words.why_not(self, seat, notation)

    def label(self, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
        return words.label(self, seat, move, self.game.seat_names(names))

    def log(self, seat: int | None, names: Sequence[str] | None = None, last: int | None = None) -> list[str]:
        self.game.check_seat(seat)
        return words.log(self, seat, self.game.seat_names(names), last)

    def draw(self, seat: int | None = None, names: Sequence[str] | None = None) -> str:
        return drawing.draw(self.view(seat), self.game, self.game.seat_names(names))


class Lockdown(Game):
    name = "lockdown"
    title = "Tokyo Lockdown"
    blurb = "Roll round a shut-down Tokyo, and be the most cheerful one left when it opens again."
    credit = (
        "An unofficial version of Tokyo Lockdown, a beta that a group of friends in Tokyo published in 2020. "
        "The rules are theirs. The board, cards and pictures here are Tabi's own."
    )
    player_counts = range(2, moves.MOST_PLAYERS + 1)
    default_players = 4
    endings = ("lifted", "cards_out", "panic", "all_dead")
    latest_revision = 2
    """In revision 1, amulets are pooled only before the roll, and deflect no meeting and no death."""
    page = HERE.parents[1] / "web" / "lockdown"
    study = LockdownStudy
    accepts = (
        Number("first", "Who last washed their hands?", None, 0, moves.MOST_PLAYERS - 1, seat=True),
        Number("start_mood", "Starting mood", 5, 0, 12),
        Number("max_mood", "Highest mood", 6, 1, 12),
        Number("start_threat", "Starting threat level", 1, 0, 11),
        Number("panic_at", "Threat level of panic", 6, 1, 13),
        Content(
            "board",
            "Board",
            "tokyo",
            board.LAYOUT,
            board.parse_board,
            {"tokyo": HERE / "board.csv", "monopoly": HERE / "monopoly.csv"},
            lambda squares: [{"square": square.kind, "name": square.name} for square in squares],
            cautions={
                "monopoly": "With the usual threat levels, this 40-square ring can almost never be won: "
                "Tokyo panics first."
            },
        ),
        Content(
            "scenarios",
            "Scenarios",
            "tokyo",
            scenarios.LAYOUT,
            scenarios.parse_scenarios,
            {"tokyo": HERE / "scenarios.csv"},
            lambda cards: [asdict(card) for card in cards],
        ),
    )

    def prepare(self) -> None:
        self.board: tuple[board.Square, ...] = self.content["board"]
        self.scenarios: tuple[scenarios.Scenario, ...] = self.content["scenarios"]
        self.max_mood: int = self.options["max_mood"]
        self.panic_at: int = self.options["panic_at"]
        self.kinds = tuple(square.kind for square in self.board)
        self.hospital = self.kinds.index("hospital")
        cards = list(enumerate(self.scenarios))
        self.piles = tuple(tuple(at for at, card in cards if card.pile == pile) for pile in scenarios.PILES)
        self.threats = frozenset(at for at, card in cards if card.kind == "threat")
        self.seats = tuple(range(self.players))
        self.clockwise = tuple(self.seats[seat:] + self.seats[:seat] for seat in self.seats)
        """All seats, clockwise, starting with each."""
        mood, threat = self.options["start_mood"], self.options["start_threat"]
        if mood > self.max_mood:
            raise TabiError(f"start_mood is {mood}, which is above max_mood, {self.max_mood}.")
        if threat >= self.panic_at:
            raise TabiError(
                f"start_threat is {threat} and panic_at {self.panic_at}: Tokyo would start in panic."
            )
        if threat > len(self.threats):
            raise TabiError(
                f"start_threat is {threat}, but the scenarios hold {len(self.threats)} threat cards."
            )

    def start(self, seed: int = 0) -> LockdownState:
        state = LockdownState(self, seed)
        state.begin_turn(state.turn)
        return state

    def all_moves(self) -> Sequence[Move]:
        return moves.all_moves(self.players)

    def catalog(self) -> Json:
        columns, rows, places = board.ring(len(self.board))
        return {
            "board": [
                asdict(square) | {"x": x, "y": y} for square, (x, y) in zip(self.board, places, strict=True)
            ],
            "columns": columns,
            "rows": rows,
            "scenarios": [asdict(card) | {"effect": card.effect} for card in self.scenarios],
            "max_mood": self.max_mood,
            "panic_at": self.panic_at,
        }
