"""Telling the ending together, and the next game for the same people."""

from collections.abc import Collection

from tabi.engine import Game, Json
from tabi.errors import TabiError
from tabi.tables import events as e
from tabi.tables.actions.checks import require_open, require_under_limit
from tabi.tables.events import TableEvent
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup, content_options, pace_options, seat_options
from tabi.tables.table import Table
from tabi.words import msg

MAX_STEPS = 200


def _require_over(table: Table) -> None:
    require_open(table)
    if table.status != "over":
        raise Refusal("not_over", msg("You can start the next game when this one is over."))


def tell(table: Table, key: str | None, step: int) -> list[TableEvent]:
    """Any player takes the telling on to a step. It never goes back, so two who ask at once turn one page."""
    table.player(key)
    if table.status != "over":
        raise Refusal("not_over", msg("The ending is shown when the game is over."))
    if not 0 <= step <= MAX_STEPS:
        raise TabiError(msg("The step of the ending must be from 0 to {most}.", most=MAX_STEPS))
    return [e.Told(step)] if step > table.telling else []


def propose(table: Table, key: str | None, next_id: str, game: str) -> list[TableEvent]:
    """Point to a waiting room, which must first be made from `open_next`."""
    at = table.player(key)
    _require_over(table)
    if table.proposed and table.proposed.table == next_id:
        return []
    require_under_limit(table)
    return [e.Proposed(at, next_id, game)]


def _seating(table: Table, players: int) -> dict[int, int]:
    """Each seat's number at the next table. At a smaller one, the last bots go and the others close up."""
    people_first = sorted(range(len(table.seats)), key=lambda at: not table.occupant(at).key)
    return {at: new for new, at in enumerate(sorted(people_first[:players]))}


def next_setup(table: Table, game: type[Game]) -> Setup:
    """Today's rules and presets, with as many seats as here as far as the game allows. It may be slow."""
    old, counts = table.setup.game, game.player_counts
    if sum(bool(seat and seat.key) for seat in table.seats) > counts[-1]:
        refusal = msg("{game} is for at most {most} players.", game=game.title, most=counts[-1])
        raise Refusal("seats_taken", refusal)
    players = max(counts[0], min(old.players, counts[-1]))
    paced = pace_options(game, table.pace)
    if game.name == old.name:
        chosen = table.setup.options
        own_files = {name: old.loaded[name] for name in content_options(old) if chosen[name] == "custom"}
        return Setup(game(players, chosen | own_files | paced))
    seating = _seating(table, players)
    named = set(seat_options(old)) & set(seat_options(game))
    return Setup(game(players, {name: seating.get(old.options[name]) for name in named} | paced))


def open_next(
    table: Table, key: str | None, setup: Setup, seed: int, barred: Collection[str] = ()
) -> list[TableEvent]:
    """Everyone keeps their place. The asker sits down as host, and the other people's seats are reserved.

    `barred` are the keys of those who were removed from the table's club.
    """
    asker, seating = table.player(key), _seating(table, setup.game.players)
    events: list[TableEvent] = [
        e.Opened(setup, seed, table.hints, table.sums, None, table.pace, table.clock, table.club),
        e.SatDown(seating[asker], table.occupant(asker).name, key, None),
    ]
    invited: list[Json] = []
    for at, new in seating.items():
        seat = table.occupant(at)
        if not seat.key:
            events.append(e.SatDown(new, seat.name, None, seat.bot))
        elif seat.key not in barred:
            keys = [each for each in seat.keys if each not in barred]
            invited.append(
                {"name": table.names[at], "keys": keys, "seat": new, "newcomers": list(seat.newcomers)}
            )
    return [*events, e.Invited(invited)]
