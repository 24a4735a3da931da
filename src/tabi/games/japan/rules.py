"""The rules, in the rulebook's order: thirteen rounds of drawing, playing and passing, then the trip."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter

from tabi.engine import Move, Result
from tabi.games.japan import events as e
from tabi.games.japan import moves, run_ahead
from tabi.games.japan.figures import (
    BEST_BONUS_MATCHES,
    BONUS_RESEARCH,
    CARDS_A_DAY,
    KYOTO,
    LAST_ROUND,
    PLAYS,
    RESEARCH_CARDS,
    ROUNDS,
    TOKYO,
    Step,
)
from tabi.games.japan.moves import Moves
from tabi.games.japan.state import Position
from tabi.games.japan.take_back import FINAL
from tabi.games.japan.trip.scoring import Traveller, highest
from tabi.games.japan.week import Entry, Walk, inserted, matches

RESEARCH_BACKS = tuple((TOKYO,) * n + (KYOTO,) * (RESEARCH_CARDS - n) for n in range(RESEARCH_CARDS + 1))


class Rules(Position):
    __slots__ = ()

    def moves(self, seat: int) -> Moves:
        if seat not in self.acting:
            return ()
        if seat != self.legal_seat:
            self.legal = OFFER[self.players[seat].step](self, seat)
            self.legal_seat = seat
        return self.legal

    def apply(self, seat: int, move: Move) -> None:
        self.legal_seat, kind = None, move.kind
        if self.phase == "planning":
            before = self.players[seat]
            self.before[seat] = () if kind in FINAL else (*self.before[seat], before)
            self.players[seat] = player = before.copy()
            player.made += (move,)
        rule, args = MAKE[kind], move.args
        if len(args) == 1:  # Half of all moves, and a call with `*` is much slower.
            rule(self, seat, args[0])
        else:
            rule(self, seat, *args)

    def ask(self, seat: int, step: Step, options: Moves) -> None:
        """A question with one answer is never asked."""
        self.players[seat].step = step
        if len(options) == 1:
            self.apply(seat, options[0])

    def finish(self, seat: int) -> None:
        self.players[seat].step = "done"
        self.acting = _without(self.acting, seat)

    # Draw cards

    def begin_round(self) -> None:
        self.acting = self.game.seats
        fresh = ROUNDS[self.round].fresh
        for seat, player in enumerate(self.players):
            player.step = "play"
            if fresh:
                player.hand = self.drawn_into((), (TOKYO, KYOTO) * fresh)
            elif self.round != LAST_ROUND:
                player.hand, self.stacks[seat] = tuple(sorted(self.stacks[seat])), ()
        self.show_table()
        if self.round == LAST_ROUND:
            self.offer_last_cards(self.game.seats)

    def offer_last_cards(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self.renew(seat)
            self.ask(seat, "draw", self.draw_moves(seat))

    def draw_moves(self, seat: int) -> Moves:
        return self.in_stock(moves.DRAW_MOVES)

    def draw_last_card(self, seat: int, back: int) -> None:
        player, stack = self.players[seat], run_ahead.stack_for(self, seat, LAST_ROUND)
        assert stack is not None
        player.step, player.hand = "play", self.drawn_into(stack, (back,))
        if not self.ahead[seat]:
            self.stacks[seat] = ()

    # Play cards

    def play_moves(self, seat: int) -> Moves:
        player, book = self.players[seat], self.game.book
        open_slots = moves.open_slots(player.week)
        plenty = self.decks[TOKYO] and self.decks[KYOTO]
        legal: list[Move] = []
        for card in player.hand:
            own = book[card]
            legal += open_slots(own.place)
            legal += own.walk if plenty else self.in_stock(own.walk)
        if player.research:
            legal += self.research_moves()
        return tuple(legal)

    def place_card(self, seat: int, card: int, day: int, place: int) -> None:
        self.players[seat].give_up(card)
        self.add_to_day(seat, card, day, place)

    def add_to_day(self, seat: int, entry: Entry, day: int, place: int) -> None:
        player = self.players[seat]
        player.week = week = inserted(player.week, day, place, entry)
        if len(week[day]) == CARDS_A_DAY and (bonuses := self.day_bonus(seat, day)):
            player.bonus_day = day
            self.ask(seat, "bonus", bonuses)
        else:
            self.carry_on(seat)

    def carry_on(self, seat: int) -> None:
        player = self.players[seat]
        player.bonus_day = None
        player.step = "play" if len(player.hand) > PLAYS[self.round_of(seat)] else "pass"

    # Go for a walk

    def go_for_a_walk(self, seat: int, card: int, back: int) -> None:
        player = self.players[seat]
        player.give_up(card)
        player.research += 1
        # The walk is drawn first, so that a reshuffle cannot hand back the card just given up.
        self.draw_walk(seat, back)
        self.discard(card)
        player.discarded += (card,)
        self.ask(seat, "place_walk", self.walk_moves(seat))

    def draw_walk(self, seat: int, back: int) -> None:
        card = self.take(back)
        self.players[seat].walk = _walk(self.game.backs[card], len(self.under_walks[seat]))
        self.under_walks[seat] += (card,)

    def walk_moves(self, seat: int) -> Moves:
        player = self.players[seat]
        if player.bonus_day is not None:
            return moves.WALK_PLACES[player.bonus_day]
        return moves.open_slots(player.week)(moves.WALK_SLOTS)

    def place_walk(self, seat: int, day: int, place: int) -> None:
        player = self.players[seat]
        walk, player.walk = player.walk, None
        assert walk is not None
        self.add_to_day(seat, walk, day, place)

    # Research

    def research_moves(self) -> Moves:
        if len(self.decks[TOKYO]) >= RESEARCH_CARDS <= len(self.decks[KYOTO]):
            return moves.RESEARCH_MOVES
        return moves.RESEARCH_MOVES[RESEARCH_CARDS - self.stock(KYOTO) : self.stock(TOKYO) + 1]

    def research(self, seat: int, from_tokyo: int) -> None:
        player = self.players[seat]
        player.research -= 1
        player.hand = self.drawn_into(player.hand, RESEARCH_BACKS[from_tokyo])
        player.step, player.to_discard = "discard", RESEARCH_CARDS

    def discard_moves(self, seat: int) -> Moves:
        """There are always two cards or more, so `itemgetter` gives a tuple."""
        legal: Moves = itemgetter(*self.players[seat].hand)(self.game.book.discards)
        return legal

    def discard_after_research(self, seat: int, card: int) -> None:
        player = self.players[seat]
        player.give_up(card)
        self.discard(card)
        player.discarded += (card,)
        player.to_discard -= 1
        if not player.to_discard:
            self.carry_on(seat)

    # The day bonus

    def day_bonus(self, seat: int, day: int) -> Moves:
        """The bonuses that a full day has earned, of which its owner takes one."""
        matched = matches(self.game.cards, self.players[seat].week[day], self.conditions[day])
        if matched < BEST_BONUS_MATCHES:
            return moves.TOKEN_BONUSES[matched]
        return moves.TOKEN_BONUSES[BEST_BONUS_MATCHES] + self.in_stock(moves.BONUS_WALKS)

    def bonus_moves(self, seat: int) -> Moves:
        day = self.players[seat].bonus_day
        assert day is not None
        return self.day_bonus(seat, day)

    def take_mood_step(self, seat: int) -> None:
        self.players[seat].mood_bonuses += 1
        self.carry_on(seat)

    def take_research_tokens(self, seat: int) -> None:
        self.players[seat].research += BONUS_RESEARCH
        self.carry_on(seat)

    def take_wild(self, seat: int) -> None:
        self.players[seat].wilds += 1
        self.carry_on(seat)

    def take_luxury_train(self, seat: int) -> None:
        self.players[seat].luxury_trains += 1
        self.carry_on(seat)

    def take_extra_walk(self, seat: int, back: int) -> None:
        self.draw_walk(seat, back)
        self.players[seat].step = "place_walk"

    # Pass cards

    def pass_moves(self, seat: int) -> Moves:
        passes = self.give_moves(seat) if self.game.solo else moves.ONLY_PASS
        return passes + self.research_moves() if self.players[seat].research else passes

    def pass_cards(self, seat: int) -> None:
        """The cards stay with the seat until the round ends, when all move at once."""
        self.finish(seat)
        if self.game.runs_ahead and self.round != LAST_ROUND:
            moved = run_ahead.move_on(self)
            self.offer_last_cards([each for each in moved if self.round_of(each) == LAST_ROUND])
        elif not self.acting:
            self.end_round()

    def end_round(self) -> None:
        stacks_were_taken = not ROUNDS[self.round].fresh
        for seat in self.game.seats:
            player = self.renew(seat)
            hand = player.hand
            if self.round == LAST_ROUND:
                for card in hand:
                    self.discard(card)
                hand = ()
            self.stacks[self.neighbour_in(self.round, seat)] += hand
            self.passed[seat] = hand if stacks_were_taken else self.passed[seat] + hand
            self.tell_round(seat, player)
            player.hand = player.discarded = player.made = ()
        self.discard_aside()
        if self.round == LAST_ROUND:
            self.go_on_the_trip()
        else:
            self.round += 1
            self.begin_round()

    # The travel agent, who is passed the cards of a solo game

    def give_moves(self, seat: int) -> Moves:
        legal: Moves = ()
        for card in self.players[seat].hand:
            own = self.game.book[card]
            chooses_deck = own.give_and_draw and self.round != LAST_ROUND
            legal += self.in_stock(own.give_and_draw) if chooses_deck else (own.give,)
        return legal

    def give_to_agent(self, seat: int, card: int, back: int) -> None:
        player = self.players[seat]
        player.give_up(card)
        day, place = divmod(sum(map(len, self.agent_week)), CARDS_A_DAY)
        self.agent_week = inserted(self.agent_week, day, place, card)
        if self.round != LAST_ROUND:
            self.stacks[seat] += (self.take(back),)
        if player.hand:
            self.ask(seat, "give", self.give_moves(seat))
        else:
            self.pass_cards(seat)

    def agent_moves(self, seat: int) -> Moves:
        return tuple(moves.AGENT_MOVES[icon] for icon in self.agent_trip().tied)

    def move_agents_token(self, seat: int, icon: int) -> None:
        self.agent_picks += (icon,)
        self.end_journey(seat)

    # The trip. `trip.journey` travels it, and stops at each of these choices.

    def go_on_the_trip(self) -> None:
        self.phase = "trip"
        self.events += (e.TripBegan(),)
        self.show_table()
        self.journeys = [self.journey_of(seat) for seat in self.game.seats]
        self.acting = tuple([seat for seat in self.game.seats if self.journeys[seat].question])
        for seat in self.game.seats:
            self.renew(seat).step = "trip" if seat in self.acting else "done"
        if not self.acting:
            self.come_home()

    def trip_moves(self, seat: int) -> Moves:
        return self.journeys[seat].moves()

    def choose_city(self, seat: int, city: int) -> None:
        self.travel_on(seat, moves.CITY_MOVES[city])

    def take_train(self, seat: int, train: int) -> None:
        self.travel_on(seat, moves.TRAIN_MOVES[train])

    def choose_face(self, seat: int, up: int) -> None:
        self.travel_on(seat, moves.FACE_MOVES[up])

    def spend_wild(self, seat: int, icon: int) -> None:
        self.travel_on(seat, moves.WILD_MOVES[icon])

    def keep_wilds(self, seat: int) -> None:
        self.travel_on(seat, moves.KEEP_WILDS)

    def travel_on(self, seat: int, answer: Move) -> None:
        journey = self.journeys[seat]
        journey.answer(answer)
        if not journey.question:
            self.end_journey(seat)

    def end_journey(self, seat: int) -> None:
        self.renew(seat)
        self.finish(seat)
        if not self.acting:
            self.come_home()

    # The end

    def come_home(self) -> None:
        trips: list[Traveller] = [*self.journeys]
        if self.game.solo:
            if (agent := self.agent_trip()).tied:
                self.acting, self.renew(0).step = (0,), "agent"
                return
            trips.append(agent)
        scores = tuple([trip.scorepad().total for trip in trips])
        self.events += tuple(map(e.CameHome, (*self.game.seats, None), scores))
        self.phase, self.result = "over", self.name_winners(trips, scores, range(len(trips)))

    def decide_among(self, seats: tuple[int, ...]) -> Result:
        assert self.result is not None
        trips: list[Traveller] = [*self.journeys]
        if self.game.solo:
            seats += (len(trips),)
            trips.append(self.agent_trip())
        self.events = self.events[:-1]
        return self.name_winners(trips, self.result.scores, seats)

    def name_winners(
        self, trips: Sequence[Traveller], scores: tuple[int, ...], among: Sequence[int]
    ) -> Result:
        self.best_trips = self.who_wins(trips, scores, among) if among else ()
        winners = tuple([at for at in self.best_trips if at < self.game.players])
        self.events += (e.Ended(winners, winners != self.best_trips),)
        return Result(scores, winners, "trip")

    def who_wins(
        self, trips: Sequence[Traveller], scores: Sequence[int], among: Sequence[int]
    ) -> tuple[int, ...]:
        best = [among[at] for at in highest([scores[at] for at in among])]
        if self.game.solo and self.game.revision == 1:
            return (best[0],)
        if self.game.options["tiebreak"]:
            most = max(trips[at].spaces_moved() for at in best)
            best = [at for at in best if trips[at].spaces_moved() == most]
        return tuple(best)


_walk = cache(Walk)


@cache
def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


OFFER: dict[Step, Callable[[Rules, int], Moves]] = {
    "draw": Rules.draw_moves,
    "play": Rules.play_moves,
    "place_walk": Rules.walk_moves,
    "bonus": Rules.bonus_moves,
    "discard": Rules.discard_moves,
    "pass": Rules.pass_moves,
    "give": Rules.give_moves,
    "trip": Rules.trip_moves,
    "agent": Rules.agent_moves,
}
"""For each step, the rule that lists a seat's moves."""
MAKE: dict[str, Callable[..., None]] = {
    "draw": Rules.draw_last_card,
    "place": Rules.place_card,
    "walk": Rules.go_for_a_walk,
    "place walk": Rules.place_walk,
    "research": Rules.research,
    "discard": Rules.discard_after_research,
    "bonus mood": Rules.take_mood_step,
    "bonus research": Rules.take_research_tokens,
    "bonus wild": Rules.take_wild,
    "bonus train": Rules.take_luxury_train,
    "bonus walk": Rules.take_extra_walk,
    "pass": Rules.pass_cards,
    "give": Rules.give_to_agent,
    "city": Rules.choose_city,
    "train": Rules.take_train,
    "face": Rules.choose_face,
    "wild": Rules.spend_wild,
    "keep": Rules.keep_wilds,
    "agent": Rules.move_agents_token,
}
"""For each kind of move, the rule that makes it. It is given the seat, then the move's arguments."""
