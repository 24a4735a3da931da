"""The people at a table: their names and chat, who is connected, and the invitation."""

from tabi.api.call import Call, TheTable
from tabi.api.fields import Count, Invitation, Line, Name, Origin
from tabi.api.operation import operation
from tabi.api.presence import Present
from tabi.tables import actions, view
from tabi.tables.shown import ChatLine


@operation("PUT /tables/{table}/name", "player")
async def rename(call: Call, name: Name) -> TheTable:
    return await call.change(actions.rename, name)


@operation("GET /tables/{table}/chat", "viewer")
async def get_chat(call: Call, after: Count = 0) -> list[ChatLine]:
    """The chat, without its first `after` lines."""
    return view.chat(call.table, after)


@operation("POST /tables/{table}/chat", "player", makes=True)
async def say(call: Call, text: Line) -> TheTable:
    call.host.tables.make_room(share=1)
    return await call.change(actions.say, text, call.once, None)


@operation("POST /tables/{table}/reactions", "player", makes=True)
async def react(call: Call, reaction: str) -> TheTable:
    """A chat line that takes one tap."""
    return await call.change(actions.say, "", call.once, reaction)


@operation("GET /tables/{table}/presence", "viewer")
async def get_presence(call: Call, looking: bool = True) -> Present:
    """Who is connected. Asking with a token counts as being connected for a few seconds."""
    if call.key and (seat := call.table.find(call.key)) is not None:
        call.opened.pages.add(call.key)
        call.host.presence.polled(call.table.id, seat, looking)
    return call.host.presence.at(call.table.id)


@operation("GET /tables/{table}/invite", "viewer")
async def get_invite(call: Call, origin: Origin, tv: bool = False) -> Invitation:
    """The link to send, and its QR code."""
    return call.request.invitation(origin, f"/{'tv' if tv else 't'}/{call.table.id}")
