"""Rates the moves of one planning decision, in points of the final score."""

from collections.abc import Sequence
from itertools import combinations, permutations

from tabi.engine import Move
from tabi.games.japan.bots.agent_outlook import AgentOutlook
from tabi.games.japan.bots.outlook import Outlook
from tabi.games.japan.figures import (
    BACKS,
    BEST_BONUS_MATCHES,
    BONUS_RESEARCH,
    CARDS_A_DAY,
    PLAYS,
    RESEARCH_CARDS,
)
from tabi.games.japan.state import Position
from tabi.games.japan.week import Cards, Entry, Walk, face_up, matches

WALKS = tuple(Walk(back) for back in BACKS)
BONUS_TOKEN = {"bonus mood": "mood_bonuses", "bonus wild": "wilds", "bonus train": "luxury_trains"}


class MoveRater:
    def __init__(self, state: Position, seat: int, outlook: Outlook) -> None:
        game, player = state.game, state.players[seat]
        self.outlook = outlook
        self.week, self.tokens, self.hand = player.week, player.tokens, player.hand
        self.walk, self.bonus_day = player.walk, player.bonus_day
        self.to_play, self.to_pass = (
            state.to_play(seat),
            min(PLAYS[state.round_of(seat)], len(self.hand)) or 1,
        )
        self.agent = None
        if game.solo:
            given = face_up(state.agent_week)
            self.agent = AgentOutlook(game.cards, given, game.options["difficulty"], game.revision)
        self.now = outlook.value(self.week, self.tokens)
        self.gains: dict[tuple[Entry, int, int], float] = {}
        self.bests: dict[Entry, float] = {}
        self.hands: dict[tuple[Cards, int], float] = {}
        sizes = enumerate(map(len, self.week))
        self.slots = [(day, place) for day, held in sizes if held < CARDS_A_DAY for place in range(held + 1)]

    def gain(self, entry: Entry, day: int, place: int) -> float:
        """What a card or a walk adds in one slot, with the day bonus that it would earn."""
        key = entry, day, place
        if (gain := self.gains.get(key)) is None:
            outlook, held = self.outlook, self.week[day]
            gain = outlook.value_with(self.week, self.tokens, entry, day, place) - self.now
            if len(held) == CARDS_A_DAY - 1:
                matched = matches(outlook.cards, (*held, entry), outlook.conditions[day])
                gain += outlook.bonus[min(matched, BEST_BONUS_MATCHES)]
            self.gains[key] = gain
        return gain

    def best(self, entry: Entry) -> float:
        if entry not in self.bests:
            self.bests[entry] = max([self.gain(entry, day, place) for day, place in self.slots])
        return self.bests[entry]

    def token(self, number: int) -> float:
        """What this many more research tokens are worth."""
        room = sum(max(0, CARDS_A_DAY - len(day)) for day in self.week) - self.to_play
        research = self.outlook.research
        return research(self.tokens.research + number, room) - research(self.tokens.research, room)

    def passing(self, cards: Cards) -> float:
        """What it costs to pass the least harmful of these cards."""
        if self.agent is None:
            return 0.0
        least = min(map(self.agent.value, permutations(cards, min(self.to_pass, len(cards)))))
        return self.outlook.weights.agent * least

    def hand_value(self, hand: Cards, to_play: int) -> float:
        """The most that can be had from these cards. Any beyond those played and passed are discarded."""
        if (known := self.hands.get((hand, to_play))) is None:
            known = self.hands[hand, to_play] = self._hand_value(hand, to_play)
        return known

    def _hand_value(self, hand: Cards, to_play: int) -> float:
        if not to_play:
            return -self.passing(hand)
        walk = max(map(self.best, WALKS)) + self.token(1)
        worth = {card: max(self.best(card), walk) for card in hand}
        if self.agent is None:
            ranked = sorted(worth.values())
            return ranked[-1] + (ranked[-2] if to_play > 1 else 0.0)
        return max(
            worth[played[0]]
            + (worth[played[1]] if to_play > 1 else 0.0)
            - self.passing(without(hand, *played))
            for played in combinations(hand, to_play)
        )

    def rate(self, move: Move, draws: Sequence[Sequence[Cards]]) -> float:
        """`draws` holds, for each sampled world, the top cards of each deck."""
        kind, args, hand = move.kind, move.args, self.hand
        if kind == "place":
            return self.gain(*args) + self.hand_value(without(hand, args[0]), self.to_play - 1)
        if kind == "walk":
            return (
                self.best(WALKS[args[1]])
                + self.token(1)
                + self.hand_value(without(hand, args[0]), self.to_play - 1)
            )
        if kind == "place walk" and self.walk:
            return self.gain(self.walk, *args)
        if kind == "bonus research":
            return self.token(BONUS_RESEARCH)
        if token := BONUS_TOKEN.get(kind):
            tokens = self.tokens._replace(**{token: getattr(self.tokens, token) + 1})
            return self.outlook.value(self.week, tokens) - self.now
        if kind == "bonus walk" and self.bonus_day is not None:
            return max(self.gain(WALKS[args[0]], self.bonus_day, place) for place in range(CARDS_A_DAY + 1))
        if kind == "discard":
            return self.hand_value(without(hand, args[0]), self.to_play)
        if kind == "give" and self.agent:
            return -self.outlook.weights.agent * self.agent.value((args[0], *without(hand, args[0])))
        return self._rate_draw(move, draws) if kind in ("research", "draw") else 0.0

    def _rate_draw(self, move: Move, draws: Sequence[Sequence[Cards]]) -> float:
        if not draws:
            # With no look ahead, a draw goes to the city that a walk would suit, and research gains nothing.
            return self.best(WALKS[move.args[0]]) if move.kind == "draw" else self.token(-1)
        total = 0.0
        for tops in draws:
            if move.kind == "draw":
                total += self.best(tops[move.args[0]][0])
            else:
                drawn = tops[0][: move.args[0]] + tops[1][: RESEARCH_CARDS - move.args[0]]
                total += self.hand_value(self.hand + drawn, self.to_play) + self.token(-1)
        return total / len(draws)


def without(hand: Cards, *cards: int) -> Cards:
    return tuple([card for card in hand if card not in cards])
