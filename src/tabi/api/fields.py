"""Fields that several operations take or give."""

from typing import Annotated, NotRequired, TypedDict

from tabi import bots
from tabi.api.shapes import Rule
from tabi.engine.record import MAX_NAME
from tabi.tables.ids import TABLE_ID
from tabi.tables.user_text import MAX_LINE, read_bot, read_line, read_name

HOST = r"([A-Za-z0-9._-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:[0-9]{1,5})?"

Name = Annotated[str, Rule(read_name, minLength=1, maxLength=MAX_NAME)]
Line = Annotated[str, Rule(read_line, minLength=1, maxLength=MAX_LINE)]
BotName = Annotated[str, Rule(read_bot, enum=list(bots.NAMES))]
Count = Annotated[int, Rule(minimum=0, maximum=2**31 - 1)]
Id = Annotated[str, Rule(pattern=f"^{TABLE_ID.pattern}$")]
Origin = Annotated[str, Rule(pattern=f"^https?://{HOST}$")]


class Done(TypedDict):
    pass


class Seated(TypedDict):
    table: str
    seat: int
    token: str


class Invitation(TypedDict):
    link: str
    qr: str
    local: bool
    """Whether the link works on the server's own machine alone."""


class Problem(TypedDict):
    detail: str
    code: str
    faults: NotRequired[list[str]]
    notes: NotRequired[list[str]]
