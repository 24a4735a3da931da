"""What a person keeps of each finished game, which outlives its table, and what those games add up to."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NotRequired, TypedDict

from tabi import bots
from tabi.engine import Game, Place
from tabi.tables.table import Table
from tabi.words import msg

SCORES_SHOWN, DAILIES_SHOWN, GAMES_AVERAGED = 100, 30, 20
OPPONENTS = {
    "random": msg("Random bots"),
    "easy": msg("Easy bots"),
    "greedy": msg("Normal bots"),
    "expert": msg("Hard bots"),
    "master": msg("Master bots"),
    "people": msg("People"),
}
"""The weakest first. A game counts against the strongest at its table."""


class Played(TypedDict):
    """It is stored as JSON, so a new field must be optional."""

    game: str
    finished: int
    daily: str | None
    seed: int
    places: list[str]
    against: NotRequired[str | None]
    """This and `won` are missing if the result does not count."""
    won: NotRequired[bool]
    score: NotRequired[int]
    """This and the rest are missing after a resignation too."""
    challenges: NotRequired[list[str]]
    sources: NotRequired[dict[str, int]]


class Wins(TypedDict):
    against: str
    name: str
    played: int
    won: int


class PastScore(TypedDict):
    finished: int
    score: int
    won: bool


class PastDaily(TypedDict):
    day: str
    score: int
    par: int | None


class SourceOfPoints(TypedDict):
    name: str
    you: float
    hard_bot: float


class Challenge(TypedDict):
    challenge: str
    name: str
    done: int | None


class Stamp(TypedDict):
    place: Place
    first: int
    visits: int


class GameRecord(TypedDict):
    game: str
    wins: list[Wins]
    scores: list[PastScore]
    best: int | None
    dailies: list[PastDaily]
    sources: list[SourceOfPoints]
    challenges: list[Challenge]
    stamps: list[Stamp]
    places: int
    puzzles: str | None


def played(table: Table, at: int, finished: float) -> Played:
    """Of a table that is over."""
    kept = Played(
        game=table.setup.game.name, finished=int(finished), daily=table.daily, seed=table.seed, places=[]
    )
    game, seat, result = table.setup.game, table.occupant(at), table.state.result if table.state else None
    resigned = seat.resigned or table.ended == "gave_up"
    if table.practice or not (resigned or (result and at not in table.stood_in)):
        return kept
    counts = "custom" not in table.setup.options.values()
    if counts:
        kept["against"] = game.progress.opponent(game) or _strongest(table, at)
        kept["won"] = result is not None and at in result.winners
    if result and not resigned:
        achieved = game.progress.achieved(table.state, at)
        kept["places"] = list(achieved.places)
        if counts:
            kept["score"] = result.scores[at]
            kept["challenges"], kept["sources"] = list(achieved.challenges), dict(achieved.sources)
    return kept


def _strongest(table: Table, at: int) -> str | None:
    others = [table.occupant(each) for each in range(len(table.seats)) if each != at]
    levels = {"people" if other.key else bots.LEVELS.get(str(other.bot), other.bot) for other in others}
    return next((each for each in reversed(OPPONENTS) if each in levels), None)


def _without_retries(games: Iterable[Played]) -> list[Played]:
    """Only the first try at a daily challenge counts."""
    firsts: dict[str | int, Played] = {}
    for number, game in enumerate(games):
        firsts.setdefault(game["daily"] or number, game)
    return list(firsts.values())


def latest_dailies(games: Iterable[Played]) -> list[Played]:
    """Of one game's, given the oldest first."""
    return [each for each in _without_retries(games) if each["daily"] and "score" in each][::-1][
        :DAILIES_SHOWN
    ]


def _stamps(places: Sequence[Place], games: Iterable[Played]) -> list[Stamp]:
    by_id, stamps = {place["id"]: place for place in places}, dict[str, Stamp]()
    for game in games:
        for place in game["places"]:
            if place in by_id:
                stamps.setdefault(place, Stamp(place=by_id[place], first=game["finished"], visits=0))
                stamps[place]["visits"] += 1
    return list(stamps.values())[::-1]


def record(game: Game, games: Sequence[Played], pars: Mapping[str, int | None]) -> GameRecord:
    """`game` has its usual content, `games` are the oldest first, and `pars` are by day."""
    progress, counted = game.progress, [each for each in _without_retries(games) if "won" in each]
    scored, places = [each for each in counted if "score" in each], progress.places(game)
    recent, done = scored[-GAMES_AVERAGED:], dict[str, int]()
    for each in reversed(scored):
        done |= dict.fromkeys(each["challenges"], each["finished"])
    return {
        "game": game.name,
        "wins": [
            Wins(against=against, name=name, played=len(wins), won=sum(wins))
            for against, name in (dict(progress.opponents) | OPPONENTS).items()
            if (wins := [each["won"] for each in counted if each["against"] == against])
        ],
        "scores": [
            PastScore(finished=each["finished"], score=each["score"], won=each["won"])
            for each in scored[-SCORES_SHOWN:]
        ],
        "best": max((each["score"] for each in scored), default=None),
        "dailies": [
            PastDaily(day=day, score=each["score"], par=pars.get(day))
            for each in latest_dailies(games)
            if (day := each["daily"])
        ],
        "sources": [
            SourceOfPoints(
                name=source.name,
                you=round(sum(each["sources"].get(key, 0) for each in recent) / len(recent), 1),
                hard_bot=source.hard_bot,
            )
            for key, source in progress.sources.items()
            if recent
        ],
        "challenges": [
            Challenge(challenge=key, name=name, done=done.get(key))
            for key, name in progress.challenges.items()
        ],
        "stamps": _stamps(places, games),
        "places": len(places),
        "puzzles": progress.puzzles,
    }
