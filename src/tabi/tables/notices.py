"""What happens round a game, in words."""

from tabi.tables import events as e
from tabi.tables.table import Notice
from tabi.words import msg

ENDINGS: dict[e.Ending, str] = {
    "cancelled": msg("The table was cancelled."),
    "gave_up": msg("The game was abandoned."),
    "voted": msg("The players voted to end the game."),
}


def tell(notice: Notice) -> str:
    event, names = notice.event, notice.names
    if isinstance(event, e.Ended):
        return ENDINGS[event.how]
    name = names[getattr(event, "seat")]  # noqa: B009
    match event:
        case e.HandedOver(by=None):
            return msg("The players vote to let a bot play for {name}.", name=name)
        case e.HandedOver(by=event.seat, bot=None):
            return msg("{name} takes over from the bot again.", name=name)
        case e.HandedOver(by=event.seat):
            return msg("{name} lets a bot play for them.", name=name)
        case e.HandedOver(by=int(by), bot=None):
            return msg("{asker} stops the bot that was playing for {name}.", asker=names[by], name=name)
        case e.HandedOver(by=int(by)):
            return msg("{asker} lets a bot play for {name}.", asker=names[by], name=name)
        case e.Resigned():
            return msg("{name} resigns. A bot finishes the game for them.", name=name)
        case e.Nudged():
            return msg("{asker} nudges {name}.", asker=names[event.by], name=name)
        case e.Voted(agrees=False):
            return msg("{name} withdraws their vote.", name=name)
        case e.Voted(against=int(against)):
            return msg("{name} votes for a bot to play for {other}.", name=name, other=names[against])
        case e.Voted():
            return msg("{name} votes to end the game.", name=name)
        case e.SeatGiven(by=int(by)):
            said = {"asker": names[by], "newcomer": event.name, "name": name}
            if event.name == name:
                return msg("{asker} lets {name} rejoin from another device.", **said)
            return msg("{asker} gives {name}'s seat to {newcomer}.", **said)
        case e.SeatGiven(by_club=True):
            return msg("The club lets {name} rejoin from another device.", name=name)
        case e.SeatGiven():
            return msg("{name}'s seat is still shared with another device.", name=name)
        case e.ThrownOut():
            return msg("{name} removes the other device from their seat.", name=name)
    return msg("{name} ran out of time, so a bot made their move.", name=name)
