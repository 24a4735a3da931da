"""One person under two names in a club: a member who lost their device and joined again, or two who combined.

Other people approve a merge, so it can always be undone. No result or chat line is rewritten for it.
"""

from collections.abc import Collection
from dataclasses import replace

from tabi.tables.clubs.club import Club, Member, Merge, MergeRequest, State, with_a_keeper
from tabi.tables.clubs.shown import Merges
from tabi.tables.refusals import Refusal
from tabi.words import msg

CONFIRMATIONS = 2
MAX_MERGES = 300
_BEST_FIRST: tuple[State, ...] = ("in", "removed", "may_return", "left")


def _merges(club: Club) -> list[tuple[Member, Merge]]:
    """The earliest first."""
    return sorted(((each, each.merge) for each in club.people if each.merge), key=lambda pair: pair[1].number)


def _request(club: Club, member: int, now: int) -> MergeRequest | None:
    return next((each for each in club.requests if (each.member, each.now) == (member, now)), None)


def _with_request(club: Club, request: MergeRequest) -> Club:
    """A member has one at a time."""
    return replace(club, requests=(*(each for each in club.requests if each.now != request.now), request))


def _may_confirm(club: Club, asker: int, request: MergeRequest) -> bool:
    """Not someone who joined afterwards, who could be the same person in a third window."""
    return asker != request.now and (asker in club.admins or asker < request.now)


def confirm(club: Club, key: str, one: int, other: int, here: Collection[int]) -> Club:
    """The asker says that the earlier of two members has come back as the later one.

    From the later one, that is a request, which the earlier member or two others can confirm.
    An admin needs no request.
    """
    asker, (member, now) = club.member(key).id, sorted((one, other))
    if member == now:
        raise Refusal("invalid", msg("Choose two different members."))
    if club.present_id(member) == club.present_id(now):
        return club
    earlier, later, request = club.numbered(member), club.numbered(now), _request(club, member, now)
    if asker == now:
        return club if request else _with_request(club, MergeRequest(member, now))
    decides = asker in club.admins and asker != member
    if not decides and not (request and _may_confirm(club, asker, request)):
        refusal = msg(
            "{name} must ask for this first. Then an admin or two earlier members can confirm it.",
            name=club.names[now],
        )
        raise Refusal("keeper_only", refusal)
    if asker != member and member in here:
        refusal = msg(
            "{name} is online. Only they can move their membership to another device.",
            name=club.names[member],
        )
        raise Refusal("player_connected", refusal)
    if request and not decides and asker != member:
        confirmed_by = tuple(sorted({*request.confirmed_by, asker}))
        if len(confirmed_by) < CONFIRMATIONS:
            return _with_request(club, request._replace(confirmed_by=confirmed_by))
    return _merge(club, earlier, later)


def _merge(club: Club, earlier: Member, later: Member) -> Club:
    if len(merges := _merges(club)) >= MAX_MERGES:
        raise Refusal("club_full", msg("The limit for a club is {most} merges.", most=MAX_MERGES))
    merge = Merge(earlier.id, merges[-1][1].number + 1 if merges else 1, club.role(earlier.id))
    merged = club.altered(
        replace(earlier, key=later.key, admin=earlier.admin or later.admin),
        replace(later, key=earlier.key, state="merged", merge=merge),
    )
    return replace(merged, keeper=earlier.id) if club.keeper == later.id else merged


def refuse(club: Club, key: str, member: int, now: int) -> Club:
    """Either of the two can end a request, and so can an admin."""
    if club.member(key).id not in (member, now):
        club.require_admin(key)
    return replace(
        club, requests=tuple(each for each in club.requests if (each.member, each.now) != (member, now))
    )


def undo(club: Club, key: str, merged: int) -> Club:
    """From the old device, or the one that has the membership now. `merged` is the id of the later name."""
    found = club.by_id.get(merged)
    if found is None or found.merge is None:
        club.member(key)
        return club
    if key != found.key and club.member(key).id != club.present_id(merged):
        raise Refusal("keeper_only", msg("Only the member who was merged can undo that, on either device."))
    return _undo(club, merged)


def take_back(club: Club, key: str) -> Club:
    """If this key's membership was moved to another device, that is undone."""
    found = club.by_key.get(key)
    return _undo(club, found.id) if found and found.merge else club


def _undo(club: Club, merged: int) -> Club:
    """The later merges of the same membership go first."""
    merge = club.by_id[merged].merge
    assert merge is not None
    for entry, other in _merges(club):
        if (
            other.number > merge.number
            and merge.member in (entry.id, other.member)
            and club.by_id[entry.id].merge
        ):
            club = _undo(club, entry.id)
    held, entry = club.by_id[merge.member], club.by_id[merged]
    # Leaving was the new device's doing. So was removing a keeper, which it could only have arranged itself.
    is_back = held.state in ("in", "left") or merge.role == "keeper"
    keeper = held.id if merge.role == "keeper" else entry.id if club.keeper == held.id else club.keeper
    admin = is_back and merge.role == "admin"
    club = club.altered(
        replace(held, key=entry.key, state="in" if is_back else held.state, admin=admin),
        replace(entry, key=held.key, state=held.state, admin=entry.admin and held.state == "in", merge=None),
    )
    return with_a_keeper(replace(club, keeper=keeper))


def keys_of(club: Club, merged: int) -> tuple[str, str] | None:
    """The old device's key and the present one, if that member has been merged into an earlier one."""
    found = club.by_id.get(merged)
    return (found.key, club.credited[found.key].key) if found and found.merge else None


def combine(club: Club, old: str, new: str) -> Club:
    """Two people have become one, with both their tokens. They keep the earlier place, and the `new` key."""
    if old not in club.by_key:
        return club
    if new not in club.by_key:
        return club.altered(replace(club.by_key[old], key=new))
    club = take_back(take_back(club, old), new)
    # A place that an old device could still ask back must stay.
    targets = {merge.member for _, merge in _merges(club)}
    first, second = sorted(
        (club.by_key[old], club.by_key[new]), key=lambda each: (each.id not in targets, each.id)
    )
    state = min(first.state, second.state, key=_BEST_FIRST.index)
    followers = [
        replace(entry, merge=merge._replace(member=first.id))
        for entry, merge in _merges(club)
        if merge.member == second.id
    ]
    keeper = first.id if club.keeper == second.id else club.keeper
    club = replace(club, keeper=keeper, people=tuple(each for each in club.people if each != second))
    return club.altered(replace(first, key=new, state=state, admin=first.admin or second.admin), *followers)


def describe(club: Club, me: int) -> Merges:
    """The fields of a club that tell a member about merges."""
    return {
        "merge_requests": [
            {
                "member": each.member,
                "now": each.now,
                "confirmed_by": list(each.confirmed_by),
                "may_confirm": _may_confirm(club, me, each) and me not in each.confirmed_by,
            }
            for each in club.requests
        ],
        "merges": [
            {"merge": each.id, "member": club.present_id(each.id), "name": each.name}
            for each, _ in _merges(club)
        ],
    }
