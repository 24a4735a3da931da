"""A club's people, and who may do what. Each action gives the next club, and can be asked for twice."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from tabi.tables.events import Invited, TableEvent
from tabi.tables.refusals import Refusal
from tabi.tables.seats import told_apart
from tabi.words import msg

MAX_MEMBERS, MAX_FORMER = 200, 300
ABSENT_DAYS = 30
"""After so long without any admin, any member may take over."""
State = Literal["in", "left", "removed", "may_return", "merged"]
"""Someone who was `removed` `may_return` once the club has a new link."""
Role = Literal["member", "admin", "keeper"]


class Merge(NamedTuple):
    """How a membership was given to a new device. It is stored as a list."""

    member: int
    number: int
    """It is higher for a later merge."""
    role: Role
    """The member's, just before."""


class MergeRequest(NamedTuple):
    """The member `now` says that they are the earlier `member`. It is stored as a list."""

    member: int
    now: int
    confirmed_by: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    """It is lower for whoever came earlier, and never given twice."""
    key: str
    name: str
    state: State = "in"
    admin: bool = False
    merge: Merge | None = None
    """In the state `merged`. This entry has exchanged keys with that member's, so it has the old device's."""


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    link: str
    keeper: int
    """The admin whom no other can remove."""
    joined: int
    """The last id that was given to a member."""
    people: tuple[Member, ...]
    """In order of arrival, with those who have gone: their results still name them."""
    version: int = 0
    requests: tuple[MergeRequest, ...] = ()

    @cached_property
    def members(self) -> list[Member]:
        return [each for each in self.people if each.state == "in"]

    @cached_property
    def admins(self) -> list[int]:
        return [each.id for each in self.members if each.admin or each.id == self.keeper]

    @cached_property
    def by_id(self) -> Mapping[int, Member]:
        return {each.id: each for each in self.people}

    @cached_property
    def by_key(self) -> Mapping[str, Member]:
        return {each.key: each for each in self.people}

    @cached_property
    def credited(self) -> Mapping[str, Member]:
        """For each key, the member for whom its results count."""
        return {each.key: self.by_id[self.present_id(each.id)] for each in self.people}

    @cached_property
    def removed(self) -> frozenset[str]:
        return frozenset(
            key for key, each in self.credited.items() if each.state in ("removed", "may_return")
        )

    @cached_property
    def names(self) -> Mapping[int, str]:
        """By id, with two that are alike told apart. Those who have gone give way."""
        ranked = sorted((each for each in self.people if not each.merge), key=lambda each: each.state != "in")
        shown = told_apart([each.name for each in ranked])
        return {each.id: name for each, name in zip(ranked, shown, strict=True)}

    @property
    def is_abandoned(self) -> bool:
        """Whether it is to be deleted. Nobody can get rid of a club whose merges could still be undone."""
        return not self.members and not any(each.merge for each in self.people)

    def present_id(self, member: int) -> int:
        """That of the member into whom this one has been merged, or else its own."""
        while (found := self.by_id.get(member)) and found.merge:
            member = found.merge.member
        return member

    def find(self, key: str | None) -> Member | None:
        found = self.by_key.get(key or "")
        return found if found and found.state == "in" else None

    def member(self, key: str) -> Member:
        self.require_not_moved(key)
        if (found := self.find(key)) is None:
            raise not_a_member()
        return found

    def numbered(self, member: int) -> Member:
        found = self.by_id.get(member)
        if found is None or found.state != "in":
            raise Refusal("no_such_member", msg("That person is no longer in the club."))
        return found

    def role(self, member: int) -> Role:
        return "keeper" if member == self.keeper else "admin" if member in self.admins else "member"

    def require_admin(self, key: str) -> None:
        if self.member(key).id not in self.admins:
            raise Refusal("keeper_only", msg("Only an admin of the club can do that."))

    def require_not_moved(self, key: str) -> None:
        if key in self.by_key and self.by_key[key].merge:
            refusal = msg("Your membership of this club was moved to another device. You can undo that.")
            raise Refusal("membership_moved", refusal)

    def require_not_removed(self, key: str | None) -> None:
        """For sitting down at the club's tables, which are open to guests."""
        if key in self.removed:
            raise Refusal("not_a_member", msg("You were removed from the club that this table belongs to."))

    def altered(self, *changed: Member) -> "Club":
        """Whoever is no longer in the club loses their part in its requests."""
        people = {**self.by_id, **{each.id: each for each in changed}}
        present = {each.id for each in people.values() if each.state == "in"}
        requests = tuple(
            MergeRequest(member, now, tuple(each for each in confirmed_by if each in present))
            for member, now, confirmed_by in self.requests
            if {member, now} <= present
        )
        return replace(self, people=tuple(people.values()), requests=requests)


