"""Changes to a person that reach all of their tables.

Each table is stored by itself, so such a change can be cut short. Asking for it again completes it.
"""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from tabi.server.service import Service
from tabi.server.storage.first_tries import move_first_tries
from tabi.server.storage.replaced_links import note_replaced, replaced_links
from tabi.server.storage.table_cache import unless_damaged
from tabi.tables.actions import consequences
from tabi.tables.clubs import merging
from tabi.tables.events import Event
from tabi.tables.ids import digest
from tabi.tables.refusals import Refusal
from tabi.tables.table import Table
from tabi.words import msg

log = logging.getLogger(__name__)


async def _change_each(
    server: Service, tables: Iterable[str], decide: Callable[[Table], list[Event]]
) -> None:
    for table_id in tables:
        with unless_damaged():
            await server.tables.change(await server.tables.get(table_id), decide)


async def unfinished_tables(server: Service, key: str) -> list[Table]:
    found = []
    for table_id in await server.lists.unfinished(key):
        with unless_damaged():
            found.append((await server.tables.latest(table_id)).table)
    return found


async def in_club_games(server: Service, club: str, key: str, decide: Callable[[Table], list[Event]]) -> None:
    """At each of a club's unfinished tables where the person sits or is invited."""
    tables = [table.id for table in await unfinished_tables(server, key) if table.club == club]
    await _change_each(server, tables, decide)


async def _shut_out_others(server: Service, key: str) -> None:
    await finish_combining(server, key)
    for moved in await server.clubs.moved_from(key):
        await server.clubs.change(moved["club"], partial(merging.take_back, key=key))
    shared = await server.lists.perhaps_shared(key)
    await _change_each(server, shared, partial(consequences.shut_out_others, key=key))


async def _replace(server: Service, key: str, old: str, new: str) -> None:
    """Others are shut out first, since the old token cannot ask again. Then so is anyone let in meanwhile."""
    await _shut_out_others(server, key)
    await server.people.replace(old, new)
    await server.check_links()
    await _shut_out_others(server, key)


async def replace_link(server: Service, key: str, old: str, new: str) -> None:
    if new != old:
        await _replace(server, key, digest(old), digest(new))
        await server.store.read(partial(note_replaced, server.store.database, digest(old), digest(new)))


async def replace_revived_links(server: Service) -> None:
    """Those that work again because the database has been restored from a backup."""
    replaced = await server.store.read(partial(replaced_links, server.store.database))
    alive = await server.people.keys({old for old, _ in replaced})
    for old, new in replaced:
        if alive[old] and (key := (await server.people.keys([old]))[old]):
            log.warning("a sign-in link that a backup had revived was replaced again")
            with suppress(Refusal):  # The new one has been taken for a new person's meanwhile.
                await _replace(server, key, old, new)


async def combine(server: Service, token: str, other: str) -> None:
    new, old = await server.people.key(token), await server.people.key(other)
    await finish_combining(server, old)
    if any(consequences.are_rivals(table, old, new) for table in await unfinished_tables(server, old)):
        refusal = msg(
            "These two are playing each other in an unfinished game, so they cannot be combined yet."
        )
        raise Refusal("different_people", refusal)

    def move(old: str, new: str) -> None:
        server.clubs.combine(old, new)
        server.lists.copy(old, new)
        move_first_tries(server.store.database, old, new)

    await server.people.combine(token, other, move)
    await server.check_links()
    await finish_combining(server, new)


async def finish_combining(server: Service, key: str) -> None:
    for old, table_id in await server.lists.not_yet_merged(key):
        await _change_each(server, [table_id], partial(consequences.merge_people, old=old, new=key))
        await server.lists.drop(old, table_id)
