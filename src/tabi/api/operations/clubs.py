"""A club: making and joining one, what is going on there, its chat, and what its admins do."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypedDict, TypeVarTuple

from tabi.api import across_tables
from tabi.api.call import Call
from tabi.api.community import Activity, ClubLine, ListedClub, MovedClub
from tabi.api.fields import Count, Done, Invitation, Line, Name, Origin
from tabi.api.operation import operation
from tabi.tables.actions import consequences
from tabi.tables.clubs import club as rules
from tabi.tables.clubs import merging
from tabi.tables.clubs.club import Club
from tabi.tables.clubs.shown import Merges, Named
from tabi.tables.refusals import Refusal
from tabi.tables.shown import Summary
from tabi.tables.table import Table

Args = TypeVarTuple("Args")
GAMES_SHOWN, LAST_LINE = 30, 2**31 - 1


class ShownClub(Merges):
    club: str
    version: int
    name: str
    link: str
    you: int
    keeper: int
    keeper_absent: bool
    admins: list[int]
    members: list[Named]
    here: list[int]
    tables: list[Summary]
    chat: list[ClubLine]
    results: int


class MyClubs(TypedDict):
    clubs: list[ListedClub]
    moved: list[MovedClub]


class ClubInvitation(TypedDict):
    name: str
    keeper: str
    members: int
    club: str | None


def _is_for(table: Table, key: str) -> bool:
    return not table.daily or table.find(key) is not None


def _admins_are_absent(call: Call, activity: Activity) -> bool:
    return rules.may_take_over(activity.admins_seen, call.host.clock.time())


async def _shown(call: Call, club: Club, after: int = 0, stays: bool = False) -> ShownClub:
    community, me = call.community, club.member(call.person).id
    activity, listed = (
        await community.clubs.visit(club, me, stays),
        await community.lists.of_club(club, GAMES_SHOWN),
    )
    return {
        "club": club.id,
        "version": club.version,
        "name": club.name,
        "link": club.link,
        "you": me,
        "keeper": club.keeper,
        "keeper_absent": _admins_are_absent(call, activity),
        "admins": club.admins,
        **merging.describe(club, me),
        "members": [{"member": each.id, "name": club.names[each.id]} for each in club.members],
        "here": sorted({me, *activity.here}),
        "tables": await across_tables.summaries(call.host, listed, call.person, _is_for),
        "chat": await community.chat.lines(club, after, LAST_LINE),
        "results": await community.results.count(club),
    }


async def _changed(
    call: Call, club: str, action: Callable[[Club, str, *Args], Club], *args: *Args
) -> ShownClub:
    return await _shown(
        call, await call.community.clubs.change(club, lambda now: action(now, call.person, *args))
    )


@operation("GET /me/clubs", "person")
async def my_clubs(call: Call) -> MyClubs:
    """List your `clubs`, and the clubs in which your membership was `moved` to another device."""
    clubs = call.community.clubs
    return {"clubs": await clubs.of_person(call.person), "moved": await clubs.moved_from(call.person)}


@operation("POST /clubs", "person", makes=True)
async def new_club(call: Call, name: Name, your_name: Name) -> ShownClub:
    """Create a club. You become its owner, which the API calls its `keeper`."""
    call.request.count("rare")
    club, link = call.host.chance.table_id(call.once), call.host.chance.table_id(None)
    await call.community.clubs.create(rules.found_club(club, name, link, call.person, your_name))
    return await _shown(call, await call.own_club(club))


@operation("GET /club-links/{link}", "anyone")
async def get_club_by_link(call: Call, link: str) -> ClubInvitation:
    """Get what an invitation shows about a club. Only members get its id, in `club`."""
    club = await call.community.clubs.by_link(link)
    known = club.id if club.find(call.key) else None
    return {"name": club.name, "keeper": club.names[club.keeper], "members": len(club.members), "club": known}


@operation("POST /club-links/{link}", "person")
async def join_club(call: Call, link: str, name: Name) -> ShownClub:
    """Join a club with its invitation link."""
    club = await call.community.clubs.by_link(link)
    if not club.find(call.person):
        call.request.count("rare")
    return await _changed(call, club.id, lambda now, key: rules.join(now, link, key, name))


@operation("GET /clubs/{club}", "person", resend=False, seconds=10)
async def get_club(call: Call, club: str, after: Count = 0) -> ShownClub:
    """Get a club, with the latest chat messages numbered above `after`. This marks you as online."""
    return await _shown(call, await call.own_club(club), after, stays=True)


@operation("GET /clubs/{club}/invite", "person")
async def get_club_invite(call: Call, club: str, origin: Origin) -> Invitation:
    """Get the club's invitation link and its QR code."""
    return call.request.invitation(origin, f"/c/{(await call.own_club(club)).link}")


@operation("GET /clubs/{club}/chat", "person")
async def get_club_chat(call: Call, club: str, before: Count = LAST_LINE) -> list[ClubLine]:
    """Get the latest chat messages numbered below `before`."""
    return await call.community.chat.lines(await call.own_club(club), 0, before)


