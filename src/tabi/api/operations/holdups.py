"""Getting a table moving again, getting a seat back, or ending the game."""

from tabi.api.call import Call, TheTable
from tabi.api.fields import BotName, Name
from tabi.api.operation import operation
from tabi.tables import actions


@operation("PATCH /tables/{table}/seats/{seat}", "player")
async def hand_over(call: Call, seat: int, bot: BotName | None) -> TheTable:
    """Let a bot play for you or for an absent player. Send `null` as the `bot` to give the seat back."""
    return await call.change(actions.hand_over, seat, bot, *call.company())


@operation("POST /tables/{table}/host", "player")
async def take_host(call: Call) -> TheTable:
    """Become the host, if the host is away."""
    return await call.change(actions.take_host, *call.company())


@operation("POST /tables/{table}/nudges", "player", resend=False)
async def nudge(call: Call, seat: int) -> TheTable:
    """Remind a player that it is their turn."""
    return await call.change(actions.nudge, seat, call.host.clock.time())


@operation("POST /tables/{table}/votes", "player")
async def vote(call: Call, against: int | None = None, agree: bool = True) -> TheTable:
    """Vote to end the game. With `against`, vote for a bot to replace a player who has ignored a nudge."""
    return await call.change(actions.vote, against, agree, call.host.clock.time())


@operation("POST /tables/{table}/resign", "player")
async def resign(call: Call) -> TheTable:
    """Resign, and let a bot play your seat. If no other person is left, the game ends with no result."""
    return await call.change(actions.resign)


@operation("POST /tables/{table}/claims", "person")
async def claim(call: Call, seat: int, name: Name | None = None) -> TheTable:
    """Ask to get your own seat back. With a `name`, ask to take over a bot's seat."""
    call.request.count("rare")
    await call.check_not_removed()
    return await call.change(lambda table, _: actions.claim(table, call.person, seat, name))


@operation("POST /tables/{table}/claims/{claim}", "player")
async def agree_to_claim(call: Call, claim: int) -> TheTable:
    """Approve a request for a seat. All players are told.

    Only the seat's owner can approve, unless the owner is away or the seat is a bot's. Then any player can.
    """
    return await call.change(actions.agree_to_claim, claim, *call.company())


@operation("DELETE /tables/{table}/claims/{claim}", "anyone")
async def drop_claim(call: Call, claim: int) -> TheTable:
    """Decline or cancel a request for a seat. Any player can do this, and so can whoever asked."""
    return await call.change(actions.drop_claim, claim)


@operation("DELETE /tables/{table}/newcomers", "player")
async def throw_out(call: Call) -> TheTable:
    """Remove every device that was let into your seat after you."""
    return await call.change(actions.throw_out)