def not_a_member() -> Refusal:
    return Refusal("not_a_member", msg("You are not a member of this club. Ask a member for its link."))


def no_such_link() -> Refusal:
    return Refusal(
        "no_such_club",
        msg("This club link does not work. It may have been changed, so ask a member for the new one."),
    )


def found_club(club_id: str, name: str, link: str, key: str, founder: str) -> Club:
    return Club(club_id, name, link, 1, 1, (Member(1, key, founder),))


def join(club: Club, link: str, key: str, name: str) -> Club:
    """Someone who comes back has their results again."""
    known = club.by_key.get(key)
    if link != club.link or not club.members:
        raise no_such_link()
    club.require_not_moved(key)
    if known and known.state == "in":
        return club
    if known and known.state == "removed":
        raise Refusal(
            "not_a_member", msg("You were removed from this club. You need a new link to join again.")
        )
    if len(club.members) >= MAX_MEMBERS:
        raise Refusal("club_full", msg("The limit for a club is {most} members.", most=MAX_MEMBERS))
    if known:
        return club.altered(replace(known, name=name, state="in"))
    in_merges = {at for each in club.people if each.merge for at in (each.id, each.merge.member)}
    forgotten = [each for each in club.people if each.state != "in" and each.id not in in_merges][
        :-MAX_FORMER
    ]
    people = (*(each for each in club.people if each not in forgotten), Member(club.joined + 1, key, name))
    return replace(club, joined=club.joined + 1, people=people)


def invite_members(club: Club, host: str) -> list[TableEvent]:
    """For the first events of a table."""
    others = [{"name": club.names[each.id], "keys": [each.key]} for each in club.members if each.key != host]
    return [Invited(others)] if others else []


def rename(club: Club, key: str, name: str) -> Club:
    club.require_admin(key)
    return replace(club, name=name)


def rename_member(club: Club, key: str, name: str) -> Club:
    return club.altered(replace(club.member(key), name=name))


def change_link(club: Club, key: str, old: str, new: str) -> Club:
    """Only if it is still the `old` one, so that a retry does not spoil a link that was just sent round."""
    club.require_admin(key)
    if club.link != old:
        return club
    removed = (replace(each, state="may_return") for each in club.people if each.state == "removed")
    return replace(club.altered(*removed), link=new)


def with_a_keeper(club: Club) -> Club:
    """If the keeper has gone, the admin of longest standing takes over, or else the member."""
    if not club.members or club.keeper in club.admins:
        return club
    return replace(club, keeper=club.admins[0] if club.admins else club.members[0].id)


def leave(club: Club, key: str) -> Club:
    if (leaver := club.find(key)) is None:
        return club
    return with_a_keeper(club.altered(replace(leaver, state="left", admin=False)))


def _require_not_keeper(club: Club, member: int) -> None:
    if member == club.keeper:
        refusal = msg(
            "The club's owner is always an admin and cannot be removed. They can make someone else the owner."
        )
        raise Refusal("invalid", refusal)


def remove(club: Club, key: str, member: int) -> Club:
    club.require_admin(key)
    _require_not_keeper(club, member)
    found = next((each for each in club.members if each.id == member), None)
    return club.altered(replace(found, state="removed", admin=False)) if found else club


def set_admin(club: Club, key: str, member: int, admin: bool) -> Club:
    club.member(key)
    if (member in club.admins) == admin:
        return club
    club.require_admin(key)
    _require_not_keeper(club, member)
    return club.altered(replace(club.numbered(member), admin=admin))


def may_take_over(admin_seen: float, now: float) -> bool:
    return now - admin_seen >= ABSENT_DAYS * 24 * 60 * 60


def hand_over(club: Club, key: str, member: int, admins_are_absent: bool) -> Club:
    """Whoever was the keeper becomes an ordinary member."""
    asker, heir = club.member(key), club.numbered(member)
    if heir.id == club.keeper:
        return club
    if asker.id != club.keeper and not (admins_are_absent and heir == asker):
        refusal = msg(
            "Only the club's owner, {name}, can make someone else the owner.", name=club.names[club.keeper]
        )
        raise Refusal("keeper_only", refusal)
    return replace(club.altered(replace(club.by_id[club.keeper], admin=False)), keeper=heir.id)
