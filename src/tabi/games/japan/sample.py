"""Dealing afresh all that one seat cannot see.

Real hidden cards are consulted only for their backs, which are public, and hidden moves not at all.
"""

from collections.abc import Iterable
from typing import TypeVar

from tabi.engine import Rng
from tabi.games.japan import moves
from tabi.games.japan.figures import (
    BACKS,
    CARDS_A_DAY,
    LAST_ROUND,
    PLAYS,
    RESEARCH_CARDS,
    ROUNDS,
    STACK_BEGUN,
)
from tabi.games.japan.state import Opening, Position
from tabi.games.japan.trip.journey import projection
from tabi.games.japan.week import Cards, Walk, face_up, inserted

S = TypeVar("S", bound=Position)
_NO_DRAW = {"place", *(move.kind for move in moves.TOKEN_BONUSES[-1])}


class _Dealer:
    """Holds the cards whose place the seat does not know."""

    def __init__(self, state: Position, seat: int, seen: set[int], lying: Iterable[Cards], rng: Rng) -> None:
        self.back_of, self.rng = state.game.backs, rng
        shown = state.piles[0] + state.piles[1]
        if not state.game.solo:
            shown = (*sorted(state.opening.discards), *state.players[seat].discarded)
        newest_first = [card for card in dict.fromkeys(reversed(shown)) if card not in seen]
        self.passed = set(state.passed[seat]).difference(seen, newest_first)
        self.in_hands = sorted(self.passed.difference(*lying))
        """Cards that the seat passed, and that were taken up this round. They may be discards by now."""
        self.piles = [[card for card in newest_first if self.back_of[card] == back] for back in BACKS]
        placed = seen.union(self.passed, newest_first)
        self.pools = [[card for card in cards if card not in placed] for cards in state.game.by_back]
        for pool in self.pools:
            rng.shuffle(pool)

    def supply(self, back: int) -> int:
        return len(self.pools[back]) + len(self.piles[back])

    def keep_back(self, back: int, number: int) -> None:
        """Leave this many to draw. If too few are left, a card that the seat passed on was discarded."""
        for card in self.in_hands[:]:
            if self.back_of[card] == back and self.supply(back) < number:
                self.in_hands.remove(card)
                self.passed.remove(card)
                self.pools[back].append(card)

    def deal(self, back: int) -> int:
        """If the deck is too short to explain a card, the discards must have been reshuffled."""
        if not self.pools[back]:
            self.keep_back(back, 1)
        return (self.pools[back] or self.piles[back]).pop()

    def spare(self, back: int, stock: list[int]) -> int:
        """A card with that back, or with the other if its deck has none to spare."""
        return self.deal(back if self.supply(back) > stock[back] else 1 - back)

    def backs(self, cards: Iterable[int]) -> tuple[list[int], list[int]]:
        """The cards that the seat knows, and the backs of the rest."""
        known = sorted([card for card in cards if card in self.passed])
        backs = sorted([self.back_of[card] for card in cards if card not in self.passed])
        # With `run_ahead`, a reshuffle can bring a card that one stack or hand still shows into another.
        self.passed.difference_update(known)
        self.in_hands = [card for card in self.in_hands if card in self.passed]
        return known, backs

    def stack(self, cards: Cards) -> Cards:
        known, backs = self.backs(cards)
        return (*known, *map(self.deal, backs))

    def walks(self, cards: Cards, revealed: set[int]) -> Cards:
        return tuple([card if card in revealed else self.deal(self.back_of[card]) for card in cards])


def sample(state: S, seat: int, seed: int) -> S:
    state.game.check_seat(seat)
    world, opening, rng = state.copy(), state.opening, Rng(seed)
    others = [other for other in state.game.seats if other != seat]
    world.round, world.ahead = state.round_of(seat), ((),) * state.game.players
    is_ahead = world.round > opening.round
    hands = tuple([player.hand for player in opening.players])
    # In the last round a seat takes up its stack unseen by the others, so that counts as its hand.
    held, lying = (opening.stacks, hands) if world.round == LAST_ROUND else (hands, opening.stacks)
    if is_ahead:
        held, lying = _cards_ahead(world, seat, rng)
        world.stacks[seat] = held[seat] if world.players[seat].step == "draw" else lying[seat]
    for other in others:
        world.players[other], world.before[other] = opening.players[other], ()
        player = world.renew(other)
        player.hand, player.step = (), state.players[other].step
        walks = sum(map(len, player.week)) - len(face_up(player.week))
        world.under_walks[other] = state.under_walks[other][:walks]
        world.stacks[other], world.passed[other] = lying[other], ()
    revealed = _revealed_walks(state, seat)
    weeks = (world.agent_week, *[player.week for player in world.players])
    seen = revealed.union(state.players[seat].hand, *map(face_up, weeks))
    # A rival who has run ahead may have taken up a stack that still shows.
    dealer = _Dealer(state, seat, seen, () if state.game.runs_ahead else lying, rng)
    stock = [state.stock(back) for back in BACKS]
    world.under_walks = [dealer.walks(cards, revealed) for cards in world.under_walks]
    if state.game.runs_ahead:
        _catch_up(world, seat, dealer, stock)
    else:
        world.stacks = [dealer.stack(stack) for stack in world.stacks]
    world.opening = _opening_as_seen(state, () if is_ahead else state.passed[seat])
    for back in BACKS:
        dealer.keep_back(back, stock[back])
    if state.phase == "planning":
        for other in others:
            _restart_round(world, other, dealer, held[other], stock)
    elif state.phase == "trip":
        _restart_trips(world, seat)
    # Whatever the seat knows to be gone from a deck, somebody has drawn.
    gone = [dealer.supply(back) - stock[back] if stock[back] < RESEARCH_CARDS else 0 for back in BACKS]
    world.aside = tuple([dealer.deal(back) for back in BACKS for _ in range(gone[back])])
    world.decks, world.piles = dealer.pools, [tuple(reversed(pile)) for pile in dealer.piles]
    world.rng, world.legal_seat, world.legal = Rng(rng.seed()), None, ()
    return world


