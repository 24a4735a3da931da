"""A table rebuilt from what one seat knows, with everything else dealt afresh.

Real hidden cards are consulted only for their backs, which are public, and hidden moves not at all.
"""

from collections.abc import Iterable
from typing import TypeVar

from tabi.engine import Rng
from tabi.games.japan.board import DONE, DRAW, PLAY, Cards
from tabi.games.japan.figures import LAST_ROUND, RESEARCH_CARDS
from tabi.games.japan.journey import Journey, projection
from tabi.games.japan.moves import BACKS, DRAW_MOVES, PASS
from tabi.games.japan.rules import BONUS_TOKENS, Rules
from tabi.games.japan.week import shape_of, stops_of

S = TypeVar("S", bound=Rules)
_NO_DRAW = {"place", *BONUS_TOKENS}


class _Dealer:
    """Holds the cards whose place the seat does not know."""

    def __init__(self, state: Rules, seat: int, seen: set[int], rng: Rng) -> None:
        self.cards, self.rng = state.game.cards, rng
        shown = state.piles[0] + state.piles[1]
        if state.game.players > 1:
            shown = (*sorted(state.opening.discards), *state.dropped(seat))
        newest_first = [card for card in dict.fromkeys(reversed(shown)) if card not in seen]
        self.gave = set(state.gave[seat]) - seen - set(newest_first)
        lying = () if state.round == LAST_ROUND else state.opening.stacks
        self.in_hands = sorted(self.gave.difference(*lying))
        """Cards that the seat passed, and that were taken up this round. They may be discards by now."""
        self.piles = [[card for card in newest_first if self.cards[card].back == back] for back in BACKS]
        placed = seen | self.gave | set(newest_first)
        self.pools = [[card for card in cards if card not in placed] for cards in state.game.by_back]
        for pool in self.pools:
            rng.shuffle(pool)

    def supply(self, back: int) -> int:
        return len(self.pools[back]) + len(self.piles[back])

    def keep_back(self, back: int, number: int) -> None:
        """Leave this many to draw. If too few are left, a card that the seat passed on was discarded."""
        for card in [card for card in self.in_hands if self.cards[card].back == back]:
            if self.supply(back) < number:
                self.in_hands.remove(card)
                self.gave.remove(card)
                self.pools[back].append(card)

    def deal(self, back: int) -> int:
        """If the deck is too short to explain a card, the discards must have been reshuffled."""
        self.keep_back(back, 1)
        return (self.pools[back] or self.piles[back]).pop()

    def backs(self, cards: Iterable[int]) -> tuple[list[int], list[int]]:
        """The cards that the seat knows, and the backs of the rest."""
        known = sorted(card for card in cards if card in self.gave)
        return known, sorted(self.cards[card].back for card in cards if card not in self.gave)

    def stack(self, cards: Cards) -> Cards:
        known, backs = self.backs(cards)
        return (*known, *map(self.deal, backs))

    def walks(self, entries: Cards, revealed: set[int]) -> Cards:
        return tuple(e if e >= 0 or ~e in revealed else ~self.deal(self.cards[~e].back) for e in entries)


