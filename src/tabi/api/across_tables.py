"""What reaches several tables: lists of them, and changes to a person.

Each table is stored by itself, so such a change can be cut short. Asking for it again completes it.
"""

from collections.abc import Callable, Iterable
from functools import partial

from tabi.api.community import Listed
from tabi.api.host import Host
from tabi.api.open_tables import unless_damaged
from tabi.tables import view
from tabi.tables.actions import consequences
from tabi.tables.clubs import merging
from tabi.tables.events import TableEvent
from tabi.tables.ids import digest
from tabi.tables.people import link_replaced
from tabi.tables.refusals import Refusal
from tabi.tables.shown import Summary
from tabi.tables.table import Table
from tabi.words import msg

Consequence = Callable[[Table, str], list[TableEvent]]


async def summaries(
    host: Host, listed: Iterable[Listed], key: str, is_for: Callable[[Table, str], bool]
) -> list[Summary]:
    found = []
    for each in listed:
        with unless_damaged():
            table = (await host.tables.get(each.table)).table
            if table.version != each.version:
                table = (await host.tables.latest(each.table)).table
            if is_for(table, key):
                found.append(view.summary(table, key, each.updated, each.finished, host.tables.time.downtime))
    return found


async def _change_each(host: Host, tables: Iterable[str], key: str, consequence: Consequence) -> None:
    for table_id in tables:
        with unless_damaged():
            await host.tables.change(await host.tables.get(table_id), lambda table: consequence(table, key))


async def unfinished_tables(host: Host, key: str) -> list[Table]:
    found = []
    for table_id in await host.community.lists.unfinished(key):
        with unless_damaged():
            found.append((await host.tables.latest(table_id)).table)
    return found


async def in_club_games(host: Host, club: str, key: str, consequence: Consequence) -> None:
    """At each of a club's unfinished tables where the person sits or is invited."""
    tables = [table.id for table in await unfinished_tables(host, key) if table.club == club]
    await _change_each(host, tables, key, consequence)


async def close_stale_sockets(host: Host) -> None:
    """Those whose tokens have been replaced, or now stand for someone else."""
    watchers = [each for opened in host.tables.open.values() for each in opened.watchers]
    keys = await host.community.people.keys({each.link for each in watchers if each.link})
    for watcher in watchers:
        if watcher.link and (key := keys[watcher.link]) != watcher.key:
            combined = Refusal(
                "unavailable", msg("Your games have been combined with another person's. Reload the page.")
            )
            watcher.refuse(combined if key else link_replaced())


async def _shut_out_others(host: Host, key: str) -> None:
    await finish_combining(host, key)
    for moved in await host.community.clubs.moved_from(key):
        await host.community.clubs.change(moved["club"], partial(merging.take_back, key=key))
    await _change_each(
        host, await host.community.lists.perhaps_shared(key), key, consequences.shut_out_others
    )


async def replace_link(host: Host, key: str, old: str, new: str) -> None:
    """Others are shut out first, since the old token cannot ask again. Then so is anyone let in meanwhile."""
    await _shut_out_others(host, key)
    await host.community.people.replace(old, new)
    await close_stale_sockets(host)
    await _shut_out_others(host, key)


async def combine(host: Host, token: str, other: str) -> None:
    new, old = await host.key(token), await host.key(other)
    await finish_combining(host, old)
    if any(consequences.are_rivals(table, old, new) for table in await unfinished_tables(host, old)):
        refusal = msg(
            "These two are playing each other in an unfinished game, so they cannot be combined yet."
        )
        raise Refusal("different_people", refusal)
    await host.community.people.combine(digest(token), digest(other))
    await close_stale_sockets(host)
    await finish_combining(host, new)


async def finish_combining(host: Host, key: str) -> None:
    for old, table_id in await host.community.lists.not_yet_merged(key) if host.has_community else ():
        await _change_each(host, [table_id], old, partial(consequences.merge_people, new=key))
        await host.community.lists.drop(old, table_id)
