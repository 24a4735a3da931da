"""The language of the commands that are for players."""

import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from tabi.errors import TabiError, unknown
from tabi.words import Language, language
from tabi.words.language import codes

LanguageOption = Annotated[
    str | None, typer.Option("--lang", help="A language code, such as ja. [default: your system's language]")
]


def _asked_for() -> list[str]:
    """In gettext's order. As there, the C locale means English whatever `LANGUAGE` lists."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if not name and sys.platform == "win32":
        import ctypes

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return [] if name in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), name]


def chosen_language(code: str | None, locales: Path | None) -> Language:
    known = ["en", *codes()]
    if code is not None and code not in known:
        raise TabiError(unknown(code, "a language that Tabi has", known))
    tags = [name.partition(".")[0].replace("_", "-") for name in _asked_for()]
    wanted = (each for tag in tags for each in (tag, tag.partition("-")[0]) if each in known)
    return language(code or next(wanted, "en"), locales)


@contextmanager
def speaking(code: str | None, locales: Path | None) -> Iterator[None]:
    """A refusal is said in the language too."""
    chosen = chosen_language(code, locales)
    try:
        with chosen.speaking():
            yield
    except TabiError as error:
        raise TabiError(chosen.say(error.message)) from None
