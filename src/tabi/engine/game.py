"""The protocol that every game follows."""

import html
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import index
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self

from tabi.content import ContentError, Fault, whole_number
from tabi.content.sheet import BLURB, NOT_ROWS, TITLE, at_place
from tabi.engine import plugins
from tabi.engine.guide import Guide
from tabi.engine.move import Json, Move, Orders, Result
from tabi.engine.options import Content, Loaded, Number, Option
from tabi.engine.progress import Progress
from tabi.engine.ranking import best_of
from tabi.engine.study import Study
from tabi.errors import IllegalMove, TabiError, quote, suggest, unknown
from tabi.words import msg, sentences
from tabi.words.message import term

if TYPE_CHECKING:
    from tabi.engine.compact import CompactEncoder
    from tabi.engine.encoder import Encoder

LONGEST_GAME = 10_000
LARGEST_REMEMBERED = 64 * 1024
"""Of a setup, in characters. A larger game lasts only as long as its user, who may be counting its memory."""
BotMaker = Callable[[int, float], Any]
"""A subclass of `tabi.bots.GameBot`, which is made from a seed and a budget."""


class Coach(Protocol):
    """What `tabi.bots.Coaching` makes from a game's judge."""

    def adviser(self, seed: int) -> Any: ...

    def review(self, record: Any, seat: int, not_chosen: Collection[int] = ()) -> Json: ...


