import json
from pathlib import Path

import pytest

from tests.cli import commands

FIXTURES = Path(__file__).parents[1] / "fixtures"
MONDAY = ["Kinkakuji Temple", "Kiyomizudera Temple", "Otagi Nenbutsuji Temple"]


@pytest.fixture
def score(tmp_path):
    def run(trip, *flags, encoding="utf-8"):
        (tmp_path / "trip.json").write_text(trip if isinstance(trip, str) else json.dumps(trip), encoding)
        return commands.call("score", tmp_path / "trip.json", *flags)

    return run


def test_the_released_trip_file_scores_as_worked_by_hand():
    # Monday: 3 + 1 + 1, and 2 for the walk. Tuesday: 4 + 2, and 6 with the wild on food.
    # Mood: the bonus, then thrifty and calm, make happiness 1. The one crossing is by luxury train.
    done = commands.run("score", FIXTURES / "trip-1.json", "--json")
    pad = {"days": [7, 12, 0, 0, 0, 0], "mood": 5, "experience": 0, "trains": 2, "research": 2, "total": 28}
    assert json.loads(done.stdout) == pad


def test_the_account_goes_day_by_day_and_names_the_choices(score):
    week = [MONDAY, ["Capsule Toy Machines", {"walk": "tokyo", "card": "Ueno Park"}]]
    told = score({"days": week, "wilds": 1, "luxury_trains": 1}).stdout
    assert "Monday: 13\n    3  Kinkakuji Temple (Kyoto, temple)" in told
    assert "Turn Tuesday's walk, Ueno Park, face up." in told
    assert "Take a Luxury Train to Tokyo before Tuesday's" in told
    assert "Count Capsule Toy Machines on Tuesday as " in told
    assert "Use a Wild token for " in told


def test_an_untidy_file_reads_like_a_clean_one(score):
    trip = {
        "Days": [[" kinkakuji  TEMPLE", "k02", "", {"Card": "K03"}], None],
        "Luxury Trains": "0",
        "research": 2.0,
    }
    assert json.loads(score(trip, "--json", encoding="utf-8-sig").stdout)["total"] == 13 + 2


def test_cards_are_named_from_a_deck_of_any_size(score, tmp_path):
    deck = tmp_path / "mine.csv"
    deck.write_text(
        "id;deck;city;name;points;icons;requires;reward\n1;tokyo;tokyo;Twin;4;;;\n2;tokyo;tokyo;Twin;6;;;\n"
    )
    assert json.loads(score({"days": [[2]]}, "--deck", deck, "--json").stdout)["total"] == 6
    assert "Use one of their ids: 1, 2." in score({"days": [["Twin"]]}, "--deck", deck).stderr


@pytest.mark.parametrize(
    ("trip", "says"),
    [
        ("{", ["not JSON"]),
        ({"days": [[{"city": "tokyo", "points": None}]]}, ["Monday, card 1: This card's 'points' are blank"]),
        ([], ["A trip file looks like"]),
        ({"days": [], "wild": 1}, ["'wild' is not a known key. Did you mean 'wilds'?"]),
        ({"days": [MONDAY] * 7}, ["7 days"]),
        ({"days": [[*MONDAY, "Onsen"]]}, ["Monday: A day holds three cards"]),
        (
            {
                "days": [
                    ["Ueno Prak", {"walk": "tokyo", "face": "up"}],
                    [{"card": "Onsen", "city": "tokyo"}],
                ],
                "wilds": -1,
            },
            ["Monday, card 1", "Did you mean 'Ueno Park'?", "Monday, card 2", "Tuesday, card 1", "wilds: -1"],
        ),
    ],
)
def test_a_bad_trip_gets_every_fault_on_stderr_and_status_2(score, trip, says):
    done = score(trip)
    assert (done.returncode, done.stdout) == (2, "")
    assert all(part in done.stderr for part in says)
    assert "Traceback" not in done.stderr
