"""What belongs to a person, on any of their devices."""

from typing import Annotated, TypedDict
from urllib.parse import quote

from tabi.api import across_tables
from tabi.api.call import Call
from tabi.api.community import Subscription
from tabi.api.fields import Count, Done, Id, Invitation, Origin
from tabi.api.operation import operation
from tabi.api.shapes import Rule
from tabi.engine.record import MAX_NAME
from tabi.tables import actions, view
from tabi.tables.ids import PERSON_TOKEN, digest, key_of
from tabi.tables.shown import Summary

PAGE = 30
PersonToken = Annotated[str, Rule(pattern=f"^{PERSON_TOKEN.pattern}$")]


class MyTables(TypedDict):
    tables: list[Summary]
    next: int | None


class Adopted(TypedDict):
    table: str
    seat: int | None


class PushKey(TypedDict):
    key: str


class DeviceKeys(TypedDict):
    p256dh: str
    auth: str


class Subscribed(TypedDict):
    subscription: str


@operation("GET /me/tables", "person")
async def my_tables(call: Call, skip: Count = 0) -> MyTables:
    """Where you sit or are invited, a page at a time: those in play first, then the latest."""
    await across_tables.finish_combining(call.host, call.person)
    listed = await call.community.lists.page(call.person, skip, PAGE + 1)
    tables = await across_tables.summaries(call.host, listed[:PAGE], call.person, view.is_listed)
    return {"tables": tables, "next": skip + PAGE if len(listed) > PAGE else None}


@operation("POST /me/tables", "person")
async def adopt(call: Call, table: str, token: str) -> Adopted:
    """Make the seat that a seat's token holds yours as well."""
    opened = await call.host.tables.get(table)
    after = await call.host.tables.change(opened, lambda now: actions.adopt(now, key_of(token), call.person))
    return {"table": table, "seat": after.find(call.person)}


@operation("DELETE /me/tables/{table}", "person")
async def unlist(call: Call, table: Id) -> Done:
    """Take a table off your list. You keep your seat."""
    await call.community.lists.hide(call.person, table)
    return {}


@operation("GET /me/link", "person")
async def my_link(
    call: Call, origin: Origin, name: Annotated[str, Rule(maxLength=MAX_NAME)] = ""
) -> Invitation:
    """The sign-in link that carries your token and your `name` to another device, and its QR code."""
    named = f"&name={quote(name, safe='')}" if name else ""
    return call.request.invitation(origin, f"/#me={call.token}{named}")


@operation("PUT /me/token", "person")
async def replace_token(call: Call, token: PersonToken) -> Done:
    """All that was yours goes to a new token. The old one, and any device that it let in, is shut out."""
    call.request.count("rare")
    if token != call.token:
        await across_tables.replace_link(call.host, call.person, digest(call.token), digest(token))
    return {}


@operation("POST /me/merge", "person")
async def combine(call: Call, token: PersonToken) -> Done:
    """Make the person of another token part of you, for good. Both tokens then stand for you."""
    call.request.count("rare")
    await across_tables.combine(call.host, call.token, token)
    return {}


@operation("GET /me/push", "person")
async def get_push_key(call: Call) -> PushKey:
    """The `key` with which a browser subscribes."""
    return {"key": await call.community.push.public_key()}


@operation("PUT /me/push", "person")
async def subscribe(
    call: Call, endpoint: Annotated[str, Rule(maxLength=2048)], keys: DeviceKeys
) -> Subscribed:
    """Have your pushes sent to a device, in the language `lang`. It takes a browser's `PushSubscription`."""
    call.request.count("rare")
    device = endpoint, keys["p256dh"], keys["auth"]
    new = Subscription(call.person, digest(call.token), *device, call.language.code, call.request.host_name())
    return {"subscription": await call.community.push.subscribe(new)}


@operation("DELETE /me/push/{subscription}", "person")
async def unsubscribe(call: Call, subscription: Annotated[str, Rule(pattern="^[0-9a-f]{32}$")]) -> Done:
    await call.community.push.unsubscribe(call.person, subscription)
    return {}
