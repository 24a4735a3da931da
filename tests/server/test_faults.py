"""The short run of the fault harness, and proof that its checks would notice."""

from collections import Counter

import pytest

from bench.serving import ledger as checks
from bench.serving.faults import run
from bench.serving.ledger import Fault, Ledger


@pytest.mark.slow
def test_nothing_that_was_acknowledged_is_lost_or_doubled_through_kills_and_a_failing_disk(tmp_path):
    counts, faults = run(tmp_path, kills=12, tables=5)
    assert not faults
    assert counts["kills"] == 12 and all(counts[f"{game}_games"] for game in ("japan", "jalan", "lockdown"))


def move(seat, notation, **more):
    return {"type": "move", "seat": seat, "move": notation, **more}


def test_the_audit_notices_a_lost_a_doubled_and_a_changed_move():
    ledger = Ledger("t", [], [{0: "a", 2: "c"}, {}, {}])
    stand_in = [{"type": "hand over", "seat": 1, "bot": bot} for bot in ("easy", None)]
    events = [move(0, "a"), move(0, "b", how="clock"), move(0, "c"), stand_in[0], move(1, "x"), stand_in[1]]
    checks.check_moves(ledger, events)
    for wrong in (events[:2], [*events, move(0, "c")], [move(0, "z"), *events[1:]], [*events, move(1, "x")]):
        with pytest.raises(Fault):
            checks.check_moves(ledger, wrong)


def test_the_audit_notices_a_clock_that_fires_twice_or_early():
    events = [{"type": "open", "clock": 5}, {"type": "start", "at": 0}, move(0, "a", how="clock", at=5)]
    checks.check_clocks([*events, move(1, "a", how="clock", at=5), move(0, "b", how="clock", at=10)])
    twice, early = [move(0, "b", how="clock", at=5.1)], [move(0, "b", at=8), move(0, "c", how="clock", at=10)]
    for wrong in (twice, early, [move(0, "b", at=60), move(1, "a", at=6)]):
        with pytest.raises(Fault):
            checks.check_clocks(events + wrong)


@pytest.mark.parametrize("times", [0, 2])
def test_the_audit_notices_a_result_or_a_seat_that_is_not_there_once(times):
    with pytest.raises(Fault):
        checks.check_once("results", [("t", 90)], [("t", 90)] * times)
    with pytest.raises(Fault):
        checks.check_requests(Ledger("t", [], done=Counter(give=1)), [{"type": "give"}] * times)
