"""Who can drop out through a move, found by playing the rest of the turn in every way that it can go."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, TypeVar

from tabi.engine import Move, Rng
from tabi.games.lockdown import events as e
from tabi.games.lockdown.figures import DEAD, DIE
from tabi.games.lockdown.rules import MAKE, Rules

T = TypeVar("T")
Fate = Literal["safe", "at risk", "out"]
MOST_TRIALS = 2000
"""A server waits for the search. If a turn can go in more ways than this, the fate is "at risk"."""


class _TooManyTrials(Exception):
    pass


class _Fork(Exception):
    """Chance is needed, and can go in so many ways."""

    def __init__(self, ways: int) -> None:
        self.ways = ways


class _Luck(Rng):
    """Gives the dice and cards that it is told to, and forks at the next one."""

    def __init__(self, world: Rules, player: int, picks: Sequence[int]) -> None:
        self.world, self.player, self.picks = world, player, iter(picks)

    def _pick(self, ways: int) -> int:
        if (pick := next(self.picks, None)) is None:
            raise _Fork(ways)
        return pick

    def below(self, bound: int) -> int:
        if not self.world.met:
            return self._pick(bound)
        # In a meeting, two faces are enough to make anyone lowest, and rolling again brings nothing new.
        return self._pick(0 if isinstance(self.world.events[-1], e.Contest) else 2)

    def take(self, items: list[T]) -> T:
        pile: list[int] = items  # type: ignore[assignment]
        effects = {self.world.game.effects[card]: at for at, card in enumerate(pile)}
        spare = _bearable(self.world, self.player)
        # One card stands for all those that cannot put the player out.
        tried = [*{max(0, -each[1]) <= spare or each: at for each, at in effects.items()}.values()]
        return items.pop(tried[self._pick(len(tried))])


class _Search:
    """`surely` asks for survival whatever chance and the others do. Otherwise, one way is enough."""

    def __init__(self, player: int, surely: bool) -> None:
        self.player, self.surely, self.trials = player, surely, 0
        self.known: dict[object, bool] = {}

    def outcomes(self, state: Rules, move: Move, picks: tuple[int, ...] = ()) -> Iterator[Rules]:
        self.trials += 1
        if self.trials > MOST_TRIALS:
            raise _TooManyTrials
        world = state.copy()
        world.rng, world.events = _Luck(world, self.player, picks), []
        try:
            MAKE[move.kind](world, state.acting[0], *move.args)
        except _Fork as fork:
            for pick in range(fork.ways):
                yield from self.outcomes(state, move, (*picks, pick))
        else:
            world.rng = state.rng
            yield world

    def survives(self, state: Rules, move: Move) -> bool:
        return (all if self.surely else any)(map(self._lives, self.outcomes(state, move)))

    def _lives(self, state: Rules) -> bool:
        if self.player not in state.living or state.phase in ("roll", "over"):
            return self.player in state.living
        if state.phase == "fortune" and _is_doomed_by_fortune(state, self.player):
            return False
        key = _situation(state)
        if key not in self.known:
            choose = all if self.surely and self.player not in state.acting else any
            self.known[key] = choose(self.survives(state, move) for move in self._in_order(state))
        return self.known[key]

    def _in_order(self, state: Rules) -> Sequence[Move]:
        """A way to survive a fortune is found soonest by giving its points to others who can spare them."""
        if state.phase != "fortune":
            return state.legal
        spare = _left_after_fortune(state) | {self.player: DEAD - DIE}
        return sorted(state.legal, key=lambda move: -spare[move.args[0]])


def _bearable(state: Rules, player: int) -> int:
    """A loss that everyone could take and still leave the player in, whatever amulets and deaths then add."""
    others = sorted(state.mood[seat] for seat in state.living if seat != player)
    for loss in range(state.mood[player], -1, -1):
        deaths = 0
        for mood in others:
            deaths += mood < loss + deaths
        if loss + deaths <= state.mood[player]:
            break
    return loss - len(state.amulets)


def _worst_blow(state: Rules) -> int:
    """The most that a roll need cost everyone.

    All but one point of a bad fortune can go to one other player, whose death then costs one more.
    """
    return max(state.game.worst_loss, 2 if len(state.living) > 1 else DIE)


def _left_after_fortune(state: Rules) -> dict[int, int]:
    """Each player's mood after the losses that have been given so far, counting an amulet as a point."""
    lost = state.given if state.stake < 0 else ()
    return {seat: state.mood[seat] + (seat in state.amulets) - lost.count(seat) for seat in state.living}


def _is_doomed_by_fortune(state: Rules, player: int) -> bool:
    left = _left_after_fortune(state)
    return left.pop(player) < sum(mood < 0 for mood in left.values())


def _situation(state: Rules) -> object:
    """All that can differ between two ways through one turn. Only amulets make the order of points matter."""
    return (
        (state.phase, state.acting, state.dice, state.card, state.stake, state.pool, state.met, state.threat),
        (*state.mood, *state.squares, *state.in_hospital, *state.masks),
        (frozenset(state.amulets), state.given if state.amulets else tuple(sorted(state.given))),
        tuple([(due.seat, due.change) for due in state.due]),
    )


def is_doomed(state: Rules, move: Move, player: int) -> bool:
    """Whether the move puts a player out before the next roll, whatever chance and anyone's choices bring."""
    try:
        return not _Search(player, surely=False).survives(state, move)
    except _TooManyTrials:
        return False


def fate(state: Rules, move: Move) -> Fate:
    """What becomes of whoever makes the move, before the next roll, if they go on to choose well."""
    player = state.acting[0]
    if state.phase in ("roll", "walk") and _worst_blow(state) <= _bearable(state, player):
        return "safe"
    with suppress(_TooManyTrials):
        if _Search(player, surely=True).survives(state, move):
            return "safe"
    return "out" if is_doomed(state, move, player) else "at risk"
