import pytest

from tabi import load
from tabi.content import ContentError, Upload
from tabi.engine import game_class
from tabi.tables.uploads import read_content
from tests.content.files import as_csv


def read(game, option, rows):
    return read_content(game_class(game), option, Upload("own.csv", as_csv(rows)))


def test_a_replacement_that_makes_no_game_is_refused():
    with pytest.raises(ContentError, match="too few cards: it has 3"):
        read("japan", "deck", load("japan").rows["deck"][:3])


def test_a_replacement_that_needs_another_setting_is_accepted_with_a_note():
    rows = [row for row in load("lockdown").rows["scenarios"] if row["kind"] != "threat"]
    assert "there are only 0 threat cards" in str(read("lockdown", "scenarios", rows).notes[-1])
