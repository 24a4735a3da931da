"""The shapes of the requests about clubs."""

from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictInt

from tabi.server.http.schemas import Name

MAX_SCORE = 1_000_000_000


class NewClub(BaseModel):
    name: Name
    your_name: Name


class Keeper(BaseModel):
    member: StrictInt


class SamePerson(BaseModel):
    now: StrictInt


class OldLink(BaseModel):
    link: str


class BoxScore(BaseModel):
    score: Annotated[StrictInt, Field(ge=-MAX_SCORE, le=MAX_SCORE)]
    member: StrictInt | None = None
    name: Name | None = None
    won: StrictBool = False


class BoxResult(BaseModel):
    game: str
    players: Annotated[list[BoxScore], Field(min_length=1, max_length=50)]
