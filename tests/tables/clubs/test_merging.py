"""A member comes back on a new device. Each person's key is their name, and `new` is the fourth member."""

import pytest

from tabi.tables.clubs import club as rules
from tabi.tables.clubs import merging
from tests.tables.clubs.test_club import club_of
from tests.tables.tabletop import code_of


def says_same(club, *keys, member=1, now=4, here=()):
    for key in keys:
        club = merging.confirm(club, key, member, now, here)
    return club


@pytest.fixture
def club():
    return club_of("Ana", "Ben", "Chie", "new", "Late")


def test_two_members_confirm_that_the_only_admin_is_back(club):
    assert code_of(says_same, club, "Ben") == "keeper_only"
    half = says_same(club, "new", "Ben", "Ben", "new")
    assert half.member("new").id == 4 and half.requests[0].confirmed_by == (2,)
    assert code_of(says_same, half, "Late") == "keeper_only"
    back = says_same(half, "Chie")
    assert (back.member("new").id, back.keeper, back.names[1], back.requests) == (1, 1, "Ana", ())
    assert code_of(back.member, "Ana") == "membership_moved" and says_same(back, "Chie") == back


def test_a_confirmation_goes_with_the_member_who_is_removed(club):
    half = rules.remove(says_same(club, "new", "Ben"), "Ana", 2)
    assert says_same(half, "Chie").member("new").id == 4


def test_while_the_member_is_here_only_they_can_agree_or_refuse(club):
    asked = says_same(club, "new", member=2)
    assert code_of(says_same, asked, "Ana", member=2, here=[2]) == "player_connected"
    assert says_same(asked, "Ben", member=2, here=[2]).member("new").id == 2
    assert merging.refuse(asked, "Ben", 2, 4).requests == ()
    assert code_of(merging.refuse, asked, "Chie", 2, 4) == "keeper_only"


def test_an_admin_needs_no_request_but_cannot_merge_themselves_with_anyone(club):
    assert says_same(club, "Ana", member=4, now=2).member("new").id == 2
    assert code_of(says_same, club, "Ana") == "keeper_only"
    assert says_same(rules.set_admin(club, "Ana", 4, True), "new", member=2).member("Ben").id == 2


def test_either_device_undoes_a_merge_and_nobody_else_does(club):
    merged = says_same(club, "Ana", member=2)
    assert merging.undo(merged, "Ben", 4) == merging.undo(merged, "new", 4) == club
    assert code_of(merging.undo, merged, "Ana", 4) == "keeper_only"
    assert merging.undo(club, "Ben", 4) == club


def test_the_first_device_undoes_all_later_merges_and_the_second_only_the_last(club):
    once = says_same(club, "Ana", member=2)
    twice = says_same(once, "Ana", member=2, now=5)
    assert {twice.credited[key].id for key in ("Ben", "new", "Late")} == {2}
    assert (merging.undo(twice, "Ben", 4), merging.undo(twice, "new", 5)) == (club, once)


def test_the_keeper_gets_the_club_back_whatever_an_impostor_has_done_with_it(club):
    taken = rules.hand_over(says_same(club, "new", "Ben", "Chie"), "new", 2, False)
    taken = rules.remove(taken, "Ben", 1)
    for key in ("Chie", "Late", "Ben"):
        taken = rules.leave(taken, key)
    assert not taken.members and not taken.is_abandoned
    assert code_of(rules.join, taken, "link", "Zed", "Zed") == "no_such_club"
    back = merging.undo(taken, "Ana", 4)
    assert ([each.key for each in back.members], back.keeper) == (["Ana"], 1)


def test_a_removed_member_does_not_get_back_in_by_undoing_a_merge(club):
    removed = rules.remove(says_same(club, "new", "Ben", member=2), "Ana", 2)
    assert removed.removed == merging.undo(removed, "Ben", 4).removed == {"Ben", "new"}


def test_combining_the_two_devices_makes_a_merge_final(club):
    combined = merging.combine(says_same(club, "new", "Ben", "Chie"), "Ana", "new")
    assert [(each.id, each.key) for each in combined.people] == [
        (1, "new"),
        (2, "Ben"),
        (3, "Chie"),
        (5, "Late"),
    ]
    assert combined.admins == [1]
