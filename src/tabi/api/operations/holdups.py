"""Getting a table moving again, getting a seat back, or ending the game."""

from tabi.api.call import Call, TheTable
from tabi.api.fields import BotName, Name
from tabi.api.operation import operation
from tabi.tables import actions


@operation("PATCH /tables/{table}/seats/{seat}", "player")
async def hand_over(call: Call, seat: int, bot: BotName | None) -> TheTable:
    """Have a bot play your seat or an absent player's, or give the seat back with `null`."""
    return await call.change(actions.hand_over, seat, bot, *call.company())


@operation("POST /tables/{table}/host", "player")
async def take_host(call: Call) -> TheTable:
    """Become the host, if the host is away."""
    return await call.change(actions.take_host, *call.company())


@operation("POST /tables/{table}/nudges", "player", resend=False)
async def nudge(call: Call, seat: int) -> TheTable:
    """Call a player whom the table is waiting for."""
    return await call.change(actions.nudge, seat, call.host.clock.time())


@operation("POST /tables/{table}/votes", "player")
async def vote(call: Call, against: int | None = None, agree: bool = True) -> TheTable:
    """To end the game; or, `against` a seat that ignores a nudge, for a bot to play it."""
    return await call.change(actions.vote, against, agree, call.host.clock.time())


@operation("POST /tables/{table}/resign", "player")
async def resign(call: Call) -> TheTable:
    """A bot finishes for you. If no other person is left, the game ends with no result."""
    return await call.change(actions.resign)


@operation("POST /tables/{table}/claims", "person")
async def claim(call: Call, seat: int, name: Name | None = None) -> TheTable:
    """Ask for your own seat back, or with a `name`, for a bot's."""
    call.request.count("rare")
    await call.check_not_removed()
    return await call.change(lambda table, _: actions.claim(table, call.person, seat, name))


@operation("POST /tables/{table}/claims/{claim}", "player")
async def agree_to_claim(call: Call, claim: int) -> TheTable:
    """From the seat's owner; or from any player, if the owner is away or it is a bot's. Everyone is told."""
    return await call.change(actions.agree_to_claim, claim, *call.company())


@operation("DELETE /tables/{table}/claims/{claim}", "anyone")
async def drop_claim(call: Call, claim: int) -> TheTable:
    """From any player, or whoever made it."""
    return await call.change(actions.drop_claim, claim)


@operation("DELETE /tables/{table}/newcomers", "player")
async def throw_out(call: Call) -> TheTable:
    """Shut out whoever was let into your seat after you."""
    return await call.change(actions.throw_out)
