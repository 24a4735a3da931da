"""The shapes of requests and answers, which also make the OpenAPI schema."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt

from tabi import bots
from tabi.content import fold
from tabi.engine.record import MAX_NAME

MAX_LINE = 500
# Control characters, and those that would turn the words around a name back to front.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")
_INVISIBLE = re.compile("[\\s\u200b-\u200f\u2060\u3164\ufeff]*")


def _text(what: str, limit: int) -> Callable[[str], str]:
    def read(text: str) -> str:
        text = _UNSHOWABLE.sub(" ", text).strip()
        if _INVISIBLE.fullmatch(text):
            raise ValueError(f"{what} cannot be empty.")
        if len(text) > limit:
            raise ValueError(f"The limit for {what.lower()} is {limit} characters.")
        return text

    return read


def _bot(name: str) -> str:
    bots.bot(name)
    return fold(name)


def _shown_as(**schema: Any) -> Any:
    return Field(json_schema_extra=schema)


Name = Annotated[str, AfterValidator(_text("A name", MAX_NAME)), _shown_as(minLength=1, maxLength=MAX_NAME)]
Line = Annotated[
    str, AfterValidator(_text("A chat line", MAX_LINE)), _shown_as(minLength=1, maxLength=MAX_LINE)
]
BotName = Annotated[str, AfterValidator(_bot), _shown_as(enum=list(bots.NAMES))]
Plain = StrictBool | StrictInt | float | str | None


class Uploaded(BaseModel):
    upload: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class NewTable(BaseModel):
    game: str
    name: Name
    players: StrictInt | None = None
    options: dict[str, Uploaded | Plain] | None = None
    hints: StrictBool = True
    sums: StrictBool = True
    daily: StrictBool = False


class Adjustment(BaseModel):
    players: StrictInt | None = None
    options: dict[str, Plain] | None = None
    hints: StrictBool | None = None
    sums: StrictBool | None = None


class NewSeat(BaseModel):
    name: Name | None = None
    bot: BotName | None = None


class StandIn(BaseModel):
    bot: BotName | None


class NewMove(BaseModel):
    number: Annotated[StrictInt, Field(ge=0)]
    move: str


class NewLine(BaseModel):
    text: Line


class Hello(BaseModel):
    token: str | None = None
    presence: StrictBool = False


class Problem(BaseModel):
    detail: str
    faults: list[str] = []


class Seated(BaseModel):
    table: str
    seat: int
    token: str | None = None


class Occupant(BaseModel):
    name: str
    bot: str | None
    person: bool


class Offer(BaseModel):
    move: str
    label: str


class Hint(Offer):
    reason: str


class Outcome(BaseModel):
    scores: list[int]
    winners: list[int]
    ending: str


class ShownTable(BaseModel):
    table: str
    game: str
    version: int
    status: Literal["waiting", "playing", "over"]
    seat: int | None
    number: int
    view: dict[str, Any] | None
    moves: list[Offer]
    result: Outcome | None
    to_act: list[int]
    take_back: bool
    log: list[str]
    seats: list[Occupant | None]
    names: list[str]
    options: dict[str, Any]
    hints: bool
    sums: bool
    daily: str | None
    chat: int
    rematch: str | None
    stood_in: list[int]
    era: int


def explain(errors: list[Any]) -> str:
    """Pydantic's findings as sentences that repeat nothing of what was sent."""
    sentences: dict[str, str] = {}
    for error in errors:
        path = [part for part in error["loc"] if part not in ("body", "query", "path")]
        field = str(path[0]) if path else ""
        if error["type"] == "value_error":
            sentence = str(error["ctx"]["error"])
        elif not field:
            sentence = "The body must be a JSON object."
        elif field == "options" and len(path) > 1:
            sentence = 'Each option must be a word, a number, true, false or {"upload": ID}.'
        elif error["type"] == "missing":
            sentence = f"'{field}' is missing."
        else:
            sentence = f"'{field}'{error['msg'].removeprefix('Input')}."
        sentences.setdefault(field, sentence)
    return " ".join(sentences.values())
