import json

from tabi.api.needs import StoredTable
from tabi.api.open_table import OpenTable, Watcher
from tabi.api.written import as_json
from tabi.tables import actions, view
from tabi.words import ENGLISH
from tests.tables.tabletop import THREE, do, play, waiting


def test_a_table_that_has_gone_back_is_not_told_with_what_was_lost():
    def log():
        return json.loads(opened.show("Ana", 0, as_json, ENGLISH).text())["log"]

    first, lost = (do(waiting("lockdown", 3, THREE, seed=seed), actions.start, "Ana") for seed in (1, 2))
    first, lost = (play(table, table.to_act()[0]) for table in (first, lost))
    opened = OpenTable(StoredTable(lost), 0)
    opened.watchers.add(Watcher("Ana", False))
    before = log()
    opened.publish(StoredTable(first, era=1))
    assert log() == view.show(first, 0)["log"] != before
