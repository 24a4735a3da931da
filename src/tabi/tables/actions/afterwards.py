"""Telling the ending together, and the next game for the same people."""

from tabi.engine import Game
from tabi.errors import TabiError
from tabi.tables import events as e
from tabi.tables.actions.checks import require_open, require_under_limit
from tabi.tables.events import Event
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup
from tabi.tables.table import Table
from tabi.words import msg

MAX_STEPS = 200


def _require_over(table: Table) -> None:
    require_open(table)
    if table.status != "over":
        raise Refusal("not_over", msg("A rematch comes when the game is over."))


def _opened(table: Table, setup: Setup, seed: int) -> e.Opened:
    return e.Opened(setup, seed, table.hints, table.sums, None, table.pace, table.clock, table.club)


def tell(table: Table, key: str | None, step: int) -> list[Event]:
    """Any player takes the telling on to a step. It never goes back, so two who ask at once turn one page."""
    table.player(key)
    if table.status != "over":
        raise Refusal("not_over", msg("The ending is told when the game is over."))
    if not 0 <= step <= MAX_STEPS:
        raise TabiError(msg("A step of the telling is from 0 to {most}.", most=MAX_STEPS))
    return [e.Told(step)] if step > table.telling else []


def rematch(table: Table, key: str | None, next_id: str) -> list[Event]:
    """Point to the next table, which must first be made from `open_rematch`."""
    table.player(key)
    _require_over(table)
    return [] if table.rematch else [e.Rematched(next_id)]


def open_rematch(table: Table, seed: int) -> list[Event]:
    """The same players in the same seats, with the stand-ins sent home. It starts at once."""
    events: list[Event] = [_opened(table, table.setup, seed)]
    for at, seat in enumerate(table.seats):
        assert seat is not None
        bot = None if seat.key else seat.bot
        events.append(e.SatDown(at, seat.name, seat.key, bot, None, seat.aliases))
        events += [e.SeatGiven(at, seat.name, key, None) for key in seat.newcomers]
    return [*events, e.Started()]


def propose(table: Table, key: str | None, next_id: str, game: str) -> list[Event]:
    """Point to a waiting room, which must first be made from `open_next`."""
    at = table.player(key)
    _require_over(table)
    if table.proposed and table.proposed.table == next_id:
        return []
    require_under_limit(table)
    return [e.Proposed(at, next_id, game)]


def seats_for_next(table: Table, game: type[Game]) -> int:
    """As many as here, as far as the game allows. It must have room for all the people."""
    counts, people = game.player_counts, sum(bool(seat and seat.key) for seat in table.seats)
    if people > counts[-1]:
        raise Refusal(
            "seats_taken", msg("{game} is for at most {most} players.", game=game.title, most=counts[-1])
        )
    return max(counts[0], min(len(table.seats), counts[-1]))


def open_next(table: Table, key: str | None, setup: Setup, seed: int) -> list[Event]:
    """All the people are invited, the asker sits down as host, and the bots stay as far as there is room."""
    asker = table.player(key)
    seats = [(name, seat) for name, seat in zip(table.names, table.seats, strict=True) if seat]
    people = [{"name": name, "keys": list(seat.keys)} for name, seat in seats if seat.key]
    bots = [seat for _, seat in seats if not seat.key][: setup.game.players - len(people)]
    return [
        _opened(table, setup, seed),
        e.SatDown(0, table.occupant(asker).name, key, None),
        *(
            e.SatDown(setup.game.players - len(bots) + at, bot.name, None, bot.bot)
            for at, bot in enumerate(bots)
        ),
        e.Invited(people),
    ]
