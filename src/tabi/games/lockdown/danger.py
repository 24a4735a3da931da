"""Who can drop out through a move, found by playing the rest of the turn in every way that it can go."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle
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
        self.faces = cycle(range(DIE))

    def _pick(self, ways: int) -> int:
        if (pick := next(self.picks, None)) is None:
            raise _Fork(ways)
        return pick

    def below(self, bound: int) -> int:
        world = self.world
        at_shrine = bool(world.events) and world.game.kinds[world.squares[world.turn]] == "shrine"
        if (world.met or at_shrine) and _can_bear(world, self.player, 1 if world.met else 0):
            return next(self.faces)  # Any dice will do, and these never tie.
        if not world.met:
            return self._pick(bound)
        # In a meeting, two faces are enough to make anyone lowest, and rolling again brings nothing new.
        return self._pick(0 if isinstance(world.events[-1], e.Contest) else 2)

    def take(self, items: list[T]) -> T:
        pile: list[int] = items  # type: ignore[assignment]
        effects = {self.world.game.effects[card]: at for at, card in enumerate(pile)}
        changes = {change for _, change, _ in effects}
        safe = {change for change in changes if _can_bear(self.world, self.player, max(0, -change))}
        # One card stands for all those that cannot put the player out.
        tried = [*{each[1] in safe or each: at for each, at in effects.items()}.values()]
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
        if _can_bear(state, self.player, _worst_blow(state), deflecting=move.kind == "deflect"):
            return True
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


def _can_bear(state: Rules, player: int, loss: int, deflecting: bool = False) -> bool:
    """Whether the player surely stays in if everyone takes `loss` as well as what is due from them.

    An amulet's point, and each one at stake, is loose: it may land on the player, or help to put another out,
    whose death costs everyone a point. A meeting takes no more than it gave.
    """
    if player not in state.living:
        return False
    spare = {seat: state.mood[seat] - loss for seat in state.living}
    loose = len(state.amulets) - (player in state.amulets and not deflecting)
    for due in state.due:
        if due.change < 0 and due.seat in spare:
            spare[due.seat] += due.change
    if state.stake < 0:
        loose -= state.stake + len(state.given)
        for seat in state.given:
            spare[seat] -= 1
    own, deaths = spare.pop(player), 0
    for points in sorted(spare.values()):
        needed = max(0, points + 1 - deaths)
        if needed > loose or loose + deaths > own:
            break
        loose, deaths = loose - needed, deaths + 1
    return loose + deaths <= own


def _worst_blow(state: Rules) -> int:
    """The most that a roll, or the card that was just drawn, need cost everyone.

    All but one point of a bad fortune can go to one other player, whose death then costs one more.
    """
    if state.phase in ("roll", "walk"):
        return max(state.game.worst_loss, 2 if len(state.living) > 1 else DIE)
    return max(0, -state.card_mood()) if state.phase in ("name", "either") else 0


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
    with suppress(_TooManyTrials):
        if _Search(player, surely=True).survives(state, move):
            return "safe"
    return "out" if is_doomed(state, move, player) else "at risk"
