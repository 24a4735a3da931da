"""Tables built through `tabi.tables` alone. Each person's key is their name."""

import pytest

import tabi
from tabi.tables import actions, bot_turns
from tabi.tables.events import Moved
from tabi.tables.refusals import Refusal
from tabi.tables.setup import Setup
from tabi.tables.table import Table

THREE = ("Ana", "Ben", "Chie")
NOBODY_HERE = ([], {}, 100)
"""Who is connected, when each was last seen, and the time."""


def waiting(game="ferry", players=2, people=("Ana", "Ben"), seed=1, pace="live", clock=None, **options):
    setup = Setup(tabi.load(game, players, **options))
    table = Table.build("t", actions.open_table(setup, seed, people[0], people[0], pace=pace, clock=clock))
    for name in people[1:]:
        table = do(table, actions.join, name, name)
    return table


def started(*args, **options):
    """At the time 1000."""
    table = waiting(*args, **options)
    return do(table, actions.start, table.names[0], at=1000)


def do(table, action, *args, at=0, **more):
    return table.after(table.timed(action(table, *args, **more), at))


def play(table, seat, move=None, at=0, orders=()):
    move = move or table.state.moves(seat)[0]
    return do(table, actions.move, seat, table.numbers[seat], move, orders, at=at)


def let_in(table, key, seat, by, name=None):
    table = do(table, actions.claim, key, seat, name)
    return do(table, actions.agree_to_claim, by, table.claims[-1].id, *NOBODY_HERE)


def finished(table):
    while table.status == "playing":
        table = table.after([Moved(seat := table.to_act()[0], table.state.moves(seat)[0])])
    return table


def code_of(request, *args, **more):
    with pytest.raises(Refusal) as refusal:
        request(*args, **more)
    return refusal.value.code


def bots_to_move(table):
    return {at: table.seats[at].bot for at, why in bot_turns.moves_due(table).items() if why == "bot"}
