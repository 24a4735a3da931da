"""Who may do what in a club. Each person's key is their name."""

from tabi.tables.clubs import club as rules
from tabi.tables.clubs import merging
from tests.tables.tabletop import code_of


def club_of(*names):
    club = rules.found_club("id", "Fridays", "link", names[0], names[0])
    for name in names[1:]:
        club = rules.join(club, "link", name, name)
    return club


def test_two_of_one_name_are_told_apart_until_the_first_leaves():
    club = rules.join(club_of("Ben", "Ana"), "link", "other", "ana")
    assert club.names == {1: "Ben", 2: "Ana", 3: "ana 2"}
    assert rules.leave(club, "Ana").names == {1: "Ben", 3: "ana", 2: "Ana 2"}


def test_only_an_admin_renames_removes_merges_hands_over_or_changes_the_link():
    club = club_of("Ana", "Ben", "Chie", "Dewi")
    for action, *args in [
        (rules.rename, "Mine"),
        (rules.remove, 3),
        (merging.confirm, 3, 4, []),
        (rules.set_admin, 3, True),
        (rules.hand_over, 2, False),
        (rules.change_link, "link", "new"),
    ]:
        assert code_of(action, club, "Ben", *args) == "keeper_only"
        assert code_of(action, club, "Stranger", *args) == "not_a_member"
        action(club, "Ana", *args)


def test_a_club_with_members_always_has_one_as_its_keeper():
    club = club_of("Ana", "Ben", "Chie")
    assert code_of(rules.remove, club, "Ana", 1) == "invalid"
    assert rules.leave(rules.leave(club, "Ben"), "Ana").keeper == 3
    assert code_of(rules.hand_over, rules.leave(club, "Ben"), "Ana", 2, False) == "no_such_member"
    merged = merging.combine(rules.hand_over(club, "Ana", 3, False), "Chie", "Ben")
    assert (merged.keeper, merged.member("Ben").id, merged.find("Chie")) == (2, 2, None)


def test_a_second_admin_can_do_all_but_touch_the_keeper_and_is_next_in_line():
    club = rules.set_admin(club_of("Ana", "Ben", "Chie"), "Ana", 3, True)
    assert rules.remove(club, "Chie", 2).find("Ben") is None
    assert (
        code_of(rules.remove, club, "Chie", 1)
        == code_of(rules.set_admin, club, "Chie", 1, False)
        == "invalid"
    )
    assert code_of(rules.hand_over, club, "Chie", 3, False) == "keeper_only"
    assert rules.leave(club, "Ana").keeper == 3
    assert rules.join(rules.leave(club, "Chie"), "link", "Chie", "Chie").admins == [1]
    stepped_down = rules.set_admin(club, "Chie", 3, False)
    assert stepped_down.admins == [1] and rules.set_admin(stepped_down, "Chie", 3, False) == stepped_down


def test_with_the_keeper_gone_for_thirty_days_a_member_may_take_over_for_themselves():
    club, day = club_of("Ana", "Ben", "Chie"), 86_400
    assert [rules.may_take_over(0, days * day) for days in (29.9, 30)] == [False, True]
    assert rules.hand_over(club, "Ben", 2, True).keeper == 2
    assert code_of(rules.hand_over, club, "Ben", 3, True) == "keeper_only"


def test_someone_removed_needs_a_new_link_and_someone_who_left_does_not():
    club = rules.leave(rules.remove(club_of("Ana", "Ben", "Chie"), "Ana", 2), "Chie")
    assert rules.join(club, "link", "Chie", "Chie").member("Chie").id == 3
    assert code_of(rules.join, club, "link", "Ben", "Ben") == "not_a_member"
    assert code_of(rules.join, merging.combine(club, "Ben", "Chie"), "link", "Chie", "Ben") == "not_a_member"
    club = rules.change_link(club, "Ana", "link", "new")
    assert code_of(club.require_not_removed, "Ben") == "not_a_member" and club.removed == {"Ben"}
    assert code_of(rules.join, club, "link", "Dewi", "Dewi") == "no_such_club"
    assert rules.join(club, "new", "Ben", "Ben").member("Ben").id == 2


def test_a_club_has_room_for_200_and_remembers_300_who_have_gone():
    club = club_of(*map(str, range(200)))
    assert code_of(rules.join, club, "link", "late", "Late") == "club_full"
    club = club_of("Ana")
    for key in map(str, range(305)):
        club = rules.leave(rules.join(club, "link", key, key), key)
    club = rules.join(club, "link", "Ben", "Ben")
    assert [each.name for each in club.people] == ["Ana", *map(str, range(5, 305)), "Ben"]
