"""Files saved by the first release still open, and give the same result."""

from pathlib import Path

import tabi

FIXTURES = Path(__file__).parents[2] / "fixtures"
RECORD = FIXTURES / "jalan-record-1.json"
RESULT = tabi.Result((21, 26, 24, 27, 24), (3,), "most_satisfied")


def test_a_released_record_replays():
    assert tabi.Record.load(RECORD).replay().result == RESULT


def test_the_released_destinations_make_the_same_game():
    record = tabi.Record.load(RECORD)
    record.game = tabi.load("jalan", 5, length="long", destinations=FIXTURES / "jalan-destinations-1.csv")
    assert record.replay().result == RESULT
