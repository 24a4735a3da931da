"""People and bots at one keyboard."""

import random
import time
from pathlib import Path

from tabi.bots import Bot, bot, hint
from tabi.bots.entrants import blaming, is_outside
from tabi.cli._saves import Save
from tabi.cli._screen import Screen, final_scores
from tabi.content import fold
from tabi.engine import TAKE_BACK, Move, Rng
from tabi.engine.game_log import logged_steps
from tabi.engine.record import perform
from tabi.errors import IllegalMove
from tabi.words import msg, spoken
from tabi.words.cells import fit, width

BACK = ("back", "undo", TAKE_BACK)
BOT_PACE, BOT_PAUSE = 0.15, (0.4, 0.8)
"""Seconds for a bot's move, and for one whose speed could give a card away."""
LABEL_CELLS = 46
RETOLD_ON_RESUMING, RETOLD_AT_THE_END = 10, 12
"""Lines of the log."""


class Quit(Exception):
    """The player asked to stop."""


class TerminalGame:
    def __init__(self, save: Save, path: Path, screen: Screen) -> None:
        self.save, self.path, self.screen = save, path, screen
        *_, (self.state, self.log) = logged_steps(save)
        self.names = save.game.seat_names(save.names)
        self.people = [seat for seat, name in enumerate(save.bots) if name is None]
        self.reader = self.people[0] if len(self.people) == 1 else None
        """Whose eyes the screen is for. `None` is everyone's."""
        self.outside_bots: dict[int, Bot] = {}
        """They last the whole game, as in the lab, since they may remember things."""
        self.last_mover: int | None = None
        self.lines_told = {
            seat: len(self.log_for(seat)[:-RETOLD_ON_RESUMING]) for seat in (None, *self.people)
        }
        """How much of the log each reader has seen."""

    def run(self) -> None:
        state = self.state
        while state.result is None:
            waiting = [seat for seat in state.to_act() if seat in self.people]
            if not waiting:
                self.bot_moves(state.to_act()[0])
            elif self.pass_keyboard(seat := self.last_mover if self.last_mover in waiting else waiting[0]):
                self.person_moves(seat)
        self.save.save(self.path)
        if len(self.people) > 1 and self.reader is not None:
            self.screen.wipe()
            self.lines_told[None], self.reader = len(self.log_for(None)[:-RETOLD_AT_THE_END]), None
        self.tell_news()
        self.screen.say()
        self.screen.picture(state.draw(self.reader, self.names))
        self.screen.say()
        self.screen.say_lines(final_scores(state.result, self.names), "bold")

    def make_move(self, seat: int, move: str) -> None:
        log = self.log.after(self.state, seat, move, self.names)
        perform(self.state, seat, move)
        self.log = log
        self.save.add(seat, move)
        self.save.rank_if_over(self.state)
        if move == TAKE_BACK:  # A game may take the move's lines out of its log, and the next ones are news.
            for reader, told in self.lines_told.items():
                self.lines_told[reader] = min(told, len(self.log_for(reader)))

    def log_for(self, reader: int | None) -> list[str]:
        return self.log.lines(self.state, reader, self.names)

    def tell_news(self) -> None:
        log = self.log_for(self.reader)
        self.screen.say_lines(log[self.lines_told[self.reader] :])
        self.lines_told[self.reader] = len(log)

    def seeded_bot(self, seat: int) -> Bot:
        """Seeded by the move's number, so that a resumed game goes as it would have."""
        name, seed = self.save.bots[seat] or "greedy", Rng(~self.save.seed - len(self.save.moves)).seed()
        if seat not in self.outside_bots and is_outside(name):
            self.outside_bots[seat] = bot(name, seed)
        return self.outside_bots.get(seat) or bot(name, seed)

    def bot_moves(self, seat: int) -> None:
        self.tell_news()
        ready_at = time.monotonic() + (random.uniform(*BOT_PAUSE) if self.state.pause(seat) else BOT_PACE)
        with blaming(self.save.bots[seat] or ""):
            self.make_move(seat, self.seeded_bot(seat).choose(self.state, seat))
        if self.screen.live:
            time.sleep(max(0, ready_at - time.monotonic()))

    def pass_keyboard(self, seat: int) -> bool:
        """Hand the keyboard over, if there is anything to hide. False if the last player took a move back."""
        if seat == self.reader:
            return True
        state = self.state
        if self.reader is not None:
            self.screen.wipe()
            self.reader = None
        anonymous = {"seat": None}
        if state.view(seat) | anonymous == state.view(None) | anonymous:
            return True
        may_take_back = (
            self.last_mover if self.last_mover is not None and state.can_take_back(self.last_mover) else None
        )
        if may_take_back is not None:
            self.screen.say(
                msg(
                    "({name} can still undo by typing '{back}'.)", name=self.names[may_take_back], back="back"
                ),
                "dim",
            )
        self.save.save(self.path)
        prompt = msg("Pass the keyboard to {name}, then press Enter.", name=self.names[seat])
        answer = fold(self.screen.ask(f"{spoken(prompt)} "))
        if answer == "quit":
            raise Quit
        if answer in BACK and may_take_back is not None:
            self.make_move(may_take_back, TAKE_BACK)
            return False
        self.reader = seat
        return True

    def person_moves(self, seat: int) -> None:
        state, screen = self.state, self.screen
        legal = list(state.moves(seat))
        if len(self.people) == len(legal) == 1 and state.pause(seat):
            # The question is only a disguise, and bots are not watching the clock.
            self.make_move(seat, legal[0])
            return
        self.save.save(self.path)
        self.tell_news()
        self.show(seat, legal)
        while True:
            answer = screen.ask(f"{spoken(self.names[seat])}> ")
            word = fold(answer)
            try:
                if move := _move_meant(word, legal):
                    self.make_move(seat, move)
                    self.last_mover = seat
                    return
                if word in BACK:
                    # With nothing hidden there is no hand-over, so the last mover asks at the next prompt.
                    asker = self.last_mover if self.reader is None else None
                    self.make_move(seat if asker is None else asker, TAKE_BACK)
                    return
                self.answer(seat, word, legal)
            except IllegalMove as error:
                screen.say(error.message, "red")

    def answer(self, seat: int, word: str, legal: list[Move]) -> None:
        """Reply to anything that is not a move."""
        state, screen = self.state, self.screen
        if word in ("quit", "q", "exit"):
            raise Quit
        if word in ("help", "?", ""):
            screen.say_lines(help_lines())
        elif word == "board":
            self.show(seat, legal)
        elif word == "log":
            screen.say_lines(self.log_for(self.reader) or [""])
        elif word == "hint":
            screen.say(msg("{label} [{move}]. {reason}", **hint(self.save, seat)))
        elif word.isdecimal() and _numbered(legal):
            raise IllegalMove(
                msg("Choose a number from 1 to {last}, or type '{help}'.", last=len(legal), help="help")
            )
        else:
            state.copy().play(seat, word)  # Raises, with the game's own reason.

    def show(self, seat: int, legal: list[Move]) -> None:
        self.screen.say()
        self.screen.picture(self.state.draw(self.reader, self.names))
        self.screen.say()
        labels = [spoken(self.state.label(seat, move, self.names)) for move in legal]
        cells = min(LABEL_CELLS, max(map(width, labels)))
        for number, (move, label) in enumerate(zip(legal, labels, strict=True), 1):
            words = "" if label == move else f"{fit(label, max(cells, width(label)))}  "
            self.screen.say(f"{f'{number}.' if _numbered(legal) else '':>4} {words}[{move}]")


def help_lines() -> list[str]:
    """What is typed is the same in every language, as a move's notation is."""
    advice, back, log, board, stop = map(
        spoken,
        (
            msg("{word}: show what a bot would do", word="hint"),
            msg("{word}: undo your last move", word="back"),
            msg("{word}: show the moves so far", word="log"),
            msg("{word}: show the table again", word="board"),
            msg("{word}: save and quit (Ctrl-C does the same)", word="quit"),
        ),
    )
    cells = max(width(advice), width(board))
    return [
        msg("Type a move's number, or the text in [brackets]. If there is only one move, just press Enter."),
        f"{fit(advice, cells)}   {back}   {log}",
        f"{fit(board, cells)}   {stop}",
    ]


def _numbered(legal: list[Move]) -> bool:
    """Moves whose notation is itself a number are not numbered again."""
    return not any(move.isdecimal() for move in legal)


def _move_meant(word: str, legal: list[Move]) -> Move | None:
    ways = {fold(move): move for move in legal} | {f"[{fold(move)}]": move for move in legal}
    if _numbered(legal):
        ways |= {str(number): move for number, move in enumerate(legal, 1)}
    return legal[0] if not word and len(legal) == 1 else ways.get(word)
