"""The terminal. All that is written here is text: never markup, and never a control code.

A message is said in the language that is `speaking`.
"""

import errno
import re
from collections.abc import Iterable, Sequence

from tabi.engine import Result
from tabi.words import listing, msg, plural, spoken
from tabi.words.direction import without_isolates
from tabi.words.message import in_english

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_INKS = {"[\u2500-\u257f·]+": "dim", "♥+": "red", "[▲●★]+": "yellow", r"(?m)^>.*": "bold"}


class Screen:
    def __init__(self) -> None:
        from rich.console import Console

        self.console = Console(markup=False, highlight=False, emoji=False)
        self.live = self.console.is_terminal

    def _clean(self, text: str) -> str:
        """What is piped is read by a program, which has no use for the marks round right-to-left text."""
        return _CONTROL.sub(" ", text if self.live else without_isolates(text))

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(self._clean(spoken(text)), style=style or None, soft_wrap=not self.live)

    def say_lines(self, lines: Iterable[str], style: str = "") -> None:
        for line in lines:
            self.say(line, style)

    def picture(self, text: str) -> None:
        from rich.text import Text

        inked = Text(self._clean(text))
        for pattern, style in _INKS.items():
            inked.highlight_regex(pattern, style)
        self.console.print(inked, soft_wrap=True)

    def ask(self, prompt: str) -> str:
        try:
            answer = input(self._clean(prompt))
        except UnicodeDecodeError:
            answer = "\ufffd"
        except OSError as error:
            if error.errno not in (errno.EBADF, errno.EIO):  # Not open for reading, or the terminal is gone.
                raise
            raise EOFError from None
        if not self.live:
            self.say()
        return " ".join(answer.split())

    def wipe(self) -> None:
        """Clear the screen and what has scrolled off it, so that the next player cannot look back."""
        self.console.file.write("\x1b[H\x1b[2J\x1b[3J" if self.live else "\n" * 60)
        self.console.file.flush()


def final_scores(result: Result, names: Sequence[str]) -> list[str]:
    """The scores from first place to last, and who won."""
    marked = [
        msg("{name} (resigned)", name=name) if seat in result.resigned else name
        for seat, name in enumerate(names)
    ]
    scores = [f"{result.scores[at]:>5}  {spoken(marked[at])}" for at in result.order if at < len(names)]
    who, count = listing(names[seat] for seat in result.winners), len(result.winners)
    verdict = plural(count, "Winner: {who}.", "Winners: {who}.", who=who) if count else msg("Nobody wins.")
    # An ending's name is for programs, and reads as words only in English.
    return [*scores, in_english(f"{spoken(verdict)[:-1]} ({result.ending.replace('_', ' ')}).", verdict)]