@operation("POST /clubs/{club}/chat", "person", makes=True)
async def say_in_club(call: Call, club: str, text: Line) -> ShownClub:
    """Send a message to the club's chat."""
    await call.community.chat.say(club, call.person, text, call.once)
    return await get_club(call, club)


@operation("PUT /clubs/{club}/name", "person")
async def rename_club(call: Call, club: str, name: Name) -> ShownClub:
    """Rename the club."""
    return await _changed(call, club, rules.rename, name)


@operation("POST /clubs/{club}/link", "person")
async def change_club_link(call: Call, club: str, link: str) -> ShownClub:
    """Replace the invitation `link`, unless it has already been replaced. Only an admin can do this."""
    return await _changed(call, club, rules.change_link, link, call.host.chance.table_id(None))


@operation("PUT /clubs/{club}/keeper", "person")
async def make_keeper(call: Call, club: str, member: int) -> ShownClub:
    """Make a member the club's owner.

    Only the owner can do this, unless every admin has been away for a long time. Then any member can make
    themselves the owner.
    """

    def hand_over(now: Club, key: str) -> Club:
        return rules.hand_over(now, key, member, _admins_are_absent(call, call.community.clubs.activity(now)))

    return await _changed(call, club, hand_over)


@operation("PUT /clubs/{club}/me", "person")
async def rename_member(call: Call, club: str, name: Name) -> ShownClub:
    """Change your name in the club."""
    return await _changed(call, club, rules.rename_member, name)


@operation("DELETE /clubs/{club}/me", "person")
async def leave_club(call: Call, club: str) -> Done:
    """Leave the club. When the last member leaves, the club is deleted."""
    clubs = call.community.clubs
    with suppress(Refusal):  # It is gone already.
        await clubs.change(club, lambda now: rules.leave(now, call.person))
    return {}


@operation("DELETE /clubs/{club}/members/{member}", "person")
async def remove_member(call: Call, club: str, member: int) -> ShownClub:
    """Remove a member. Only an admin can do this.

    The member cannot rejoin with the current link, and their invitations are cancelled.
    """
    after = await call.community.clubs.change(club, lambda now: rules.remove(now, call.person, member))
    for removed in after.removed:
        if after.credited[removed].id == member:
            await across_tables.in_club_games(call.host, club, removed, consequences.expel)
    return await _shown(call, after)


@operation("PUT /clubs/{club}/admins/{member}", "person")
async def make_admin(call: Call, club: str, member: int) -> ShownClub:
    """Make a member an admin. Only an admin can do this."""
    return await _changed(call, club, rules.set_admin, member, True)


@operation("DELETE /clubs/{club}/admins/{member}", "person")
async def drop_admin(call: Call, club: str, member: int) -> ShownClub:
    """Make an admin an ordinary member. Only an admin can do this."""
    return await _changed(call, club, rules.set_admin, member, False)


async def _at_tables(call: Call, club: Club, member: int) -> set[int]:
    """The member, if they are connected to one of the club's games."""
    if found := club.by_id.get(member):
        for table in await across_tables.unfinished_tables(call.host, found.key):
            if (
                table.club == club.id
                and table.find(found.key) in call.host.presence.at(table.id)["connected"]
            ):
                return {member}
    return set()


@operation("POST /clubs/{club}/members/{member}/merge", "person")
async def merge_members(call: Call, club: str, member: int, now: int) -> ShownClub | Done:
    """Request or confirm a merge: this member lost their device, and rejoined as the member `now`."""
    clubs, (earlier, later) = call.community.clubs, sorted((member, now))
    playing = await _at_tables(call, await call.own_club(club), earlier)
    after = await clubs.change(
        club, lambda it: merging.confirm(it, call.person, earlier, later, playing | clubs.activity(it).here)
    )
    if keys := merging.keys_of(after, later):
        await across_tables.in_club_games(
            call.host, club, keys[0], partial(consequences.let_member_in, new=keys[1])
        )
    # Whoever has just given their membership to their new device can no longer see the club.
    return await _shown(call, after) if after.find(call.person) else Done()


@operation("DELETE /clubs/{club}/members/{member}/merge", "person")
async def drop_merge_request(call: Call, club: str, member: int, now: int) -> ShownClub:
    """Cancel a request to merge two members. Either of them can do this, and so can an admin."""
    return await _changed(call, club, merging.refuse, member, now)


@operation("DELETE /clubs/{club}/merges/{merge}", "person")
async def undo_merge(call: Call, club: str, merge: int) -> ShownClub:
    """Undo a merge, from either the old device or the new one.

    The new device loses access to the old device's seats in the club's games.
    """
    before = await call.community.clubs.find(club)
    if before and (keys := merging.keys_of(before, merge)):
        # The seats go first: afterwards, a request that is sent again could not tell whose they were.
        merging.undo(before, call.person, merge)
        await across_tables.in_club_games(call.host, club, keys[0], consequences.shut_out_others)
    return await _changed(call, club, merging.undo, merge)
