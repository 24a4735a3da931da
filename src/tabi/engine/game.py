"""The protocol that every game follows."""

import html
import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import index
from pathlib import Path
from typing import Any, ClassVar, NoReturn, Self

from tabi.content import ContentError, whole_number
from tabi.engine.options import Content, Number, Option
from tabi.engine.study import Study
from tabi.errors import IllegalMove, TabiError, quote, suggest, unknown

Json = dict[str, Any]
TAKE_BACK = "take back"
"""How a take-back is written in a record. It is never among the legal moves, so every game ends."""


class Move(str):
    """A move is its notation, with the parts that the rules need already taken out of it."""

    __slots__ = ("args", "kind")
    kind: str
    args: tuple[int, ...]

    def __new__(cls, notation: str, kind: str = "", *args: int) -> Self:
        move = super().__new__(cls, notation)
        object.__setattr__(move, "kind", kind)
        object.__setattr__(move, "args", args)
        return move

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("Moves are shared between states, and cannot be changed.")

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (str(self), self.kind, *self.args)


@dataclass(frozen=True, slots=True)
class Result:
    scores: tuple[int, ...]
    """One for each seat, then one for each opponent that the rules themselves play."""
    winners: tuple[int, ...]
    ending: str

    def to_json(self) -> Json:
        return {"scores": list(self.scores), "winners": list(self.winners), "ending": self.ending}


class Game(ABC):
    """A game with its player count, options and content settled. Immutable, and shared by its states."""

    name: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str] = ""
    credit: ClassVar[str] = ""
    player_counts: ClassVar[range]
    default_players: ClassVar[int]
    endings: ClassVar[tuple[str, ...]] = ()
    accepts: ClassVar[tuple[Option, ...]] = ()
    latest_revision: ClassVar[int] = 1
    """Raised by a change to the rules, which must go on following the old ones for an older `revision`."""
    page: ClassVar[Path | None] = None
    """A folder with the game's own `table.js`. Without one, the game gets the plain table."""
    tools: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Pages in that folder that need no table, as (title, file), for the home page to link to."""
    study: ClassVar[type[Study]] = Study
    """What the lab measures in this game, besides what it measures in all."""

    def __init__(
        self, players: object = None, options: Mapping[str, object] | None = None, revision: int | None = None
    ) -> None:
        self.players = self._read_players(players)
        self.revision = self.latest_revision if revision is None else index(revision)
        self.options: dict[str, Any] = {}
        """The value of each option that is not content."""
        self.content: dict[str, Any] = {}
        """The parsed form of each content option."""
        self.rows: dict[str, list[dict[str, str]]] = {}
        """The rows of each content option, as records pin them."""
        given = dict(options or {})
        known = [option.name for option in self.accepts]
        for name in given:
            if name not in known:
                raise TabiError(unknown(name, f"an option of {self.title}", known))
        for option in self.accepts:
            value = given.get(option.name)
            self._read_option(option, option.default if value is None else value)
        self.prepare()

    def _read_players(self, players: object) -> int:
        low, high = self.player_counts[0], self.player_counts[-1]
        try:
            return self.default_players if players is None else whole_number(players, low, high)
        except TabiError:
            raise TabiError(f"{self.title} is for {low} to {high} players, not {quote(players)}.") from None

    def _read_option(self, option: Option, value: object) -> None:
        try:
            if isinstance(option, Content):
                self.rows[option.name], self.content[option.name] = option.read(value)
            elif isinstance(option, Number) and option.seat and value is not None:
                self.options[option.name] = whole_number(value, 0, self.players - 1)
            else:
                self.options[option.name] = None if value is None else option.read(value)
        except ContentError:
            raise
        except TabiError as error:
            raise TabiError(f"Option {option.name}: {error}") from None

    def prepare(self) -> None:  # noqa: B027
        """Build shared tables, and raise `TabiError` if the options together cannot make a game."""

    @abstractmethod
    def start(self, seed: int = 0) -> "State":
        """A new game. The seed settles all of its chance."""

    def catalog(self) -> Json:
        """What never changes during a game, such as the cards that views refer to by id."""
        return {}

    def all_moves(self) -> Sequence[Move]:
        """Every move that can ever be legal, in a fixed order: the action space of the adapters."""
        raise TabiError(f"{self.title} does not list its moves.")

    def tool(self, name: str, data: Json) -> Json:
        """Answer one of the game's tool pages. The data is untrusted, so the work must be bounded."""
        raise TabiError(f"{self.title} has no tool called {quote(name)}.")

    def setup(self) -> Json:
        """All that `restore` needs to build this game again, content included."""
        return {
            "game": self.name,
            "revision": self.revision,
            "players": self.players,
            "options": dict(self.options),
            "content": {name: [dict(row) for row in rows] for name, rows in self.rows.items()},
        }

    def check_seat(self, seat: int | None) -> None:
        """Refuse a seat that does not exist. `None`, a spectator, passes."""
        if seat is not None and not (hasattr(seat, "__index__") and 0 <= seat < self.players):
            raise TabiError(f"There is no seat {quote(seat)}. Seats run from 0 to {self.players - 1}.")

    def seat_names(self, names: Sequence[str] | None = None) -> Sequence[str]:
        return names or [f"Player {seat + 1}" for seat in range(self.players)]

    def __reduce__(self) -> tuple[Any, ...]:
        from tabi.engine.registry import restore

        return restore, (self.setup(),)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{self.title} for {self.players}>"


