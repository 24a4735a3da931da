"""The thirteen rounds of planning, and the way into the trip and out of it."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter

from tabi.engine import Move, Result
from tabi.games.japan import moves as m
from tabi.games.japan.agent import AgentTrip
from tabi.games.japan.board import (
    AGENT,
    BONUS,
    DISCARD,
    DONE,
    DRAW,
    GIVE,
    PASSING,
    PLACE_WALK,
    PLAY,
    TRIP,
    Board,
)
from tabi.games.japan.figures import (
    BONUS_RESEARCH,
    CARDS_A_DAY,
    KYOTO,
    LAST_ROUND,
    RESEARCH_CARDS,
    ROUNDS,
    ROUNDS_PASSING_LEFT,
    TOKYO,
)
from tabi.games.japan.journey import Journey
from tabi.games.japan.scoring import Traveller
from tabi.games.japan.week import inserted, matches, stops_of

LUXURY_TRAINS, WILDS, RESEARCH, MOOD_BONUSES = range(4)
BONUS_TOKENS = {
    "bonus mood": (MOOD_BONUSES, 1),
    "bonus research": (RESEARCH, BONUS_RESEARCH),
    "bonus wild": (WILDS, 1),
    "bonus train": (LUXURY_TRAINS, 1),
}
TWO_MATCHES = (m.BONUS_MOOD, m.BONUS_RESEARCH, m.BONUS_WILD)
RESEARCH_BACKS = tuple((TOKYO,) * n + (KYOTO,) * (RESEARCH_CARDS - n) for n in range(RESEARCH_CARDS + 1))
PLAYS = tuple(round.play for round in ROUNDS)


class Rules(Board):
    __slots__ = ()

    def moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.acting:
            return ()
        if seat != self.legal_seat:
            self.legal = _OFFERS[self.steps[seat]](self, seat)
            self.legal_seat = seat
        return self.legal

    def apply(self, seat: int, move: Move) -> None:
        self.legal_seat = None
        if self.journeys:
            self.go_on(seat, move)
            return
        self.made[seat] += (move,)
        # The three commonest moves are called directly, because a call with `*` is much slower.
        kind, args = move.kind, move.args
        if kind == "discard":
            self.discard_after_research(seat, args[0])
        elif kind == "place":
            self.place(seat, args[0], args[1], args[2])
        elif kind == "pass":
            self.pass_cards(seat)
        else:
            _ACTIONS[kind](self, seat, *args)

    def _without_asking(self, seat: int, options: tuple[Move, ...]) -> None:
        """A question with one answer is never asked."""
        if len(options) == 1:
            self.apply(seat, options[0])

    # Draw cards

    def begin_round(self) -> None:
        self.acting = seats = self.game.seats
        fresh = ROUNDS[self.round].fresh
        self.steps = [DRAW if self.round == LAST_ROUND else PLAY] * len(seats)
        if fresh:
            self.hands = [self.drawn_into((), (TOKYO, KYOTO) * fresh) for _ in seats]
        elif self.round != LAST_ROUND:
            self.hands, self.stacks = [tuple(sorted(stack)) for stack in self.stacks], [()] * len(seats)
        self.settled = (0,) * len(seats)
        self.show_table()
        if self.round == LAST_ROUND:
            for seat in seats:
                self._without_asking(seat, self.in_stock(m.DRAW_MOVES))

    def draw_last_card(self, seat: int, back: int) -> None:
        self.hands[seat] = self.drawn_into(self.stacks[seat], (back,))
        self.stacks[seat] = ()
        self.steps[seat] = PLAY

    def research_moves(self, seat: int) -> tuple[Move, ...]:
        if not self.tokens[seat][RESEARCH]:
            return ()
        if len(self.decks[TOKYO]) >= RESEARCH_CARDS <= len(self.decks[KYOTO]):
            return m.RESEARCH_MOVES
        return m.RESEARCH_MOVES[RESEARCH_CARDS - self.stock(KYOTO) : self.stock(TOKYO) + 1]

    def research(self, seat: int, from_tokyo: int) -> None:
        self.add_tokens(seat, RESEARCH, -1)
        self.hands[seat] = self.drawn_into(self.hands[seat], RESEARCH_BACKS[from_tokyo])
        self.steps[seat] = DISCARD

    def discard_moves(self, seat: int) -> tuple[Move, ...]:
        """There are always two cards or more, so `itemgetter` gives a tuple."""
        moves: tuple[Move, ...] = itemgetter(*self.hands[seat])(self.game.book.discards)
        return moves

    def discard_after_research(self, seat: int, card: int) -> None:
        self.take_from_hand(seat, card)
        self.discard(card)
        made = self.made[seat]
        if len(made) > RESEARCH_CARDS and made[-1 - RESEARCH_CARDS].kind == "research":
            self._carry_on(seat)

    # Play cards

    def play_moves(self, seat: int) -> tuple[Move, ...]:
        book, pick = self.game.book, m.open_slots(self.shapes[seat])
        plenty = self.decks[TOKYO] and self.decks[KYOTO]
        legal: list[Move] = []
        for card in self.hands[seat]:
            own = book[card]
            legal += pick(own.place)
            legal += own.walk if plenty else self.in_stock(own.walk)
        legal += self.research_moves(seat)
        return tuple(legal)

    def place(self, seat: int, entry: int, day: int, place: int) -> None:
        self.take_from_hand(seat, entry)
        self.weeks[seat] = week = inserted(self.weeks[seat], day, place, entry)
        cards = len(week[day])
        if cards <= CARDS_A_DAY:
            self.shapes[seat] += 1 << 2 * day
        if cards == CARDS_A_DAY and (bonuses := self.day_bonuses(seat, day)):
            self.steps[seat] = BONUS
            self._without_asking(seat, bonuses)
        else:
            self._carry_on(seat)

    def _carry_on(self, seat: int) -> None:
        self.steps[seat] = PLAY if len(self.hands[seat]) > PLAYS[self.round] else PASSING

    def go_for_a_walk(self, seat: int, card: int, back: int) -> None:
        self.take_from_hand(seat, card)
        self.add_tokens(seat, RESEARCH, 1)
        # The walk is drawn first, so that a reshuffle cannot hand back the card just given up.
        walk = self.take(back)
        self.discard(card)
        self._hold_walk(seat, walk)

    def extra_walk(self, seat: int, back: int) -> None:
        self._hold_walk(seat, self.take(back))

    def _hold_walk(self, seat: int, card: int) -> None:
        self.hands[seat] = (~card, *self.hands[seat])
        self.steps[seat] = PLACE_WALK
        self._without_asking(seat, self.walk_moves(seat))

    def walk_moves(self, seat: int) -> tuple[Move, ...]:
        day = self.bonus_day(seat)
        return m.open_slots(self.shapes[seat])(m.WALK_SLOTS) if day is None else m.WALK_PLACES[day]

    def place_walk(self, seat: int, day: int, place: int) -> None:
        self.place(seat, self.hands[seat][0], day, place)

    def day_bonuses(self, seat: int, day: int) -> tuple[Move, ...]:
        matched = matches(self.game.cards, self.weeks[seat][day], self.conditions[day])
        if matched < 3:
            return TWO_MATCHES if matched == 2 else (m.BONUS_MOOD,) * matched
        return (*TWO_MATCHES, m.BONUS_TRAIN, *self.in_stock(m.BONUS_WALKS))

    def take_bonus(self, seat: int) -> None:
        self.add_tokens(seat, *BONUS_TOKENS[self.made[seat][-1].kind])
        self._carry_on(seat)

    # End of round

    def pass_moves(self, seat: int) -> tuple[Move, ...]:
        passes = self.give_moves(seat) if self.game.players == 1 else (m.PASS,)
        return passes + self.research_moves(seat)

    def pass_cards(self, seat: int) -> None:
        """The cards stay with the seat until the round ends, when all move at once."""
        self._finish(seat)
        if not self.acting:
            self.end_round()

    def _finish(self, seat: int) -> None:
        self.steps[seat] = DONE
        self.acting = _without(self.acting, seat)

    def neighbour(self, seat: int) -> int:
        """Who is passed this seat's cards. Seats are numbered clockwise, so the next one is on the left."""
        return (seat + (1 if self.round < ROUNDS_PASSING_LEFT else -1)) % self.game.players

    def end_round(self) -> None:
        stacks_were_taken = not ROUNDS[self.round].fresh
        for seat, hand in enumerate(self.hands):
            if self.round == LAST_ROUND:
                for card in hand:
                    self.discard(card)
                hand = ()
            self.stacks[self.neighbour(seat)] += hand
            self.gave[seat] = hand if stacks_were_taken else self.gave[seat] + hand
        for card in self.aside:
            self.discard(card)
        self.history += (tuple(self.made),)
        self.aside, self.made, self.hands = (), [()] * len(self.made), [()] * len(self.made)
        if self.round == LAST_ROUND:
            self.go_on_the_trip()
        else:
            self.round += 1
            self.begin_round()

    def give_moves(self, seat: int) -> tuple[Move, ...]:
        legal: tuple[Move, ...] = ()
        for card in self.hands[seat]:
            own = self.game.book[card]
            chooses_deck = own.give_and_draw and self.round != LAST_ROUND
            legal += self.in_stock(own.give_and_draw) if chooses_deck else (own.give,)
        return legal

    def give_to_agent(self, seat: int, card: int, back: int) -> None:
        self.take_from_hand(seat, card)
        day, place = divmod(sum(map(len, self.agent_week)), CARDS_A_DAY)
        self.agent_week = inserted(self.agent_week, day, place, card)
        if self.round != LAST_ROUND:
            self.stacks[seat] += (self.take(back),)
        if self.hands[seat]:
            self.steps[seat] = GIVE
            self._without_asking(seat, self.give_moves(seat))
        else:
            self.pass_cards(seat)

    # The trip

    def go_on_the_trip(self) -> None:
        self.show_table()
        cards = self.game.cards
        self.journeys = [
            Journey(stops_of(cards, w), t, self.game.revision)
            for w, t in zip(self.weeks, self.tokens, strict=True)
        ]
        self.steps = [TRIP if journey.question else DONE for journey in self.journeys]
        self.acting = tuple(seat for seat, step in enumerate(self.steps) if step == TRIP)
        if not self.acting:
            self.come_home()

    def go_on(self, seat: int, move: Move) -> None:
        if move.kind == "agent":
            self.agent_picks += move.args
        else:
            journey = self.journeys[seat]
            journey.answer(move)
            if journey.question:
                return
        self._finish(seat)
        if not self.acting:
            self.come_home()

    def agent_trip(self, tell: bool = False) -> AgentTrip:
        stops = stops_of(self.game.cards, self.agent_week)
        return AgentTrip(stops, self.game.options["difficulty"], self.game.revision, self.agent_picks, tell)

    def come_home(self) -> None:
        trips: list[Traveller] = [*self.journeys]
        if self.game.players == 1:
            if (agent := self.agent_trip()).tied:
                self.acting, self.steps[0] = (0,), AGENT
                return
            trips.append(agent)
        scores = tuple([trip.scorepad().total for trip in trips])
        winners = [at for at in self.best_trips(trips, scores) if at < self.game.players]
        self.result = Result(scores, tuple(winners), "trip")

    def best_trips(self, trips: Sequence[Traveller], scores: Sequence[int]) -> tuple[int, ...]:
        """Those that share the win. In solo, the second trip is the agent's."""
        best = [at for at, score in enumerate(scores) if score == max(scores)]
        if self.game.players == 1 and self.game.revision == 1:
            return (best[0],)
        if self.game.options["tiebreak"]:
            most = max(trips[at].spaces_moved() for at in best)
            best = [at for at in best if trips[at].spaces_moved() == most]
        return tuple(best)

    def winning_trips(self) -> tuple[int, ...]:
        """Like the result's winners, with the agent among them if it won or shared the win."""
        assert self.result is not None
        agent = [self.agent_trip()] if self.game.players == 1 else []
        return self.best_trips([*self.journeys, *agent], self.result.scores)


@cache
def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


_OFFERS: dict[str, Callable[[Rules, int], tuple[Move, ...]]] = {
    DRAW: lambda state, seat: state.in_stock(m.DRAW_MOVES),
    PLAY: Rules.play_moves,
    PLACE_WALK: Rules.walk_moves,
    BONUS: lambda state, seat: state.day_bonuses(seat, state.made[seat][-1].args[-2]),
    DISCARD: Rules.discard_moves,
    PASSING: Rules.pass_moves,
    GIVE: Rules.give_moves,
    TRIP: lambda state, seat: state.journeys[seat].moves(),
    AGENT: lambda state, seat: tuple(m.AGENT_MOVES[icon] for icon in state.agent_trip().tied),
}
_ACTIONS: dict[str, Callable[..., None]] = {
    "draw": Rules.draw_last_card,
    "research": Rules.research,
    "walk": Rules.go_for_a_walk,
    "place walk": Rules.place_walk,
    "bonus walk": Rules.extra_walk,
    **dict.fromkeys(BONUS_TOKENS, Rules.take_bonus),
    "give": Rules.give_to_agent,
}
