"""All that lies on the table, and how it is copied. The rules are in `rules`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from tabi.engine import Event, EventState, Rng
from tabi.games.lockdown.components import Components
from tabi.games.lockdown.figures import DEAD, DIE, Cause, Phase
from tabi.games.lockdown.moves import Moves

Seats = tuple[int, ...]


@dataclass(slots=True)
class Due:
    """A change of mood that has yet to take effect. States share it, so it is never changed."""

    seat: int
    change: int
    cause: Cause


class Position(EventState):
    __slots__ = (
        "acting", "amulets", "before", "card", "dice", "due", "events", "game", "given", "home",
        "in_hospital", "legal", "living", "masks", "met", "mood", "phase", "pool", "result", "rng", "rolled",
        "squares", "stake", "threat", "turn", "turns", "work",
    )  # fmt: skip
    game: Components

    def __init__(self, game: Components, seed: int) -> None:
        players, options = game.players, game.options
        self.game = game
        self.result = None
        self.rng = rng = Rng(seed)
        self.phase: Phase = "roll"
        self.acting: Seats = ()
        self.legal: Moves = ()
        self.events: list[Event] = []

        self.living = game.seats
        self.mood: list[int] = [game.start_mood] * players
        self.squares = [0] * players
        self.in_hospital = [0] * players
        """How many tries to leave a patient has left. 0 for everyone else."""
        self.masks = [0] * players
        self.amulets: Seats = ()
        """The seats that hold one."""

        # Piles are kept in order and drawn from at random, so they have no order to give away.
        self.home, self.work = list(game.piles[0]), list(game.piles[1])
        self.threat = game.start_threat
        threats = sorted(game.threats)
        for _ in range(self.threat):
            card = rng.take(threats)
            (self.home if card in self.home else self.work).remove(card)
        by_lot = rng.below(players)  # Drawn either way, so that naming the first player changes no die.
        self.turn: int = by_lot if options["first"] is None else options["first"]
        self.turns = 0

        self.dice: tuple[int, ...] = ()
        """The two that the mover has yet to choose between, the lower first."""
        self.card: int | None = None
        """The scenario card drawn last."""
        self.due: tuple[Due, ...] = ()
        self.stake = 0
        """The mood that a fortune hands out, or that a trip to hospital would cost."""
        self.given: Seats = ()
        self.pool: Seats = ()
        self.rolled = False
        self.met = False
        self.before: Position | None = None
        """The position before the last move, for as long as that move can be taken back."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.set_like(self)
        twin.rng, twin.events = Rng(self.rng.state), self.events[:]
        twin.home, twin.work = self.home[:], self.work[:]
        return twin

    def set_like(self, other: "Position") -> None:
        """Take on another position, apart from its history and all that only chance can change."""
        self.game, self.result, self.before = other.game, other.result, other.before
        self.phase, self.acting, self.legal = other.phase, other.acting, other.legal
        self.living, self.mood, self.squares = other.living, other.mood[:], other.squares[:]
        self.in_hospital, self.masks, self.amulets = other.in_hospital[:], other.masks[:], other.amulets
        self.threat, self.turn, self.turns = other.threat, other.turn, other.turns
        self.dice, self.card, self.due, self.stake = other.dice, other.card, other.due, other.stake
        self.given, self.pool, self.rolled, self.met = other.given, other.pool, other.rolled, other.met

    def to_act(self) -> Seats:
        return self.acting

    def events_for(self, seat: int | None) -> Sequence[Event]:
        return self.events

    def ask(self, seat: int, phase: Phase, legal: Moves) -> None:
        self.acting, self.phase, self.legal = (seat,), phase, legal

    def roll_die(self) -> int:
        return self.rng.below(DIE) + 1

    def reach(self, die: int) -> int:
        """The square that a die would take the mover to."""
        return self.game.ahead[self.squares[self.turn]][die - 1]

    def card_mood(self) -> int:
        """The change of mood on the card just drawn."""
        assert self.card is not None
        return self.game.scenarios[self.card].mood

    def living_from(self, seat: int) -> list[int]:
        """The living, clockwise, starting with `seat`."""
        mood = self.mood
        return [each for each in self.game.clockwise[seat] if mood[each] != DEAD]

    def losing(self, seat: int) -> int:
        """All the points that are due from a seat, of which an amulet can deflect one."""
        return -sum([due.change for due in self.due if due.seat == seat and due.change < 0])

    def give_up_amulets(self, *seats: int) -> None:
        self.amulets = tuple([holder for holder in self.amulets if holder not in seats])
