"""Tables built through `tabi.tables` alone. Each person's key is their name."""

import tabi
from tabi.tables import actions
from tabi.tables.setup import Setup
from tabi.tables.table import Table


def waiting(game="ferry", players=2, people=("Ana", "Ben"), **options):
    setup = Setup(tabi.load(game, players, **options))
    table = Table.build("t", actions.open_table(setup, 1, people[0], people[0]))
    for name in people[1:]:
        table = table.after(actions.join(table, name, name))
    return table


def started(*args, **options):
    table = waiting(*args, **options)
    return table.after(actions.start(table, table.names[0]))
