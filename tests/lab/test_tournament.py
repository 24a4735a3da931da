from collections import Counter

import pytest

import tabi as library
from tabi.lab import ratings
from tabi.lab.job import Job
from tests.cli.commands import figures, tabi


def test_ratings_are_400_points_apart_for_odds_of_ten():
    wins = {("a", "b"): 100, ("b", "a"): 10, ("b", "c"): 100, ("c", "b"): 10, ("a", "c"): 100, ("c", "a"): 1}
    assert ratings.fit("abc", wins) == pytest.approx([1900, 1500, 1100])


def test_every_pairing_plays_every_seating_on_the_same_deals():
    game = library.load("jalan", players=3)
    job = Job((game,), ("a", "b", "c"), 36, lineups=ratings.lineups("abc", 3))
    played = [job.seating(game, number) for number in range(36)]
    assert Counter(deal for deal, _, _ in played) == {0: 18, 1: 18}
    seatings = {"".join(names) for deal, names, _ in played if deal == 1 and "c" not in names}
    assert seatings == {"aab", "aba", "baa", "abb", "bab", "bba"}


def test_the_stronger_bot_is_rated_higher_and_thinks_longer():
    told = figures("tournament", "japan", "--bots", "random,greedy", "--games", 7, "--workers", 1)
    greedy, random = told["bots"]
    assert (told["games"], greedy["name"]) == (8, "greedy")
    # Eight wins of eight, and half a win each to start with, are odds of 17 to 1.
    assert greedy["rating"] - random["rating"] == pytest.approx(492, abs=1)
    assert greedy["rating_interval"][0] < greedy["rating"] < greedy["rating_interval"][1]
    assert greedy["cpu_ms"] > random["cpu_ms"]


@pytest.mark.parametrize("bots", ["greedy", "greedy,greedy"])
def test_a_tournament_needs_different_bots(bots):
    assert "at least two bots" in tabi("tournament", "japan", "--bots", bots, status=2)
