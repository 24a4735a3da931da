"""All that lies on the table, and how it is copied. The rules are in `rules`."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from tabi.engine import Event, EventState, Rng
from tabi.games.japan.components import Components
from tabi.games.japan.events import Planned
from tabi.games.japan.figures import (
    BACKS,
    CONDITIONS,
    PLAYS,
    RESEARCH_CARDS,
    ROUNDS_PASSING_LEFT,
    Phase,
    Question,
    Step,
)
from tabi.games.japan.moves import Moves
from tabi.games.japan.trip.agent import AgentTrip
from tabi.games.japan.trip.journey import Journey, Tokens
from tabi.games.japan.week import EMPTY_WEEK, Cards, Walk, stops_of

_new = object.__new__


class Player:
    """One seat's side of the table. It holds nothing that the seat cannot see.

    Copies of a state, its opening and its take-backs share these, so a rule changes only a fresh copy:
    the one that `apply` has made for the mover, or one from `Position.renew`.
    """

    __slots__ = (
        "bonus_day", "discarded", "hand", "luxury_trains", "made", "mood_bonuses", "research", "step",
        "to_discard", "walk", "week", "wilds",
    )  # fmt: skip

    def __init__(self) -> None:
        self.step: Step = "done"
        self.week = EMPTY_WEEK
        self.hand: Cards = ()
        self.luxury_trains = self.wilds = self.research = self.mood_bonuses = 0

        self.walk: Walk | None = None
        """One that has been drawn, and waits to be placed."""
        self.bonus_day: int | None = None
        """The day whose bonus is being chosen, or placed as an extra walk."""
        self.to_discard = 0
        """The cards that a research has yet to discard."""

        self.discarded: Cards = ()
        self.made: Moves = ()
        """This round's discards, and its moves with those that were made without asking."""

    def copy(self) -> "Player":
        twin = _new(Player)
        twin.step, twin.week, twin.hand = self.step, self.week, self.hand
        twin.luxury_trains, twin.wilds = self.luxury_trains, self.wilds
        twin.research, twin.mood_bonuses = self.research, self.mood_bonuses
        twin.walk, twin.bonus_day, twin.to_discard = self.walk, self.bonus_day, self.to_discard
        twin.discarded, twin.made = self.discarded, self.made
        return twin

    @property
    def tokens(self) -> Tokens:
        return Tokens(self.luxury_trains, self.wilds, self.research, self.mood_bonuses)

    def give_up(self, card: int) -> None:
        hand = [*self.hand]
        hand.remove(card)
        self.hand = tuple(hand)


class Opening(NamedTuple):
    """The table as it stood when the round began, which is how the other seats see it. It never changes."""

    round: int
    players: tuple[Player, ...]
    stacks: tuple[Cards, ...]
    discards: Cards
    decks: tuple[int, int]


class Advance(NamedTuple):
    """A seat's side as it left one round, and as it began the next."""

    left: Player
    begun: Player


