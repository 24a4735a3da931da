"""A club: making and joining one, what is going on there, its chat, and what its admins do."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from tabi.engine import Json
from tabi.server import across_tables
from tabi.server.http.club_schemas import Keeper, NewClub, OldLink, SamePerson
from tabi.server.http.invitations import Origin, invitation
from tabi.server.http.openapi import ANYONE, TOKEN, repeatable
from tabi.server.http.requests import fingerprint, key, limits, person, service
from tabi.server.http.schemas import NewLine, NewName
from tabi.server.service import Service
from tabi.server.storage import club_chat
from tabi.server.storage.clubs import Activity, who_is_here
from tabi.server.storage.table_cache import unless_damaged
from tabi.tables import view
from tabi.tables.actions import consequences
from tabi.tables.clubs import club as rules
from tabi.tables.clubs import merging
from tabi.tables.clubs.club import Club
from tabi.tables.refusals import Refusal

router = APIRouter(prefix="/api")
LineNumber = Annotated[int, Query(ge=0, lt=2**31)]


async def _games(server: Service, activity: Activity, asker: str) -> list[Json]:
    games = []
    for table_id, version, updated in activity.tables:
        with unless_damaged():
            loaded = await server.tables.get(table_id)
            if loaded.table.version != version:
                loaded = await server.tables.latest(table_id)
            if not loaded.table.daily or loaded.table.find(asker) is not None:
                summary = view.summary(loaded.table, asker, server.tables.uptime.downtime)
                games.append(summary | {"updated": updated, "finished": None})
    return games


def _admins_are_absent(club: Club, seen: dict[int, int]) -> bool:
    return rules.may_take_over(max(seen.get(admin, time.time()) for admin in club.admins), time.time())


async def _shown(request: Request, club: Club, after: int = 0, stays: bool = False) -> Json:
    server, asker = service(request), person(request)
    me = club.member(asker).id
    activity = await server.clubs.visit(club, me, stays)
    return {
        "club": club.id,
        "version": club.version,
        "name": club.name,
        "link": club.link,
        "you": me,
        "keeper": club.keeper,
        "keeper_absent": _admins_are_absent(club, activity.seen),
        "admins": club.admins,
        **merging.describe(club, me),
        "members": [{"member": each.id, "name": club.names[each.id]} for each in club.members],
        "here": activity.here,
        "tables": await _games(server, activity, asker),
        "chat": await club_chat.lines(server.clubs, club, after),
        "results": await server.club_results.count(club),
    }


async def _changed(request: Request, club: str, action: Callable[[Club, str], Club]) -> Json:
    asker = person(request)
    return await _shown(request, await service(request).clubs.change(club, lambda now: action(now, asker)))


@router.get("/me/clubs", **TOKEN)
async def my_clubs(request: Request) -> Json:
    """Your `clubs`, and those where your membership was `moved` to another device."""
    clubs, asker = service(request).clubs, person(request)
    return {"clubs": await clubs.of_person(asker), "moved": await clubs.moved_from(asker)}


@router.post("/clubs", **repeatable(TOKEN))
async def make_club(request: Request, body: NewClub) -> Json:
    """The maker is its keeper."""
    server, asker = service(request), person(request)
    limits(request).rare(request.scope)
    club, link = server.chance.table_id(fingerprint(request, body)), server.chance.table_id(None)
    await server.clubs.create(rules.found_club(club, body.name, link, asker, body.your_name))
    return await _shown(request, await server.clubs.of_member(club, asker))


@router.get("/club-links/{link}", **ANYONE)
async def get_invitation(request: Request, link: str) -> Json:
    """What someone who is invited may know. Only a member is told the `club`'s id."""
    club = await service(request).clubs.by_link(link)
    return {
        "name": club.name,
        "keeper": club.names[club.keeper],
        "members": len(club.members),
        "club": club.id if club.find(key(request)) else None,
    }


@router.post("/club-links/{link}", **TOKEN)
async def join_club(request: Request, link: str, body: NewName) -> Json:
    club = await service(request).clubs.by_link(link)
    if not club.find(person(request)):
        limits(request).rare(request.scope)
    return await _changed(request, club.id, lambda now, asker: rules.join(now, link, asker, body.name))


@router.get("/clubs/{club}", **TOKEN)
async def get_club(request: Request, club: str, after: LineNumber = 0) -> Json:
    """With the last chat lines whose number is above `after`. Asking counts as being here."""
    return await _shown(
        request, await service(request).clubs.of_member(club, person(request)), after, stays=True
    )


@router.get("/clubs/{club}/invite", **TOKEN)
async def get_club_invite(request: Request, club: str, origin: Origin) -> Json:
    found = await service(request).clubs.of_member(club, person(request))
    return invitation(request, origin, f"/c/{found.link}")


@router.get("/clubs/{club}/chat", **TOKEN)
async def get_club_chat(request: Request, club: str, before: LineNumber = 2**31 - 1) -> list[Json]:
    """The last lines whose number is below `before`."""
    clubs = service(request).clubs
    return await club_chat.lines(clubs, await clubs.of_member(club, person(request)), before=before)


