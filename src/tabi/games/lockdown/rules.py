"""The rules, in the order of a turn: pooling, the roll, the square, the meeting."""

from itertools import groupby

from tabi.engine import Move
from tabi.games.lockdown import moves
from tabi.games.lockdown.moves import Moves
from tabi.games.lockdown.table import DEAD, Ints, Table

PASSING_GO, LANDING_ON_GO = 1, 2
AMULET_ROLL = 5
TRIES_TO_LEAVE = 2


class Rules(Table):
    __slots__ = ()

    def to_act(self) -> Ints:
        return self.acting

    def moves(self, seat: int) -> Moves:
        return self.legal if seat in self.acting else ()

    def apply(self, seat: int, move: Move) -> None:
        seat = self.acting[0]
        if move.kind == "roll":
            self.before, self.rolled, die = None, True, self.roll_die()
            if self.in_hospital[seat]:
                self.leave_hospital(seat, die)
            else:
                self.advance(seat, die)
            return
        before, luck = object.__new__(type(self)), self.rng.state
        before.set_like(self)
        if self.before is not None and self.before.acting[0] != seat:
            before.before = None
        self.choose(seat, move)
        self.before = before if self.rng.state == luck and self.result is None else None

    def can_take_back(self, seat: int) -> bool:
        """A choice can be undone until a die is rolled or somebody else moves."""
        return self.before is not None and seat in self.before.acting[:1]

    def undo(self, seat: int) -> None:
        assert self.before is not None
        self.set_like(self.before)
        self.events.append(("took_back", self.acting[0]))

    def choose(self, seat: int, move: Move) -> None:
        match move.kind:
            case "give":
                self.give_fortune(seat, move.args[0])
            case "name":
                self.name_player(seat, move.args[0])
            case "deflect":
                self.deflect(seat, move.args[0])
            case "accept":
                self.accept_loss(seat)
            case "mask":
                self.wear_mask(seat)
            case "hospital":
                self.go_to_hospital(seat)
            case _:
                self.pool_amulets(seat, move.kind)

    # The start of a turn

    def begin_turn(self, seat: int) -> None:
        self.turn, self.rolled, self.met = seat, False, False
        self.turns += 1
        self.acting, self.phase = (seat,), "roll"
        self.legal = moves.ROLL_OR_POOL if self.may_pool(seat) else moves.ONLY_ROLL

    def may_pool(self, seat: int) -> bool:
        return seat in self.amulets and len(self.amulets) > 1 and self.threat > 0

    def pool_amulets(self, seat: int, answer: str) -> None:
        """The proposal, or an answer to it. The other holders are asked clockwise."""
        self.events.append((answer, seat))
        if answer != "decline":
            self.pool += (seat,)
        elif seat == self.turn:
            self.carry_on()
            return
        order = self.game.clockwise[self.turn]
        for other in order[order.index(seat) + 1 :]:
            if other in self.amulets:
                self.ask(other, "pool", moves.JOIN_OR_DECLINE)
                return
        self.events.append(("pooled", *self.pool))
        if len(self.pool) > 1:
            self.give_up_amulets(*self.pool)
            self.change_threat(-min(self.threat, len(self.pool) - 1))
        self.pool = ()
        if self.rolled:
            self.carry_on()
        else:
            self.ask(self.turn, "roll", moves.ONLY_ROLL)

    def change_threat(self, change: int) -> None:
        self.threat += change
        self.events.append(("threat", self.turn, change, self.threat))

    # Rolling and moving

    def leave_hospital(self, seat: int, die: int) -> None:
        if die % 2 == 0:
            self.in_hospital[seat] = 0
            self.events.append(("recovered", seat))
            self.advance(seat, die)
            return
        self.in_hospital[seat] -= 1
        self.events.append(("waited", seat, die, self.in_hospital[seat]))
        if not self.in_hospital[seat]:
            self.lose(seat, 1, "hospital")
        self.met = True  # Being released to Just Visiting is no meeting.
        self.carry_on()

    def advance(self, seat: int, die: int) -> None:
        kinds = self.game.kinds
        self.squares[seat] = square = (self.squares[seat] + die) % len(kinds)
        self.events.append(("moved", seat, die, square))
        if square < die:  # It reached or passed GO.
            self.gain(seat, PASSING_GO if square else LANDING_ON_GO, "go")
            if not self.threat:
                self.end("lifted")
                return
            self.change_threat(-1)
        kind = kinds[square]
        if kind == "home":
            self.draw_scenario(seat, self.home or self.work)
        elif kind == "work":
            self.draw_scenario(seat, self.work or self.home)
        elif kind == "shrine":
            self.visit_shrine(seat)
        elif kind == "fortune":
            self.hear_fortune(seat)
        elif kind == "go_to_hospital":
            self.send_to_hospital(seat, 1)
        else:
            self.carry_on()

    # The squares

    def draw_scenario(self, seat: int, pile: list[int]) -> None:
        self.card = drawn = self.rng.take(pile)
        self.events.append(("card", seat, drawn))
        card = self.game.scenarios[drawn]
        kind = card.kind
        if kind == "self":
            self.due = ((seat, card.mood, "card"),)
        elif kind == "threat":
            self.change_threat(1)
            if self.threat >= self.game.panic_at:
                self.end("panic")
        elif kind == "everyone":
            self.due = tuple([(each, card.mood, "card") for each in self.living_from(seat)])
        elif kind == "other":
            others = moves.at_seats("name", self.living, seat)
            if len(others) > 1:
                self.ask(seat, "name", others)
                return
            if others:
                self.name_player(seat, others[0].args[0])
                return
        elif kind == "illness":
            die = self.roll_die()
            self.events.append(("illness", seat, die, die <= card.risk))
            if die <= card.risk:
                self.send_to_hospital(seat, 0)
                return
        else:
            self.masks[seat] += 1
        self.carry_on()

    def name_player(self, seat: int, other: int) -> None:
        assert self.card is not None
        self.events.append(("named", seat, other))
        self.due = ((other, self.game.scenarios[self.card].mood, "card"),)
        self.carry_on()

    def visit_shrine(self, seat: int) -> None:
        die = self.roll_die()
        blessed = die >= AMULET_ROLL and seat not in self.amulets
        if blessed:
            self.amulets += (seat,)
        self.events.append(("shrine", seat, die, blessed))
        if blessed and self.may_pool(seat) and self.game.revision > 1:
            self.ask(seat, "pool", moves.POOL_OR_DECLINE)
        else:
            self.carry_on()

    def hear_fortune(self, seat: int) -> None:
        die = self.roll_die()
        self.stake = -die if die % 2 else die
        self.events.append(("fortune", seat, die))
        if len(self.living) == 1:
            self.fortune_comes_true(seat, self.living * die)
        elif len(self.living) == die == 2:
            self.fortune_comes_true(seat, tuple(self.living_from(seat)))
        else:
            self.ask(seat, "fortune", moves.at_seats("give", self.living, None))

    def give_fortune(self, seat: int, to: int) -> None:
        self.given = given = (*self.given, to)
        left = abs(self.stake) - len(given)
        if not left:
            self.fortune_comes_true(seat, given)
        elif left == 1 and given.count(to) == len(given):
            self.legal = moves.at_seats("give", self.living, to)  # It takes at least two players.

    def fortune_comes_true(self, seat: int, given: Ints) -> None:
        point = 1 if self.stake > 0 else -1
        self.events.append(("shared", seat, point, *given))
        self.due = tuple([(each, point * len(list(run)), "fortune") for each, run in groupby(given)])
        self.given, self.stake = (), 0
        self.carry_on()

    # Hospital and masks

    def send_to_hospital(self, seat: int, cost: int) -> None:
        self.stake = -cost
        if self.masks[seat]:
            self.ask(seat, "mask", moves.MASK_OR_HOSPITAL)
        else:
            self.go_to_hospital(seat)

    def wear_mask(self, seat: int) -> None:
        self.masks[seat] -= 1
        self.stake = 0
        self.events.append(("mask", seat))
        self.carry_on()

    def go_to_hospital(self, seat: int) -> None:
        self.squares[seat], self.in_hospital[seat] = self.game.hospital, TRIES_TO_LEAVE
        self.events.append(("admitted", seat))
        cost, self.stake = -self.stake, 0
        if cost and self.met and self.game.revision > 1:
            self.due = ((seat, -cost, "meeting"),)
        elif cost:
            self.lose(seat, cost, "hospital")
        self.carry_on()

    # Mood and amulets

    def carry_on(self) -> None:
        """Change moods, hold the meeting and end the turn, stopping where someone must choose."""
        while self.due:
            seat, change, cause = self.due[0]
            if change < 0 and seat in self.amulets and len(self.living) > 1:
                self.ask(seat, "deflect", moves.at_seats("deflect", self.living, seat))
                return
            self.due = self.due[1:]
            if self.mood[seat] == DEAD:
                continue
            if change > 0:
                self.gain(seat, change, cause)
            else:
                self.lose(seat, -change, cause)
        if self.result is not None:
            return
        if not self.met and self.squares.count(self.squares[self.turn]) > 1 and (crowd := self.company()):
            self.meet(crowd)
        elif self.home or self.work:
            following = self.game.clockwise[self.turn][1]
            self.begin_turn(following if self.mood[following] != DEAD else self.living_from(following)[0])
        else:
            self.end("cards_out")

    def settle_one_point(self) -> str:
        seat, change, cause = self.due[0]
        self.due = self.due[1:] if change == -1 else ((seat, change + 1, cause), *self.due[1:])
        return cause

    def deflect(self, seat: int, other: int) -> None:
        self.settle_one_point()
        self.give_up_amulets(seat)
        self.events.append(("deflected", seat, other))
        self.due = ((other, -1, "amulet"), *self.due)
        self.carry_on()

    def accept_loss(self, seat: int) -> None:
        self.lose(seat, 1, self.settle_one_point())
        self.carry_on()

    # Meeting

    def company(self) -> list[int]:
        """Those who meet where the mover stands: two or more, the mover among them, or else nobody."""
        squares, here = self.squares, self.squares[self.turn]
        crowd = [
            each
            for each in self.living_from(self.turn)
            if squares[each] == here and not self.in_hospital[each]
        ]
        return crowd if len(crowd) > 1 and crowd[0] == self.turn else []

    def meet(self, crowd: list[int]) -> None:
        self.met = True
        self.events.append(("met", *crowd))
        mood_before = self.mood[:]
        for seat in crowd:
            self.gain(seat, 1, "meeting")
        while len(crowd) > 1:
            rolls = {seat: self.roll_die() for seat in crowd}
            self.events.append(("contest", self.turn, *[part for roll in rolls.items() for part in roll]))
            lowest = min(rolls.values())
            crowd = [seat for seat in crowd if rolls[seat] == lowest]
        self.send_to_hospital(crowd[0], self.mood[crowd[0]] - mood_before[crowd[0]])
