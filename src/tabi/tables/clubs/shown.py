"""The shapes in which a club is shown. docs/http.md says what each field means."""

from typing import TypedDict


class Named(TypedDict):
    member: int
    name: str


class ShownRequest(TypedDict):
    member: int
    now: int
    confirmed_by: list[int]
    may_confirm: bool


class ShownMerge(Named):
    merge: int


class Merges(TypedDict):
    merge_requests: list[ShownRequest]
    merges: list[ShownMerge]


class Score(TypedDict):
    member: int | None
    name: str
    bot: str | None
    score: int
    won: bool
    place: int
    marks: list[str]


class ClubResult(TypedDict):
    result: str
    game: str
    finished: int
    players: list[Score]
    may_strike: bool


class Standing(Named):
    rank: int
    played: int
    won: int
    share: float
    average: float | None
    marked: int


class Rated(Named):
    rank: int | None
    rating: int
    played: int


class BestScore(Named):
    rank: int
    score: int
    marks: list[str]
    players: int
    result: str
    finished: int


class Ranking(TypedDict):
    standings: list[Standing]
    best: list[BestScore]


class Rival(Named):
    ahead: int
    level: int
    behind: int


class ShownTry(Named):
    rank: int | None
    score: int | None
    marks: list[str]
    given_up: bool
    table: str | None