class Game(ABC):
    """A game with its player count, options and content settled. Immutable, and shared by its states."""

    name: ClassVar[str]
    title: str
    """Like `blurb`, it is given on the class. A game whose content has a theme has that theme's own."""
    blurb: str = ""
    credit: ClassVar[str] = ""
    player_counts: ClassVar[range]
    default_players: ClassVar[int]
    endings: ClassVar[tuple[str, ...]] = ()
    accepts: ClassVar[tuple[Option, ...]] = ()
    latest_revision: ClassVar[int] = 1
    """Raised by a change to the rules, which must go on following the old ones for an older `revision`."""
    page: ClassVar[Path | None] = None
    """A folder with the game's own `table.js`. Without one, the game gets the plain table."""
    locales: ClassVar[Path | None] = None
    """A folder with the catalogs of its own messages, one PO file for each language."""
    tools: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Pages in that folder that need no table, as (title, file), for the home page to link to."""
    has_secrets: ClassVar[bool] = True
    """Whether a seat ever knows more than a spectator. If not, people who share a device need no curtain."""
    sends_samples: ClassVar[bool] = False
    """Whether a server may send a seat every field of a sample, for `tabi join`. It needs `all_moves`."""
    study: ClassVar[type[Study]] = Study
    """What the lab measures in this game, besides what it measures in all."""
    progress: ClassVar[type[Progress]] = Progress
    """What a player's record and passport keep of this game, besides wins and scores."""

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
        self.loaded: dict[str, Loaded] = {}
        """Each content option as a value that another game can be given, so that it is not read again."""
        self.theme: dict[str, str] = {}
        """The words that its content gives names of its own."""
        self.pictures: dict[str, bytes] = {}
        """The designer's own as JPEG, by id, if they came with the content. A record holds only the ids."""
        given = dict(options or {})
        known = [option.name for option in self.accepts]
        for name in given:
            if name not in known:
                raise TabiError(unknown(name, msg("an option of {game}", game=self.title), known))
        for option in self.accepts:
            value = given.get(option.name)
            self._read_option(option, option.default if value is None else value)
        self.prepare()
        self.title, self.blurb = self.theme.get(TITLE.key, self.title), self.theme.get(BLURB.key, self.blurb)

    def _read_players(self, players: object) -> int:
        low, high = self.player_counts[0], self.player_counts[-1]
        try:
            return self.default_players if players is None else whole_number(players, low, high)
        except TabiError:
            refusal = msg(
                "{game} is for {low} to {high} players, not {players}.",
                game=self.title,
                low=low,
                high=high,
                players=quote(players),
            )
            raise TabiError(refusal) from None

    def _read_option(self, option: Option, value: object) -> None:
        try:
            if isinstance(option, Content):
                self.loaded[option.name] = loaded = option.load(value)
                self.rows[option.name], self.content[option.name], theme, pictures = loaded
                self.theme |= theme
                self.pictures |= pictures
            elif isinstance(option, Number) and option.seat and value is not None:
                self.options[option.name] = whole_number(value, 0, self.players - 1)
            else:
                self.options[option.name] = None if value is None else option.read(value)
        except ContentError:
            raise
        except TabiError as error:
            named = term(msg("Option {name}", name=option.name), self.mention(option.name))
            raise TabiError(at_place(named, error.message)) from None

    @classmethod
    def mention(cls, option: str) -> str:
        """An option as a value of a refusal: its name for a program, and its label for whoever has a form."""
        label = next(each.label for each in cls.accepts if each.name == option)
        return term(option, msg("“{label}”", label=label))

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
        raise TabiError(
            f"{self.title} does not list its moves. To list them, implement `all_moves` in the game."
        )

    def shared_objects(self) -> Sequence[object]:
        """What its states point to and never change, such as cards. A sample that is sent only names them."""
        return ()

    def longest_game(self) -> int:
        """The most moves that a game can take. OpenSpiel's adapter ends one there, with no winner."""
        return LONGEST_GAME

    @classmethod
    def always_has_winner(cls, players: int) -> bool:
        """Whether some seat wins every game, so that the shares of the win sum to 1."""
        return False

    @classmethod
    def has_preview(cls) -> bool:
        """Whether `State.preview` ever gives anything, so that a table offers the host its switch."""
        return type(cls().start(0)).preview is not State.preview

    @classmethod
    def own_bots(cls) -> Mapping[str, BotMaker]:
        """Any of `easy`, `greedy`, `expert` and `master`. Tabi fills in for a level that it lacks."""
        return {}

    @classmethod
    def own_coach(cls) -> Coach | None:
        return None

    @classmethod
    def guide(cls) -> Guide | None:
        """A first game of about three minutes, for someone who has not read the rules."""
        return None

    def make_encoder(self) -> "Encoder[Any] | None":
        """What turns its views into arrays. PettingZoo needs one."""
        return None

    def make_compact_encoder(self) -> "CompactEncoder[Any, Any] | None":
        """What gives learners `encoding="compact"`."""
        return None

    def tool(self, name: str, data: Json) -> Json:
        """Answer one of the game's tool pages. The data is untrusted, so the work must be bounded."""
        raise TabiError(msg("{game} has no tool called {name}.", game=self.title, name=quote(name)))

    def setup(self) -> Json:
        """All that `restore` needs to build this game again, content included."""
        return {
            "game": self.name,
            "revision": self.revision,
            "players": self.players,
            "options": dict(self.options),
            "content": {name: [dict(row) for row in rows] for name, rows in self.rows.items()},
        }

    @classmethod
    def from_setup(cls, setup: Mapping[str, Any]) -> "Game":
        """The game that `setup` described. It never opens a file, so the setup need not be trusted."""
        text = _setup_text(setup)
        return _remembered(cls, text) if len(text) <= LARGEST_REMEMBERED else _from_setup(cls, text)

    def check_seat(self, seat: int | None) -> int | None:
        """The seat as a plain `int`, or `None` for a spectator. One that does not exist is refused."""
        if seat is None:
            return None
        if not (hasattr(seat, "__index__") and 0 <= seat < self.players):
            seats = msg("Seats run from 0 to {last}.", last=self.players - 1)
            raise TabiError(sentences(_no_such_seat(seat), seats))
        return index(seat)

    def seat_names(self, names: Sequence[str] | None = None) -> Sequence[str]:
        return names or [msg("Player {number}", number=seat + 1) for seat in range(self.players)]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.setup(),)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{self.title} for {self.players}>"


def _no_such_seat(seat: object) -> str:
    return msg("There is no seat {seat}.", seat=quote(seat))


def _unpickle(setup: Json) -> Any:
    """By its name, so that a game's class need not be one that can be imported."""
    return _unpickled(plugins.find(setup["game"]), _setup_text(setup))  # The lab sends it with every batch.


def _setup_text(setup: Mapping[str, Any]) -> str:
    return json.dumps([setup.get(key) for key in ("revision", "players", "options", "content")])


def _from_setup(cls: type[Game], text: str) -> Game:
    revision, players, options, content = json.loads(text)
    if type(revision) is not int or not 1 <= revision <= cls.latest_revision:
        raise TabiError(
            msg(
                "This version of Tabi does not have revision {revision} of the rules of {game}. "
                "Try a newer version.",
                revision=quote(revision),
                game=cls.title,
            )
        )
    for option in cls.accepts:
        if isinstance(option, Content) and not isinstance(content.get(option.name), list):
            raise TabiError(msg("This file has no {option}.", option=option.name))
        if isinstance(option, Content) and not all(isinstance(row, dict) for row in content[option.name]):
            raise ContentError(option.name, [Fault(NOT_ROWS)])  # A list of names would be opened as files.
    return cls(players, options | content, revision)


