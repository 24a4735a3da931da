from tabi.words.cells import fit, wrap


def test_a_kanji_takes_two_cells():
    assert [fit("東京都", cells) for cells in (7, 6, 5, 4)] == ["東京都 ", "東京都", "東京…", "東… "]


def test_wrapping_breaks_at_spaces_or_inside_a_long_word():
    assert wrap("to be 東京都庁 x", 5) == ["to be", "東京", "都庁", "x"]
