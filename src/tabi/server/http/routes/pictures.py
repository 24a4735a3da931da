"""Designers' pictures. An address follows from a picture's bytes, so a browser may keep it for ever."""

from typing import Any

from fastapi import APIRouter, Request, Response

from tabi.content.sheet import AN_ID
from tabi.server.http.requests import service
from tabi.server.storage.pictures import read_picture

router = APIRouter()
ANSWERS: dict[int | str, dict[str, Any]] = {200: {"content": {"image/jpeg": {}}}, 404: {}}


@router.get("/pictures/{picture}.jpg", response_class=Response, responses=ANSWERS)
async def get_picture(request: Request, picture: str) -> Response:
    store = service(request).store
    data = (
        await store.read(lambda: read_picture(store.database, picture)) if AN_ID.fullmatch(picture) else None
    )
    if data is None:
        return Response(status_code=404)
    return Response(data, media_type="image/jpeg", headers={"Cache-Control": "max-age=31536000, immutable"})