@router.post("/clubs/{club}/chat", **repeatable(TOKEN))
async def say_in_club(request: Request, club: str, body: NewLine) -> Json:
    server, once = service(request), fingerprint(request, body)
    await club_chat.say(server.clubs, club, person(request), body.text, once, server.settings.rate_limits)
    return await get_club(request, club)


@router.put("/clubs/{club}/name", **TOKEN)
async def rename_club(request: Request, club: str, body: NewName) -> Json:
    return await _changed(request, club, lambda now, asker: rules.rename(now, asker, body.name))


@router.post("/clubs/{club}/link", **TOKEN)
async def change_link(request: Request, club: str, body: OldLink) -> Json:
    """From an admin: replace this link, unless that has been done."""
    new = service(request).chance.table_id(None)
    return await _changed(request, club, lambda now, asker: rules.change_link(now, asker, body.link, new))


@router.put("/clubs/{club}/keeper", **TOKEN)
async def hand_club_over(request: Request, club: str, body: Keeper) -> Json:
    """From the keeper; or, once every admin has long been absent, from a member for themselves."""

    def hand_over(now: Club, asker: str) -> Club:
        now.member(asker)
        absent = _admins_are_absent(now, service(request).clubs.last_seen(now))
        return rules.hand_over(now, asker, body.member, absent)

    return await _changed(request, club, hand_over)


@router.put("/clubs/{club}/me", **TOKEN)
async def rename_member(request: Request, club: str, body: NewName) -> Json:
    return await _changed(request, club, lambda now, asker: rules.rename_member(now, asker, body.name))


@router.delete("/clubs/{club}/me", **TOKEN)
async def leave_club(request: Request, club: str) -> Json:
    """When the last member leaves, the club is deleted."""
    asker = person(request)
    with suppress(Refusal):  # It is gone already.
        await service(request).clubs.change(club, lambda now: rules.leave(now, asker))
    return {}


@router.delete("/clubs/{club}/members/{member}", **TOKEN)
async def remove_member(request: Request, club: str, member: int) -> Json:
    """From an admin. The present link does not let them in again, and their invitations lapse."""
    server, asker = service(request), person(request)
    after = await server.clubs.change(club, lambda now: rules.remove(now, asker, member))
    for removed in after.removed:
        if after.credited[removed].id == member:
            await across_tables.in_club_games(server, club, removed, partial(consequences.expel, key=removed))
    return await _shown(request, after)


@router.put("/clubs/{club}/admins/{member}", **TOKEN)
async def make_admin(request: Request, club: str, member: int) -> Json:
    """From an admin."""
    return await _changed(request, club, lambda now, asker: rules.set_admin(now, asker, member, True))


@router.delete("/clubs/{club}/admins/{member}", **TOKEN)
async def remove_admin(request: Request, club: str, member: int) -> Json:
    """From an admin. They stay a member."""
    return await _changed(request, club, lambda now, asker: rules.set_admin(now, asker, member, False))


async def _at_tables(server: Service, club: Club, member: int) -> set[int]:
    """The member, if they are connected to one of the club's games."""
    if (found := club.by_id.get(member)) is None:
        return set()
    tables = [
        each for each in await across_tables.unfinished_tables(server, found.key) if each.club == club.id
    ]
    connected = any(each.find(found.key) in server.presence.at(each.id)["connected"] for each in tables)
    return {member} if connected else set()


@router.post("/clubs/{club}/members/{member}/merge", **TOKEN)
async def merge_members(request: Request, club: str, member: int, body: SamePerson) -> Json:
    """Say or confirm that this member has lost their device, and has joined again as the member `now`."""
    server, asker, (earlier, later) = service(request), person(request), sorted((member, body.now))
    playing = await _at_tables(server, await server.clubs.of_member(club, asker), earlier)

    def confirm(now: Club) -> Club:
        return merging.confirm(now, asker, earlier, later, playing | who_is_here(server.clubs.last_seen(now)))

    after = await server.clubs.change(club, confirm)
    if keys := merging.keys_of(after, later):
        old, new = keys
        await across_tables.in_club_games(
            server, club, old, partial(consequences.let_member_in, old=old, new=new)
        )
    if after.find(asker) is None:  # They have just given their membership to their new device.
        return {}
    return await _shown(request, after)


@router.delete("/clubs/{club}/members/{member}/merge", **TOKEN)
async def refuse_merge(request: Request, club: str, member: int, now: int) -> Json:
    """From either of the two, or an admin: end a request."""
    return await _changed(request, club, lambda latest, asker: merging.refuse(latest, asker, member, now))


@router.delete("/clubs/{club}/merges/{merge}", **TOKEN)
async def undo_merge(request: Request, club: str, merge: int) -> Json:
    """From the old device, or the new one. The old one has its seats in the club's games to itself again."""
    server, asker = service(request), person(request)
    before = await server.clubs.find(club)
    if before and (keys := merging.keys_of(before, merge)):
        # The seats go first: afterwards, a request that is sent again could not tell whose they were.
        merging.undo(before, asker, merge)
        await across_tables.in_club_games(
            server, club, keys[0], partial(consequences.shut_out_others, key=keys[0])
        )
    return await _changed(request, club, lambda now, asker: merging.undo(now, asker, merge))
