"""Languages, each read from the PO files that bear its code."""

import gettext
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from tabi.words.cards import own_translation
from tabi.words.direction import RIGHT_TO_LEFT, isolated
from tabi.words.message import CONTEXT, Message

T = TypeVar("T")
LOCALES = Path(__file__).parents[1] / "locales"
_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}")
_ONE_VALUE = re.compile(r"\{\w+\}")
_FORMS_SENT = 200
"""A page is sent the plural form of each number below this. Past it, the last two digits decide."""


class _Number(NamedTuple):
    value: float
    marks: dict[int, int]

    def __format__(self, spec: str) -> str:
        return format(self.value, spec).translate(self.marks)


class Language:
    """`lines` has, for each key, its wording or its plural forms. A key that it lacks stays English."""

    def __init__(
        self, code: str, lines: Mapping[str, Sequence[str]], plural: str = "n != 1", marks: str = ",."
    ) -> None:
        """`marks` are the one that groups a number's digits, and the one before its decimals."""
        self.code, self.lines = code, lines
        self._marks = None if marks == ",." else str.maketrans(",.", marks)
        self._form = gettext.c2py(plural)

    def say(self, text: str) -> str:
        """A message as a sentence. Any other text, such as a player's name, stays as it is."""
        if self is ENGLISH or not isinstance(text, Message) or not (self.lines or RIGHT_TO_LEFT.search(text)):
            return text
        if own := own_translation(text, self.code):
            return own
        alone = bool(_ONE_VALUE.fullmatch(text.form))  # Such as a card's name, which joins nothing.
        values = {name: self._value(value, alone) for name, value in text.values.items()}
        try:
            forms = self.lines[text.key]
            return forms[self._form(abs(text.values["n"])) if len(forms) > 1 else 0].format_map(values)
        except (LookupError, ValueError, AttributeError, TypeError):
            # No such line, or one with a wrong placeholder.
            return text.form.format_map(values)

    def _value(self, value: object, alone: bool) -> object:
        if isinstance(value, str):
            return self.say(value) if alone else isolated(self.say(value))
        return _Number(value, self._marks) if self._marks and isinstance(value, int | float) else value

    def say_all(self, data: T) -> T:
        """JSON data with each message in it said."""
        said: Any = data
        if self is ENGLISH:
            return data
        if isinstance(data, str):
            said = self.say(data)
        elif isinstance(data, dict):
            said = {key: self.say_all(value) for key, value in data.items()}
        elif isinstance(data, list | tuple):
            said = [self.say_all(value) for value in data]
        return said  # type: ignore[no-any-return]

    def for_page(self) -> dict[str, Any]:
        """The catalog as `/static/shared/words.js` takes it."""
        return {"code": self.code, "lines": self.lines, "forms": list(map(self._form, range(_FORMS_SENT)))}

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Make it the language of `spoken`."""
        token = _speaking.set(self)
        try:
            yield
        finally:
            _speaking.reset(token)


ENGLISH = Language("en", {})
"""For whoever names no language, such as a program. It alone never isolates right-to-left text."""
_ENGLISH_TO_READ = Language("en", {})
_speaking: ContextVar[Language] = ContextVar("speaking", default=ENGLISH)


def spoken(text: str) -> str:
    """For a drawing, which must measure its words: text in the language that is `speaking`, fit to join."""
    speech = _speaking.get()
    return text if speech is ENGLISH else isolated(speech.say(text))


def language(code: str | None, *locales: Path | None) -> Language:
    """Tabi's own catalog with a game's `locales` over it, or English if neither has the language.

    The code need not be trusted. `TABI_LOCALES` names one more folder, for a translator to try a file in.
    """
    if code == ENGLISH.code:
        return _ENGLISH_TO_READ
    if not code or not _CODE.fullmatch(code):
        return ENGLISH
    files = _files(code, (LOCALES, *locales, os.environ.get("TABI_LOCALES")))
    return _read(code, files) if files else ENGLISH


def codes() -> list[str]:
    """The languages in which Tabi has its own catalog."""
    folders = (LOCALES, Path(os.environ.get("TABI_LOCALES") or LOCALES))
    return sorted({file.stem for folder in folders for file in folder.glob("*.po")})


@lru_cache(maxsize=256)
def _files(code: str, folders: tuple[Path | str | None, ...]) -> tuple[Path, ...]:
    """Remembered apart from the catalogs, so that asking for languages that do not exist drops none."""
    files = (Path(folder, code + suffix) for folder in folders if folder for suffix in (".po", ".json"))
    return tuple(filter(Path.is_file, files))


def read_translations(file: Path) -> tuple[dict[str, list[str]], str, str]:
    """Its lines, its rule for plurals and its marks in numbers. A static site has them as JSON."""
    if file.suffix == ".json":
        lines, plural, marks = json.loads(file.read_bytes())
        return lines, plural, marks
    from babel.messages.pofile import read_po  # English needs no catalog, and so never pays for this import.

    try:
        with file.open("rb") as stream:
            catalog = read_po(stream)
        Language("", {}, catalog.plural_expr).for_page()  # Its rule must work for every number.
    except (ValueError, LookupError, ArithmeticError, SyntaxError) as error:
        raise ValueError(f"{file} is not a readable PO file: {error}.") from None
    lines = {}
    for line in catalog:
        wording = line.id if isinstance(line.id, str) else line.id[0]
        forms = [line.string] if isinstance(line.string, str) else list(line.string or ())
        if wording and forms and all(forms) and not line.fuzzy:
            lines[f"{line.context}{CONTEXT}{wording}" if line.context else wording] = forms
    symbols = catalog.locale.number_symbols["latn"] if catalog.locale else {"group": ",", "decimal": "."}
    return lines, catalog.plural_expr, symbols["group"] + symbols["decimal"]


_read_once = cache(read_translations)


@lru_cache(maxsize=256)
def _read(code: str, files: tuple[Path, ...]) -> Language:
    catalogs = [_read_once(file) for file in files]
    lines = {key: forms for catalog in catalogs for key, forms in catalog[0].items()}
    return Language(code, lines, *catalogs[-1][1:])
