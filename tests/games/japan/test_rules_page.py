"""The worked examples of the rules page, against the engine."""

import re

from tabi import load
from tabi.games.japan import tracks
from tabi.games.japan.figures import CONDITIONS, COUNTED, EXPERIENCES, TRAINS
from tabi.games.japan.scorer import read_trip, score
from tabi.games.japan.trip.view import describe_tracks
from tabi.games.japan.week import matches
from tests.games.japan.positions import card

GAME = load("japan")
FIGURES = re.findall(
    r'<figure data-show="(.*?)">(.*?)</figure>', (GAME.page / "rules.html").read_text("utf-8"), re.S
)


def scored(*day):
    return GAME.tool("score", {"days": [list(day)]})


def tracks_after(*day):
    trip = score(read_trip({"days": [list(day)]}, GAME.cards))
    return describe_tracks(trip.counts, trip.mood)


def walk(city):
    return [scored({"walk": city})["scorepad"]["days"][0]]


def matching(*ids):
    return [matches(GAME.cards, tuple(map(GAME.ids.index, ids)), CONDITIONS.index("food"))]


def trains(*parts):
    week = scored(*(part for part in parts if part not in TRAINS))
    ridden = sorted(stop["train"] for stop in week["stops"] if stop["train"])
    assert ridden == sorted(part for part in parts if part in TRAINS)
    return [len(ridden), -week["scorepad"]["trains"]]


def highlight(*ids):
    week, counts = scored(*ids), dict(zip(COUNTED, tracks_after(*ids)["counts"], strict=True))
    cards, total = sum(stop["card"]["points"] for stop in week["stops"]), week["scorepad"]["days"][0]
    return [cards, counts["temple"], counts["unique"], total - cards, total]


def mood(*drawn):
    day = card("tiring tiring"), card("costly calm")
    assert tracks_after(*day)["mood"] == [*map(int, drawn)]
    return [-scored(*day)["scorepad"]["mood"], tracks_after(*day)["mood"][0]]


def experience(*spaces):
    assert len(spaces) == len(EXPERIENCES)
    return [sum(tracks.EXPERIENCE_POINTS[int(space)] for space in spaces)]


def test_each_figure_in_an_example_is_what_the_engine_gives():
    examples = [(shown, [*map(int, re.findall(r"<b>(\d+)</b>", words))]) for shown, words in FIGURES]
    worked = [example for example in examples if example[1]]
    for (shown, said), work in zip(
        worked, (walk, matching, trains, highlight, mood, experience), strict=True
    ):
        assert said == work(*shown.split()[1:]), shown
