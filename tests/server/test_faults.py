"""The short run of the fault harness, and proof that it would notice."""

import pytest

from bench.serving.faults import run
from bench.serving.party import Fault, Ledger, compare


def test_no_acknowledged_move_is_lost_or_doubled_through_kills_and_a_failing_disk(tmp_path):
    counts, faults = run(tmp_path, kills=5, tables=3)
    assert not faults
    assert counts["kills"] == 5 and all(counts[f"{game}_games"] for game in ("japan", "jalan", "lockdown"))


def test_the_audit_notices_a_lost_a_doubled_and_a_changed_move(server):
    table = server.table(people=3)
    result, record = table.finish()["result"], table.get(None, "/record")
    moves = record["moves"]
    ledger = Ledger(
        table.id, [], [[move for by, move in moves if by == seat] for seat in range(3)], 0, result
    )
    compare(ledger, record)
    for wrong in (moves[1:], [moves[0], *moves], [[moves[0][0], "send 9"], *moves[1:]]):
        with pytest.raises(Fault):
            compare(ledger, record | {"moves": wrong})
