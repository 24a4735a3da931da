"""A club's results, what they add up to, and its board for the daily challenge."""

from datetime import date
from typing import Annotated, NotRequired, TypedDict

from tabi.api import par
from tabi.api.call import Call
from tabi.api.fields import Count, Done, Id, Name
from tabi.api.operation import operation
from tabi.api.shapes import Rule
from tabi.api.written import Csv
from tabi.content.writer import csv_pieces
from tabi.engine.installed import find_game
from tabi.errors import TabiError
from tabi.tables.clubs import results
from tabi.tables.clubs.shown import ClubResult, Ranking, Rated, Rival, ShownTry
from tabi.tables.clubs.standings import Among, daily_board
from tabi.words import msg

PAGE, MAX_SCORE = 20, 1_000_000_000
Time = Annotated[int, Rule(minimum=0, maximum=10**11)]
"""In seconds since 1970."""
EARLIEST_GAME, FAST_CLOCK = 946_684_800, 24 * 60 * 60
"""The year 2000, and how far a device's clock may be ahead."""


class Standings(Ranking):
    games: list[str]
    game: str | None
    member: int
    head_to_head: list[Rival]
    ratings: list[Rated]
    began: int | None


class ResultPage(TypedDict):
    results: list[ClubResult]
    next: int | None


class BoxScore(TypedDict):
    score: Annotated[int, Rule(minimum=-MAX_SCORE, maximum=MAX_SCORE)]
    member: NotRequired[int | None]
    name: NotRequired[Name | None]
    won: NotRequired[bool]


class AddedResult(TypedDict):
    result: str


class DailyBoard(TypedDict):
    game: str
    day: str
    today: str
    par: int | None
    tries: list[ShownTry]


@operation("GET /clubs/{club}/standings", "person")
async def get_standings(
    call: Call,
    club: str,
    game: str | None = None,
    member: int | None = None,
    plain: bool = False,
    since: Time | None = None,
    until: Time | None = None,
) -> Standings:
    """Get the club's standings for a `game`, and the head-to-head results of a `member`.

    The defaults are the game that was played last, and your own results. With `since` or `until`, only the
    games that finished in that time count, except in the ratings.
    """
    found = await call.community.results.standings(await call.own_club(club))
    if game not in found.games:
        game = find_game(game).name if game else next(iter(found.games), "")
    whose = found.club.member(call.person) if member is None else found.club.numbered(member)
    among = Among(game, plain, since, until)
    return {
        "games": found.games,
        "game": game or None,
        "member": whose.id,
        "head_to_head": found.head_to_head(among, whose.id),
        "ratings": await call.community.results.ratings(found, game),
        "began": found.results[-1].finished // 1000 if found.results else None,
        **found.of_game(among),
    }


@operation("GET /clubs/{club}/results", "person")
async def get_results(call: Call, club: str, skip: Count = 0) -> ResultPage:
    """Get one page of the club's results, newest first."""
    found, end = await call.community.results.standings(await call.own_club(club)), skip + PAGE
    page = [results.describe(found.club, call.person, result) for result in found.results[skip:end]]
    return {"results": page, "next": end if end < len(found.results) else None}


@operation("GET /clubs/{club}/results.csv", "person")
async def get_results_file(call: Call, club: str, everyone: bool = False) -> Csv:
    """Download your games and daily challenge results as CSV, or with `everyone`, all the club's games."""
    found = await call.community.results.standings(await call.own_club(club))
    call.request.count("rare")
    chosen = found.results
    if not everyone:
        tries = await call.community.results.tries_of(found.club, call.person)
        played = found.played_by(found.club.member(call.person).id)
        chosen = list({each.id: each for each in (*tries, *played)}.values())
    rows = results.csv_rows(found.club, call.person, sorted(chosen, key=lambda each: each.finished))
    return Csv(csv_pieces(results.CSV_COLUMNS, rows))


@operation("POST /clubs/{club}/results", "person", makes=True)
async def add_result(
    call: Call,
    club: str,
    game: str,
    players: Annotated[list[BoxScore], Rule(minItems=1, maxItems=50)],
    finished: Time | None = None,
) -> AddedResult:
    """Add the result of an in-person game. `finished` is when it was played, by default now."""
    call.concerns(rules := find_game(game))
    if finished is not None and not EARLIEST_GAME <= finished <= call.host.clock.time() + FAST_CLOCK:
        raise TabiError(msg("The date must be between the year 2000 and today."))
    if len(players) > (most := rules.player_counts[-1]):
        raise TabiError(msg("{game} is for at most {most} players.", game=rules.title, most=most))
    call.request.count("rare")
    result, scores = call.host.chance.table_id(call.once), [dict(each) for each in players]
    await call.community.results.add(club, call.person, result, rules.name, scores, finished)
    return {"result": result}


@operation("DELETE /clubs/{club}/results/{result}", "person")
async def strike_result(call: Call, club: str, result: Id) -> Done:
    """Delete an in-person game that you added. An admin can delete any in-person game."""
    await call.community.results.strike(club, call.person, result)
    return {}


@operation("GET /clubs/{club}/daily/{game}", "person")
async def get_daily_board(call: Call, club: str, game: str, day: date | None = None) -> DailyBoard:
    """Get the members' first attempts at the daily challenge, for today or an earlier day.

    `par` is the Hard bot's score. It is null until the bot has played.
    """
    rules, found = find_game(game), await call.own_club(club)
    call.concerns(rules)
    if 1 not in rules.player_counts:
        raise TabiError(msg("{game} has no daily challenge.", game=rules.title))
    today, _ = call.host.chance.daily_challenge(rules.name)
    asked, seed = call.host.chance.daily_challenge(rules.name, day.isoformat() if day else today)
    tries = await call.community.results.tries(found, rules.name, asked)
    return {
        "game": rules.name,
        "day": asked,
        "today": today,
        "par": await par.of(call.host, rules.name, asked, seed, wanted=asked == today or bool(tries)),
        "tries": daily_board(found, call.person, tries),
    }
