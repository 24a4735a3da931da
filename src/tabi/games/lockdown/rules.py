"""The rules, in the order of a turn: pooling, the roll, the square, the meeting."""

from collections.abc import Callable
from itertools import groupby

from tabi.engine import Move, Result
from tabi.games.lockdown import events as e
from tabi.games.lockdown import moves
from tabi.games.lockdown.figures import (
    AMULET_ROLL,
    DEAD,
    LANDING_ON_GO,
    PASSING_GO,
    TRIES_TO_LEAVE,
    Cause,
    Ending,
)
from tabi.games.lockdown.moves import Moves
from tabi.games.lockdown.state import Due, Position, Seats
from tabi.games.lockdown.take_back import snapshot


class Rules(Position):
    __slots__ = ()

    def moves(self, seat: int) -> Moves:
        return self.legal if seat in self.acting else ()

    def apply(self, seat: int, move: Move) -> None:
        if move is moves.ROLL:  # The commonest move, and one that can never be taken back.
            self.before = None
            self.roll(seat)
            return
        before, luck = snapshot(self, seat), self.rng.state
        MAKE[move.kind](self, seat, *move.args)
        self.before = before if self.rng.state == luck and self.result is None else None

    # The start of a turn

    def begin_turn(self, seat: int) -> None:
        self.turn, self.rolled, self.met = seat, False, False
        self.turns += 1
        self.acting, self.phase = (seat,), "roll"
        self.legal = moves.ROLL_OR_POOL if seat in self.amulets and self.may_pool() else moves.ONLY_ROLL

    # Pooling amulets

    def may_pool(self) -> bool:
        return len(self.amulets) > 1 and self.threat > 0

    def propose_pool(self, seat: int) -> None:
        self.pool = (seat,)
        self.events.append(e.PoolProposed(seat))
        self.ask_next_holder(seat)

    def join_pool(self, seat: int) -> None:
        self.pool += (seat,)
        self.events.append(e.Joined(seat))
        self.ask_next_holder(seat)

    def decline_pool(self, seat: int) -> None:
        self.events.append(e.Declined(seat))
        if self.pool:
            self.ask_next_holder(seat)
        else:
            self.carry_on()

    def ask_next_holder(self, after: int) -> None:
        order = self.game.clockwise[self.turn]
        for other in order[order.index(after) + 1 :]:
            if other in self.amulets:
                self.ask(other, "pool", moves.JOIN_OR_DECLINE)
                return
        self.pool_amulets()

    def pool_amulets(self) -> None:
        pool, self.pool = self.pool, ()
        self.events.append(e.Pooled(pool, len(pool) > 1))
        if len(pool) > 1:
            self.give_up_amulets(*pool)
            self.change_threat(-min(self.threat, len(pool) - 1))
        if self.rolled:
            self.carry_on()
        else:
            self.ask(self.turn, "roll", moves.ONLY_ROLL)

    def change_threat(self, change: int) -> None:
        self.threat += change
        self.events.append(e.ThreatChanged(self.turn, change, self.threat))

    # Rolling and moving

    def roll(self, seat: int) -> None:
        self.rolled = True
        if self.in_hospital[seat]:
            self.leave_hospital(seat, self.roll_die())
        elif self.game.second_edition:
            self.roll_two_dice(seat)
        else:
            self.advance(seat, self.roll_die())

    def roll_two_dice(self, seat: int) -> None:
        low, high = sorted((self.roll_die(), self.roll_die()))
        self.events.append(e.Rolled(seat, (low, high)))
        if low == high:
            self.walk(seat, low)
        else:
            self.dice = (low, high)
            self.ask(seat, "walk", (moves.WALK[low], moves.WALK[high]))

    def walk(self, seat: int, die: int) -> None:
        self.dice = ()
        self.advance(seat, die, e.Walked)

    def leave_hospital(self, seat: int, die: int) -> None:
        if die % 2 == 0:
            self.in_hospital[seat] = 0
            self.events.append(e.Recovered(seat))
            self.advance(seat, die)
            return
        self.in_hospital[seat] -= 1
        self.events.append(e.Waited(seat, die, self.in_hospital[seat]))
        if not self.in_hospital[seat]:
            self.lose(seat, 1, "hospital")
        self.met = True  # Being released to Just Visiting is no meeting.
        self.carry_on()

    def advance(self, seat: int, die: int, event: type[e.Moved | e.Walked] = e.Moved) -> None:
        path = self.game.ahead[self.squares[seat]][:die]
        self.squares[seat] = square = path[-1]
        self.events.append(event(seat, die, path))
        if square < die:  # It reached or passed GO.
            self.gain(seat, PASSING_GO if square else LANDING_ON_GO, "go")
            if not self.threat:
                self.end("lifted")
                return
            self.change_threat(-1)
        kind = self.game.kinds[square]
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
        card = self.game.scenarios[drawn]
        kind = card.kind
        if kind == "mask":
            self.masks[seat] += 1
        self.events.append(e.CardDrawn(seat, drawn, self.masks[seat]))
        if kind == "self":
            self.due = (Due(seat, card.mood, "card"),)
        elif kind == "threat":
            self.raise_threat()
        elif kind == "either":
            if card.mood < 0 or self.threat:
                self.ask(seat, "either", moves.MOOD_OR_THREAT)
                return
            self.due = (Due(seat, card.mood, "card"),)
        elif kind == "everyone":
            self.due = tuple([Due(each, card.mood, "card") for each in self.living_from(seat)])
        elif kind == "other":
            others = moves.at_seats("name", self.living, seat)
            if len(others) > 1:
                self.ask(seat, "name", others)
                return
            if others:
                self.name_player(seat, *others[0].args)
                return
        elif kind == "illness":
            die = self.roll_die()
            self.events.append(e.IllnessRolled(seat, die, die <= card.risk))
            if die <= card.risk:
                self.send_to_hospital(seat, 0)
                return
        self.carry_on()

    def raise_threat(self) -> None:
        self.change_threat(1)
        if self.threat >= self.game.panic_at:
            self.end("panic")

    def take_the_mood(self, seat: int) -> None:
        self.events.append(e.Chose(seat, "mood"))
        self.due = (Due(seat, self.card_mood(), "card"),)
        self.carry_on()

    def shift_the_threat(self, seat: int) -> None:
        self.events.append(e.Chose(seat, "threat"))
        if self.card_mood() > 0:
            self.change_threat(-1)
        else:
            self.raise_threat()
        self.carry_on()

    def name_player(self, seat: int, other: int) -> None:
        self.events.append(e.Named(seat, other))
        self.due = (Due(other, self.card_mood(), "card"),)
        self.carry_on()

    def visit_shrine(self, seat: int) -> None:
        die, held = self.roll_die(), seat in self.amulets
        outcome: e.ShrineOutcome = "nothing" if die < AMULET_ROLL else "has_one" if held else "amulet"
        self.events.append(e.ShrineVisited(seat, die, outcome, held or outcome == "amulet"))
        if outcome == "amulet":
            self.amulets += (seat,)
            if self.may_pool() and self.game.revision > 1:
                self.ask(seat, "pool", moves.POOL_OR_DECLINE)
                return
        self.carry_on()

    def hear_fortune(self, seat: int) -> None:
        die = self.roll_die()
        self.stake = -die if die % 2 else die
        self.events.append(e.FortuneHeard(seat, die, self.stake))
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

    def fortune_comes_true(self, seat: int, given: Seats) -> None:
        point = 1 if self.stake > 0 else -1
        self.events.append(e.Shared(seat, point, given))
        self.due = tuple([Due(each, point * len(list(run)), "fortune") for each, run in groupby(given)])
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
        self.events.append(e.MaskWorn(seat, self.masks[seat]))
        self.carry_on()

    def go_to_hospital(self, seat: int) -> None:
        self.squares[seat], self.in_hospital[seat] = self.game.hospital, TRIES_TO_LEAVE
        self.events.append(e.Admitted(seat, self.game.hospital, TRIES_TO_LEAVE))
        cost, self.stake = -self.stake, 0
        if cost and self.met and self.game.revision > 1:
            self.due = (Due(seat, -cost, "meeting"),)
        elif cost:
            self.lose(seat, cost, "hospital")
        self.carry_on()

    # The rest of a turn

    def carry_on(self) -> None:
        """Change moods, hold the meeting and end the turn, stopping where someone must choose."""
        while self.due:
            due = self.due[0]
            if due.change < 0 and due.seat in self.amulets and len(self.living) > 1:
                self.ask(due.seat, "deflect", moves.at_seats("deflect", self.living, due.seat))
                return
            self.due = self.due[1:]
            if self.mood[due.seat] == DEAD:
                continue
            if due.change > 0:
                self.gain(due.seat, due.change, due.cause)
            else:
                self.lose(due.seat, -due.change, due.cause)
        if self.result is not None:
            return
        if not self.met and self.squares.count(self.squares[self.turn]) > 1 and (crowd := self.company()):
            self.meet(crowd)
        elif self.home or self.work:
            following = self.game.clockwise[self.turn][1]
            self.begin_turn(following if self.mood[following] != DEAD else self.living_from(following)[0])
        else:
            self.end("cards_out")

    # Deflecting

    def settle_one_point(self) -> Cause:
        due, rest = self.due[0], self.due[1:]
        self.due = rest if due.change == -1 else (Due(due.seat, due.change + 1, due.cause), *rest)
        return due.cause

    def deflect(self, seat: int, other: int) -> None:
        self.settle_one_point()
        self.give_up_amulets(seat)
        self.events.append(e.Deflected(seat, other))
        self.due = (Due(other, -1, "amulet"), *self.due)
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
        self.events.append(e.Met(tuple(crowd)))
        mood_before = self.mood[:]
        for seat in crowd:
            self.gain(seat, 1, "meeting")
        while len(crowd) > 1:
            dice = tuple([self.roll_die() for _ in crowd])
            self.events.append(e.Contest(self.turn, tuple(crowd), dice))
            lowest = min(dice)
            crowd = [seat for at, seat in enumerate(crowd) if dice[at] == lowest]
        self.send_to_hospital(crowd[0], self.mood[crowd[0]] - mood_before[crowd[0]])

    # Mood and dying

    def gain(self, seat: int, points: int, cause: Cause) -> None:
        old, most = self.mood[seat], self.game.max_mood
        self.mood[seat] = new = old + points if old + points < most else most
        self.events.append(e.MoodChanged(seat, new - old, new, cause))

    def lose(self, seat: int, points: int, cause: Cause) -> None:
        """A loss that is past deflecting."""
        if self.lower_mood(seat, points, cause):
            self.grieve(seat)
            if not self.living:
                self.end("all_dead")

    def lower_mood(self, seat: int, points: int, cause: Cause) -> bool:
        """Whether the player died of it."""
        old = self.mood[seat]
        self.mood[seat] = new = old - points if old >= points else DEAD
        self.events.append(e.MoodChanged(seat, new - old, new, cause))
        if new == DEAD:
            self.living = tuple([each for each in self.living if each != seat])
            self.masks[seat] = self.in_hospital[seat] = 0
            self.give_up_amulets(seat)
            self.events.append(e.Died(seat))
        return new == DEAD

    def grieve(self, dead: int) -> None:
        """Each death costs all the living a point, and so may spread."""
        if self.game.revision == 1:
            deaths = 1
            while deaths:
                deaths += sum([self.lower_mood(each, 1, "grief") for each in self.living_from(self.turn)]) - 1
            return
        # The points of an earlier death are settled first, and those of the card or fortune last.
        at = sum([due.cause == "grief" for due in self.due])
        grief = [Due(each, -1, "grief") for each in self.living_from(self.turn)]
        self.due = tuple([due for due in (*self.due[:at], *grief, *self.due[at:]) if due.seat != dead])

    # The end

    def end(self, ending: Ending) -> None:
        self.result = self.name_winners(ending, self.game.seats)
        self.acting, self.phase, self.legal, self.due = (), "over", (), ()

    def decide_among(self, seats: Seats) -> Result:
        ended = self.events.pop()
        assert isinstance(ended, e.Ended)
        if isinstance(self.events[-1], e.TieBroken):
            self.events.pop()
        return self.name_winners(ended.ending, seats)

    def name_winners(self, ending: Ending, seats: Seats) -> Result:
        best = max((self.mood[seat] for seat in seats), default=DEAD)
        living = () if ending == "panic" else self.living
        happiest = tuple(seat for seat in living if seat in seats and self.mood[seat] == best)
        if len(happiest) > 1 and self.game.second_edition:
            happiest = self.break_tie(happiest)
        self.events.append(e.Ended(ending, happiest, best))
        return Result(tuple(self.mood), happiest, ending)

    def break_tie(self, tied: Seats) -> Seats:
        furthest = max(self.squares[seat] for seat in tied)
        winners = tuple(seat for seat in tied if self.squares[seat] == furthest)
        if winners != tied:
            self.events.append(e.TieBroken(tied, winners))
        return winners


MAKE: dict[str, Callable[..., None]] = {
    "roll": Rules.roll,
    "walk": Rules.walk,
    "mood": Rules.take_the_mood,
    "threat": Rules.shift_the_threat,
    "pool": Rules.propose_pool,
    "join": Rules.join_pool,
    "decline": Rules.decline_pool,
    "name": Rules.name_player,
    "give": Rules.give_fortune,
    "deflect": Rules.deflect,
    "accept": Rules.accept_loss,
    "mask": Rules.wear_mask,
    "hospital": Rules.go_to_hospital,
}
"""For each kind of move, the rule that makes it. It is given the seat, then the move's arguments."""
