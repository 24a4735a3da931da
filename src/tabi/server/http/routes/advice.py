"""Previews, hints, the coach, and trying again."""

from functools import partial

from fastapi import APIRouter, Request, Response

from tabi.engine import Json
from tabi.server.http.languages import asked_language
from tabi.server.http.openapi import TOKEN
from tabi.server.http.requests import bearer, key, limits, service, to_read, without_the_deal
from tabi.server.http.responses import JSON, of_setup, said
from tabi.server.http.schemas import Hint, NewStep, Practice
from tabi.server.packing import pack
from tabi.server.serialise import to_json
from tabi.server.workers.jobs import advise
from tabi.server.workers.positions import Position
from tabi.tables import actions, advice
from tabi.tables.actions.practice import current_try, open_practice
from tabi.tables.table import Table

router = APIRouter(prefix="/api/tables/{table}")


@router.get("/preview", response_model=Json, **TOKEN)
async def get_preview(request: Request, table: str) -> Response:
    """The sums that your seat could do itself, if the game offers any and the host allows them."""
    now, asker = (await to_read(request, table)).table, key(request)
    asked = advice.ask_preview(now, asker)
    if asked is None:
        sums = None
    elif (state := now.started()).preview_is_quick(asked.seat):
        sums = state.preview(asked.seat, asked.sums)
    else:
        sums = await service(request).workers.advice.run(advise, Position.of(now), asked.answer)
    answer = {"number": now.numbers[now.player(asker)], "preview": sums}
    return Response(to_json(answer, asked_language(request.scope)), media_type=JSON)


@router.get("/hint", **TOKEN)
async def get_hint(request: Request, table: str) -> Hint:
    """What the coach would do in your seat, and why."""
    loaded = await to_read(request, table)
    asked = advice.ask_hint(now := loaded.table, key(request))
    await service(request).tables.change(loaded, lambda latest: actions.note_hint(latest, key(request)))
    hint = await service(request).workers.advice.run(advise, Position.of(now), asked.answer)
    return Hint(**said(request, hint))


@router.get("/setup", response_model=Json)
async def get_setup(request: Request, table: str) -> Response:
    """The rules, options and content, as a record begins. It has nothing of the deal."""
    now = (await without_the_deal(request, table)).table
    packing = partial(pack, advice.ask_setup(now))
    return await of_setup(request, now.setup, "setup", partial(service(request).store.read, packing))


@router.get("/sample", **TOKEN)
async def get_sample(request: Request, table: str) -> Json:
    """For `tabi join`: the position with all that your seat does not know dealt afresh."""
    server, now = service(request), (await to_read(request, table)).table
    asked = advice.ask_sample(now, key(request), server.chance.seed())
    return await server.workers.advice.run(advise, Position.of(now), asked.answer)


@router.get("/review", **TOKEN)
async def get_review(request: Request, table: str) -> Json:
    """Once the game is over: your costliest decisions, your best, and how your prospects moved."""
    loaded = await to_read(request, table)
    asked = advice.ask_coach(loaded.table, key(request))
    if asked.seat not in loaded.reviews:
        review = await service(request).workers.coach.run(advise, Position.of(loaded.table), asked.answer)
        loaded.reviews[asked.seat] = review
    return said(request, loaded.reviews[asked.seat])


@router.get("/coach", **TOKEN)
async def get_lessons(request: Request, table: str) -> list[Json]:
    """Your costliest decisions, once the game is over."""
    return list((await get_review(request, table))["lessons"])


@router.post("/practice", **TOKEN)
async def try_again(request: Request, table: str, body: NewStep) -> Practice:
    """Play on from one of your moves, against bots. Asking again gives the same table, until that is over."""
    server, asker = service(request), key(request)
    old = (await to_read(request, table)).table
    events = open_practice(old, asker, body.step)

    async def find(table_id: str) -> Table | None:
        return (await server.tables.latest(table_id)).table if await server.tables.exists(table_id) else None

    now = await current_try(asker, body.step, partial(server.chance.next_id, table), find)
    if not now.exists:
        limits(request).table(request.scope)
        await server.tables.create(now.table, events)
    seat, token = old.player(asker), bearer(request.scope)
    return Practice(table=now.table, seat=seat, token=token, played=now.played, tries_left=now.tries_left)
