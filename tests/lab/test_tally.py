import random

import pytest
from scipy import stats

from tabi.engine import Alarm, Measure
from tabi.lab.findings import alarms
from tabi.lab.tally import ALL, Tally, critical, wilson

MEAN = Measure("m", "", "", high=Alarm(0, "{subject}", relative=True))
SHARE = Measure("m", "", "", share=True)


def tally_of(*games):
    tally = Tally()
    for x, n in games:
        tally.add_game({("m", ALL): [x, n]})
    return tally


@pytest.mark.parametrize(("games", "looks"), [(10, 1), (20, 128), (5000, 1)])
def test_the_critical_value_is_students(games, looks):
    assert critical(games, looks) == pytest.approx(stats.t.ppf(1 - 0.025 / looks, games - 1), rel=0.002)


def test_a_mean_has_the_textbook_interval():
    values = [3, 8, 5, 9, 4, 4, 7, 6, 10, 2]
    expected = stats.t.interval(0.95, 9, 5.8, stats.sem(values))
    assert tally_of(*((value, 1) for value in values)).estimate(MEAN)[1:3] == pytest.approx(
        expected, abs=0.002
    )


@pytest.mark.parametrize("wins", [0, 30, 400])
def test_a_share_of_independent_trials_is_close_to_wilsons_interval(wins):
    expected = stats.binomtest(wins, 400).proportion_ci(method="wilson")
    found = tally_of(*((game < wins, 1) for game in range(400))).estimate(SHARE)
    assert found[1:3] == pytest.approx(expected, abs=0.001)


def test_wilsons_interval_for_81_wins_in_263_games_and_for_no_games():
    assert wilson(81 / 263, 263, 1.96) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(float("nan"), 0, 1.96) == (0, 1)


def test_repeating_an_observation_within_a_game_adds_no_certainty():
    once, tenfold = (tally_of(*((value * n, n) for value in range(30))).estimate(MEAN) for n in (1, 10))
    assert once == pytest.approx(tenfold)


def test_noise_in_a_hundred_subjects_raises_no_alarm_and_a_real_effect_does():
    rng, tally = random.Random(1), Tally()
    for _ in range(200):
        notes = {("m", card): [rng.randrange(20) + 3 * (card == 7), 1] for card in range(100)}
        tally.add_game(notes | {("m", ALL): [sum(x for x, _ in notes.values()), 100]})
    assert alarms(tally, MEAN) == [(7, "7")]
