from tabi.api.needs import StoredTable
from tabi.api.open_table import OpenTable, Watcher
from tabi.tables import actions, view
from tests.tables.tabletop import THREE, do, play, waiting


def test_a_table_that_has_gone_back_is_not_told_with_what_was_lost():
    first, lost = (do(waiting("lockdown", 3, THREE, seed=seed), actions.start, "Ana") for seed in (1, 2))
    first, lost = (play(table, table.to_act()[0]) for table in (first, lost))
    opened = OpenTable(StoredTable(lost), 0)
    opened.watchers.add(Watcher("Ana", False))
    before = opened.show("Ana", 0)["log"]
    opened.publish(StoredTable(first, era=1))
    assert opened.show("Ana", 0)["log"] == view.show(first, 0)["log"] != before
