"""All that lies on the table, how it is copied, and how cards move. The rules are in `rules`."""

from collections.abc import Sequence
from operator import add, sub
from typing import Self

from tabi.engine import Event, EventState, Rng
from tabi.games.jalan.components import Components
from tabi.games.jalan.events import Reshuffled, Secret
from tabi.games.jalan.figures import (
    ACTION_DECK,
    INTERESTS,
    NO_CARD,
    NO_VOTE,
    NOBODY,
    STARTING_HAND,
    TILES,
    Phase,
)
from tabi.games.jalan.moves import Moves

Ints = tuple[int, ...]
Discards = tuple[tuple[int, int], ...]
"""Each card with the seat that saw it go, or `EVERYONE`."""


class Position(EventState):
    __slots__ = (
        "acting", "action_deck", "action_discards", "aim", "asking", "away", "called", "chain", "deck",
        "discards", "drawn", "events", "face_down", "game", "hands", "leader", "legal", "loudest",
        "open_tiles", "options", "phase", "plan", "result", "rng", "round", "secret_tiles", "secrets",
        "seen_by", "shown", "totals", "votes",
    )  # fmt: skip
    game: Components

    def __init__(self, game: Components, seed: int) -> None:
        players = game.players
        self.game = game
        self.result = None
        self.rng = rng = Rng(seed)
        self.phase: Phase = "research"
        self.acting: Ints = ()
        self.legal: Moves = ()
        """The moves of the one seat that is acting. Empty in the discussion, where each has its own."""

        # Decks are kept in order and drawn from at random, so they have no order to give away.
        self.deck = list(range(len(game.destinations)))
        self.action_deck = list(ACTION_DECK)
        self.discards: Discards = ()
        self.action_discards: Discards = ()
        self.hands = [
            tuple(sorted([rng.take(self.action_deck) for _ in range(STARTING_HAND)])) for _ in range(players)
        ]
        tiles = list(TILES)
        self.open_tiles = tuple([rng.take(tiles) for _ in range(players)])
        self.secret_tiles = tuple([rng.take(tiles) for _ in range(players)])
        self.seen_by = tuple([frozenset([seat]) for seat in range(players)])
        """For each secret tile, the seats that have seen it."""
        by_lot = rng.below(players)  # Drawn either way, so that naming the leader changes no card.
        self.leader: int = by_lot if game.options["first"] is None else game.options["first"]
        self.round = 0
        self.plan: Ints = ()
        self.totals: Ints = (0,) * len(INTERESTS)
        """What the plan gives to each interest."""

        self.drawn: Ints = ()
        """The cards that the acting seat is choosing among."""
        self.options: Ints = ()
        self.votes = [NO_VOTE] * players
        self.face_down = [NO_CARD] * players
        """During the discussion this is only a choice: the card leaves the hand once all have chosen."""
        self.called = NO_CARD
        self.shown: Ints = ()
        """The seats that show the called number, while the leader picks among them."""
        self.chain: Ints = ()
        """The owner of the called card, then each seat that has said no."""
        self.aim: int | None = None
        self.asking: Ints = ()
        self.away = NOBODY
        self.loudest = NOBODY
        self.events: list[Event] = []
        """What everyone saw."""
        self.secrets: list[tuple[int, Secret]] = []
        """What one seat saw, and how many events came before it."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.game, twin.result, twin.rng = self.game, self.result, Rng(self.rng.state)
        twin.phase, twin.acting, twin.legal = self.phase, self.acting, self.legal
        twin.deck, twin.action_deck, twin.hands = self.deck[:], self.action_deck[:], self.hands[:]
        twin.discards, twin.action_discards = self.discards, self.action_discards
        twin.open_tiles, twin.secret_tiles, twin.seen_by = self.open_tiles, self.secret_tiles, self.seen_by
        twin.leader, twin.round, twin.plan, twin.totals = self.leader, self.round, self.plan, self.totals
        twin.drawn, twin.options = self.drawn, self.options
        twin.votes, twin.face_down = self.votes[:], self.face_down[:]
        twin.called, twin.shown, twin.chain = self.called, self.shown, self.chain
        twin.aim, twin.asking = self.aim, self.asking
        twin.away, twin.loudest = self.away, self.loudest
        twin.events, twin.secrets = self.events[:], self.secrets[:]
        return twin

    def to_act(self) -> Ints:
        return self.acting

    def events_for(self, seat: int | None) -> Sequence[Event]:
        events = self.events[:]
        for after, secret in reversed(self.secrets):
            if secret.seat == seat:
                events.insert(after, secret)
        return events

    def ask(self, seat: int, phase: Phase, legal: Moves) -> None:
        self.acting, self.phase, self.legal = (seat,), phase, legal

    def tell_only(self, secret: Secret) -> None:
        self.secrets.append((len(self.events), secret))

    def to_hand(self, seat: int, card: int) -> None:
        self.hands[seat] = tuple(sorted((*self.hands[seat], card)))

    def from_hand(self, seat: int, card: int) -> None:
        hand = self.hands[seat]
        at = hand.index(card)
        self.hands[seat] = hand[:at] + hand[at + 1 :]

    def draw_destinations(self, count: int) -> Ints:
        """An empty deck is refilled from its discards. If that is too few, draw what there is."""
        drawn = []
        for _ in range(count):
            if not self.deck and self.discards:
                self.deck, self.discards = sorted([card for card, _ in self.discards]), ()
                self.events.append(Reshuffled("destination"))
            if self.deck:
                drawn.append(self.rng.take(self.deck))
        return tuple(drawn)

    def draw_action(self) -> int:
        if not self.action_deck:
            if not self.action_discards:
                return NO_CARD
            self.action_deck, self.action_discards = sorted([card for card, _ in self.action_discards]), ()
            self.events.append(Reshuffled("action"))
        return self.rng.take(self.action_deck)

    def extend_plan(self, place: int) -> None:
        self.plan += (place,)
        self.totals = tuple(map(add, self.totals, self.game.destinations[place].points))

    def shorten_plan(self) -> int:
        """Take the last destination off the plan."""
        place, self.plan = self.plan[-1], self.plan[:-1]
        self.totals = tuple(map(sub, self.totals, self.game.destinations[place].points))
        return place

    def satisfaction(self, seat: int) -> int:
        """Both tiles against every card of the plan."""
        return self.totals[self.open_tiles[seat]] + self.totals[self.secret_tiles[seat]]

    def worth_to(self, seat: int, place: int) -> int:
        points = self.game.destinations[place].points
        return points[self.open_tiles[seat]] + points[self.secret_tiles[seat]]
