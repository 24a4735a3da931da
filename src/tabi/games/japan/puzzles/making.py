"""Finding a puzzle among a bot's games."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

from tabi.engine import Rng
from tabi.errors import TabiError
from tabi.games.japan.bots.greedy import Greedy
from tabi.games.japan.components import Components
from tabi.games.japan.puzzles.search import Answer, Puzzle
from tabi.games.japan.state import Position
from tabi.games.japan.week import face_up
from tabi.words import msg

GRADES = {"easy": 2, "medium": 3, "hard": 4}
"""The cards to place."""
LEAST_GAP = 3
"""The points by which the obvious play must fall short."""
MOST_WEEKS = 450
"""The ways to place a puzzle's cards. More would take too long to prove on a phone."""
MOST_GAMES = 40


class Proven(NamedTuple):
    puzzle: Puzzle
    best: Answer
    obvious: Answer


class _Planner(Greedy):
    """It takes no walks and does no research, so that nothing in its week is hidden."""

    worlds = 0

    def plan(self, state: Position, cards: int) -> Iterator[Puzzle]:
        """Its week before its last few cards: with those cards, and then with others that it held."""
        placed = []
        while state.phase == "planning":
            ratings = self.rate(state, 0).items()
            move = self.best({m: r for m, r in ratings if "walk" not in m.kind and "research" not in m.kind})
            if move.kind == "place":
                placed.append((state.players[0], move.args[0]))
            state.apply(0, move)
        side, held = placed[-cards][0], [*face_up(state.agent_week), *(card for _, card in placed[-cards:])]
        for end in range(len(held), cards - 1, -cards):
            hand = tuple(held[end - cards : end])
            yield Puzzle(state.game.cards, state.conditions, side.week, side.tokens, hand)


def _prove(puzzle: Puzzle) -> Proven | None:
    if len(weeks := puzzle.weeks()) > MOST_WEEKS:
        return None
    # Most weeks make no puzzle, and a few likely answers show that far sooner than the whole search.
    good = max(puzzle.score(week).total for week in nlargest(3, weeks, key=puzzle.previewed))
    for shown in (puzzle, puzzle._replace(hand=puzzle.hand[::-1])):
        if good - (obvious := shown.obvious()).total >= LEAST_GAP:
            # A puzzle has no Research tokens. One whose best week would take them is not kept.
            best = shown.solve(research=True)
            is_plain = all(kind != "bonus research" for _, kind in best.bonuses)
            return Proven(shown, best, obvious) if is_plain else None
    return None


@lru_cache(maxsize=32)
def find(game: Components, seed: int, grade: str) -> Proven:
    solo, rng = type(game)(1, game.loaded), Rng(seed * len(GRADES) + GRADES[grade])
    for _ in range(MOST_GAMES):
        state = solo.start(rng.seed())
        assert isinstance(state, Position)
        for puzzle in _Planner(rng.seed()).plan(state, GRADES[grade]):
            if proven := _prove(puzzle):
                return proven
    raise TabiError(
        msg(
            "Tabi found no puzzle in {n} games with this deck, because the obvious play was always good. "
            "Try another grade.",
            n=MOST_GAMES,
        )
    )
