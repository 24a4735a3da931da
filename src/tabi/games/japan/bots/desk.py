"""Rates the moves of one planning decision, in points of the final score."""

from collections.abc import Sequence
from itertools import combinations, permutations

from tabi.engine import Move
from tabi.games.japan.bots.outlook import Outlook
from tabi.games.japan.bots.rival import Rival
from tabi.games.japan.figures import BONUS_RESEARCH, CARDS_A_DAY, RESEARCH_CARDS
from tabi.games.japan.journey import Tokens
from tabi.games.japan.moves import BACKS
from tabi.games.japan.rules import BONUS_TOKENS, PLAYS, Rules
from tabi.games.japan.week import Week, inserted

Cards = tuple[int, ...]


def with_tokens(tokens: Tokens, kind: int, number: int) -> Tokens:
    return Tokens(*[held + number * (at == kind) for at, held in enumerate(tokens)])


class Desk:
    """One seat's own side of the table. Of the state it reads nothing else, and of a walk only the back."""

    def __init__(self, state: Rules, seat: int, outlook: Outlook) -> None:
        cards = state.game.cards
        self.outlook = outlook
        self.week: Week = tuple(
            tuple(e if e >= 0 else ~cards[~e].back for e in day) for day in state.weeks[seat]
        )
        self.tokens = state.tokens[seat]
        self.hand = tuple(card for card in state.hands[seat] if card >= 0)
        self.walk = ~cards[~state.hands[seat][0]].back if len(self.hand) < len(state.hands[seat]) else 0
        self.to_pass = min(PLAYS[state.round], len(self.hand)) or 1
        played = sum(move.kind in ("place", "walk") for move in state.made[seat])
        self.to_play = PLAYS[state.round] - played
        self.bonus_day = state.bonus_day(seat)
        self.rival = None
        if state.game.players == 1:
            given = [card for day in state.agent_week for card in day]
            self.rival = Rival(cards, given, state.game.options["difficulty"], state.game.revision)
        self.now = outlook.value(self.week, self.tokens)
        self.gains: dict[tuple[int, int, int], float] = {}
        self.bests: dict[int, float] = {}

    def gain(self, entry: int, day: int, place: int) -> float:
        """What a card or a walk adds in one slot, with the day bonus that it would earn."""
        key = entry, day, place
        if key not in self.gains:
            outlook, week = self.outlook, inserted(self.week, day, place, entry)
            gain = outlook.value(week, self.tokens) - self.now
            if len(week[day]) == CARDS_A_DAY:
                gain += outlook.bonus[min(outlook.day(week[day]).matches[outlook.conditions[day]], 3)]
            self.gains[key] = gain
        return self.gains[key]

    def best(self, entry: int) -> float:
        if entry not in self.bests:
            self.bests[entry] = max(
                self.gain(entry, day, place)
                for day, held in enumerate(map(len, self.week))
                if held < CARDS_A_DAY
                for place in range(held + 1)
            )
        return self.bests[entry]

    def token(self, number: int) -> float:
        """What this many more research tokens are worth."""
        room = sum(max(0, CARDS_A_DAY - len(day)) for day in self.week) - self.to_play
        research = self.outlook.research
        return research(self.tokens.research + number, room) - research(self.tokens.research, room)

    def passing(self, cards: Cards) -> float:
        """What it costs to pass the least harmful of these cards."""
        if self.rival is None:
            return 0.0
        least = min(map(self.rival.value, permutations(cards, min(self.to_pass, len(cards)))))
        return self.outlook.weights.agent * least

    def hand_value(self, hand: Cards, to_play: int) -> float:
        """The most that can be had from these cards. Any beyond those played and passed are discarded."""
        if not to_play:
            return -self.passing(hand)
        walk = max(self.best(~back) for back in BACKS) + self.token(1)
        worth = {card: max(self.best(card), walk) for card in hand}
        if self.rival is None:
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
                self.best(~args[1])
                + self.token(1)
                + self.hand_value(without(hand, args[0]), self.to_play - 1)
            )
        if kind == "place walk":
            return self.gain(self.walk, *args)
        if kind == "bonus research":
            return self.token(BONUS_RESEARCH)
        if kind in BONUS_TOKENS:
            return self.outlook.value(self.week, with_tokens(self.tokens, *BONUS_TOKENS[kind])) - self.now
        if kind == "bonus walk" and self.bonus_day is not None:
            return max(self.gain(~args[0], self.bonus_day, place) for place in range(CARDS_A_DAY + 1))
        if kind == "discard":
            return self.hand_value(without(hand, args[0]), self.to_play)
        if kind == "give" and self.rival:
            return -self.outlook.weights.agent * self.rival.value((args[0], *without(hand, args[0])))
        return self._rate_draw(move, draws) if kind in ("research", "draw") else 0.0

    def _rate_draw(self, move: Move, draws: Sequence[Sequence[Cards]]) -> float:
        if not draws:
            # With no look ahead, a draw goes to the city that a walk would suit, and research gains nothing.
            return self.best(~move.args[0]) if move.kind == "draw" else self.token(-1)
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
