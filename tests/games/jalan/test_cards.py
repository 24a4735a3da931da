"""The destinations, ours and other people's."""

import pytest

import tabi
from tests.games.jalan.positions import rows


def test_25_destinations_no_two_alike_and_every_interest_has_the_same_total():
    deck = tabi.load("jalan").catalog()["destinations"]
    points = [tuple(place["points"]) for place in deck]
    assert len(set(points)) == len(deck) == 25
    assert {value for card in points for value in card} == {0, 1, 2, 3}
    assert len({sum(column) for column in zip(*points, strict=True)}) == 1


def test_a_file_needs_only_names_and_points_and_an_empty_cell_is_nothing(tmp_path):
    file = tmp_path / "mine.csv"
    lines = [
        "Name;Dare Devil;Waterbug;Foodie;Culture Buff;Nature Lover",
        *(f"Isle {n};3.0;;1;0;2" for n in range(7)),
    ]
    file.write_text("\n".join(lines))
    assert tabi.load("jalan", destinations=file).catalog()["destinations"][6]["points"] == [3, 0, 1, 0, 2]


def test_all_faults_are_reported_at_once():
    deck = rows((4,), (1, "lots"), (1,), (1,))
    deck[2]["name"], deck[3]["name"] = "place 0", ""
    with pytest.raises(tabi.ContentError) as caught:
        tabi.load("jalan", destinations=deck)
    places = [(fault.row, fault.column) for fault in caught.value.faults]
    assert places == [(1, "dare_devil"), (2, "waterbug"), (3, "name"), (4, "name"), (None, None)]
    assert "6 to 500 destinations, not 4" in str(caught.value)


def test_a_deck_too_small_for_this_table_is_refused():
    tabi.load("jalan", 5, length="long", destinations=rows(*[(1,)] * 13))
    with pytest.raises(tabi.TabiError, match="long game for 5 needs 13 destinations, and there are only 12"):
        tabi.load("jalan", 5, length="long", destinations=rows(*[(1,)] * 12))


def test_a_deck_worth_nothing_is_refused():
    with pytest.raises(tabi.ContentError, match="every game would be a tie"):
        tabi.load("jalan", destinations=rows(*[()] * 9))


def test_a_note_under_the_table_is_not_taken_for_a_destination():
    rows = [*tabi.load("jalan").rows["destinations"], {"name": "Source: my notebook"}]
    with pytest.raises(tabi.ContentError, match="row 26: This row has no points at all"):
        tabi.load("jalan", destinations=rows)
