import json
from base64 import b64encode

import pytest

import tabi
from tabi import TabiError
from tests import made_up
from tests.games.japan.positions import card

GAME = tabi.load("japan")


def score_file(data):
    return GAME.tool("score_file", {"name": "旅", "base64": b64encode(data).decode()})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_is_sent_as_it_was_saved(encoding):
    trip = {"name": "さくらの旅", "days": [[card(points=3) | {"name": "浅草のお寺"}, card(points=2)]]}
    answer = score_file(json.dumps(trip, ensure_ascii=False).encode(encoding))
    assert (answer["name"], answer["scorepad"]["total"]) == ("さくらの旅", 5)
    assert [stop["given_name"] for stop in answer["stops"]] == ["浅草のお寺", None]


def test_the_key_of_the_players_name_may_be_in_any_letter_case():
    assert score_file(b'{"Name": "Ana", "Days": []}')["name"] == "Ana"


@pytest.mark.parametrize(
    "data",
    [{}, {"name": "a"}, {"name": "a", "base64": "?"}, {"name": 1, "base64": ""}, {"name": "a", "base64": 1}],
)
def test_a_request_that_holds_no_file_is_told_what_to_send(data):
    with pytest.raises(TabiError, match="Send the file's 'name'"):
        GAME.tool("score_file", data)


def test_no_word_of_the_account_bypasses_the_catalogs(greek):
    monday = [card("food", 1, "2 food", "2 per (food + train), 1 wild", "either"), card(city="kyoto")]
    tuesday = [{"walk": "tokyo"}, card("calm", 7) | {"walk": "kyoto"}, monday[0]]
    answer = GAME.tool("score", {"days": [monday, tuesday, [{"walk": "tokyo"}]], "wilds": 1, "research": 1})
    said = [
        *answer["choices"],
        *(text for row in answer["rows"] for text in (row["row"], *dict(row["lines"]))),
    ]
    assert len(said) > 30
    assert not made_up.english_in(" ".join(map(greek.say, said)))


@pytest.mark.parametrize(
    "trip",
    [
        [],
        {"days": 1},
        {"days": [], "format": 2},
        {"days": [1, ["1"] * 5, ["7", True, {"walk": "1"}], [{"1": 1}, {"face": 1}, {"points": 1}]]},
        {"days": [[card("1", -1, "1", "1 1"), card(requires="0 +"), {"card": "T01", "city": "kyoto"}]]},
    ],
)
def test_no_fault_of_a_trip_file_bypasses_the_catalogs(greek, trip):
    with pytest.raises(TabiError) as error:
        score_file(json.dumps(trip).encode())
    # What the file must spell is no message.
    spelling = (
        "days Ueno Park Sensoji Temple True points icons requires reward city card walk face name id deck"
    )
    spelling += " text scene tokyo kyoto either tokyo_day kyoto_day train temple food nature shopping unique"
    spelling += " costly tiring thrifty calm"
    assert not made_up.english_in(greek.say(error.value.message), spelling.split())


@pytest.mark.parametrize(
    ("totals", "winners"), [([117, 135], [1]), ([9, -2, 9], [0, 2]), ([135], []), ([], [])]
)
def test_the_highest_totals_win_and_one_alone_does_not(totals, winners):
    assert GAME.tool("winners", {"totals": totals}) == {"winners": winners}


@pytest.mark.parametrize("data", [{}, {"totals": 3}, {"totals": [1, "2"]}, {"totals": [1, True]}])
def test_totals_that_are_not_numbers_are_refused(data):
    with pytest.raises(TabiError, match="list of whole numbers"):
        GAME.tool("winners", data)
