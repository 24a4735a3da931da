"""A club's results, what they add up to, and its board for the deal of the day."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from tabi.content.writer import csv_pieces
from tabi.engine import Json
from tabi.engine.installed import find_game
from tabi.errors import TabiError
from tabi.server.http.club_schemas import BoxResult
from tabi.server.http.languages import concerns
from tabi.server.http.openapi import TOKEN, repeatable
from tabi.server.http.requests import fingerprint, limits, person, service
from tabi.tables.clubs import results
from tabi.tables.clubs.standings import Standings, daily_board
from tabi.tables.ids import TABLE_ID
from tabi.words import msg

router = APIRouter(prefix="/api/clubs/{club}")
PAGE = 20


async def _standings(request: Request, club: str) -> Standings:
    server = service(request)
    return await server.club_results.standings(await server.clubs.of_member(club, person(request)))


@router.get("/standings", **TOKEN)
async def get_standings(
    request: Request, club: str, game: str | None = None, member: int | None = None, plain: bool = False
) -> Json:
    """Of the game last played, and with your own head to head, unless others are named."""
    found = await _standings(request, club)
    if game not in found.games:
        game = find_game(game).name if game else next(iter(found.games), "")
    whose = found.club.member(person(request)) if member is None else found.club.numbered(member)
    rivals = found.head_to_head(game, whose.id, plain)
    about = {"games": found.games, "game": game or None, "member": whose.id, "head_to_head": rivals}
    return about | found.of_game(game, plain)


@router.get("/results", **TOKEN)
async def get_results(request: Request, club: str, skip: Annotated[int, Query(ge=0)] = 0) -> Json:
    """A page at a time, the latest first."""
    found, end = await _standings(request, club), skip + PAGE
    page = [results.describe(found.club, person(request), result) for result in found.results[skip:end]]
    return {"results": page, "next": end if end < len(found.results) else None}


@router.get("/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}, **TOKEN)
async def get_results_file(request: Request, club: str, everyone: bool = False) -> Response:
    """The games that you played in, and your first tries; or all of the club's games."""
    server, asker, found = service(request), person(request), await _standings(request, club)
    limits(request).rare(request.scope)
    chosen = found.results
    if not everyone:
        tries = await server.club_results.tries_of(found.club, asker)
        chosen = list(
            {each.id: each for each in (*tries, *found.played_by(found.club.member(asker).id))}.values()
        )
    rows = results.csv_rows(found.club, asker, sorted(chosen, key=lambda each: each.finished))
    return StreamingResponse(csv_pieces(results.CSV_COLUMNS, rows), media_type="text/csv")


@router.post("/results", **repeatable(TOKEN))
async def add_result(request: Request, club: str, body: BoxResult) -> Json:
    """A game that was played with the box."""
    server, asker, game = service(request), person(request), find_game(body.game)
    concerns(request.scope, game)
    if len(body.players) > (most := game.player_counts[-1]):
        raise TabiError(msg("{game} is for at most {most} players.", game=game.title, most=most))
    limits(request).rare(request.scope)
    result = server.chance.table_id(fingerprint(request, body))
    await server.club_results.add(club, asker, result, game.name, body.model_dump()["players"])
    return {"result": result}


@router.delete("/results/{result}", **TOKEN)
async def strike_result(
    request: Request, club: str, result: Annotated[str, Path(pattern=f"^{TABLE_ID.pattern}$")]
) -> Json:
    """Take out a game from the box: one that you added, or any if you are an admin."""
    await service(request).club_results.strike(club, person(request), result)
    return {}


@router.get("/daily/{game}", **TOKEN)
async def get_daily_board(request: Request, club: str, game: str, day: date | None = None) -> Json:
    """The members' first tries at today's deal, or an earlier one. `par` is null until it is worked out."""
    server, asker, rules = service(request), person(request), find_game(game)
    found = await server.clubs.of_member(club, asker)
    concerns(request.scope, rules)
    if 1 not in rules.player_counts:
        raise TabiError(msg("{game} has no deal of the day.", game=rules.title))
    today, _ = server.chance.deal_of_the_day(rules.name)
    asked = day.isoformat() if day else today
    tries = await server.club_results.tries(found, rules.name, asked)
    par = await server.pars.of(rules.name, asked, wanted=asked == today or bool(tries))
    return {
        "game": rules.name,
        "day": asked,
        "today": today,
        "par": par,
        "tries": daily_board(found, asker, tries),
    }
