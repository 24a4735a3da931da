from tabi.engine.wording import Voice, fit, listing, wrap


def test_a_listing_reads_as_english():
    assert [listing(list(items)) for items in ("", "A", "AB", "ABC")] == ["", "A", "A and B", "A, B and C"]


def test_the_reader_is_you_and_comes_first():
    voice = Voice(["Aki", "Ben", "Chie"], 1)
    assert [voice.all_do(seats, "go", "goes") for seats in ([], [0], [1], [0, 1, 2])] == [
        "Nobody goes", "Aki goes", "You go", "You, Aki and Chie go",
    ]  # fmt: skip


def test_a_kanji_takes_two_cells():
    assert [fit("東京都", cells) for cells in (7, 6, 5, 4)] == ["東京都 ", "東京都", "東京…", "東… "]


def test_wrapping_breaks_at_spaces_or_inside_a_long_word():
    assert wrap("to be 東京都庁 x", 5) == ["to be", "東京", "都庁", "x"]
