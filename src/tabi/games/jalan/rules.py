"""The rules, in the order of a round: research, vote, discussion, the numbers, decision."""

from collections.abc import Callable

from tabi.engine import Move, Result
from tabi.games.jalan import moves
from tabi.games.jalan.cards import BRAINSTORM, COFFEE, HYPE, INFLUENCE, MAMA, MANLY_VOICE, NO_CARD
from tabi.games.jalan.moves import Moves
from tabi.games.jalan.table import EVERYONE, NO_VOTE, NOBODY, Ints, Table


class Rules(Table):
    __slots__ = ()

    def to_act(self) -> Ints:
        return self.acting

    def moves(self, seat: int) -> Moves:
        if seat not in self.acting:
            return ()
        return self.legal or moves.placements(self.hands[seat])

    def apply(self, seat: int, move: Move) -> None:
        MAKE[move.kind](self, self.acting[0] if self.legal else seat, move.args[0])

    # 1. Research

    def research(self) -> None:
        self.round += 1
        self.events.append(("lead", self.leader, self.round))
        self.drawn = self.draw_destinations(3)
        self.ask(self.leader, "research", moves.DROP)

    def drop(self, seat: int, at: int) -> None:
        drawn = self.drawn
        self.note("dropped", seat, drawn[at])
        self.discards += ((drawn[at], seat),)
        self.offer(seat, drawn[:at] + drawn[at + 1 :])

    def offer(self, seat: int, options: Ints) -> None:
        self.options, self.drawn = options, ()
        self.events.append(("offer", seat, *options))
        self.ask_for_vote(self.leader)

    # 2. Vote

    def ask_for_vote(self, seat: int) -> None:
        if seat == self.away:
            self.after_vote(seat)
        else:
            self.ask(seat, "vote", moves.VOTE)

    def vote(self, seat: int, at: int) -> None:
        self.votes[seat] = at
        self.events.append(("vote", seat, self.options[at]))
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
            self.events.append(("placed", NOBODY, *placers))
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
        self.events.append(("called", NOBODY, card, *shown))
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
        self.events.append(("picked", leader, self.called, chosen, *others))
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
        self.events.append(("aim", owner, self.called, aim))
        self.open_mama_window()

    # Mama Says No

    def open_mama_window(self) -> None:
        """Everyone with any card is asked, so that being asked does not show who holds a Mama."""
        hands, away = self.hands, self.away
        self.asking = tuple(
            [seat for seat in self.game.after[self.chain[-1]] if hands[seat] and seat != away]
        )
        self.ask_about_mama()

    def ask_about_mama(self) -> None:
        if self.asking:
            seat = self.asking[0]
            self.ask(seat, "mama", moves.PASS_OR_NO if MAMA in self.hands[seat] else moves.ONLY_PASS)
        else:
            self.resolve_chain()

    def let_it_pass(self, seat: int, _: int) -> None:
        self.asking = self.asking[1:]
        self.ask_about_mama()

    def mama_says_no(self, seat: int, _: int) -> None:
        self.from_hand(seat, MAMA)
        self.events.append(("mama", seat, self.called if len(self.chain) == 1 else MAMA, self.chain[-1]))
        self.chain += (seat,)
        self.open_mama_window()

    def resolve_chain(self) -> None:
        """Last in, first out: the top Mama is spent, and sends the card beneath it back to its hand."""
        chain = self.chain
        while len(chain) > 1:
            owner, card = chain[-2], self.called if len(chain) == 2 else MAMA
            self.action_discards += ((MAMA, EVERYONE),)
            self.to_hand(owner, card)
            self.events.append(("cancelled", owner, card))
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
        self.events.append(("coffee", owner, target))
        self.return_card_of_the_absent()
        self.card_done()

    def return_card_of_the_absent(self) -> None:
        if self.away != NOBODY and self.face_down[self.away]:
            self.to_hand(self.away, self.face_down[self.away])
            self.face_down[self.away] = NO_CARD
            self.events.append(("returned", self.away))

    def brainstorm(self, owner: int, step: int) -> None:
        hands, face_down = self.hands, self.face_down
        self.hands, self.face_down = hands[-step:] + hands[:-step], face_down[-step:] + face_down[:-step]
        self.events.append(("brainstorm", owner, step))
        for seat in self.game.seats:
            self.note("passed", seat, face_down[seat], *hands[seat])
        self.return_card_of_the_absent()
        self.card_done()

    def the_hype(self, owner: int) -> None:
        self.events.append(("hype", owner))
        self.drawn = self.draw_destinations(3)
        self.discards += ((self.options[0], EVERYONE), (self.options[1], EVERYONE))
        self.options = ()
        self.votes = [NO_VOTE] * self.game.players
        self.discard_called_card()
        if len(self.drawn) == 3:
            self.ask(owner, "hype", moves.DROP)
        else:
            self.offer(owner, self.drawn)

    def influence(self, owner: int, target: int) -> None:
        tiles, seen_by = list(self.secret_tiles), list(self.seen_by)
        both = 1 << owner | 1 << target
        tiles[owner], tiles[target] = tiles[target], tiles[owner]
        seen_by[owner], seen_by[target] = seen_by[target] | both, seen_by[owner] | both
        self.secret_tiles, self.seen_by = tuple(tiles), tuple(seen_by)
        self.events.append(("influence", owner, target))
        self.note("tile", owner, tiles[owner], tiles[target])
        self.note("tile", target, tiles[target], tiles[owner])
        self.card_done()

    def manly_voice(self, owner: int) -> None:
        self.loudest = owner
        self.events.append(("manly_voice", owner, self.options[self.votes[owner]]))
        self.card_done()

    def ideas(self, owner: int) -> None:
        drawn = tuple(sorted(filter(None, [self.draw_action() for _ in range(3)])))
        self.events.append(("ideas", owner, len(drawn)))
        if len(drawn) == 3:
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
            self.note("kept", owner, *kept)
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

    def add_to_plan(self, at: int, how: str, seat: int) -> None:
        game, chosen = self.game, self.options[at]
        self.plan += (chosen,)
        self.discards += ((self.options[1 - at], EVERYONE),)
        self.events.append(("chosen", seat, chosen, how, self.votes.count(at), self.votes.count(1 - at)))
        self.options, self.votes = (), [NO_VOTE] * game.players
        self.away = self.loudest = NOBODY
        if self.round == game.rounds:
            self.endgame()
            return
        for drawer in (self.leader, *game.after[self.leader]):
            if card := self.draw_action():
                self.to_hand(drawer, card)
                self.notes.append(("drew", drawer, len(self.events), card))
        self.leader = (self.leader + 1) % game.players
        self.research()

    def endgame(self) -> None:
        seats = self.game.seats
        scores, ending = tuple(map(self.satisfaction, seats)), "most_satisfied"
        self.events.append(("reveal", NOBODY))
        if scores.count(max(scores)) > 1:
            self.plan += self.draw_destinations(1)
            self.events.append(("tie", NOBODY, self.plan[-1]))
            scores, ending = tuple(map(self.satisfaction, seats)), "tie_break"
        if scores.count(max(scores)) > 1:
            self.result = Result(scores, seats, "everybody_wins")
        else:
            self.result = Result(scores, (scores.index(max(scores)),), ending)
        self.events.append(("end", NOBODY))
        self.acting, self.phase, self.legal = (), "over", ()


MAKE: dict[str, Callable[[Rules, int, int], None]] = {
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