class Position(EventState):
    __slots__ = (
        "acting", "agent_picks", "agent_week", "ahead", "aside", "before", "best_trips", "conditions",
        "decks", "events", "game", "journeys", "legal", "legal_seat", "opening", "passed", "phase", "piles",
        "players", "result", "rng", "round", "stacks", "under_walks",
    )  # fmt: skip
    game: Components
    opening: Opening

    def __init__(self, game: Components, seed: int) -> None:
        self.game = game
        self.result = None
        self.rng = Rng(seed)
        self.phase: Phase = "planning"
        self.round = 0
        self.ahead: tuple[tuple[Advance, ...], ...] = ((),) * game.players
        """With `run_ahead`, each seat's advances beyond `round`, which is that of the slowest."""
        self.acting: tuple[int, ...] = ()
        self.legal: Moves = ()
        self.legal_seat: int | None = None
        """Whose moves `legal` holds, if it is up to date."""
        self.events: tuple[Event, ...] = ()

        conditions = list(range(len(CONDITIONS)))
        self.rng.shuffle(conditions)
        self.conditions = tuple(conditions)
        self.decks = [list(cards) for cards in game.by_back]
        for deck in self.decks:
            self.rng.shuffle(deck)
        self.piles: list[Cards] = [(), ()]
        """The discards, by their backs."""
        self.aside: Cards = ()
        """Only in a sample: cards that other seats must have drawn this round, until the round ends."""

        self.players = [Player() for _ in game.seats]
        self.before: list[tuple[Player, ...]] = [()] * game.players
        """Each seat's side before each of its moves that can still be taken back."""
        self.stacks: list[Cards] = [()] * game.players
        self.under_walks: list[Cards] = [()] * game.players
        """The cards of each seat's walks, in the order in which it took them."""
        self.passed: list[Cards] = [()] * game.players
        """The cards that each seat passed, for as long as it knows where they are."""

        self.journeys: list[Journey] = []
        self.agent_week = EMPTY_WEEK
        self.agent_picks: tuple[int, ...] = ()
        self.best_trips: tuple[int, ...] = ()
        """Those that won. In solo, the second trip is the agent's."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.game, twin.result, twin.rng = self.game, self.result, Rng(self.rng.state)
        twin.phase, twin.round, twin.acting = self.phase, self.round, self.acting
        twin.legal, twin.legal_seat, twin.events = self.legal, self.legal_seat, self.events
        twin.conditions, twin.opening, twin.aside = self.conditions, self.opening, self.aside
        twin.decks, twin.piles = [self.decks[0].copy(), self.decks[1].copy()], self.piles.copy()
        twin.players, twin.before = self.players.copy(), self.before.copy()
        twin.stacks, twin.passed = self.stacks.copy(), self.passed.copy()
        twin.under_walks = self.under_walks.copy()
        twin.journeys = [journey.copy() for journey in self.journeys] if self.journeys else []
        twin.agent_week, twin.agent_picks = self.agent_week, self.agent_picks
        twin.best_trips, twin.ahead = self.best_trips, self.ahead
        return twin

    def to_act(self) -> tuple[int, ...]:
        return self.acting

    def events_for(self, seat: int | None) -> Sequence[Event]:
        return self.events

    def renew(self, seat: int) -> Player:
        """Give the seat a copy of its side that nothing else shares, to be changed."""
        self.players[seat] = player = self.players[seat].copy()
        return player

    def show_table(self) -> None:
        discards, decks = self.piles[0] + self.piles[1], (len(self.decks[0]), len(self.decks[1]))
        self.opening = Opening(self.round, tuple(self.players), tuple(self.stacks), discards, decks)

    def tell_round(self, seat: int, side: Player) -> None:
        shown = side.made
        if side.discarded:
            shown = tuple([move for move in shown if move.kind != "discard"])
        self.events += (Planned(self.round + 1, seat, shown),)

    def round_of(self, seat: int | None) -> int:
        return self.round if seat is None else self.round + len(self.ahead[seat])

    def asked(self, seat: int) -> Step | Question:
        step = self.players[seat].step
        return (self.journeys[seat].question or step) if step == "trip" else step

    def to_play(self, seat: int) -> int:
        player = self.players[seat]
        return max(0, len(player.hand) - player.to_discard - PLAYS[self.round_of(seat)])

    def neighbour(self, seat: int) -> int:
        """Who is passed this seat's cards."""
        return self.neighbour_in(self.round_of(seat), seat)

    def neighbour_in(self, round: int, seat: int) -> int:
        """Seats are numbered clockwise, so the next one is on the left."""
        return (int(seat) + (1 if round < ROUNDS_PASSING_LEFT else -1)) % self.game.players

    def stock(self, back: int) -> int:
        """How many cards a deck can still give, counted no higher than one research needs."""
        return min(RESEARCH_CARDS, len(self.decks[back]) + len(self.piles[back]))

    def in_stock(self, by_back: Moves) -> Moves:
        """Of one move for each deck, those whose deck can be chosen."""
        if self.decks[0] and self.decks[1]:
            return by_back
        return tuple(by_back[back] for back in BACKS if self.stock(back))

    def take(self, back: int) -> int:
        """The top card. An empty deck is refilled from the discards, or else the other deck gives one."""
        deck = self.decks[back]
        if not deck:
            if not self.piles[back]:
                return self.take(1 - back)
            deck += self.piles[back]
            self.piles[back] = ()
            self.rng.shuffle(deck)
            self.before = [()] * self.game.players
        return deck.pop()

    def drawn_into(self, hand: Cards, backs: tuple[int, ...]) -> Cards:
        """The hand with a card more from each of these decks."""
        cards, decks = [*hand], self.decks
        for back in backs:
            cards.append(decks[back].pop() if decks[back] else self.take(back))
        cards.sort()
        return tuple(cards)

    def discard(self, card: int) -> None:
        self.piles[self.game.backs[card]] += (card,)

    def discard_aside(self) -> None:
        for card in self.aside:
            self.discard(card)
        self.aside = ()

    def journey_of(self, seat: int, answers: Moves = ()) -> Journey:
        player = self.players[seat]
        stops = stops_of(self.game.cards, player.week, self.under_walks[seat])
        return Journey(stops, player.tokens, self.game.revision, answers)

    def agent_trip(self, tell: bool = False) -> AgentTrip:
        stops = stops_of(self.game.cards, self.agent_week)
        return AgentTrip(stops, self.game.options["difficulty"], self.game.revision, self.agent_picks, tell)