def _stand_ins(state: Position, passed: Cards) -> list[int]:
    """Where only the backs of hidden cards are ever read, one card of each back stands for all."""
    return [next((card for card in cards if card not in passed), cards[0]) for cards in state.game.by_back]


def _cards_ahead(world: Position, seat: int, rng: Rng) -> tuple[tuple[Cards, ...], tuple[Cards, ...]]:
    """The hands and stacks as this round would begin in a live game. The seat knows only what it passed."""
    stand_ins, passed = _stand_ins(world, world.passed[seat]), world.passed[seat]
    stacks: list[Cards] = [()] * world.game.players
    for round in range(STACK_BEGUN[world.round], world.round):
        for giver in world.game.seats:
            cards = tuple([rng.choice(stand_ins) for _ in range(PLAYS[round])])
            if giver == seat:
                cards, passed = passed[: len(cards)], passed[len(cards) :]
            stacks[world.neighbour_in(round, giver)] += cards
    if fresh := ROUNDS[world.round].fresh:
        return (tuple(stand_ins) * fresh,) * len(stacks), tuple(stacks)
    return tuple(stacks), ((),) * len(stacks)


def _catch_up(world: Position, seat: int, dealer: _Dealer, stock: list[int]) -> None:
    """Deal the stacks, and fill in at random the rounds that the seat has not yet seen the others play."""
    unseen = sum(PLAYS[world.opening.round : world.round])
    if not unseen:
        world.stacks[seat] = dealer.stack(world.stacks[seat])
    for back in BACKS:
        dealer.keep_back(back, stock[back])
    for other, player in enumerate(world.players):
        if unseen or other != seat:
            known, backs = dealer.backs(world.stacks[other])
            world.stacks[other] = (*known, *[dealer.spare(back, stock) for back in backs])
        for _ in range(unseen if other != seat else 0):
            day = dealer.rng.choice([at for at, cards in enumerate(player.week) if len(cards) < CARDS_A_DAY])
            player.week = inserted(player.week, day, 0, dealer.spare(dealer.rng.choice(BACKS), stock))


def _opening_as_seen(state: Position, passed: Cards) -> Opening:
    opening, stand_ins, backs = state.opening, _stand_ins(state, passed), state.game.backs

    def unseen(cards: Cards) -> Cards:
        return tuple(sorted([card if card in passed else stand_ins[backs[card]] for card in cards]))

    players = tuple([player.copy() for player in opening.players])
    for player in players:
        player.hand = unseen(player.hand)
    stacks, discards = tuple(map(unseen, opening.stacks)), tuple(sorted(opening.discards))
    return Opening(opening.round, players, stacks, discards, opening.decks)


def _revealed_walks(state: Position, seat: int) -> set[int]:
    if state.phase == "planning":
        return set()
    if state.phase == "over":
        return {card for cards in state.under_walks for card in cards}
    entries = enumerate(entry for day in state.players[seat].week for entry in day)
    reached = (entry for at, entry in entries if state.journeys[seat].has_seen(at))
    return {state.under_walks[seat][entry.number] for entry in reached if isinstance(entry, Walk)}


def _restart_round(world: Position, seat: int, dealer: _Dealer, hand: Cards, stock: list[int]) -> None:
    """Put another seat back at the start of its round. If it is known to have passed, it plays at random."""
    player, rng = world.players[seat], dealer.rng
    passed = player.step == "done"
    known, backs = dealer.backs(hand)
    drew = passed and world.round == LAST_ROUND
    backs += [rng.choice(BACKS)] if drew else []
    # A back that the deck cannot spare was swapped for the other kind, by research or a walk.
    known += [dealer.spare(back, stock) for back in backs]
    if world.round == LAST_ROUND and not passed:
        player.step, world.stacks[seat] = "draw", tuple(known)
    else:
        player.step, player.hand = "play", tuple(sorted(known))
        player.made = (moves.DRAW_MOVES[backs[-1]],) if drew else ()
    if passed:
        acting, world.acting = world.acting, (seat,)
        world.legal_seat = None
        while plain := [move for move in world.moves(seat) if move.kind in _NO_DRAW]:
            world.apply(seat, rng.choice(plain))
        player = world.renew(seat)
        world.acting, world.before[seat], player.step = acting, (), "done"
        player.made += (moves.PASS,)


def _restart_trips(world: Position, seat: int) -> None:
    for owner, player in enumerate(world.players):
        journey = world.journey_of(owner, world.journeys[seat].answers if owner == seat else ())
        if owner != seat and player.step == "done":
            journey = projection(journey.stops, journey.tokens, journey.revision)
        world.journeys[owner] = journey
