"""People and bots at one keyboard."""

import random
import time
from pathlib import Path

from tabi.bots import Bot, bot
from tabi.cli._saves import Save
from tabi.cli._screen import Screen, verdict
from tabi.content import fold
from tabi.engine import TAKE_BACK, Move, Rng
from tabi.engine.record import perform
from tabi.errors import IllegalMove
from tabi.words.cells import fit, width

HELP = """Type a move's number, or its notation in [brackets]. Enter alone makes the only move.
hint: what a bot would do   back: take your move back   log: the game so far
board: draw it again        quit: save and stop, as Ctrl-C does"""
BACK = ("back", "undo", TAKE_BACK)
BOT_PACE, BOT_PAUSE = 0.15, (0.4, 0.8)
"""Seconds for a bot's move, and for one whose speed could give a card away."""
LABEL_CELLS = 46


class Stop(Exception):
    """The player asked to stop."""


class Sitting:
    def __init__(self, save: Save, path: Path, screen: Screen) -> None:
        self.save, self.path, self.screen = save, path, screen
        self.state = save.replay()
        self.names = save.game.seat_names(save.names)
        self.people = [seat for seat, name in enumerate(save.bots) if name is None]
        self.looking = self.people[0] if len(self.people) == 1 else None
        """Whose eyes the screen is for. `None` is everyone's."""
        self.last_mover: int | None = None
        self.told = {seat: self.state.log(seat)[:-10] for seat in (None, *self.people)}
        """The log as far as each reader has seen it, without names. A resumed game retells a little."""

    def run(self) -> None:
        state = self.state
        while state.result is None:
            waiting = [seat for seat in state.to_act() if seat in self.people]
            if not waiting:
                self.bot_moves(state.to_act()[0])
            elif self.call(seat := self.last_mover if self.last_mover in waiting else waiting[0]):
                self.person_moves(seat)
        self.save.save(self.path)
        if len(self.people) > 1 and self.looking is not None:
            self.screen.wipe()
            self.told[None], self.looking = state.log(None)[:-12], None
        self.tell_news()
        self.screen.say()
        self.screen.picture(state.draw(self.looking, self.names))
        self.screen.say()
        for line in verdict(state.result, self.names):
            self.screen.say(line, "bold")

    def make(self, seat: int, move: str) -> None:
        perform(self.state, seat, move)
        self.save.add(seat, move)

    def tell_news(self) -> None:
        old, now = self.told[self.looking], self.state.log(self.looking)
        same = next(
            (at for at, pair in enumerate(zip(old, now, strict=False)) if pair[0] != pair[1]), len(old)
        )
        for line in self.state.log(self.looking, self.names)[same:]:
            self.screen.say(line)
        self.told[self.looking] = now

    def adviser(self, level: str) -> Bot:
        """Seeded by the move's number, so that a resumed game goes as it would have."""
        return bot(level, Rng(~self.save.seed - len(self.save.moves)).seed())

    def bot_moves(self, seat: int) -> None:
        self.tell_news()
        ready_at = time.monotonic() + (random.uniform(*BOT_PAUSE) if self.state.pause(seat) else BOT_PACE)
        self.make(seat, self.adviser(self.save.bots[seat] or "greedy").choose(self.state, seat))
        if self.screen.live:
            time.sleep(max(0, ready_at - time.monotonic()))

    def call(self, seat: int) -> bool:
        """Hand the keyboard over, if there is anything to hide. False if the last player took a move back."""
        if seat == self.looking:
            return True
        state = self.state
        if self.looking is not None:
            self.screen.wipe()
            self.looking = None
        anonymous = {"seat": None}
        if state.view(seat) | anonymous == state.view(None) | anonymous:
            return True
        regretful = (
            self.last_mover if self.last_mover is not None and state.can_take_back(self.last_mover) else None
        )
        if regretful is not None:
            self.screen.say(f"({self.names[regretful]} may still type 'back'.)", "dim")
        self.save.save(self.path)
        answer = fold(self.screen.ask(f"Pass the keyboard to {self.names[seat]}, then press Enter. "))
        if answer == "quit":
            raise Stop
        if answer in BACK and regretful is not None:
            self.make(regretful, TAKE_BACK)
            return False
        self.looking = seat
        return True

    def person_moves(self, seat: int) -> None:
        state, screen = self.state, self.screen
        legal = list(state.moves(seat))
        if len(self.people) == len(legal) == 1 and state.pause(seat):
            self.make(seat, legal[0])  # The question is only a disguise, and bots are not watching the clock.
            return
        self.save.save(self.path)
        self.tell_news()
        self.show(seat, legal)
        while True:
            answer = screen.ask(f"{self.names[seat]}> ")
            word = fold(answer)
            try:
                if move := _move_meant(word, legal):
                    self.make(seat, move)
                    self.last_mover = seat
                    return
                if word in BACK:
                    # With nothing hidden there is no hand-over, so the last mover asks at the next prompt.
                    asker = self.last_mover if self.looking is None else None
                    self.make(seat if asker is None else asker, TAKE_BACK)
                    return
                self.answer(seat, word, legal)
            except IllegalMove as error:
                screen.say(str(error), "red")

    def answer(self, seat: int, word: str, legal: list[Move]) -> None:
        """Reply to anything that is not a move."""
        state, screen = self.state, self.screen
        if word in ("quit", "q", "exit"):
            raise Stop
        if word in ("help", "?", ""):
            screen.say(HELP)
        elif word == "board":
            self.show(seat, legal)
        elif word == "log":
            screen.say("\n".join(state.log(self.looking, self.names)))
        elif word == "hint":
            adviser = self.adviser("expert")
            move = adviser.choose(state, seat)
            screen.say(
                f"{state.label(seat, move, self.names)} [{move}]. {adviser.explain(state, seat, move)}"
            )
        elif word.isdecimal() and _numbered(legal):
            raise IllegalMove(f"Choose a number from 1 to {len(legal)}, or type 'help'.")
        else:
            state.copy().play(seat, word)  # Raises, with the game's own reason.

    def show(self, seat: int, legal: list[Move]) -> None:
        self.screen.say()
        self.screen.picture(self.state.draw(self.looking, self.names))
        self.screen.say()
        labels = [self.state.label(seat, move, self.names) for move in legal]
        cells = min(LABEL_CELLS, max(map(width, labels)))
        for number, (move, label) in enumerate(zip(legal, labels, strict=True), 1):
            words = "" if label == move else f"{fit(label, max(cells, width(label)))}  "
            self.screen.say(f"{f'{number}.' if _numbered(legal) else '':>4} {words}[{move}]")


def _numbered(legal: list[Move]) -> bool:
    """Moves whose notation is itself a number are not numbered again."""
    return not any(move.isdecimal() for move in legal)


def _move_meant(word: str, legal: list[Move]) -> Move | None:
    ways = {fold(move): move for move in legal} | {f"[{fold(move)}]": move for move in legal}
    if _numbered(legal):
        ways |= {str(number): move for number, move in enumerate(legal, 1)}
    return legal[0] if not word and len(legal) == 1 else ways.get(word)
