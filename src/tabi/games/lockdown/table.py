"""What lies on the table, and what can happen to a player's mood."""

from typing import TYPE_CHECKING, Any, Literal, Self

from tabi.engine import Result, Rng, State
from tabi.games.lockdown.board import DIE
from tabi.games.lockdown.moves import Moves

if TYPE_CHECKING:
    from tabi.games.lockdown.game import Lockdown

Phase = Literal["roll", "pool", "name", "fortune", "deflect", "mask", "over"]
Ints = tuple[int, ...]
Event = tuple[Any, ...]
"""A kind, a seat, then details. docs/lockdown.md lists them."""
DEAD = NOBODY = -1


class Table(State):
    __slots__ = (
        "acting", "amulets", "before", "card", "due", "events", "game", "given", "home", "in_hospital",
        "legal", "living", "masks", "met", "mood", "phase", "pool", "result", "rng", "rolled", "squares",
        "stake", "threat", "turn", "turns", "work",
    )  # fmt: skip
    game: "Lockdown"

    def __init__(self, game: "Lockdown", seed: int) -> None:
        players, options = game.players, game.options
        self.game = game
        self.result = None
        self.rng = rng = Rng(seed)
        self.phase: Phase = "roll"
        self.acting: Ints = ()
        self.legal: Moves = ()

        self.living = game.seats
        self.mood: list[int] = [options["start_mood"]] * players
        self.squares = [0] * players
        self.in_hospital = [0] * players
        """How many tries to leave a patient has left. 0 for everyone else."""
        self.masks = [0] * players
        self.amulets: Ints = ()
        """The seats that hold one."""

        # Piles are kept in order and drawn from at random, so they have no order to give away.
        self.home, self.work = list(game.piles[0]), list(game.piles[1])
        self.threat: int = options["start_threat"]
        threats = sorted(game.threats)
        for _ in range(self.threat):
            card = rng.take(threats)
            (self.home if card in self.home else self.work).remove(card)
        by_lot = rng.below(players)  # Drawn either way, so that naming the first player changes no die.
        self.turn: int = by_lot if options["first"] is None else options["first"]
        self.turns = 0

        self.card: int | None = None
        """The scenario card drawn last."""
        self.due: tuple[tuple[int, int, str], ...] = ()
        """Changes of mood that have yet to take effect: a seat, an amount and a cause."""
        self.stake = 0
        """The mood that a fortune hands out, or that a trip to hospital would cost."""
        self.given: Ints = ()
        self.pool: Ints = ()
        self.rolled = False
        self.met = False
        self.events: list[Event] = []
        self.before: Table | None = None
        """The position before the last move, for as long as that move can be taken back."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.set_like(self)
        twin.rng, twin.events = Rng(self.rng.state), self.events[:]
        twin.home, twin.work = self.home[:], self.work[:]
        return twin

    def set_like(self, other: "Table") -> None:
        """Take on another position, apart from its history and all that only chance can change."""
        self.game, self.result, self.before = other.game, other.result, other.before
        self.phase, self.acting, self.legal = other.phase, other.acting, other.legal
        self.living, self.mood, self.squares = other.living, other.mood[:], other.squares[:]
        self.in_hospital, self.masks, self.amulets = other.in_hospital[:], other.masks[:], other.amulets
        self.threat, self.turn, self.turns = other.threat, other.turn, other.turns
        self.card, self.due, self.stake = other.card, other.due, other.stake
        self.given, self.pool, self.rolled, self.met = other.given, other.pool, other.rolled, other.met

    def ask(self, seat: int, phase: Phase, legal: Moves) -> None:
        self.acting, self.phase, self.legal = (seat,), phase, legal

    def roll_die(self) -> int:
        return self.rng.below(DIE) + 1

    def living_from(self, seat: int) -> list[int]:
        """The living, clockwise, starting with `seat`."""
        mood = self.mood
        return [each for each in self.game.clockwise[seat] if mood[each] != DEAD]

    def give_up_amulets(self, *seats: int) -> None:
        self.amulets = tuple([holder for holder in self.amulets if holder not in seats])

    def gain(self, seat: int, points: int, cause: str) -> None:
        old = self.mood[seat]
        most = self.game.max_mood
        self.mood[seat] = new = old + points if old + points < most else most
        self.events.append(("mood", seat, new - old, new, cause))

    def lose(self, seat: int, points: int, cause: str) -> None:
        """A loss that is past deflecting. Each death costs all the living a point, and so may spread."""
        deaths = self._drop(seat, points, cause)
        if deaths and self.game.revision > 1:
            # The points of an earlier death are settled first, and those of the card or fortune last.
            at = sum([due[2] == "grief" for due in self.due])
            grief = [(each, -1, "grief") for each in self.living_from(self.turn)]
            self.due = tuple([due for due in (*self.due[:at], *grief, *self.due[at:]) if due[0] != seat])
            deaths = 0
        while deaths:
            deaths += sum([self._drop(each, 1, "grief") for each in self.living_from(self.turn)]) - 1
        if not self.living:
            self.end("all_dead")

    def losing(self, seat: int) -> int:
        """All the points that are due from a seat, of which an amulet can deflect one."""
        return -sum([change for each, change, _ in self.due if each == seat and change < 0])

    def _drop(self, seat: int, points: int, cause: str) -> int:
        """Lower one player's mood, and say how many died of it."""
        old = self.mood[seat]
        self.mood[seat] = new = old - points if old >= points else DEAD
        self.events.append(("mood", seat, new - old, new, cause))
        if new != DEAD:
            return 0
        self.living = tuple([each for each in self.living if each != seat])
        self.masks[seat] = self.in_hospital[seat] = 0
        self.give_up_amulets(seat)
        self.events.append(("died", seat))
        return 1

    def end(self, ending: str) -> None:
        best = max(self.mood)
        happiest = () if ending == "panic" else tuple(seat for seat in self.living if self.mood[seat] == best)
        self.result = Result(tuple(self.mood), happiest, ending)
        self.acting, self.phase, self.legal, self.due = (), "over", (), ()
        self.events.append(("end", NOBODY, ending))
