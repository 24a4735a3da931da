"""A device's subscription to Web Push."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field

from tabi.engine import Json
from tabi.errors import TabiError
from tabi.server.http.languages import asked_code
from tabi.server.http.openapi import TOKEN
from tabi.server.http.previews import site
from tabi.server.http.requests import bearer, limits, person, service
from tabi.server.push import endpoints
from tabi.server.push.subscriptions import Subscription
from tabi.tables.ids import digest
from tabi.tables.refusals import Refusal
from tabi.words import language, msg

router = APIRouter(prefix="/api/me/push")


class PushKeys(BaseModel):
    p256dh: str
    auth: str


class NewSubscription(BaseModel):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    endpoint: Annotated[str, Field(max_length=endpoints.MAX_ENDPOINT)]
    keys: PushKeys


def _public_key(secret: bytes) -> str:
    from tabi.server.push import protocol

    return protocol.public_key(secret)


def _are_sound(keys: PushKeys) -> bool:
    from tabi.server.push import protocol

    return protocol.are_keys(keys.p256dh, keys.auth)


@router.get("", **TOKEN)
async def push_key(request: Request) -> Json:
    """The `key` with which a browser subscribes."""
    server = service(request)
    person(request)
    return {"key": await server.store.read(lambda: _public_key(server.chance.push_secret()))}


@router.put("", **TOKEN)
async def subscribe(request: Request, body: NewSubscription) -> Json:
    """Have your pushes sent to a device, in the language `lang`."""
    server, key, keys = service(request), person(request), body.keys
    limits(request).rare(request.scope)
    if not endpoints.allowed(body.endpoint, server.push.named):
        refusal = msg("This server does not send to your browser's push service. Its host can allow that.")
        raise Refusal("unknown_push_service", refusal)
    if not await server.store.read(lambda: _are_sound(keys)):
        raise TabiError(msg("'{field}' does not hold the keys of a subscription.", field="keys"))
    link, code = digest(bearer(request.scope) or ""), language(asked_code(request.scope)).code
    new = Subscription(key, link, body.endpoint, keys.p256dh, keys.auth, code, site(request).host)
    await server.push.subscriptions.keep(new)
    return {"subscription": new.id}


@router.delete("/{subscription}", **TOKEN)
async def unsubscribe(request: Request, subscription: Annotated[str, Path(pattern="^[0-9a-f]{32}$")]) -> Json:
    await service(request).push.subscriptions.drop(person(request), subscription)
    return {}
