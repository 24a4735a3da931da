"""A club's people, and who may do what. Each action gives the next club, and can be asked for twice."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from tabi.tables.events import Event, Invited
from tabi.tables.refusals import Refusal
from tabi.tables.seats import told_apart
from tabi.words import msg

MAX_MEMBERS, MAX_FORMER = 200, 300
ABSENT_DAYS = 30
"""After so long without the keeper, any member may take over."""
State = Literal["in", "left", "removed"]


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    """It is lower for whoever came earlier, and never given twice."""
    key: str
    name: str
    state: State = "in"


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    link: str
    keeper: int
    joined: int
    """The last id that was given to a member."""
    people: tuple[Member, ...]
    """In order of arrival, with those who have gone: their results still name them."""
    version: int = 0

    @cached_property
    def members(self) -> list[Member]:
        return [each for each in self.people if each.state == "in"]

    @cached_property
    def by_key(self) -> Mapping[str, Member]:
        return {each.key: each for each in self.people}

    @cached_property
    def names(self) -> Mapping[int, str]:
        """By id, with two that are alike told apart. Those who have gone give way."""
        ranked = sorted(self.people, key=lambda each: each.state != "in")
        shown = told_apart([each.name for each in ranked])
        return {each.id: name for each, name in zip(ranked, shown, strict=True)}

    def find(self, key: str | None) -> Member | None:
        found = self.by_key.get(key or "")
        return found if found and found.state == "in" else None

    def member(self, key: str) -> Member:
        if (found := self.find(key)) is None:
            raise not_a_member()
        return found

    def numbered(self, member: int) -> Member:
        found = next((each for each in self.members if each.id == member), None)
        if found is None:
            raise Refusal("no_such_member", msg("That person is no longer in the club."))
        return found

    def require_keeper(self, key: str) -> None:
        if self.member(key).id != self.keeper:
            keeper = self.names[self.keeper]
            raise Refusal("keeper_only", msg("Only {name}, who keeps the club, can do that.", name=keeper))

    def altered(self, member: Member) -> "Club":
        return replace(self, people=tuple(member if each.id == member.id else each for each in self.people))


def not_a_member() -> Refusal:
    return Refusal("not_a_member", msg("You are not a member of this club. Ask a member for its link."))


def no_such_link() -> Refusal:
    return Refusal(
        "no_such_club", msg("This link leads to no club. It may have been changed: ask for the new one.")
    )


def found_club(club_id: str, name: str, link: str, key: str, founder: str) -> Club:
    return Club(club_id, name, link, 1, 1, (Member(1, key, founder),))


def join(club: Club, link: str, key: str, name: str) -> Club:
    """Someone who comes back has their results again."""
    known = club.by_key.get(key)
    if link != club.link:
        raise no_such_link()
    if known and known.state == "in":
        return club
    if known and known.state == "removed":
        raise Refusal(
            "not_a_member", msg("You were removed from this club. Only a new link lets you in again.")
        )
    if len(club.members) >= MAX_MEMBERS:
        raise Refusal("club_full", msg("The limit for a club is {most} members.", most=MAX_MEMBERS))
    if known:
        return club.altered(replace(known, name=name, state="in"))
    forgotten = [each for each in club.people if each.state != "in"][:-MAX_FORMER]
    people = (*(each for each in club.people if each not in forgotten), Member(club.joined + 1, key, name))
    return replace(club, joined=club.joined + 1, people=people)


def invite_members(club: Club, host: str) -> list[Event]:
    """For the first events of a table."""
    others = [{"name": club.names[each.id], "keys": [each.key]} for each in club.members if each.key != host]
    return [Invited(others)] if others else []


def rename(club: Club, key: str, name: str) -> Club:
    club.require_keeper(key)
    return replace(club, name=name)


def rename_member(club: Club, key: str, name: str) -> Club:
    return club.altered(replace(club.member(key), name=name))


def change_link(club: Club, key: str, old: str, new: str) -> Club:
    """Only if it is still the `old` one, so that a retry does not spoil a link that was just sent round."""
    club.require_keeper(key)
    if club.link != old:
        return club
    people = tuple(replace(each, state="left") if each.state == "removed" else each for each in club.people)
    return replace(club, link=new, people=people)


def leave(club: Club, key: str) -> Club:
    """The longest-standing member takes over from a keeper. A club with no members left is to be closed."""
    if (leaver := club.find(key)) is None:
        return club
    club = club.altered(replace(leaver, state="left"))
    return replace(club, keeper=club.members[0].id) if club.members and club.keeper == leaver.id else club


def remove(club: Club, key: str, member: int) -> Club:
    club.require_keeper(key)
    if member == club.keeper:
        raise Refusal("invalid", msg("The keeper cannot be removed, but can leave."))
    found = next((each for each in club.members if each.id == member), None)
    return club.altered(replace(found, state="removed")) if found else club


def may_take_over(keeper_seen: float, now: float) -> bool:
    return now - keeper_seen >= ABSENT_DAYS * 24 * 60 * 60


def hand_over(club: Club, key: str, member: int, keeper_is_absent: bool) -> Club:
    asker, heir = club.member(key), club.numbered(member)
    if heir.id != club.keeper and not (keeper_is_absent and heir == asker):
        club.require_keeper(key)
    return replace(club, keeper=heir.id)


def merge(club: Club, old: str, new: str) -> Club:
    """Two keys are one person, who from now on has the `new` one, and the earlier place in the club."""
    was, now = club.by_key.get(old), club.by_key.get(new)
    if was is None or old == new:
        return club
    if now is None:
        return club.altered(replace(was, key=new))
    first, second = sorted((was, now), key=lambda each: each.id)
    states = {was.state, now.state}
    state: State = "in" if "in" in states else "removed" if "removed" in states else "left"
    keeper = first.id if club.keeper == second.id else club.keeper
    club = replace(club, keeper=keeper, people=tuple(each for each in club.people if each != second))
    return club.altered(replace(first, key=new, state=state))


def same_person(club: Club, key: str, member: int, now: int) -> tuple[str, str] | None:
    """The keys to `merge` when the keeper says that a member has come back on a new device, as `now`.

    In whichever order they are named, the new device is that of the one who joined later.
    """
    club.require_keeper(key)
    member, now = sorted((member, now))
    if member == now or member == club.keeper:
        raise Refusal("invalid", msg("Choose two different members. The earlier one cannot be the keeper."))
    if not {member, now} <= club.names.keys():
        return None  # They are one already.
    return club.numbered(member).key, club.numbered(now).key