_remembered = lru_cache(maxsize=4)(_from_setup)
_unpickled = lru_cache(maxsize=32)(_from_setup)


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
            return _no_such_seat(seat)
        if self.result is not None:
            return msg("The game is over.")
        if seat not in self.to_act():
            return msg("It is not your turn.")
        if isinstance(move, str) and (reason := self.why_not(seat, move)):
            return reason
        illegal = msg("{move} is not a legal move now.", move=quote(move))
        return sentences(illegal, suggest(str(move), self.moves(seat)))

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
            raise IllegalMove(msg("You have no move to undo."))
        self.undo(index(seat))

    def rank(self, resigned: Collection[int]) -> None:
        """Put the seats that resigned last in a finished game, so that the best of the others wins."""
        if self.result is None:
            raise TabiError(msg("The game is not finished."))
        for seat in resigned:
            self.game.check_seat(seat)
        if last := tuple(sorted({*self.result.resigned, *map(index, resigned)})):
            others = tuple(seat for seat in range(self.game.players) if seat not in last)
            self.result = replace(self.decide_among(others), resigned=last)  # type: ignore[misc]

    def decide_among(self, seats: tuple[int, ...]) -> Result:
        """The result of this finished game if only `seats`, which may be none, can win.

        A game overrides it if it has tie-breaks, or if its views or events name the winners.
        """
        assert self.result is not None
        scores = self.result.scores
        best = best_of(scores, self.result.winners, (*seats, *range(self.game.players, len(scores))))
        return replace(self.result, winners=tuple(at for at in best if at in seats))

    def label(self, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
        """A legal move in plain words."""
        return str(move)

    def log(self, seat: int | None, names: Sequence[str] | None = None, last: int | None = None) -> list[str]:
        """What has happened, as far as the seat knows: all of it, or the `last` few sentences.

        If a game does not override this, tables and the terminal make a log from its move labels.
        """
        return []

    def recent_events(self, seat: int | None, names: Sequence[str] | None = None) -> list[Json]:
        """The end of the log as events, for a page to animate. `EventState` gives them."""
        return []

    def common_view(self) -> Json:
        """The fields of `view` that are the same for every reader, which a server then builds only once."""
        return {}

    def own_view(self, seat: int | None) -> Json:
        """The rest of its fields."""
        return self.view(seat)

    def view_key(self, seat: int | None) -> object:
        """While it stays equal, and is not `None`, so do the seat's `own_view`, moves and labels."""
        return None

    def preview(self, seat: int, sums: bool = True) -> Json | None:
        """What the seat could work out itself. Without `sums`, only the help that the rules promise."""
        return None

    def preview_with(self, seat: int, sums: bool, changes: str) -> Json | None:
        """The preview with changes that the player is trying out, written as the game chooses."""
        return self.preview(seat, sums)

    def score_so_far(self, seat: int) -> int:
        """The seat's score as things stand, from what it knows. Learners can be paid as it changes."""
        return 0

    def preview_is_quick(self, seat: int) -> bool:
        """Whether it takes a few milliseconds at most, so that a server need not hand it to a worker."""
        return False

    def pause(self, seat: int) -> bool:
        """Whether a quick answer now would give something away, so that a bot must wait at random."""
        return False

    def routine_move(self, seat: int) -> Move | None:
        """The move that a slow table makes without asking, because the seat has nothing to choose."""
        legal = self.moves(seat)
        return legal[0] if len(legal) == 1 and not self.orders(seat) else None

    def orders(self, seat: int) -> Orders | None:
        """What may go with the seat's next move. It stands until the next time that this gives any."""
        return None

    def by_order(self, seat: int, given: Collection[str]) -> Move | None:
        """The answer to a question that need not wait for its person, by the orders that they gave."""
        return None

    def draw(self, seat: int | None = None, names: Sequence[str] | None = None) -> str:
        """The seat's view as plain text, for a terminal."""
        return "\n".join(f"{key}: {json.dumps(v, ensure_ascii=False)}" for key, v in self.view(seat).items())

    def _repr_html_(self) -> str:
        return f'<pre style="line-height:1.2">{html.escape(self.draw())}</pre>'

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()
