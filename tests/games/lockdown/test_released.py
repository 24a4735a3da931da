"""Files saved by the first release still open, and give the same result."""

from pathlib import Path

import tabi
from tabi.games.lockdown import Lockdown

FIXTURES = Path(__file__).parents[2] / "fixtures"
RECORD = FIXTURES / "lockdown-record-1.json"
RESULT = tabi.Result((1, 4, -1, -1), (1,), "cards_out")


def test_a_released_record_replays():
    assert tabi.Record.load(RECORD).replay().result == RESULT


def test_the_released_board_and_scenarios_make_the_same_game():
    record = tabi.Record.load(RECORD)
    files = {option: FIXTURES / f"lockdown-{option}-1.csv" for option in ("board", "scenarios")}
    record.game = Lockdown(4, files, revision=1)
    assert record.replay().result == RESULT


def test_the_released_big_ring_opens():
    kinds = tabi.load("lockdown", board=FIXTURES / "lockdown-monopoly-1.csv").kinds
    assert (len(kinds), kinds[::10]) == (40, ("go", "hospital", "fortune", "go_to_hospital"))
