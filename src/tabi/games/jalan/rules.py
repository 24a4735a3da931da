"""The rules, in the order of a round: research, vote, discussion, the numbers, decision."""

from bisect import insort
from collections.abc import Callable

from tabi.engine import Move, Result
from tabi.games.jalan import events as e
from tabi.games.jalan import moves
from tabi.games.jalan.figures import (
    BRAINSTORM,
    COFFEE,
    DRAWN_TO_CHOOSE,
    EVERYONE,
    HYPE,
    INFLUENCE,
    MAMA,
    MANLY_VOICE,
    NO_CARD,
    NO_VOTE,
    NOBODY,
    Ending,
)
from tabi.games.jalan.moves import Moves
from tabi.games.jalan.state import Ints, Position


class Rules(Position):
    __slots__ = ()

    def moves(self, seat: int) -> Moves:
        if seat not in self.acting:
            return ()
        return self.legal or moves.placements(self.hands[seat])

    def apply(self, seat: int, move: Move) -> None:
        MAKE[move.kind](self, seat, *move.args)

    def pause(self, seat: int) -> bool:
        return self.phase == "mama" and seat in self.acting

    # 1. Research

    def research(self) -> None:
        self.round += 1
        self.events.append(e.RoundBegan(self.leader, self.round))
        self.drawn = self.draw_destinations(DRAWN_TO_CHOOSE)
        self.ask(self.leader, "research", moves.DROP)

    def drop(self, seat: int, at: int) -> None:
        drawn = self.drawn
        self.tell_only(e.Dropped(seat, drawn[at]))
        self.discards += ((drawn[at], seat),)
        self.offer(seat, drawn[:at] + drawn[at + 1 :])

    def offer(self, seat: int, options: Ints) -> None:
        self.options, self.drawn = options, ()
        self.events.append(e.Offered(seat, options))
        self.ask_for_vote(self.leader)

    # 2. Vote

    def ask_for_vote(self, seat: int) -> None:
        if seat == self.away:
            self.after_vote(seat)
        else:
            self.ask(seat, "vote", moves.VOTE)

    def vote(self, seat: int, at: int) -> None:
        self.votes[seat] = at
        self.events.append(e.Voted(seat, self.options[at], at))
        self.after_vote(seat)

    def after_vote(self, seat: int) -> None:
        following = (seat + 1) % self.game.players
        if following != self.leader:
            self.ask_for_vote(following)
        elif self.called == HYPE:
            self.call_next_number()
        else:
            self.acting, self.phase, self.legal = self.game.seats, "discussion", ()

    # 3. Discussion

    def place(self, seat: int, card: int) -> None:
        self.face_down[seat] = card
        acting = self.acting
        at = acting.index(seat)
        self.acting = acting[:at] + acting[at + 1 :]
        if not self.acting:
            placers = [owner for owner in self.game.seats if self.face_down[owner]]
            for owner in placers:
                self.from_hand(owner, self.face_down[owner])
            self.events.append(e.Placed(tuple(placers)))
            self.call_next_number()

    def call_next_number(self) -> None:
        face_down = self.face_down
        self.chain, self.aim = (), None
        self.called = card = min(filter(None, face_down), default=NO_CARD)
        if card == NO_CARD:
            self.decision()
            return
        shown = tuple([seat for seat in self.game.seats if face_down[seat] == card])
        for seat in shown:
            face_down[seat] = NO_CARD
        self.events.append(e.Called(card, shown))
        if len(shown) == 1:
            self.activate(shown[0])
        else:
            self.shown = shown
            self.ask(self.leader, "pick", moves.picks(shown))

    def pick_among_duplicates(self, leader: int, chosen: int) -> None:
        others = [seat for seat in self.shown if seat != chosen]
        for seat in others:
            self.to_hand(seat, self.called)
        self.shown = ()
        self.events.append(e.Picked(leader, self.called, chosen, tuple(others)))
        self.activate(chosen)

    def activate(self, owner: int) -> None:
        self.chain = (owner,)
        if self.called == COFFEE and self.game.revision > 1:
            self.ask(owner, "aim", moves.targets(self.game.players, NOBODY))
        elif self.called in (COFFEE, INFLUENCE):
            self.ask(owner, "aim", moves.targets(self.game.players, owner))
        elif self.called == BRAINSTORM:
            self.ask(owner, "aim", moves.ROTATE)
        else:
            self.open_mama_window()

    def take_aim(self, owner: int, aim: int) -> None:
        self.aim = aim
        self.events.append(e.Aimed(owner, self.called, aim))
        self.open_mama_window()

    # Mama Says No

    def may_say_no(self) -> Ints:
        """Everyone with any card is asked, so that being asked does not show who holds a Mama."""
        hands, away = self.hands, self.away
        return tuple([seat for seat in self.game.after[self.chain[-1]] if hands[seat] and seat != away])

    def open_mama_window(self) -> None:
        self.asking = self.may_say_no()
        self.ask_about_mama()

    def ask_about_mama(self) -> None:
        if self.asking:
            seat = self.asking[0]
            self.ask(seat, "mama", moves.PASS_OR_NO if MAMA in self.hands[seat] else moves.ONLY_PASS)
        else:
            self.resolve_chain()

    def let_it_pass(self, seat: int) -> None:
        self.asking = self.asking[1:]
        self.ask_about_mama()

    def mama_says_no(self, seat: int) -> None:
        self.from_hand(seat, MAMA)
        card = self.called if len(self.chain) == 1 else MAMA
        self.events.append(e.SaidNo(seat, card, self.chain[-1], len(self.chain) % 2 == 0))
        self.chain += (seat,)
        self.open_mama_window()

    def resolve_chain(self) -> None:
        """Last in, first out: the top Mama is spent, and sends the card beneath it back to its hand."""
        chain = self.chain
        while len(chain) > 1:
            owner, card = chain[-2], self.called if len(chain) == 2 else MAMA
            self.action_discards += ((MAMA, EVERYONE),)
            self.to_hand(owner, card)
            self.events.append(e.Cancelled(owner, card, len(chain) - 2))
            chain = chain[:-2]
        self.chain = chain
        if chain:
            self.take_effect(chain[0])
        else:
            self.call_next_number()

    # The action cards

    def take_effect(self, owner: int) -> None:
        card, aim = self.called, self.aim or 0
        if card == COFFEE:
            self.go_grab_our_coffee(owner, aim)
        elif card == BRAINSTORM:
            self.brainstorm(owner, aim)
        elif card == HYPE:
            self.the_hype(owner)
        elif card == INFLUENCE:
            self.influence(owner, aim)
        elif card == MANLY_VOICE:
            self.manly_voice(owner)
        else:
            self.ideas(owner)

    def discard_called_card(self) -> None:
        self.action_discards += ((self.called, EVERYONE),)
        self.chain = ()

    def card_done(self) -> None:
        self.discard_called_card()
        self.call_next_number()

    def go_grab_our_coffee(self, owner: int, target: int) -> None:
        self.away = target
        self.votes[target] = NO_VOTE
        self.events.append(e.SentForCoffee(owner, target))
        self.return_card_of_the_absent()
        self.card_done()

    def return_card_of_the_absent(self) -> None:
        if self.away != NOBODY and self.face_down[self.away]:
            self.to_hand(self.away, self.face_down[self.away])
            self.face_down[self.away] = NO_CARD
            self.events.append(e.Returned(self.away))

    def brainstorm(self, owner: int, step: int) -> None:
        hands, face_down = self.hands, self.face_down
        self.hands, self.face_down = hands[-step:] + hands[:-step], face_down[-step:] + face_down[:-step]
        seats = self.game.seats
        self.events.append(e.Brainstormed(owner, step, seats[step:] + seats[:step]))
        for seat in seats:
            self.tell_only(e.PassedOn(seat, face_down[seat], hands[seat]))
        self.return_card_of_the_absent()
        self.card_done()

    def the_hype(self, owner: int) -> None:
        self.events.append(e.Hyped(owner))
        self.drawn = self.draw_destinations(DRAWN_TO_CHOOSE)
        self.discards += ((self.options[0], EVERYONE), (self.options[1], EVERYONE))
        self.options = ()
        self.votes = [NO_VOTE] * self.game.players
        self.discard_called_card()
        if len(self.drawn) == DRAWN_TO_CHOOSE:
            self.ask(owner, "hype", moves.DROP)
        else:
            self.offer(owner, self.drawn)

    def influence(self, owner: int, target: int) -> None:
        tiles, seen_by = list(self.secret_tiles), list(self.seen_by)
        both = {owner, target}
        tiles[owner], tiles[target] = tiles[target], tiles[owner]
        seen_by[owner], seen_by[target] = seen_by[target] | both, seen_by[owner] | both
        self.secret_tiles, self.seen_by = tuple(tiles), tuple(seen_by)
        self.events.append(e.Influenced(owner, target))
        self.tell_only(e.SwappedTile(owner, tiles[owner], tiles[target]))
        self.tell_only(e.SwappedTile(target, tiles[target], tiles[owner]))
        self.card_done()

    def manly_voice(self, owner: int) -> None:
        self.loudest = owner
        self.events.append(e.Insisted(owner, self.options[self.votes[owner]]))
        self.card_done()

    def ideas(self, owner: int) -> None:
        drawn = tuple(sorted(filter(None, [self.draw_action() for _ in range(DRAWN_TO_CHOOSE)])))
        self.events.append(e.HadIdeas(owner, len(drawn), min(len(drawn), DRAWN_TO_CHOOSE - 1)))
        if len(drawn) == DRAWN_TO_CHOOSE:
            self.drawn = drawn
            self.ask(owner, "ideas", moves.discards(drawn))
        else:
            self.keep_ideas(owner, drawn)

    def discard_an_idea(self, owner: int, card: int) -> None:
        at = self.drawn.index(card)
        self.action_discards += ((card, owner),)
        self.keep_ideas(owner, self.drawn[:at] + self.drawn[at + 1 :])

    def keep_ideas(self, owner: int, kept: Ints) -> None:
        self.drawn = ()
        if kept:
            self.hands[owner] = tuple(sorted(self.hands[owner] + kept))
            self.tell_only(e.Kept(owner, kept))
        self.card_done()

    # 4. Decision

    def decision(self) -> None:
        first, second = self.votes.count(0), self.votes.count(1)
        if self.loudest != NOBODY:
            self.add_to_plan(self.votes[self.loudest], "voice", self.loudest)
        elif first != second:
            self.add_to_plan(0 if first > second else 1, "votes", NOBODY)
        else:
            self.ask(self.leader, "decision", moves.DECIDE)

    def break_tie(self, leader: int, at: int) -> None:
        self.add_to_plan(at, "leader", leader)

    def add_to_plan(self, at: int, how: e.How, seat: int) -> None:
        game, chosen = self.game, self.options[at]
        self.extend_plan(chosen)
        self.discards += ((self.options[1 - at], EVERYONE),)
        self.events.append(
            e.Chosen(seat, chosen, how, self.votes.count(at), self.votes.count(1 - at), self.totals)
        )
        self.options, self.votes = (), [NO_VOTE] * game.players
        self.away = self.loudest = NOBODY
        if self.round == game.rounds:
            self.endgame()
            return
        for drawer in (self.leader, *game.after[self.leader]):
            if card := self.draw_action():
                self.to_hand(drawer, card)
                self.tell_only(e.Drew(drawer, card))
        self.leader = (self.leader + 1) % game.players
        self.research()

    # The end

    def endgame(self) -> None:
        self.events.append(e.Revealed(self.secret_tiles, self.scores()))
        self.result = self.name_winners(self.game.seats, None)
        self.acting, self.phase, self.legal = (), "over", ()

    def decide_among(self, seats: Ints) -> Result:
        """Only a tie between these seats adds a destination, so the scores can change."""
        self.events.pop()
        if not isinstance(self.events[-1], e.Tied):
            return self.name_winners(seats, None)
        self.events.pop()
        return self.name_winners(seats, self.shorten_plan())

    def name_winners(self, seats: Ints, drawn: int | None) -> Result:
        """`drawn` is the destination that breaks a tie, if it is already off the deck."""
        ending: Ending = "most_satisfied"
        if len(self.most_satisfied(seats)) > 1:
            self.extend_plan(self.draw_destinations(1)[0] if drawn is None else drawn)
            ending = "everybody_wins" if len(self.most_satisfied(seats)) > 1 else "tie_break"
            self.events.append(e.Tied(self.plan[-1], self.totals, self.scores()))
        elif drawn is not None:
            insort(self.deck, drawn)
        winners = seats if ending == "everybody_wins" else self.most_satisfied(seats)
        self.events.append(e.Ended(ending, winners, max(map(self.satisfaction, winners), default=0)))
        return Result(self.scores(), winners, ending)

    def scores(self) -> Ints:
        return tuple(map(self.satisfaction, self.game.seats))

    def most_satisfied(self, seats: Ints) -> Ints:
        best = max(map(self.satisfaction, seats), default=0)
        return tuple([seat for seat in seats if self.satisfaction(seat) == best])


MAKE: dict[str, Callable[..., None]] = {
    "drop": Rules.drop,
    "vote": Rules.vote,
    "place": Rules.place,
    "pick": Rules.pick_among_duplicates,
    "aim": Rules.take_aim,
    "pass": Rules.let_it_pass,
    "mama": Rules.mama_says_no,
    "discard": Rules.discard_an_idea,
    "decide": Rules.break_tie,
}
"""For each kind of move, the rule that makes it. It is given the seat, then the move's arguments."""