class State(ABC):
    """A game in progress. Methods that write words take the players' `names`, which are no part of it."""

    __slots__ = ()
    game: Game
    result: Result | None

    @abstractmethod
    def to_act(self) -> Sequence[int]:
        """The seats that may move now."""

    @abstractmethod
    def moves(self, seat: int) -> Sequence[Move]:
        """The seat's legal moves, which are none if it may not act or does not exist."""

    @abstractmethod
    def apply(self, seat: int, move: Move) -> None:
        """Make a move that is known to be legal."""

    @abstractmethod
    def view(self, seat: int | None) -> Json:
        """All that the seat may know, as plain JSON data. `None` is a spectator."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent copy."""

    @abstractmethod
    def sample(self, seat: int, seed: int) -> Self:
        """A state with the same view and moves for the seat, and all that is hidden dealt afresh."""

    def play(self, seat: int, move: str) -> None:
        """Make a move, given as itself or its notation. An illegal one raises and changes nothing."""
        try:
            seat = index(seat)  # A state must not keep one of NumPy's integers, which JSON refuses.
            legal = self.moves(seat)
            found = legal[legal.index(move)]
        except (ValueError, TypeError):
            raise IllegalMove(self._refusal(seat, move)) from None
        self.apply(seat, found)

    def _refusal(self, seat: int, move: object) -> str:
        if not hasattr(seat, "__index__") or not 0 <= seat < self.game.players:
            return f"There is no seat {quote(seat)}."
        if self.result is not None:
            return "The game is over."
        if seat not in self.to_act():
            return "It is not your move."
        reason = self.why_not(seat, move) if isinstance(move, str) else None
        return (
            reason or f"{quote(move)} is not a legal move now. {suggest(str(move), self.moves(seat))}".strip()
        )

    def why_not(self, seat: int, notation: str) -> str | None:
        """The rule that forbids a move, in words that give nothing hidden away."""
        return None

    def can_take_back(self, seat: int) -> bool:
        """Whether the seat's last move can be undone: it has not passed or learned anything since."""
        return False

    def undo(self, seat: int) -> None:
        """Undo the seat's last move, which `can_take_back` allows. Other seats' moves stand."""
        raise NotImplementedError

    def take_back(self, seat: int) -> None:
        self.game.check_seat(seat)
        if not self.can_take_back(seat):
            raise IllegalMove("There is no move that you can take back.")
        self.undo(index(seat))

    def label(self, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
        """A legal move in plain words."""
        return str(move)

    def log(self, seat: int | None, names: Sequence[str] | None = None, last: int | None = None) -> list[str]:
        """What has happened, as far as the seat knows: all of it, or the `last` few sentences."""
        return []

    def preview(self, seat: int, sums: bool = True) -> Json | None:
        """What the seat could work out itself. Without `sums`, only the help that the rules promise."""
        return None

    def pause(self, seat: int) -> bool:
        """Whether a quick answer now would give something away, so that a bot must wait at random."""
        return False

    def draw(self, seat: int | None = None, names: Sequence[str] | None = None) -> str:
        """The seat's view as plain text, for a terminal."""
        return "\n".join(f"{key}: {json.dumps(v, ensure_ascii=False)}" for key, v in self.view(seat).items())

    def _repr_html_(self) -> str:
        return f'<pre style="line-height:1.2">{html.escape(self.draw())}</pre>'

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()
