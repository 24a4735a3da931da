"""The shapes of requests and answers, which also make the OpenAPI schema."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt

from tabi import bots
from tabi.engine.record import MAX_NAME
from tabi.errors import TabiError
from tabi.tables.clocks import LONGEST, SHORTEST, read_clock
from tabi.tables.events import Ending, Pace
from tabi.tables.ids import PERSON_TOKEN
from tabi.tables.user_text import MAX_LINE, REACTIONS, read_bot, read_line, read_name
from tabi.words import msg, sentences
from tabi.words.message import in_english


def _shown_as(**schema: Any) -> Any:
    return Field(json_schema_extra=schema)


Name = Annotated[str, AfterValidator(read_name), _shown_as(minLength=1, maxLength=MAX_NAME)]
Line = Annotated[str, AfterValidator(read_line), _shown_as(minLength=1, maxLength=MAX_LINE)]
BotName = Annotated[str, AfterValidator(read_bot), _shown_as(enum=list(bots.NAMES))]
Clock = Annotated[StrictInt | None, AfterValidator(read_clock), _shown_as(minimum=SHORTEST, maximum=LONGEST)]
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
    club: str | None = None
    invite: StrictBool = True
    pace: Pace = "live"
    clock: Clock = None


class Adjustment(BaseModel):
    players: StrictInt | None = None
    options: dict[str, Plain] | None = None
    hints: StrictBool | None = None
    sums: StrictBool | None = None
    pace: Pace = "live"
    clock: Clock = None


class NewSeat(BaseModel):
    name: Name | None = None
    bot: BotName | None = None


class StandIn(BaseModel):
    bot: BotName | None


class NewMove(BaseModel):
    number: Annotated[StrictInt, Field(ge=0)]
    move: str
    orders: Annotated[list[str], Field(max_length=50)] = []


class NewName(BaseModel):
    name: Name


class AtSeat(BaseModel):
    seat: StrictInt


class NewClaim(AtSeat):
    name: Name | None = None


class NewVote(BaseModel):
    against: StrictInt | None = None
    agree: StrictBool = True


class NextGame(BaseModel):
    game: str | None = None


class NewStep(BaseModel):
    step: StrictInt


class HeldSeat(BaseModel):
    table: str
    token: str


class NewLink(BaseModel):
    token: Annotated[str, Field(pattern=f"^{PERSON_TOKEN.pattern}$")]


class NewLine(BaseModel):
    text: Line


class NewReaction(BaseModel):
    reaction: Annotated[str, Field(max_length=MAX_NAME, examples=list(REACTIONS))]


class Hello(BaseModel):
    token: str | None = None
    presence: StrictBool = False
    looking: StrictBool = True
    brief: StrictBool = False


class Problem(BaseModel):
    detail: str
    code: str
    faults: list[str] = []
    notes: list[str] = []


class Seated(BaseModel):
    table: str
    seat: int
    token: str | None = None


class Practice(Seated):
    played: bool
    tries_left: int


class Occupant(BaseModel):
    name: str
    bot: str | None
    person: bool
    resigned: bool = False


class Offer(BaseModel):
    move: str
    label: str


class Hint(Offer):
    reason: str


class Outcome(BaseModel):
    scores: list[int]
    winners: list[int]
    ending: str
    resigned: list[int] = Field([], description="Only if somebody resigned: the seats that rank last.")
    places: list[int] = Field([], description="Only if somebody resigned: each score's place. 1 is first.")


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
    logged: int
    events: list[dict[str, Any]]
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
    host: int | None
    pace: Pace
    clock: int | None
    deadlines: list[float | None]
    ended: Ending | None = None
    notices: list[dict[str, Any]] = []
    nudges: list[dict[str, Any]] = []
    votes: list[dict[str, Any]] = []
    claims: list[dict[str, Any]] = []
    newcomer: int | None = None
    limited: bool = False
    invited: list[str] = []
    reserved: list[dict[str, Any]] = []
    next: dict[str, Any] | None = None
    club: str | None = None
    theme: dict[str, str | None] | None = None
    orders: dict[str, Any] | None = None
    last_chose: int = 0
    lets_pass: str | None = None
    seconds_to_answer: int | None = None
    telling: int = 0
    practice: bool = False


def explain(errors: list[Any]) -> str:
    """Pydantic's findings as sentences that repeat nothing of what was sent."""
    by_field: dict[str, str] = {}
    for error in errors:
        path = [part for part in error["loc"] if part not in ("body", "query", "path")]
        field = str(path[0]) if path else ""
        if isinstance(cause := error.get("ctx", {}).get("error"), TabiError):
            sentence = cause.message
        elif not field:
            sentence = msg("The body must be a JSON object.")
        elif field == "options" and len(path) > 1:
            sentence = msg(
                "Each option must be a word, a number, {values} or {upload}.",
                values="true, false",
                upload='{"upload": ID}',
            )
        elif error["type"] == "missing":
            sentence = msg("'{field}' is missing.", field=field)
        else:
            english = f"'{field}'{error['msg'].removeprefix('Input')}."
            sentence = in_english(english, msg("'{field}' is not valid.", field=field))
        by_field.setdefault(field, sentence)
    return sentences(*by_field.values())
