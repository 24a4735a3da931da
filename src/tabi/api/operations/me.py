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
    """List one page of the tables that you have joined or are invited to.

    Games in progress come first, and then the most recent.
    """
    await across_tables.finish_combining(call.host, call.person)
    listed = await call.community.lists.page(call.person, skip, PAGE + 1)
    tables = await across_tables.summaries(call.host, listed[:PAGE], call.person, view.is_listed)
    return {"tables": tables, "next": skip + PAGE if len(listed) > PAGE else None}


@operation("POST /me/tables", "person")
async def adopt(call: Call, table: str, token: str) -> Adopted:
    """Add a seat to your own games, by sending that seat's `token`."""
    opened = await call.host.tables.get(table)
    after = await call.host.tables.change(opened, lambda now: actions.adopt(now, key_of(token), call.person))
    return {"table": table, "seat": after.find(call.person)}


@operation("DELETE /me/tables/{table}", "person")
async def unlist(call: Call, table: Id) -> Done:
    """Remove a table from your list. You keep your seat."""
    await call.community.lists.hide(call.person, table)
    return {}


@operation("GET /me/link", "person")
async def my_link(
    call: Call, origin: Origin, name: Annotated[str, Rule(maxLength=MAX_NAME)] = ""
) -> Invitation:
    """Get your sign-in link and its QR code. The link carries your token and `name` to another device."""
    named = f"&name={quote(name, safe='')}" if name else ""
    return call.request.invitation(origin, f"/#me={call.token}{named}")


@operation("PUT /me/token", "person")
async def replace_token(call: Call, token: PersonToken) -> Done:
    """Replace your token, and keep all your games and clubs.

    The old token stops working, and every device that was let in with it loses access.
    """
    call.request.count("rare")
    if token != call.token:
        await across_tables.replace_link(call.host, call.person, digest(call.token), digest(token))
    return {}


@operation("POST /me/merge", "person")
async def combine(call: Call, token: PersonToken) -> Done:
    """Permanently combine the person who has another token with you. Both tokens then identify you."""
    call.request.count("rare")
    await across_tables.combine(call.host, call.token, token)
    return {}


@operation("GET /me/push", "person")
async def get_push_key(call: Call) -> PushKey:
    """Get the `key` that a browser needs to subscribe to notifications."""
    return {"key": await call.community.push.public_key()}


@operation("PUT /me/push", "person")
async def subscribe(
    call: Call, endpoint: Annotated[str, Rule(maxLength=2048)], keys: DeviceKeys
) -> Subscribed:
    """Send your notifications to a device, in the language `lang`. The body is a `PushSubscription`."""
    call.request.count("rare")
    device = endpoint, keys["p256dh"], keys["auth"]
    new = Subscription(call.person, digest(call.token), *device, call.language.code, call.request.host_name())
    return {"subscription": await call.community.push.subscribe(new)}


@operation("DELETE /me/push/{subscription}", "person")
async def unsubscribe(call: Call, subscription: Annotated[str, Rule(pattern="^[0-9a-f]{32}$")]) -> Done:
    """Stop sending your notifications to a device."""
    await call.community.push.unsubscribe(call.person, subscription)
    return {}
