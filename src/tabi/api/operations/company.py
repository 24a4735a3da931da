"""The people at a table: their names and chat, who is connected, and the invitation."""

from tabi.api.call import Call, TheTable
from tabi.api.fields import Count, Invitation, Line, Name, Origin
from tabi.api.operation import operation
from tabi.api.presence import Present
from tabi.tables import actions, view
from tabi.tables.shown import ChatLine


@operation("PUT /tables/{table}/name", "player")
async def rename(call: Call, name: Name) -> TheTable:
    """Change your name at this table."""
    return await call.change(actions.rename, name)


@operation("GET /tables/{table}/chat", "viewer")
async def get_chat(call: Call, after: Count = 0) -> list[ChatLine]:
    """Get the table's chat, skipping the first `after` messages."""
    return view.chat(call.table, after)


@operation("POST /tables/{table}/chat", "player", makes=True)
async def say(call: Call, text: Line) -> TheTable:
    """Send a message to the table's chat."""
    call.host.tables.make_room(share=1)
    return await call.change(actions.say, text, call.once, None)


@operation("POST /tables/{table}/reactions", "player", makes=True)
async def react(call: Call, reaction: str) -> TheTable:
    """Send one of the ready-made reactions to the table's chat."""
    return await call.change(actions.say, "", call.once, reaction)


@operation("GET /tables/{table}/presence", "viewer")
async def get_presence(call: Call, looking: bool = True) -> Present:
    """Find out who is online. If you send a token, you count as online for a few seconds."""
    if call.key and (seat := call.table.find(call.key)) is not None:
        call.opened.pages.add(call.key)
        call.host.presence.polled(call.table.id, seat, looking)
    return call.host.presence.at(call.table.id)


@operation("GET /tables/{table}/invite", "viewer")
async def get_invite(call: Call, origin: Origin, tv: bool = False) -> Invitation:
    """Get the table's invitation link and its QR code."""
    return call.request.invitation(origin, f"/{'tv' if tv else 't'}/{call.table.id}")
