"""All that lies on the table, flat: a short list of immutable values for each thing that seats have."""

from typing import TYPE_CHECKING, NamedTuple, Self

from tabi.engine import Move, Result, Rng, State
from tabi.games.japan.figures import CONDITIONS, RESEARCH_CARDS
from tabi.games.japan.journey import Journey, Tokens
from tabi.games.japan.moves import BACKS
from tabi.games.japan.week import EMPTY_WEEK, Week

if TYPE_CHECKING:
    from tabi.games.japan import Japan

Cards = tuple[int, ...]

# What a seat is asked to do. Views give these words as they are.
DRAW, PLAY, PLACE_WALK, BONUS, DISCARD = "draw", "play", "place_walk", "bonus", "discard"
PASSING, GIVE, TRIP, AGENT, DONE = "pass", "give", "trip", "agent", "done"


class Opening(NamedTuple):
    """The table as it stood when the round began, which is how the other seats see it."""

    weeks: tuple[Week, ...]
    tokens: tuple[Tokens, ...]
    hands: tuple[Cards, ...]
    stacks: tuple[Cards, ...]
    discards: Cards
    decks: tuple[int, int]


class Board(State):
    __slots__ = (
        "acting",
        "agent_picks",
        "agent_week",
        "aside",
        "conditions",
        "decks",
        "game",
        "gave",
        "hands",
        "history",
        "journeys",
        "legal",
        "legal_seat",
        "made",
        "opening",
        "piles",
        "result",
        "rng",
        "round",
        "settled",
        "shapes",
        "stacks",
        "steps",
        "tokens",
        "weeks",
    )
    game: "Japan"
    opening: Opening

    def __init__(self, game: "Japan", seed: int) -> None:
        seats = game.players
        self.game = game
        self.result: Result | None = None
        self.rng = Rng(seed)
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
        self.round = 0
        self.acting: tuple[int, ...] = ()
        self.steps = [DONE] * seats
        self.weeks = [EMPTY_WEEK] * seats
        self.shapes = [0] * seats
        self.tokens = [Tokens()] * seats
        self.hands: list[Cards] = [()] * seats
        """Sorted, so that a walk waiting to be placed, being negative, comes first."""
        self.stacks: list[Cards] = [()] * seats
        self.gave: list[Cards] = [()] * seats
        """The cards that each seat passed, for as long as it knows where they are."""
        self.made: list[tuple[Move, ...]] = [()] * seats
        """Each seat's moves of this round, those that were made for it included."""
        self.settled = (0,) * seats
        """How many of those moves a reshuffle of the discards has put beyond taking back."""
        self.history: tuple[tuple[tuple[Move, ...], ...], ...] = ()
        self.journeys: list[Journey] = []
        self.agent_week = EMPTY_WEEK
        self.agent_picks: Cards = ()
        self.legal: tuple[Move, ...] = ()
        self.legal_seat: int | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.game = self.game
        twin.result = self.result
        twin.rng = Rng(self.rng.state)
        twin.conditions = self.conditions
        twin.decks = [self.decks[0].copy(), self.decks[1].copy()]
        twin.piles = self.piles.copy()
        twin.aside = self.aside
        twin.round = self.round
        twin.acting = self.acting
        twin.steps = self.steps.copy()
        twin.weeks = self.weeks.copy()
        twin.shapes = self.shapes.copy()
        twin.tokens = self.tokens.copy()
        twin.hands = self.hands.copy()
        twin.stacks = self.stacks.copy()
        twin.gave = self.gave.copy()
        twin.made = self.made.copy()
        twin.settled = self.settled
        twin.history = self.history
        twin.opening = self.opening
        twin.journeys = [journey.copy() for journey in self.journeys] if self.journeys else []
        twin.agent_week = self.agent_week
        twin.agent_picks = self.agent_picks
        twin.legal = self.legal
        twin.legal_seat = self.legal_seat
        return twin

    def to_act(self) -> tuple[int, ...]:
        return self.acting

    def show_table(self) -> None:
        self.opening = Opening(
            tuple(self.weeks),
            tuple(self.tokens),
            tuple(self.hands),
            tuple(self.stacks),
            self.piles[0] + self.piles[1],
            (len(self.decks[0]), len(self.decks[1])),
        )

    def stock(self, back: int) -> int:
        """How many cards a deck can still give, counted no higher than one research needs."""
        return min(RESEARCH_CARDS, len(self.decks[back]) + len(self.piles[back]))

    def in_stock(self, by_back: tuple[Move, ...]) -> tuple[Move, ...]:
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
            self.settled = tuple(map(len, self.made))
        return deck.pop()

    def drawn_into(self, hand: Cards, backs: tuple[int, ...]) -> Cards:
        """The hand with a card more from each of these decks."""
        cards, decks = [*hand], self.decks
        for back in backs:
            cards.append(decks[back].pop() if decks[back] else self.take(back))
        cards.sort()
        return tuple(cards)

    def discard(self, card: int) -> None:
        self.piles[self.game.cards[card].back] += (card,)

    def add_to_hand(self, seat: int, *cards: int) -> None:
        self.hands[seat] = tuple(sorted(self.hands[seat] + cards))

    def take_from_hand(self, seat: int, card: int) -> None:
        hand = [*self.hands[seat]]
        hand.remove(card)
        self.hands[seat] = tuple(hand)

    def add_tokens(self, seat: int, kind: int, number: int) -> None:
        """`kind` is a place in `Tokens`."""
        tokens = [*self.tokens[seat]]
        tokens[kind] += number
        self.tokens[seat] = tuple.__new__(Tokens, tokens)

    def bonus_day(self, seat: int) -> int | None:
        """The day whose bonus the seat is choosing, or placing as an extra walk."""
        step, made = self.steps[seat], self.made[seat]
        if step == BONUS:
            return made[-1].args[-2]
        return made[-2].args[-2] if step == PLACE_WALK and made[-1].kind == "bonus walk" else None

    def dropped(self, seat: int) -> list[int]:
        """The cards that the seat has discarded this round."""
        return [move.args[0] for move in self.made[seat] if move.kind in ("walk", "discard")]
