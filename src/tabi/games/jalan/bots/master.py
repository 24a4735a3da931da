"""The bot that imagines only the rest of the round, and has learned what its chances are from there."""

from itertools import islice
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from tabi.bots import network
from tabi.engine import Move
from tabi.games.jalan import moves
from tabi.games.jalan.bots import instinct, reading
from tabi.games.jalan.bots.expert import Expert
from tabi.games.jalan.bots.master_features import describe
from tabi.games.jalan.figures import INFLUENCE
from tabi.games.jalan.state import Position

WEIGHTS_FILE = Path(__file__).with_name("master.weights")
WORLDS_A_HEAT = 16
"""Imagined games between two looks at which plans are still in the race."""


class Plan(NamedTuple):
    move: Move
    target: Move | None = None
    """For placing Influence: whose tile to take, which instinct cannot tell since it reads no votes."""


class Master(Expert):
    """Its plans race over the same imagined games, and one drops out when it is clearly behind."""

    work = 12_000
    """The most imagined moves for each real one, at budget 1."""
    most_worlds = 500
    doubt = 2.2
    """The standard errors by which a plan must trail to drop out."""
    whim_one_in = 4
    """How seldom a rival is imagined to place any card, and not the one that instinct would."""
    discretion = 0.08
    """What keeping its tile secret is worth, as a chance of winning. So it bluffs when a vote is cheap."""

    def choose(self, state: Position, seat: int) -> Move:
        chances: dict[Plan, list[float]] = {plan: [] for plan in _plans(state, seat)}
        costs = {move: self._cost_of_showing(state, seat, move) for move in state.moves(seat)}
        work_left, most = self.work * self.budget, max(1, round(self.most_worlds * self.budget))
        for worlds, world in enumerate(islice(self.worlds(state, seat), most), 1):
            if world.phase == "discussion":
                self._rivals_place(world, seat)
            for plan, found in chances.items():
                trial = world.copy()
                work_left -= _play_the_round(trial, seat, plan)
                found.append(chance(trial, seat) - costs[plan.move])
            if not worlds % WORLDS_A_HEAT:
                chances = self._still_racing(chances)
            if work_left <= 0 or len({plan.move for plan in chances}) == 1:
                break
        liked = instinct.choose(state, seat, state.moves(seat))
        return max(chances, key=lambda plan: (sum(chances[plan]), plan.move == liked)).move

    def _cost_of_showing(self, state: Position, seat: int, move: Move) -> float:
        """Imagined rivals read no votes, but real ones do, and then take a good tile or vote against it."""
        if state.phase != "vote":
            return 0.0
        trial = state.copy()
        trial.apply(seat, move)
        return self.discretion * reading.given_away(trial, seat)

    def _rivals_place(self, world: Position, seat: int) -> None:
        """A sample gives any card to those who have placed. This gives each the one that suits its tile."""
        world.acting = world.game.seats
        for rival in world.game.after[seat]:
            legal = world.moves(rival)
            on_a_whim = not self.rng.below(self.whim_one_in)
            world.apply(rival, self.rng.choice(legal) if on_a_whim else instinct.choose(world, rival, legal))

    def _still_racing(self, chances: dict[Plan, list[float]]) -> dict[Plan, list[float]]:
        best = max(chances.values(), key=sum)

        def in_the_race(found: list[float]) -> bool:
            gaps = [ahead - behind for ahead, behind in zip(best, found, strict=True)]
            return sum(gaps) <= self.doubt * sqrt(sum([gap * gap for gap in gaps]))

        return {plan: found for plan, found in chances.items() if in_the_race(found)}


def chance(state: Position, seat: int) -> float:
    """The seat's share of the win, at the end or as a round begins."""
    if state.result is not None:
        return (seat in state.result.winners) / len(state.result.winners)
    return network.load(WEIGHTS_FILE).chance(describe(state, seat))


def _plans(state: Position, seat: int) -> list[Plan]:
    targets = moves.targets(state.game.players, seat)
    return [
        Plan(move, target)
        for move in state.moves(seat)
        for target in (targets if move == moves.PLACE[INFLUENCE] else (None,))
    ]


def _play_the_round(state: Position, seat: int, plan: Plan) -> int:
    """Follow the plan, with instinct for all else, and count the moves."""
    count, this_round = 1, state.round
    state.apply(seat, plan.move)
    while state.result is None and state.round == this_round:
        mover = state.acting[0]
        if plan.target and mover == seat and state.phase == "aim" and state.called == INFLUENCE:
            state.apply(mover, plan.target)
        else:
            state.apply(mover, instinct.choose(state, mover, state.moves(mover)))
        count += 1
    return count
