"""Files saved by the first release still open, and give the same result."""

from pathlib import Path

import tabi

FIXTURES = Path(__file__).parents[2] / "fixtures"
RECORD = FIXTURES / "japan-record-1.json"
RESULT = tabi.Result((146, 55), (0,), "trip")


def test_a_released_record_replays():
    assert tabi.Record.load(RECORD).replay().result == RESULT


def test_the_released_deck_makes_the_same_game():
    record = tabi.Record.load(RECORD)
    record.game = tabi.load("japan", 2, deck=FIXTURES / "japan-deck-1.csv")
    assert record.replay().result == RESULT
