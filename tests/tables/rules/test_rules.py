"""The rules for people, seats and results hold after every step, and the machine sees when one does not."""

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from tabi.tables import daily, people
from tabi.tables.actions import checks, claims, consequences, holdups
from tabi.tables.clubs import merging
from tabi.tables.clubs.club import Club
from tabi.tables.seats import Seat
from tabi.tables.table import Table
from tests.tables.rules.machine import People
from tests.tables.rules.referee import Broken
from tests.tables.rules.world import World


def run(examples, **more):
    fixed = {
        "deadline": None,
        "database": None,
        "derandomize": True,
        "suppress_health_check": list(HealthCheck),
    }
    run_state_machine_as_test(
        People, settings=settings(max_examples=examples, stateful_step_count=30, **fixed, **more)
    )


@pytest.mark.parametrize("examples", [60, pytest.param(1000, marks=pytest.mark.slow)])
def test_the_rules_hold(examples):
    run(examples)


def nothing(*_):
    return None


def confirm_whoever_is_here(club, key, one, other, here, confirm=merging.confirm):
    return confirm(club, key, one, other, ())


def without_the_silent_behind_bots(table, against):
    have_voted = table.votes.get(against, ())
    return [
        at for at in table.contenders if at != against and (at in have_voted or not table.occupant(at).bot)
    ]


def leave_the_club_as_it_is(world, token, new, replace_link=World.replace_link):
    club = world.club
    replace_link(world, token, new)
    world.club = club


def keep_the_old_link(rows, old, new, has_played, replace_link=people.replace_link):
    key = people.key_for(rows, old)
    return [*replace_link(rows, old, new, has_played), people.Person(f"me.{old}.", old, key)]


REMOVED_CHECKS = {
    "opening a link combines": (1, World, "open_link", World.combine),
    "anyone agrees to a connected seat": (2, claims, "_require_owner_away", nothing),
    "a person's token adopts a seat": (2, claims, "is_personal", nothing),
    "anyone confirms for a connected member": (2, merging, "confirm", confirm_whoever_is_here),
    "a merge cannot be undone": (2, merging, "undo", lambda club, *_: club),
    "a newcomer may do anything": (3, Seat, "is_limited", nothing),
    "a resigned player has a say": (4, checks, "require_not_resigned", nothing),
    "a removed member sits down": (4, Club, "require_not_removed", nothing),
    "a removed member stays invited": (4, consequences, "expel", nothing),
    "a bot takes a player's vote": (5, holdups, "voters", without_the_silent_behind_bots),
    "the resigned are ranked by score": (6, Table, "resigned", property(lambda table: [])),
    "newcomers outlast a link": (7, consequences, "shut_out_others", nothing),
    "a merge outlasts a link": (7, World, "replace_link", leave_the_club_as_it_is),
    "the old link goes on working": (7, people, "replace_link", keep_the_old_link),
    "anyone watches a daily challenge": (8, daily, "check_may_see", nothing),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", REMOVED_CHECKS)
def test_the_machine_finds_a_check_that_is_removed(monkeypatch, fault):
    rule, *patch = REMOVED_CHECKS[fault]
    monkeypatch.setattr(*patch)
    with pytest.raises(Broken) as broken:
        run(1000, phases=[Phase.generate], report_multiple_bugs=False)
    assert broken.value.rule == rule
