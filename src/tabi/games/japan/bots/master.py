"""The bot that has learned what a week will score, and keeps from its neighbour what the neighbour needs."""

from collections.abc import Callable
from functools import cache

from tabi.engine import Move
from tabi.games.japan.bots import master_plan as p
from tabi.games.japan.bots.expert import Expert
from tabi.games.japan.bots.master_judge import Judge
from tabi.games.japan.bots.master_search import Search
from tabi.games.japan.bots.rating import MoveRater, without
from tabi.games.japan.figures import BACKS, LAST_ROUND, PLAYS
from tabi.games.japan.state import Position
from tabi.games.japan.week import Cards

MOST_REMEMBERED = 2000
"""Answers of the judge, after which it starts afresh."""


class Master(Expert):
    """It leaves the trip, and what to give the travel agent, to the expert."""

    openings = 4
    """First moves that are followed up, at budget 1."""
    pool = 8
    """Cards of each deck that are tried at budget 1, to judge research and the last draw."""
    spite = 1.0
    """What it costs to pass a card that is worth a point more to a lone rival."""
    slack = 1.0
    """A passed card does no harm if it is this many points worse for the neighbour than a walk."""
    _judge: Judge | None = None

    def choose(self, state: Position, seat: int) -> Move:
        player, legal = state.players[seat], state.moves(seat)
        if player.step == "pass" and not state.game.solo:
            return legal[0]
        if player.step == "draw":
            values = self.draw_values(state, seat)
            return max(legal, key=values.__getitem__)
        if not self.plans(state, seat):
            return super().choose(state, seat)
        search = self.search(state, seat)
        plan, hand, to_play = p.plan_of(state, seat, search.book), player.hand, state.to_play(seat)
        if player.step in ("bonus", "place_walk"):
            return self._follow_up(state, seat, search, plan)
        if research := [move for move in legal if move.kind == "research"]:
            gains = search.research_gains(plan, hand, to_play, self.pools(state))
            move = max(research, key=lambda move: gains[move.args[0]])
            if gains[move.args[0]] > 0:
                return move
        line = search.best_line(plan, hand, to_play)
        if player.step == "discard":
            rest = without(hand, *line.played)
            spare = [move for move in legal if move.args[0] in rest]
            return min(spare, key=lambda move: search.harm(without(rest, move.args[0])))
        kind, args = line.first
        return next(move for move in legal if move.args == args and move.kind == kind)

    def plans(self, state: Position, seat: int) -> bool:
        """Whether the decision is about what goes into the week this round."""
        step = state.players[seat].step
        return step in ("play", "bonus", "place_walk") or (step == "discard" and state.to_play(seat) > 0)

    def search(self, state: Position, seat: int) -> Search:
        judge, backs = self.judge(state), [back for back in BACKS if state.stock(back)]
        return Search(judge, self._harm(state, seat, judge), self._scaled(self.openings), backs)

    def judge(self, state: Position) -> Judge:
        book = p.book_of(state.game.cards)
        if self._judge is None or self._judge.book is not book or len(self._judge.known) > MOST_REMEMBERED:
            self._judge = Judge(book)
        return self._judge

    def _scaled(self, work: int) -> int:
        return max(1, round(work * self.budget))

    def pools(self, state: Position) -> list[Cards]:
        """Some of the cards that each deck could give."""
        pools = []
        for back in BACKS:
            stock = [*state.decks[back], *(state.piles[back] if len(state.decks[back]) < self.pool else ())]
            pools.append(
                tuple([self.rng.take(stock) for _ in range(min(len(stock), self._scaled(self.pool)))])
            )
        return pools

    def draw_values(self, state: Position, seat: int) -> dict[Move, float]:
        """The card is played only if it beats the one in the stack, which could be any."""
        judge = self.judge(state)
        plan = p.plan_of(state, seat, judge.book)
        values = [[judge.best(plan, judge.book.cards[card]) for card in pool] for pool in self.pools(state)]

        def worth(move: Move) -> float:
            drawn, total = values[move.args[0]], 0.0
            for value in drawn:
                for other in values[0] + values[1]:
                    total += max(value, other)
            return total / max(1, len(drawn)) / max(1, len(values[0] + values[1]))

        return {move: worth(move) for move in state.moves(seat)}

    def _follow_up(self, state: Position, seat: int, search: Search, plan: p.Plan) -> Move:
        """A bonus, or the slot for a walk, with an eye to any card that is still to be played."""
        player, judge = state.players[seat], search.judge
        after = {}
        for move in state.moves(seat):
            if player.walk is None:
                after[move] = max(search.after_bonus(plan, move), key=judge.value)
            else:
                after[move] = judge.placed(plan, judge.book.walks[player.walk.back], *move.args)
        likeliest = sorted(after, key=lambda move: -judge.value(after[move]))[: search.width]
        return max(likeliest, key=lambda move: search.value(after[move], player.hand, state.to_play(seat)))

    def _harm(self, state: Position, seat: int, judge: Judge) -> Callable[[Cards], float]:
        """What it costs to pass the least harmful of some cards, by what the neighbour's week needs."""
        if state.game.solo:
            return cache(MoveRater(state, seat, self.outlook(state)).passing)
        if state.round == LAST_ROUND or not self.spite:
            return lambda cards: 0.0
        theirs, passed = p.plan_of(state, state.neighbour(seat), judge.book), PLAYS[state.round]
        weight = self.spite / (state.game.players - 1)
        if not p.slots(theirs):
            return lambda cards: 0.0
        walking = p.with_more(theirs, p.RESEARCH, 1)
        floor = max([judge.best(walking, walk) for walk in judge.book.walks]) - self.slack

        @cache
        def threat(card: int) -> float:
            return weight * max(0.0, judge.best(theirs, judge.book.cards[card]) - floor)

        def harm(cards: Cards) -> float:
            least = sorted(map(threat, cards))
            return least[0] + (least[1] if passed > 1 else 0.0)

        return harm
