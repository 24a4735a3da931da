"""Previews, hints and the coach."""

from fastapi import APIRouter, Request

from tabi.engine import Json
from tabi.server.http.openapi import TOKEN
from tabi.server.http.requests import key, service, to_read
from tabi.server.http.responses import said
from tabi.server.http.schemas import Hint
from tabi.server.workers.jobs import Position, advise
from tabi.tables import actions, advice

router = APIRouter(prefix="/api/tables/{table}")


@router.get("/preview", **TOKEN)
async def get_preview(request: Request, table: str) -> Json:
    """The sums that your seat could do itself, if the game offers any and the host allows them."""
    now, asker = (await to_read(request, table)).table, key(request)
    asked = advice.ask_preview(now, asker)
    sums = (
        await service(request).workers.advice.run(advise, Position.of(now), asked.answer) if asked else None
    )
    return {"number": now.numbers[now.player(asker)], "preview": said(request, sums)}


@router.get("/hint", **TOKEN)
async def get_hint(request: Request, table: str) -> Hint:
    """What a bot would do in your seat, and why."""
    loaded = await to_read(request, table)
    asked = advice.ask_hint(now := loaded.table, key(request))
    await service(request).tables.change(loaded, lambda latest: actions.note_hint(latest, asked.seat))
    hint = await service(request).workers.advice.run(advise, Position.of(now), asked.answer)
    return Hint(**said(request, hint))


@router.get("/coach", **TOKEN)
async def get_lessons(request: Request, table: str) -> list[Json]:
    """Your costliest decisions, once the game is over."""
    loaded = await to_read(request, table)
    asked = advice.ask_coach(loaded.table, key(request))
    if asked.seat not in loaded.lessons:
        lessons = await service(request).workers.coach.run(advise, Position.of(loaded.table), asked.answer)
        loaded.lessons[asked.seat] = lessons
    return said(request, loaded.lessons[asked.seat])
