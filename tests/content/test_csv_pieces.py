from itertools import count, islice

from tabi.content.writer import csv_pieces


def test_a_long_file_is_written_a_piece_at_a_time():
    first, second = islice(csv_pieces(["n"], ({"n": n} for n in count())), 2)
    lines = (first + second).decode("utf-8-sig").splitlines()
    assert len(first) < 17_000 and lines == ["n", *map(str, range(len(lines) - 1))]
