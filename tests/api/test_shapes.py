from datetime import date
from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from tabi.api.shapes import Rule, read
from tabi.errors import TabiError


class Score(TypedDict):
    score: Annotated[int, Rule(minimum=0, maximum=9)]
    name: NotRequired[Annotated[str, Rule(str.strip)] | None]


@pytest.mark.parametrize(
    ("hint", "sent", "is_text", "value"),
    [
        (list[Score], [{"score": 9, "name": " A ", "other": 1}], False, [{"score": 9, "name": "A"}]),
        (float, 2, False, 2),
        (int | None, "-12", True, -12),
        (bool, "False", True, False),
        (str, "12", True, "12"),
        (date | None, "2030-01-31", True, date(2030, 1, 31)),
    ],
)
def test_what_fits_is_read(hint, sent, is_text, value):
    assert read("x", hint, sent, is_text) == value


@pytest.mark.parametrize(
    ("hint", "sent", "is_text", "wanted"),
    [
        (int, True, False, "a whole number"),
        (int | None, "1", False, "a whole number or null"),
        (int, "9" * 19, True, "a whole number"),
        (Literal["live", "slow"], [], False, "'live' or 'slow'"),
        (Score, {}, False, "given with 'score'"),
        (Score, {"score": 10}, False, "within its maximum, 9"),
        (dict[str, bool], {"a": 1}, False, "true or false"),
        (Annotated[str, Rule(pattern="^a$")], "a\n", False, "within its pattern, ^a$"),
    ],
)
def test_what_does_not_is_explained(hint, sent, is_text, wanted):
    with pytest.raises(TabiError) as refused:
        read("x", hint, sent, is_text)
    assert str(refused.value) == f"'x' should be {wanted}."
