"""The option `run_ahead`: a seat goes on to its next round as soon as the cards that it needs exist.

The table's `round`, `stacks`, `opening` and events keep the pace of the slowest seat, just as in a live game.
They are all that anyone sees of a rival, so nobody learns of a round that they have not finished themselves.
"""

from collections import Counter

from tabi.games.japan.figures import BACKS, KYOTO, LAST_ROUND, ROUNDS, STACK_BEGUN, TOKYO
from tabi.games.japan.state import Advance, Opening, Position
from tabi.games.japan.week import Cards


def _passed(state: Position, seat: int, round: int) -> Cards | None:
    """In the table's round or a later one. `None` if the seat has not finished it."""
    advances, player = state.ahead[seat], state.players[seat]
    if round - state.round < len(advances):
        return advances[round - state.round].left.hand
    return player.hand if round == state.round_of(seat) and player.step == "done" else None


def stack_for(state: Position, seat: int, round: int) -> Cards | None:
    """What the seat takes up in that round. `None` while it is not complete."""
    first = STACK_BEGUN[round]
    stack = state.stacks[seat] if first <= state.round else ()
    for earlier in range(max(first, state.round), round):
        giver = next(each for each in state.game.seats if state.neighbour_in(earlier, each) == seat)
        if (cards := _passed(state, giver, earlier)) is None:
            return None
        stack += cards
    return stack


def move_on(state: Position) -> list[int]:
    """After a pass. Gives the seats that have begun a new round."""
    moved = [seat for seat in state.game.seats if _begin_next_round(state, seat)]
    state.acting = tuple(sorted((*state.acting, *moved)))
    if all(state.ahead):
        _show_round(state)
    return moved


def _begin_next_round(state: Position, seat: int) -> bool:
    left, now = state.players[seat], state.round_of(seat)
    if left.step != "done" or now == LAST_ROUND:
        return False
    fresh = ROUNDS[now + 1].fresh
    hand = state.drawn_into((), (TOKYO, KYOTO) * fresh) if fresh else stack_for(state, seat, now + 1)
    if hand is None:
        return False
    state.passed[seat] = (state.passed[seat] if ROUNDS[now].fresh else ()) + left.hand
    player = state.renew(seat)
    player.step, player.discarded, player.made = "play", (), ()
    player.hand = () if now + 1 == LAST_ROUND else tuple(sorted(hand))
    advances = (*state.ahead[seat], Advance(left, player))
    state.ahead = (*state.ahead[:seat], advances, *state.ahead[seat + 1 :])
    return True


def _show_round(state: Position) -> None:
    """Everyone has left the table's round, which now becomes public."""
    firsts = [advances[0] for advances in state.ahead]
    for seat, (left, _) in enumerate(firsts):
        state.stacks[state.neighbour_in(state.round, seat)] += left.hand
        state.tell_round(seat, left)
    state.discard_aside()
    state.ahead = tuple([advances[1:] for advances in state.ahead])
    state.round += 1
    if not ROUNDS[state.round].fresh and state.round != LAST_ROUND:
        state.stacks = [()] * state.game.players
    players = tuple([first.begun for first in firsts])
    sides = (*state.players, *(advance.left for advances in state.ahead for advance in advances))
    unseen = {card for side in sides for card in side.discarded}
    discards = tuple([card for pile in state.piles for card in pile if card not in unseen])
    # The decks are counted without what has been drawn since, which would tell of walks and research.
    backs = state.game.backs
    gone = Counter(backs[card] for cards in (discards, *state.stacks) for card in cards)
    for player in players:
        entries = (*player.hand, *(entry for day in player.week for entry in day))
        gone.update(backs[entry] if isinstance(entry, int) else entry.back for entry in entries)
    tokyo, kyoto = (max(0, len(state.game.by_back[back]) - gone[back]) for back in BACKS)
    state.opening = Opening(state.round, players, tuple(state.stacks), discards, (tokyo, kyoto))
    if state.round == LAST_ROUND:
        state.stacks = [
            () if side.hand else stack for side, stack in zip(state.players, state.stacks, strict=True)
        ]