def sample(state: S, seat: int, seed: int) -> S:
    state.game.check_seat(seat)
    world, opening, rng = state.copy(), state.opening, Rng(seed)
    others = [other for other in state.game.seats if other != seat]
    # In the last round a seat takes up its stack unseen by the others, so that counts as its hand.
    held, lying = (
        (opening.stacks, opening.hands) if state.round == LAST_ROUND else (opening.hands, opening.stacks)
    )
    for other in others:
        world.weeks[other], world.tokens[other] = opening.weeks[other], opening.tokens[other]
        world.shapes[other], world.stacks[other] = shape_of(opening.weeks[other]), lying[other]
        world.made[other] = world.gave[other] = world.hands[other] = ()
    world.settled = tuple(settled * (other == seat) for other, settled in enumerate(state.settled))
    seen = {e for week in (*world.weeks, world.agent_week) for day in week for e in day if e >= 0}
    revealed = [_revealed_walks(state, seat, owner) for owner in state.game.seats]
    seen = seen.union([card for card in state.hands[seat] if card >= 0], *revealed)
    dealer = _Dealer(state, seat, seen, rng)
    for owner, week in enumerate(state.weeks if state.result else world.weeks):
        world.weeks[owner] = tuple(dealer.walks(day, revealed[owner]) for day in week)
    world.hands[seat] = dealer.walks(state.hands[seat], set())
    world.stacks = [dealer.stack(stack) for stack in world.stacks]
    # Only the backs of the opening's hidden cards are ever read, so one card of each back stands for all.
    stand_ins = [min(cards, key=state.gave[seat].__contains__) for cards in state.game.by_back]

    def unseen(cards: Cards) -> Cards:
        return tuple(sorted(c if c in state.gave[seat] else stand_ins[dealer.cards[c].back] for c in cards))

    world.opening = opening._replace(
        weeks=tuple(tuple(_walks_hidden(dealer, day, stand_ins) for day in week) for week in opening.weeks),
        hands=tuple(map(unseen, opening.hands)),
        stacks=tuple(map(unseen, opening.stacks)),
        discards=tuple(sorted(opening.discards)),
    )
    stock = [state.stock(back) for back in BACKS]
    for back in BACKS:
        dealer.keep_back(back, stock[back])
    if state.journeys:
        _restart_trips(state, world, seat)
    else:
        for other in others:
            _restart_round(world, other, dealer, held[other], stock)
    # Whatever the seat knows to be gone from a deck, somebody has drawn.
    gone = [dealer.supply(back) - stock[back] if stock[back] < RESEARCH_CARDS else 0 for back in BACKS]
    world.aside = tuple(dealer.deal(back) for back in BACKS for _ in range(gone[back]))
    world.decks, world.piles = dealer.pools, [tuple(reversed(pile)) for pile in dealer.piles]
    world.rng, world.legal_seat, world.legal = Rng(rng.seed()), None, ()
    return world


def _walks_hidden(dealer: _Dealer, day: Cards, stand_ins: list[int]) -> Cards:
    return tuple(entry if entry >= 0 else ~stand_ins[dealer.cards[~entry].back] for entry in day)


def _revealed_walks(state: Rules, seat: int, owner: int) -> set[int]:
    if not state.journeys or not (owner == seat or state.result):
        return set()
    entries = [entry for day in state.weeks[owner] for entry in day]
    return {~entry for at, entry in enumerate(entries) if entry < 0 and state.journeys[owner].has_seen(at)}


def _restart_round(world: Rules, seat: int, dealer: _Dealer, hand: Cards, stock: list[int]) -> None:
    """Put another seat back at the start of its round. If it is known to have passed, it plays at random."""
    passed, rng = world.steps[seat] == DONE, dealer.rng
    known, backs = dealer.backs(hand)
    drew = passed and world.round == LAST_ROUND
    backs += [rng.choice(BACKS)] if drew else []
    # A back that the deck cannot spare was swapped for the other kind, by research or a walk.
    known += [dealer.deal(back if dealer.supply(back) > stock[back] else 1 - back) for back in backs]
    if world.round == LAST_ROUND and not passed:
        world.steps[seat], world.stacks[seat] = DRAW, tuple(known)
    else:
        world.steps[seat], world.hands[seat] = PLAY, tuple(sorted(known))
        world.made[seat] = (DRAW_MOVES[backs[-1]],) if drew else ()
    if passed:
        acting, world.acting = world.acting, (seat,)
        world.legal_seat = None
        while plain := [move for move in world.moves(seat) if move.kind in _NO_DRAW]:
            world.apply(seat, rng.choice(plain))
        world.acting, world.steps[seat] = acting, DONE
        world.made[seat] += (PASS,)


def _restart_trips(state: Rules, world: Rules, seat: int) -> None:
    for owner, week in enumerate(world.weeks):
        stops, tokens = stops_of(state.game.cards, week), world.tokens[owner]
        if owner == seat or state.result:
            world.journeys[owner] = Journey(stops, tokens, state.game.revision, state.journeys[owner].answers)
        else:
            world.journeys[owner] = (projection if world.steps[owner] == DONE else Journey)(
                stops, tokens, state.game.revision
            )
