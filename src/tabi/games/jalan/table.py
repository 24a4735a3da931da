"""What lies on the table, and how cards move between the piles and the hands."""

from typing import TYPE_CHECKING, Any, Literal, Self

from tabi.engine import Rng, State
from tabi.games.jalan.cards import ACTION_DECK, NO_CARD, STARTING_HAND, TILES
from tabi.games.jalan.moves import Moves

if TYPE_CHECKING:
    from tabi.games.jalan.game import Jalan

Phase = Literal["research", "vote", "discussion", "pick", "aim", "mama", "hype", "ideas", "decision", "over"]
Ints = tuple[int, ...]
Discards = tuple[tuple[int, int], ...]
"""Each card with the seat that saw it go, or `EVERYONE`."""
Event = tuple[Any, ...]
"""A kind, a seat, then details. docs/jalan.md lists them."""
NOBODY = EVERYONE = NO_VOTE = -1


class Table(State):
    __slots__ = (
        "acting", "action_deck", "action_discards", "aim", "asking", "away", "called", "chain", "deck",
        "discards", "drawn", "events", "face_down", "game", "hands", "leader", "legal", "loudest", "notes",
        "open_tiles", "options", "phase", "plan", "result", "rng", "round", "secret_tiles", "seen_by",
        "shown", "votes",
    )  # fmt: skip
    game: "Jalan"

    def __init__(self, game: "Jalan", seed: int) -> None:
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
        self.seen_by = tuple([1 << seat for seat in range(players)])
        """For each secret tile, a bit for each seat that has seen it."""
        by_lot = rng.below(players)  # Drawn either way, so that naming the leader changes no card.
        self.leader: int = by_lot if game.options["first"] is None else game.options["first"]
        self.round = 0
        self.plan: Ints = ()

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
        self.notes: list[Event] = []
        """What one seat saw: a kind, that seat, how many events came before, then cards."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.game, twin.result, twin.rng = self.game, self.result, Rng(self.rng.state)
        twin.phase, twin.acting, twin.legal = self.phase, self.acting, self.legal
        twin.deck, twin.action_deck, twin.hands = self.deck[:], self.action_deck[:], self.hands[:]
        twin.discards, twin.action_discards = self.discards, self.action_discards
        twin.open_tiles, twin.secret_tiles, twin.seen_by = self.open_tiles, self.secret_tiles, self.seen_by
        twin.leader, twin.round, twin.plan = self.leader, self.round, self.plan
        twin.drawn, twin.options = self.drawn, self.options
        twin.votes, twin.face_down = self.votes[:], self.face_down[:]
        twin.called, twin.shown, twin.chain = self.called, self.shown, self.chain
        twin.aim, twin.asking = self.aim, self.asking
        twin.away, twin.loudest = self.away, self.loudest
        twin.events, twin.notes = self.events[:], self.notes[:]
        return twin

    def ask(self, seat: int, phase: Phase, legal: Moves) -> None:
        self.acting, self.phase, self.legal = (seat,), phase, legal

    def note(self, kind: str, seat: int, *cards: int) -> None:
        self.notes.append((kind, seat, len(self.events), *cards))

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
                self.events.append(("reshuffle", NOBODY, "destination"))
            if self.deck:
                drawn.append(self.rng.take(self.deck))
        return tuple(drawn)

    def draw_action(self) -> int:
        if not self.action_deck:
            if not self.action_discards:
                return NO_CARD
            self.action_deck, self.action_discards = sorted([card for card, _ in self.action_discards]), ()
            self.events.append(("reshuffle", NOBODY, "action"))
        return self.rng.take(self.action_deck)

    def satisfaction(self, seat: int) -> int:
        """Both tiles against every card of the plan."""
        worth = self.game.worth
        one, other = worth[self.open_tiles[seat]], worth[self.secret_tiles[seat]]
        return sum([one[place] + other[place] for place in self.plan])
