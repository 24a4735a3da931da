"""The benchmarks that write to the database still fit its schema."""

from bench.serving.scale import grow
from tests.server.harness import Table


def test_the_copies_of_a_stored_game_open(own):
    table = own.table()
    result = table.finish()["result"]
    copies = grow(own.db, [table.id], 3)
    assert [Table(own, copy, []).get()["result"] for copy in copies] == [result, result]
